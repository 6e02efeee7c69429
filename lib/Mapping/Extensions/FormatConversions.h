//===- FormatConversions.h - Conversions of formats that LLVM lacks -------===//
//
// A float of 8 bits or less is an integer in LLVM IR. Only the name of the call
// that converts it tells its format:
//
//   __builtin_spirv_[Clamp]{Convert,StochasticRound}<From>To<To>{EXT,INTEL}
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_EXTENSIONS_FORMATCONVERSIONS_H
#define MAPPING_EXTENSIONS_FORMATCONVERSIONS_H

#include "Mapping/Calls/BuiltinDeclarations.h"
#include "SPIRV/Grammar.h"

namespace SPIRV {

struct NumberFormat {
  enum Kind { Float, Signed, Unsigned };

  llvm::StringLiteral Name;
  Kind Class;
  unsigned Width;
  std::optional<FPEncoding> Encoding = std::nullopt;

  /// Returns null if no conversion builtin has such a format.
  static const NumberFormat *find(Kind Class, unsigned Width,
                                  std::optional<FPEncoding> Encoding);

  bool isFloat() const { return Class == Float; }
  bool isSmallFloat() const { return isFloat() && Width <= 8; }
  bool isFloat8() const {
    return Encoding == FPEncoding::Float8E4M3EXT ||
           Encoding == FPEncoding::Float8E5M2EXT;
  }
  /// Returns the type of one number in LLVM IR.
  llvm::Type *typeIn(llvm::LLVMContext &Context) const;
};

struct FormatConversion {
  const NumberFormat *From, *To;
  /// If set, what is out of range becomes the largest finite number.
  bool Clamps = false;
  /// A seed follows the value, and then perhaps a pointer to the next seed.
  bool IsStochastic = false;
  /// This is empty if the instruction rounds in its default way.
  std::optional<FPRoundingMode> Rounding = std::nullopt;

  /// Parses \p Name, mangled or not. Fails if no instruction matches it.
  static std::optional<FormatConversion> parse(llvm::StringRef Name);
  std::string name() const;
  /// Returns OpNop if there is no such instruction.
  Op opcode() const;
  /// Returns true if a decoration does the clamping, and not the opcode.
  bool needsSaturation() const { return Clamps && To->isFloat8(); }

  /// Returns true if \p Call has the arguments that the conversion needs.
  bool takes(const llvm::CallInst &Call) const;
  llvm::CallInst *call(llvm::IRBuilderBase &B,
                       BuiltinDeclarations &Declarations, llvm::Type *Result,
                       llvm::ArrayRef<TypedValue> Arguments) const;
};

/// Returns the element of a vector or cooperative matrix, or else \p Ty itself.
llvm::Type *numberTypeOf(llvm::Type *Ty);
/// Returns a scalar, vector or cooperative matrix like \p Shape, but of
/// \p Number.
llvm::Type *withNumberType(llvm::Type *Shape, llvm::Type *Number);

/// Computes OpBitcastExtractEXT. Returns null if the types are invalid for it.
llvm::Value *extractBits(llvm::IRBuilderBase &B, llvm::Value *Base,
                         llvm::Value *Offset, llvm::Type *Result);

} // namespace SPIRV

#endif // MAPPING_EXTENSIONS_FORMATCONVERSIONS_H
