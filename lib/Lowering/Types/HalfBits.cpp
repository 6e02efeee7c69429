//===- HalfBits.cpp - Converts a half that is held as its bits ------------===//

#include "Lowering/Types/HalfBits.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {

static constexpr uint32_t HalfSign = 0x8000, HalfInfinity = 0x7C00,
                          HalfQuietBit = 0x200, SmallestNormalHalf = 0x400,
                          FloatInfinity = 0x7F800000;
/// A float has this many more bits in all, and in its fraction.
static constexpr unsigned MoreBits = 16, MoreFraction = 13;
/// This is the difference of the exponents' biases, in its place in a float.
static constexpr uint32_t Rebias = (127 - 15) << 23;

Value *halfToFloatBits(IRBuilderBase &B, Value *Half) {
  Type *Ty = Half->getType(), *Floats = Ty->getWithNewType(B.getFloatTy());
  auto Number = [&](uint32_t Bits) { return ConstantInt::get(Ty, Bits); };
  Value *Magnitude = B.CreateAnd(Half, HalfSign - 1);
  Value *Shifted = B.CreateShl(Magnitude, MoreFraction);
  Value *Normal = B.CreateAdd(Shifted, Number(Rebias));
  Value *NotFinite = B.CreateOr(Shifted, FloatInfinity);
  // The product is exact and normal, so a device cannot flush it to zero.
  IRBuilderBase::FastMathFlagGuard Flags(B);
  B.getFastMathFlags().setAllowContract();
  Value *Subnormal =
      B.CreateBitCast(B.CreateFMul(B.CreateUIToFP(Magnitude, Floats),
                                   ConstantFP::get(Floats, 0x1p-24)),
                      Ty);
  Value *Bits =
      B.CreateSelect(B.CreateICmpULT(Magnitude, Number(SmallestNormalHalf)),
                     Subnormal, Normal);
  Bits = B.CreateSelect(B.CreateICmpULT(Magnitude, Number(HalfInfinity)), Bits,
                        NotFinite);
  return B.CreateOr(Bits, B.CreateShl(B.CreateAnd(Half, HalfSign), MoreBits));
}

Value *floatToHalfBits(IRBuilderBase &B, Value *Float) {
  Type *Ty = Float->getType()->getWithNewType(B.getInt32Ty());
  auto Number = [&](uint32_t Bits) { return ConstantInt::get(Ty, Bits); };
  auto Least = [&](Value *Left, uint32_t Right) {
    return B.CreateSelect(B.CreateICmpULT(Left, Number(Right)), Left,
                          Number(Right));
  };
  Value *Bits = B.CreateBitCast(Float, Ty);
  Value *Magnitude = B.CreateAnd(Bits, INT32_MAX);

  // A subnormal half counts units of 2^-24, so its shift depends on the
  // exponent. A normal one keeps the exponent above its fraction.
  constexpr uint32_t ImplicitBit = 1 << 23, ExponentOfUnit = 126;
  Value *IsSubnormal = B.CreateICmpULT(Magnitude, Number(Rebias + ImplicitBit));
  Value *Significand =
      B.CreateOr(B.CreateAnd(Magnitude, ImplicitBit - 1), ImplicitBit);
  Value *Wide = B.CreateSelect(IsSubnormal, Significand,
                               B.CreateSub(Magnitude, Number(Rebias)));
  Value *Distance =
      B.CreateSub(Number(ExponentOfUnit), B.CreateLShr(Magnitude, 23));
  Value *Shift =
      B.CreateSelect(IsSubnormal, Least(Distance, 31), Number(MoreFraction));

  Value *IsOdd = B.CreateAnd(B.CreateLShr(Wide, Shift), 1);
  Value *Bias = B.CreateSub(
      B.CreateShl(Number(1), B.CreateSub(Shift, Number(1))), Number(1));
  Value *Rounded =
      B.CreateLShr(B.CreateAdd(B.CreateAdd(Wide, Bias), IsOdd), Shift);
  Value *IsNaN = B.CreateICmpUGT(Magnitude, Number(FloatInfinity));
  Value *Half = B.CreateSelect(IsNaN, Number(HalfInfinity | HalfQuietBit),
                               Least(Rounded, HalfInfinity));
  return B.CreateOr(Half, B.CreateAnd(B.CreateLShr(Bits, MoreBits), HalfSign));
}

} // namespace SPIRV
