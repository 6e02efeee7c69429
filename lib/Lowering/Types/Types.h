//===- Types.h - Rewrites the types that SPIR-V lacks ---------------------===//

#ifndef LOWERING_TYPES_TYPES_H
#define LOWERING_TYPES_TYPES_H

#include "IR/RecentTypes.h"
#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class AttributeList;
class Function;
class GlobalValue;
class Instruction;
class IntegerType;
class Type;
} // namespace llvm

namespace SPIRV {

/// Finds work for legalizeTypes. It remembers aggregates, so one scan should
/// serve a whole module. Types that nothing can rewrite, such as fp128, count
/// as legal: the emitter refuses them.
class TypeScan {
public:
  explicit TypeScan(const Legality &Legal) : Legal(Legal) {}

  /// Whether a value can have this type.
  bool isLegal(llvm::Type *Ty) {
    return KnownLegal.contains(Ty) || KnownLegal.addIf(Ty, examine(Ty));
  }
  /// This is stricter than isLegal, as a vector of i1 has no layout in SPIR-V.
  bool isLegalInMemory(llvm::Type *Ty);
  bool isLegalBitCast(llvm::Type *From, llvm::Type *To);

  /// Returns the narrowest standard integer that is legal and holds a lane of
  /// \p Ty, or null for a lane of more than 64 bits.
  llvm::IntegerType *promotedType(const llvm::Type *Ty) const;
  unsigned longestVector() const { return Legal.LongestVector; }

  /// Whether i4 is legal, and arithmetic on it is not.
  bool onlyHoldsNibbles() const { return Legal.Int4 && !Legal.AnyIntegerWidth; }

  bool needsLegalization(const llvm::Instruction &I);
  /// Says the same, of an instruction whose result and operands are legal.
  bool needsLegalOperation(const llvm::Instruction &I);
  /// Looks at a function's signature, or at a variable's type and the constant
  /// addresses that are built on it.
  bool needsLegalization(const llvm::GlobalValue &Global);
  /// Looks at the types in byval and similar attributes.
  bool needsLegalization(const llvm::AttributeList &Attributes);

private:
  struct Aggregate {
    bool IsLegal;
    unsigned Depth;
  };
  bool examine(llvm::Type *Ty);
  Aggregate classify(llvm::Type *Ty, unsigned Depth);
  bool isLegalOperation(const llvm::Instruction &I);

  const Legality &Legal;
  RecentTypes KnownLegal;
  llvm::DenseMap<llvm::Type *, Aggregate> Aggregates;
};

inline bool isLegalType(llvm::Type *Ty, const Legality &Legal) {
  return TypeScan(Legal).isLegal(Ty);
}

/// Rewrites all that TypeScan finds, and touches no other function.
///
/// Intrinsics, atomics, constant expressions, `__spirv_*` builtins and inline
/// assembly keep their types. The new code needs no further legalization, but a
/// freeze stays a freeze, and wide division adds a loop.
void legalizeTypes(llvm::Module &M, const Legality &Legal, Reporter &Report);
/// Does the same where a scan has found that only the \p Needy functions have
/// such instructions. Returns the functions whose bodies are rewritten.
llvm::SmallVector<llvm::Function *>
legalizeTypes(llvm::Module &M, const Legality &Legal, Reporter &Report,
              llvm::ArrayRef<llvm::Function *> Needy);

} // namespace SPIRV

#endif // LOWERING_TYPES_TYPES_H
