//===- Limbs.h - Arithmetic on an integer that is held in limbs -----------===//

#ifndef LOWERING_TYPES_LIMBS_H
#define LOWERING_TYPES_LIMBS_H

#include "Lowering/Types/Pieces.h"

namespace SPIRV {

class TypeScan;

/// An integer of up to 64 bits is one limb of the next legal width. A wider one
/// is several of 64 bits, the lowest first. The bits above its width are zero
/// in all the operands and results here, except where a comment says otherwise.
class LimbBuilder {
public:
  using Limbs = llvm::ArrayRef<llvm::Value *>;
  static constexpr unsigned WideLimbBits = 64;

  /// \p Ty is the whole integer's type.
  LimbBuilder(PieceBuilder &B, llvm::Type *Ty, const TypeScan &Scan);

  llvm::IntegerType *limbType() const { return LimbTy; }
  unsigned count() const { return Count; }
  /// Returns how many of the integer's bits a limb holds.
  unsigned bitsIn(unsigned Limb) const;

  /// Clears the bits above the width, which may be anything.
  Values wrap(Values X);
  /// Fills the bits above the width with the sign.
  Values signExtend(Limbs X);
  /// Resizes the limbs of another integer, whose top limb is already extended.
  Values resize(Limbs X, bool IsSigned);

  Values bitwise(llvm::Instruction::BinaryOps Opcode, Limbs X, Limbs Y);
  Values add(Limbs X, Limbs Y);
  Values subtract(Limbs X, Limbs Y);
  Values multiply(Limbs X, Limbs Y);
  /// The integer must fit in one limb.
  Values divide(llvm::Instruction::BinaryOps Opcode, Limbs X, Limbs Y);
  /// \p Amount is a limb.
  Values shift(llvm::Instruction::BinaryOps Opcode, Limbs X,
               llvm::Value *Amount);
  llvm::Value *compare(llvm::CmpInst::Predicate Predicate, Limbs X, Limbs Y);

  /// These two are in LimbFloats.cpp. fromFloat is only for several limbs.
  llvm::Value *toFloat(Limbs X, bool IsSigned, llvm::Type *FloatTy);
  Values fromFloat(llvm::Value *Real, bool IsSigned);

private:
  llvm::Value *limb(uint64_t Number) {
    return llvm::ConstantInt::get(LimbTy, Number);
  }
  llvm::Value *signOf(llvm::Value *Limb);
  /// Negates \p X if the limb \p Sign is all ones. It must otherwise be zero.
  Values withSign(Limbs X, llvm::Value *Sign);
  Values shiftByLimbs(Limbs X, llvm::Value *Places, bool IsLeft,
                      llvm::Value *Fill);
  /// Returns the high limb after a left shift of the pair by less than 64.
  llvm::Value *shiftPairLeft(llvm::Value *High, llvm::Value *Low,
                             llvm::Value *Bits);
  llvm::Value *shiftPairRight(llvm::Value *High, llvm::Value *Low,
                              llvm::Value *Bits);
  llvm::Value *magnitudeToFloat(Limbs X, llvm::Type *FloatTy);

  PieceBuilder &B;
  unsigned Width;
  llvm::IntegerType *LimbTy;
  unsigned Count;
};

} // namespace SPIRV

#endif // LOWERING_TYPES_LIMBS_H
