//===- PrintfFormat.h - The conversions in a format of printf -------------===//

#ifndef LOWERING_IMPORT_PRINTFFORMAT_H
#define LOWERING_IMPORT_PRINTFFORMAT_H

#include "Mapping/Calls/BuiltinDeclarations.h"

#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>

namespace SPIRV {

/// This is a conversion specification (C11, 7.21.6.1) with its arguments.
struct PrintfConversion {
  /// Consumes one conversion from \p Format, which starts after the percent
  /// sign, and its values from \p Arguments. Fails if either is malformed.
  static std::optional<PrintfConversion>
  take(llvm::StringRef &Format, llvm::ArrayRef<llvm::Value *> &Arguments);

  bool hasFlag(char Flag) const {
    return llvm::StringRef(Flags).contains(Flag);
  }
  bool isOneOf(llvm::StringRef Letters) const {
    return Letters.contains(Letter);
  }
  /// Spells it for OpenCL, leaving out what is known only at run time.
  std::string spelling() const;

  std::string Flags;
  std::optional<unsigned> Width, Precision;
  /// These are the arguments for asterisks, unless those are constants.
  llvm::Value *RunTimeWidth = nullptr, *RunTimePrecision = nullptr;
  /// The vector specifier, such as "v4", is empty for a scalar.
  llvm::StringRef Vector;
  llvm::StringRef Length;
  char Letter = 0;
  llvm::Value *Printed = nullptr;
};

/// Calls OpenCL's printf, which wants its strings in constant memory.
class PrintfBuilder {
public:
  PrintfBuilder(llvm::Module &M, BuiltinDeclarations &Builtins)
      : M(M), Builtins(Builtins) {}

  llvm::Constant *literal(llvm::StringRef Text);
  /// The first of \p Arguments is the format.
  llvm::Value *call(llvm::IRBuilderBase &B,
                    llvm::ArrayRef<llvm::Value *> Arguments);
  /// Prints, piece by piece, a conversion that no format of OpenCL's can state.
  void printField(llvm::IRBuilderBase &B, const PrintfConversion &Field);

private:
  llvm::Module &M;
  BuiltinDeclarations &Builtins;
  llvm::StringMap<llvm::Constant *> Literals;
  /// The functions are keyed by a conversion's spelling and argument type.
  llvm::StringMap<llvm::DenseMap<llvm::Type *, llvm::Function *>> Fields;
};

} // namespace SPIRV

#endif // LOWERING_IMPORT_PRINTFFORMAT_H
