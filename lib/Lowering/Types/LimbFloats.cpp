//===- LimbFloats.cpp - Conversions between limbs and floats --------------===//

#include "Lowering/Types/Limbs.h"

using namespace llvm;

namespace SPIRV {

static unsigned precisionOf(Type *FloatTy) {
  return APFloat::semanticsPrecision(FloatTy->getFltSemantics());
}

/// Converts the leading 64 bits and scales the result. Their last bit also says
/// whether any lower one is set, which is all that rounding needs to know.
Value *LimbBuilder::magnitudeToFloat(Limbs X, Type *FloatTy) {
  Value *High = X.front();
  Value *Low = limb(0);
  Value *Dropped = limb(0);
  Value *Below = limb(0);
  Value *Scale = limb(0);
  for (unsigned Limb : seq(1U, Count)) {
    Value *Leads = B.CreateIsNotNull(X[Limb]);
    High = B.CreateSelect(Leads, X[Limb], High);
    Low = B.CreateSelect(Leads, X[Limb - 1], Low);
    Dropped = B.CreateSelect(Leads, Below, Dropped);
    Scale = B.CreateSelect(Leads, limb(Limb * WideLimbBits), Scale);
    Below = B.CreateOr(Below, X[Limb - 1]);
  }
  Value *Zeros = B.CreateIntrinsic(Intrinsic::ctlz, {LimbTy},
                                   {B.CreateOr(High, 1), B.getFalse()});
  Value *Leading = shiftPairLeft(High, Low, Zeros);
  Dropped = B.CreateOr(Dropped, B.CreateShl(Low, Zeros));
  Scale = B.CreateSub(Scale, Zeros);

  // The narrow types go through float, which must not round on the way.
  Type *Through =
      FloatTy->getScalarSizeInBits() < 32 ? B.getFloatTy() : FloatTy;
  if (Through != FloatTy) {
    unsigned Excess = WideLimbBits - precisionOf(Through);
    Dropped = B.CreateOr(Dropped, B.CreateShl(Leading, precisionOf(Through)));
    Leading = B.CreateLShr(Leading, Excess);
    Scale = B.CreateAdd(Scale, limb(Excess));
  }
  Leading =
      B.CreateOr(Leading, B.CreateZExt(B.CreateIsNotNull(Dropped), LimbTy));
  Value *Scaled = B.CreateIntrinsic(
      Intrinsic::ldexp, {Through, B.getInt32Ty()},
      {B.CreateUIToFP(Leading, Through), B.CreateTrunc(Scale, B.getInt32Ty())});
  return B.CreateFPTrunc(Scaled, FloatTy);
}

Value *LimbBuilder::toFloat(Limbs X, bool IsSigned, Type *FloatTy) {
  if (Count == 1)
    return IsSigned ? B.CreateSIToFP(signExtend(X).front(), FloatTy)
                    : B.CreateUIToFP(X.front(), FloatTy);
  if (!IsSigned)
    return magnitudeToFloat(X, FloatTy);
  Value *Sign = signOf(signExtend(X).back());
  Value *Magnitude = magnitudeToFloat(withSign(X, Sign), FloatTy);
  Value *IsNegative = B.CreateIsNotNull(Sign);
  return B.CreateSelect(IsNegative, B.CreateFNeg(Magnitude), Magnitude);
}

/// Shifts the significand to where the exponent puts it.
Values LimbBuilder::fromFloat(Value *Real, bool IsSigned) {
  if (Real->getType()->getScalarSizeInBits() < 32)
    Real = B.CreateFPExt(Real, B.getFloatTy());
  Type *FloatTy = Real->getType();
  unsigned FloatBits = FloatTy->getScalarSizeInBits();
  unsigned FractionBits = precisionOf(FloatTy) - 1;
  uint64_t Bias = APFloat::semanticsMaxExponent(FloatTy->getFltSemantics());
  uint64_t Unit = uint64_t(1) << FractionBits;

  Value *Bits =
      B.CreateSExt(B.CreateBitCast(Real, B.getIntNTy(FloatBits)), LimbTy);
  Value *Significand = B.CreateOr(B.CreateAnd(Bits, Unit - 1), Unit);
  Value *Exponent = B.CreateAnd(B.CreateLShr(Bits, FractionBits), 2 * Bias + 1);
  Value *Places = B.CreateSub(Exponent, limb(Bias + FractionBits));

  Value *HasFraction = B.CreateIsNeg(Places);
  Value *Whole = B.CreateLShr(
      Significand, B.CreateAnd(B.CreateNeg(Places), WideLimbBits - 1));
  Whole = B.CreateSelect(B.CreateICmpULT(Exponent, limb(Bias)), limb(0), Whole);
  Values Magnitude(Count, limb(0));
  Magnitude.front() = B.CreateSelect(HasFraction, Whole, Significand);
  Magnitude = shift(Instruction::Shl, Magnitude,
                    B.CreateSelect(HasFraction, limb(0), Places));
  return IsSigned ? withSign(Magnitude, signOf(Bits)) : Magnitude;
}

} // namespace SPIRV
