//===- Quotients.cpp - Correctly rounded division and roots ---------------===//
//
// Vulkan's may be some ULP off, and for doubles need only be as exact as for
// floats. So they give just an estimate of the significand. Its residual is
// small, and therefore exact in integers that wrap, and decides the last bits.
// Subnormal numbers are left to the device, which may flush them anyway.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/SharedFunctions.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

/// The significand of a normal number, as a real from 1 up and as an integer.
struct Significand {
  static Significand of(Term X) {
    FloatLayout Layout(X);
    Term Fraction = X.bits() & (Layout.hiddenBit() - 1);
    return {(Fraction | Layout.one()).as(X.type()),
            Fraction | Layout.hiddenBit()};
  }
  Significand doubledIf(Term Condition) const {
    return {Condition.pick(Real + Real, Real),
            Condition.pick(Whole + Whole, Whole)};
  }

  Term Real, Whole;
};

Term fieldOf(Term X) { return magnitudeBits(X) >> FloatLayout(X).Fraction; }

/// An estimate just outside the range from 1 to 2 is only a little further off.
Term toWhole(Term Estimate) {
  FloatLayout Layout(Estimate);
  return Estimate.bits() - (Layout.one() - Layout.hiddenBit());
}

/// Each of Newton's steps doubles the 20 or so bits that the device gives.
unsigned refinementsFor(Term X) { return X.width() > 32 ? 2 : 0; }

/// Returns how many ULP the signed \p Residual stands for, rounded towards
/// zero.
Term correction(Term Residual, Term Factor) {
  FloatLayout Layout(Factor);
  int Dropped = int(Layout.Width) - 32;
  Term Top = Residual.signedShiftRight(Dropped).resized(32, true);
  Term Steps = Top.toReal(Factor.type()) * Factor *
               std::ldexp(1, Dropped - int(Layout.Fraction));
  return Top.with(Top.builder().CreateFPToSI(Steps.value(), Top.type()))
      .resized(Layout.Width, true);
}

Term adjusted(Term Whole, Term IsTooSmall, Term IsTooLarge) {
  return Whole + IsTooSmall.resized(Whole.width(), false) -
         IsTooLarge.resized(Whole.width(), false);
}

Term approximateRoot(Term X, bool IsFinite) {
  IRBuilderBase::FastMathFlagGuard Restore(X.builder());
  FastMathFlags Flags;
  Flags.setApproxFunc();
  Flags.setNoNaNs(IsFinite);
  Flags.setNoInfs(IsFinite);
  X.builder().setFastMathFlags(Flags);
  return X.call(Intrinsic::sqrt);
}

Term defineQuotient(Terms X) {
  FloatLayout Layout(X[0]);
  Significand Dividend = Significand::of(X[0]);
  Significand Divisor = Significand::of(X[1]);
  Term IsLess = Dividend.Whole < Divisor.Whole;
  Dividend = Dividend.doubledIf(IsLess);
  Term One = X[0].like(1), Inverse = nativeQuotient(One, Divisor.Real);
  for (unsigned Count = refinementsFor(One); Count; --Count)
    Inverse = Inverse + Inverse * (One - Divisor.Real * Inverse);

  auto ResidualOf = [&](Term Whole) {
    return (Dividend.Whole << Layout.Fraction) - Whole * Divisor.Whole;
  };
  Term Whole = toWhole(Dividend.Real * Inverse);
  Whole = Whole + correction(ResidualOf(Whole), Inverse);
  // No quotient lies halfway between two normal numbers.
  Term Twice = ResidualOf(Whole) << 1;
  Term IsTooSmall = Divisor.Whole.isSignedBelow(Twice);
  Whole = adjusted(Whole, IsTooSmall, Twice.isSignedBelow(-Divisor.Whole));

  // The hidden bit, and a carry out of the fraction, add to the field.
  Term Below = fieldOf(X[0]) - fieldOf(X[1]) + (Layout.Bias - 1) -
               IsLess.resized(Layout.Width, false);
  Term Size = Below.isSignedBelow(2 * Layout.Bias)
                  .pick((Below << Layout.Fraction) + Whole, Layout.infinity());
  Term Result = (Size | (signBit(X[0]) ^ signBit(X[1]))).as(X[0].type());
  Term AreNormal = isNormal(X[0]) & isNormal(X[1]) & ~Below.hasSign();
  return AreNormal.pick(Result, scaledQuotient(X[0], X[1]));
}

Term defineSquareRoot(Terms X) {
  FloatLayout Layout(X[0]);
  Term Field = fieldOf(X[0]);
  // The bias is odd.
  Significand Radicand = Significand::of(X[0]).doubledIf((Field & 1) == 0);
  Term Root = approximateRoot(Radicand.Real, /*IsFinite=*/true);
  Term HalfInverse = nativeQuotient(Root.like(0.5), Root);
  for (unsigned Count = refinementsFor(Root); Count; --Count)
    Root = Root + (Radicand.Real - Root * Root) * HalfInverse;

  auto ResidualOf = [&](Term Whole) {
    return (Radicand.Whole << Layout.Fraction) - Whole * Whole;
  };
  Term Whole = toWhole(Root);
  Whole = Whole + correction(ResidualOf(Whole), HalfInverse);
  // The square of Whole + 1/2 is larger by Whole + 1/4.
  Term Residual = ResidualOf(Whole);
  Term IsTooSmall = Whole.isSignedBelow(Residual);
  Whole = adjusted(Whole, IsTooSmall, ~(-Whole).isSignedBelow(Residual));

  Term Below = ((Field + Layout.Bias) >> 1) - 1;
  Term Result = ((Below << Layout.Fraction) + Whole).as(X[0].type());
  Term IsUsual = isNormal(X[0]) & ~X[0].hasSign();
  return IsUsual.pick(Result, approximateRoot(X[0], /*IsFinite=*/false));
}

} // namespace

Term nativeQuotient(Term X, Term Y) {
  IRBuilderBase &B = X.builder();
  IRBuilderBase::FastMathFlagGuard Restore(B);
  FastMathFlags Flags;
  Flags.setApproxFunc();
  B.setFastMathFlags(Flags);
  return X.with(B.CreateFDiv(X.value(), Y.value()));
}

/// A device multiplies by the reciprocal, and flushes that if it is subnormal.
Term scaledQuotient(Term X, Term Y) {
  FloatLayout Layout(Y);
  Term IsHuge = magnitudeBits(Y) > Layout.field(2 * Layout.Bias - 1);
  Term Scale = IsHuge.pick(Y.like(0.25), 1);
  Term Dividend = X * Scale;
  return nativeQuotient(Dividend, Y * Scale);
}

// A float has so many more bits than a half that rounding twice does no harm.
Term roundedQuotient(Term X, Term Y) {
  return callShared("divide", atLeastFloats({X, Y}), defineQuotient)
      .toReal(X.type());
}

Term roundedSquareRoot(Term X) {
  return callShared("sqrt", atLeastFloats(X), defineSquareRoot)
      .toReal(X.type());
}

} // namespace SPIRV
