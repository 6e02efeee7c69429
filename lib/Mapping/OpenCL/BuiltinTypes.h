//===- BuiltinTypes.h - Whether types fit a row of the table --------------===//

#ifndef MAPPING_OPENCL_BUILTINTYPES_H
#define MAPPING_OPENCL_BUILTINTYPES_H

#include "Mapping/OpenCL/BuiltinTable.h"

namespace SPIRV {

/// Truth values have different types in the two languages.
enum class Language { OpenCL, SPIRV };

/// Returns 1 for a scalar.
unsigned lanesOf(const llvm::Type *Ty);

/// Returns \p Element if \p Lanes is 1, and otherwise a vector of it.
llvm::Type *withLanes(llvm::Type *Element, unsigned Lanes);

/// Returns true if OpenCL C has such a scalar or vector.
bool isNumeric(const llvm::Type *Ty);

TypedValue pointerTo(llvm::Type *Pointee, llvm::Value *Pointer);

/// Fills in the lanes, width and class of \p Parts.
void describeInName(NameParts &Parts, const llvm::Type *Ty);

/// An overload is a row of the table with a type chosen for its gentype.
class Overload {
public:
  /// \p Types has the type in each slot of \p Row, or null for one that is
  /// implied or left out. Pointers are opaque.
  static std::optional<Overload> fit(const OpenCLBuiltin &Row,
                                     llvm::Type *Result,
                                     llvm::ArrayRef<llvm::Type *> Types,
                                     Language In);

  const OpenCLBuiltin &row() const { return *Row; }
  /// Returns null if the row has no gentype.
  llvm::Type *gen() const { return Gen; }
  OperationCode code(bool IsUnsigned) const;

  /// Returns the type that a value of type \p Given has in slot \p Where. A
  /// pointer gets its pointee, a scalar its lanes, and a truth value the type
  /// that it has in the language \p In.
  llvm::Type *typeIn(Language In, Slot Where, llvm::Type *Given) const;

private:
  Overload(const OpenCLBuiltin &Row, llvm::Type *Gen) : Row(&Row), Gen(Gen) {}

  bool isWithinLimits() const;
  bool fits(Slot Where, llvm::Type *Ty, Language In) const;
  llvm::Type *pointeeOf(Slot Where, llvm::LLVMContext &Context) const;

  const OpenCLBuiltin *Row;
  llvm::Type *Gen;
};

/// Turns a bool into OpenCL C's 1 or, in a vector, -1, and an int into a bool.
/// Any other value stays as it is.
llvm::Value *convertTruth(llvm::IRBuilderBase &B, llvm::Value *V,
                          llvm::Type *To);

} // namespace SPIRV

#endif // MAPPING_OPENCL_BUILTINTYPES_H
