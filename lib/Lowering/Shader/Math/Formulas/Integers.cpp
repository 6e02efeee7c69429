//===- Integers.cpp - OpenCL's integer functions --------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

Term rotate(Terms X) {
  double Last = X[0].width() - 1;
  return X[0] << (X[1] & Last) | X[0] >> (-X[1] & Last);
}

/// This uses 32-bit halves, as no device has anything wider than 64 bits.
Term highProductOfLongs(Term A, Term B, bool IsSigned) {
  auto Low = [](Term Whole) { return Whole & UINT32_MAX; };
  Term First = (A >> 32) * Low(B) + (Low(A) * Low(B) >> 32);
  Term Second = Low(A) * (B >> 32) + Low(First);
  Term High = (A >> 32) * (B >> 32) + (First >> 32) + (Second >> 32);
  return IsSigned ? High - A.hasSign().pick(B, 0) - B.hasSign().pick(A, 0)
                  : High;
}

Term highProduct(Terms X, bool IsSigned) {
  unsigned Width = X[0].width();
  if (Width == 64)
    return highProductOfLongs(X[0], X[1], IsSigned);
  Term Product =
      X[0].resized(2 * Width, IsSigned) * X[1].resized(2 * Width, IsSigned);
  return (Product >> Width).resized(Width, IsSigned);
}

/// The exact result is worked out in two halves of the operands' width.
Term saturatedMad(Terms X, bool IsSigned) {
  unsigned Width = X[0].width();
  Term Low = X[0] * X[1] + X[2];
  Term High = highProduct(X, IsSigned) + (Low < X[2]).resized(Width, false);
  if (!IsSigned)
    return (High == 0).pick(Low, APInt::getAllOnes(Width));
  High = High + X[2].signedShiftRight(Width - 1);
  Term Limit =
      High.signedShiftRight(Width - 1) ^ APInt::getSignedMaxValue(Width);
  return (High == Low.signedShiftRight(Width - 1)).pick(Low, Limit);
}

template <bool IsSigned, bool RoundsUp> Term average(Terms X) {
  Term Odd = X[0] ^ X[1];
  Term Half = IsSigned ? Odd.signedShiftRight(1) : Odd >> 1;
  return RoundsUp ? (X[0] | X[1]) - Half : (X[0] & X[1]) + Half;
}

template <bool Subtracts> Term signedSaturated(Terms X) {
  Term Result = Subtracts ? X[0] - X[1] : X[0] + X[1];
  Term Overflows =
      ((X[0] ^ Result) & (X[0] ^ (Subtracts ? X[1] : ~X[1]))).hasSign();
  APInt Least = APInt::getSignedMinValue(Result.width());
  return Overflows.pick(X[0].hasSign().pick(Result.like(Least), ~Least),
                        Result);
}

template <I::ID Min, I::ID Max> Term distanceOf(Terms X) {
  return X[0].call(Max, X[1]) - X[0].call(Min, X[1]);
}

Term upsample(Terms X) {
  unsigned Width = X[0].width();
  return X[0].resized(2 * Width, false) << Width |
         X[1].resized(2 * Width, false);
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("u_abs", "i", X[0]),
    NUMBER_RULE("s_abs_diff", "ii", distanceOf<I::smin, I::smax>(X)),
    NUMBER_RULE("u_abs_diff", "ii", distanceOf<I::umin, I::umax>(X)),
    NUMBER_RULE("s_mul24 u_mul24", "ii", X[0] * X[1]),
    NUMBER_RULE("s_mad24 u_mad24", "iii", X[0] * X[1] + X[2]),
    NUMBER_RULE("s_mul_hi", "ii", highProduct(X, true)),
    NUMBER_RULE("u_mul_hi", "ii", highProduct(X, false)),
    NUMBER_RULE("s_mad_hi", "iii", highProduct(X, true) + X[2]),
    NUMBER_RULE("u_mad_hi", "iii", highProduct(X, false) + X[2]),
    NUMBER_RULE("s_mad_sat", "iii", saturatedMad(X, true)),
    NUMBER_RULE("u_mad_sat", "iii", saturatedMad(X, false)),
    NUMBER_RULE("s_hadd", "ii", average<true, false>(X)),
    NUMBER_RULE("u_hadd", "ii", average<false, false>(X)),
    NUMBER_RULE("s_rhadd", "ii", average<true, true>(X)),
    NUMBER_RULE("u_rhadd", "ii", average<false, true>(X)),
    NUMBER_RULE("s_add_sat llvm.sadd.sat", "ii", signedSaturated<false>(X)),
    NUMBER_RULE("s_sub_sat llvm.ssub.sat", "ii", signedSaturated<true>(X)),
    NUMBER_RULE("u_add_sat llvm.uadd.sat", "ii",
                X[0] + X[1].call(I::umin, ~X[0])),
    NUMBER_RULE("u_sub_sat llvm.usub.sat", "ii",
                X[0] - X[1].call(I::umin, X[0])),
    NUMBER_RULE("s_upsample u_upsample", "ii", upsample(X)),
    NUMBER_RULE("rotate", "ii", rotate(X))};

} // namespace

ArrayRef<ExpansionRule> integerRules() { return Rules; }

} // namespace SPIRV
