//===- Gamma.cpp - The gamma function, within 16 ULP ----------------------===//
//
// libclc takes exp(lgamma(x)), whose error grows with the size of lgamma(x).
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Library/Library.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

/// From this size on, Stirling's series is exact enough.
constexpr int Large = 10;

/// The Taylor series of 1 / gamma(1 + x) (Abramowitz and Stegun, 6.1.34).
constexpr double InverseSeries[] = {1.0,
                                    0.5772156649015329,
                                    -0.6558780715202539,
                                    -0.0420026350340952,
                                    0.1665386113822915,
                                    -0.0421977345555443,
                                    -0.0096219715278770,
                                    0.0072189432466631,
                                    -0.0011651675918591,
                                    -0.0002152416741150,
                                    0.0001280502823882,
                                    -0.0000201348547808,
                                    -0.0000012504934821,
                                    0.0000011330272320,
                                    -0.0000002056338417,
                                    0.0000000061160951,
                                    0.0000000050020076,
                                    -0.0000000011812746,
                                    0.0000000001043427,
                                    0.0000000000077823,
                                    -0.0000000000036968};

/// Stirling's series for the logarithm, in odd powers of 1 / x (6.1.40).
constexpr double StirlingSeries[] = {
    1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
    1.0 / 1188, -691.0 / 360360, 1.0 / 156,  -3617.0 / 122400};

Term polynomial(Term X, ArrayRef<double> Coefficients, size_t ForFloats) {
  if (X.width() == 32)
    Coefficients = Coefficients.take_front(ForFloats);
  Term Sum = X.like(Coefficients.back());
  for (double Coefficient : reverse(Coefficients.drop_back()))
    Sum = Sum.call(I::fmuladd, X, Coefficient);
  return Sum;
}

/// Walks to 1 + Rest by the recurrence, each of whose factors is exact.
Term ofSmall(Term X, Term Nearest, Term Rest) {
  Term IsAbove = Nearest > 0;
  Term Factors = X.like(1);
  for (int Step = 0; Step <= Large; ++Step) {
    Term Down = (Nearest > Step + 1).pick(X - (Step + 1), 1);
    Term Up = (-Nearest >= Step).pick(Step ? X + Step : X, 1);
    Factors = Factors * IsAbove.pick(Down, Up);
  }
  Term Inverse = polynomial(Rest, InverseSeries, 13);
  Term Dividend = IsAbove.pick(Factors, 1);
  return Dividend / IsAbove.pick(Inverse, Inverse * Factors);
}

Term ofLarge(Term X, Term Nearest, Term Rest) {
  // Beyond this, all results overflow or underflow. The power is taken in two
  // halves, as it overflows before they do.
  Term Size = magnitude(X).call(I::minnum, X.width() == 32 ? 44 : 190);
  Term HalfPower = Size.call(I::pow, Size * 0.5 - 0.25);
  Term Inverse = X.like(1) / Size;
  Term Series = Inverse * polynomial(Inverse * Inverse, StirlingSeries, 3);
  Term Others = HalfPower * (-Size).call(I::exp);
  Others = Others * (Series.call(I::exp) * std::sqrt(2 * numbers::pi));

  // By reflection, gamma(-a) = pi / (sin(-pi a) a gamma(a)).
  Term IsEven = (Nearest * 0.5).call(I::floor) * 2 == Nearest;
  Term Sine = (IsEven.pick(Rest, -Rest) * numbers::pi).call(I::sin);
  Term Reflected = X.like(numbers::pi) / (Sine * Size * Others) / HalfPower;
  return (X < 0).pick(Reflected, Others * HalfPower);
}

} // namespace

Term defineGamma(Terms X) {
  Term Nearest = X[0].call(I::roundeven), Rest = X[0] - Nearest;
  Term Small = ofSmall(X[0], Nearest, Rest);
  Term Result =
      (magnitude(X[0]) < Large).pick(Small, ofLarge(X[0], Nearest, Rest));
  Term IsUndefined = isNaN(X[0]) | ((X[0] < 0) & (X[0] == Nearest));
  return IsUndefined.pick(X[0].like(NAN), Result);
}

} // namespace SPIRV
