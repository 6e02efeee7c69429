//===- Math.cpp - Math builtins from what Direct3D has --------------------===//
//
// The precision is that of Direct3D's functions, which is below OpenCL's.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Math.h"

#include "DirectX/DXIL/Conversions.h"
#include "Lowering/Expand/Expansion.h"

#include "llvm/IR/IntrinsicsDirectX.h"

#include <cmath>

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

namespace I = llvm::Intrinsic;
using Terms = ArrayRef<Term>;

template <I::ID Min, I::ID Max> Term clamp(Terms X) {
  return X[0].call(Max, X[1]).call(Min, X[2]);
}

Term magnitude(Term X) { return X.call(I::fabs); }
Term isInfinite(Term X) { return magnitude(X) == INFINITY; }

Term isNormal(Terms X) {
  auto &Format = X[0].type()->getScalarType()->getFltSemantics();
  Term Size = magnitude(X[0]);
  return (Size >= APFloat::getSmallestNormalized(Format).convertToDouble()) &
         (Size < INFINITY);
}

Term copySign(Terms X) {
  APInt Sign = APInt::getSignMask(X[0].width());
  return ((X[0].bits() & ~Sign) | (X[1].bits() & Sign)).as(X[0].type());
}

Term roundAway(Terms X) {
  Term Whole = X[0].call(I::trunc);
  return (magnitude(X[0] - Whole) >= 0.5)
      .pick(Whole + copySign({Whole.like(1), X[0]}), Whole);
}

/// The back end's pow is exp2(y * log2(x)), which knows no special case.
Term power(Terms X) {
  Term Base = X[0], Exponent = X[1];
  Term IsWhole = Exponent.call(I::trunc) == Exponent;
  Term IsOdd = IsWhole & ~((Exponent * 0.5).call(I::trunc) * 2 == Exponent);
  Term Size = ((magnitude(Base) == 1) | (Exponent == 0))
                  .pick(Base.like(1), magnitude(Base).call(I::pow, Exponent));
  Term IsUndefined = (Base < 0) & ~isInfinite(Base) & ~IsWhole;
  return IsUndefined.pick(Base.like(NAN),
                          IsOdd.pick(copySign({Size, Base}), Size));
}

Term toReal(Term Integer, Term Shape) {
  return Shape.with(Shape.builder().CreateSIToFP(Integer.spread(Shape).value(),
                                                 Shape.type()));
}

/// This takes three steps, as no one power of two spans the whole range.
Term scaleByTwo(Terms X) {
  auto &Format = X[0].type()->getScalarType()->getFltSemantics();
  double Bias = APFloat::semanticsMaxExponent(Format);
  Term Left = X[1].spread(X[0]), Result = X[0];
  for (int Count = 0; Count < 3; ++Count) {
    Term Step = Left.call(I::smax, 1 - Bias).call(I::smin, Bias);
    Left = Left - Step;
    Term Exponent = (Step + Bias).resized(Result.width(), /*IsSigned=*/false);
    Result = Result * (Exponent << APFloat::semanticsPrecision(Format) - 1.0)
                          .as(Result.type());
  }
  return Result;
}

Term hypotenuse(Terms X) {
  Term Larger = magnitude(X[0]).call(I::maxnum, magnitude(X[1]));
  Term Scale = (Larger == 0).pick(Larger.like(1), Larger);
  Term A = X[0] / Scale, B = X[1] / Scale;
  return isInfinite(Larger).pick(Larger, (A * A + B * B).call(I::sqrt) * Scale);
}

/// Returns \p Direct, except near 0, where that loses its digits. There it sums
/// a power series that has no constant term.
Term orSeries(Term Direct, Term X, ArrayRef<double> Coefficients) {
  Term Sum = X * Coefficients.back();
  for (double Coefficient : reverse(Coefficients.drop_back()))
    Sum = (Sum + Coefficient) * X;
  return (magnitude(X) < 1.0 / 16).pick(Sum, Direct);
}
Term logOfOnePlus(Terms X) {
  return orSeries((X[0] + 1).call(I::log), X[0],
                  {1, -1.0 / 2, 1.0 / 3, -1.0 / 4, 1.0 / 5, -1.0 / 6});
}
Term expMinusOne(Terms X) {
  return orSeries(X[0].call(I::exp) - 1, X[0],
                  {1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120});
}

/// Returns log(1 + Excess). That may overflow, so a large \p X gives log(2 X).
Term areaOf(Term X, Term Excess) {
  return (X > 1024).pick(X.call(I::log) + numbers::ln2, logOfOnePlus(Excess));
}
Term areaSine(Terms X) {
  Term Size = magnitude(X[0]);
  Term Ratio = Size / (hypotenuse({Size, Size.like(1)}) + 1);
  return copySign({areaOf(Size, Size + Size * Ratio), X[0]});
}
Term areaCosine(Terms X) {
  Term Less = X[0] - 1;
  return areaOf(X[0], Less + Less.call(I::sqrt) * (X[0] + 1).call(I::sqrt));
}

Term root(Terms X) {
  Term Degree = X[1].spread(X[0]), IsEven = (Degree & 1) == 0;
  Term Size = magnitude(X[0]).call(I::pow, X[0].like(1) / toReal(Degree, X[0]));
  return ((Degree == 0) | (IsEven & (X[0] < 0)))
      .pick(Size.like(NAN), IsEven.pick(Size, copySign({Size, X[0]})));
}

template <bool Larger> Term byMagnitude(Terms X) {
  Term Left = magnitude(X[0]), Right = magnitude(X[1]);
  Term Tie = X[0].call(Larger ? I::maxnum : I::minnum, X[1]);
  return (Left > Right).pick(X[!Larger], (Left < Right).pick(X[Larger], Tie));
}

Term dot(Terms X) {
  Term Products = X[0] * X[1], Sum = Products.lane(0);
  for (unsigned Lane = 1; Lane < Products.lanes(); ++Lane)
    Sum = Sum + Products.lane(Lane);
  return Sum;
}
Term fastLength(Terms X) { return dot({X[0], X[0]}).call(I::sqrt); }
Term fastNormalize(Terms X) {
  Term Length = fastLength(X);
  return (Length == 0).pick(X[0], X[0] / Length.spread(X[0]));
}

Term largestMagnitude(Term X) {
  Term Sizes = magnitude(X), Largest = Sizes.lane(0);
  for (unsigned Lane = 1; Lane < X.lanes(); ++Lane)
    Largest = Largest.call(I::maxnum, Sizes.lane(Lane));
  return Largest;
}
/// The divisor that keeps the squares of a vector's lanes in range.
Term scaleFor(Term Largest) {
  return ((Largest > 0) & (Largest < INFINITY)).pick(Largest, 1);
}
Term length(Terms X) {
  Term Scale = scaleFor(largestMagnitude(X[0]));
  return fastLength(X[0] / Scale.spread(X[0])) * Scale;
}
Term normalize(Terms X) {
  Term Largest = largestMagnitude(X[0]);
  // Infinite lanes count as 1, and the others beside them as 0 (OpenCL C,
  // "Additional Requirements Beyond C99 TC2").
  Term Direction =
      isInfinite(X[0]).pick(copySign({X[0].like(1), X[0]}), X[0] * 0);
  return fastNormalize(isInfinite(Largest).pick(
      Direction, X[0] / scaleFor(Largest).spread(X[0])));
}

Term cross(Terms X) {
  auto Turn = [](Term V, int By) {
    int Mask[] = {By, (By + 1) % 3, (By + 2) % 3, int(V.lanes())};
    return V.with(V.builder().CreateShuffleVector(
        V.value(), V.like(0).value(), ArrayRef(Mask).take_front(V.lanes())));
  };
  if (X[0].lanes() < 3)
    return X[0].with(nullptr);
  return Turn(X[0], 1) * Turn(X[1], 2) - Turn(X[0], 2) * Turn(X[1], 1);
}

Term smoothStep(Terms X) {
  Term T =
      ((X[2] - X[0]) / (X[1] - X[0])).call(I::maxnum, 0).call(I::minnum, 1);
  return T * T * (T * -2 + 3);
}
Term sign(Terms X) {
  Term Unit = (X[0] == 0).pick(X[0], copySign({X[0].like(1), X[0]}));
  return isNaN(X[0]).pick(Unit.like(0), Unit);
}

Term leadingZeros(Terms X) {
  Term Smeared = X[0];
  for (unsigned Shift = 1; Shift < Smeared.width(); Shift *= 2)
    Smeared = Smeared | Smeared >> Shift;
  return (~Smeared).call(I::ctpop);
}
Term trailingZeros(Terms X) { return (~X[0] & (X[0] - 1)).call(I::ctpop); }
Term rotate(Terms X) {
  double Last = X[0].width() - 1;
  return X[0] << (X[1] & Last) | X[0] >> (-X[1] & Last);
}
/// This uses 32-bit halves, as DXIL has nothing wider than 64 bits.
Term highProductOfLongs(Term A, Term B, bool IsSigned) {
  auto Low = [](Term Whole) { return Whole & UINT32_MAX; };
  Term First = (A >> 32) * Low(B) + (Low(A) * Low(B) >> 32);
  Term Second = Low(A) * (B >> 32) + Low(First);
  Term High = (A >> 32) * (B >> 32) + (First >> 32) + (Second >> 32);
  return IsSigned ? High - A.hasSign().pick(B, 0) - B.hasSign().pick(A, 0)
                  : High;
}
template <bool IsSigned> Term highProduct(Terms X) {
  unsigned Width = X[0].width();
  if (Width == 64)
    return highProductOfLongs(X[0], X[1], IsSigned);
  Term Product =
      X[0].resized(2 * Width, IsSigned) * X[1].resized(2 * Width, IsSigned);
  return (Product >> Width).resized(Width, IsSigned);
}
template <bool IsSigned, bool RoundsUp> Term average(Terms X) {
  Term Odd = X[0] ^ X[1];
  Term Half =
      IsSigned ? Odd.with(Odd.builder().CreateAShr(Odd.value(), 1)) : Odd >> 1;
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
Term absolute(Terms X) { return X[0].call(I::smax, -X[0]); }

template <bool All> Term reduceTruths(Terms X) {
  Term Result = X[0].lane(0);
  for (unsigned Lane = 1; Lane < X[0].lanes(); ++Lane)
    Result = All ? Result & X[0].lane(Lane) : Result | X[0].lane(Lane);
  return Result.resized(1, false);
}

template <bool IsSigned> Term saturatedMad(Terms X) {
  unsigned Width = X[0].width();
  auto Wide = [&](Term Narrow) { return Narrow.resized(2 * Width, IsSigned); };
  return X[0].with(resizeInteger(Wide(X[0]) * Wide(X[1]) + Wide(X[2]), Width,
                                 IsSigned, IsSigned, /*Saturates=*/true));
}

SmallVector<Term, 3> termsOf(Expansion &E) {
  SmallVector<Term, 3> X;
  for (Value *Argument : E.call().args())
    X.emplace_back(E, Argument);
  return X;
}

/// Builds \p Formula if the operands fit the row's shape. That has a letter for
/// each: a real (f) or an integer (i) of the first operand's type, or an
/// integer of any width (n).
Value *evaluate(Expansion &E, Term (*Formula)(Terms)) {
  // An intrinsic may end with a flag that the formula does not need.
  if (!E.id() && E.size() != E.Rule.Shape.size())
    return nullptr;
  SmallVector<Term, 3> X = termsOf(E);
  for (auto [Operand, Letter] : zip(X, E.Rule.Shape)) {
    bool IsOfKind =
        Letter == 'f' ? Operand.isReal() : Operand.type()->isIntOrIntVectorTy();
    bool IsOfShape = Letter == 'n'
                         ? Operand.width() >= 16 &&
                               is_contained({1u, X[0].lanes()}, Operand.lanes())
                         : Operand.type() == X[0].type();
    if (!IsOfKind || !IsOfShape)
      return nullptr;
  }
  Term Result = Formula(X);
  Type *Wanted = E.type();
  // A __spirv_ call gives a vector of bools as bytes.
  if (Result.value() && Result.width() == 1 && Wanted->isIntOrIntVectorTy())
    Result =
        Result.resized(Wanted->getScalarSizeInBits(), Wanted->isVectorTy());
  return Result.value();
}

/// Builds select and bitselect, which take any type.
Value *chooseBits(Expansion &E) {
  SmallVector<Term, 3> X = termsOf(E);
  if (X.size() != 3 || X[0].type() != X[1].type() ||
      X[0].lanes() != X[2].lanes() || !X[0].width() || !X[2].width())
    return nullptr;
  if (OpenCLStd(E.operation().Number) == OpenCLStd::Select)
    return (X[2].lanes() > 1 ? X[2].hasSign() : ~(X[2] == 0))
        .pick(X[1], X[0])
        .value();
  if (X[0].type() != X[2].type())
    return nullptr;
  return ((X[0].bits() & ~X[2].bits()) | (X[1].bits() & X[2].bits()))
      .as(X[0].type())
      .value();
}

/// DXIL has no vectors, so each lane of a shuffle is chosen by selects.
Value *shuffleLanes(Expansion &E) {
  if (E.size() < 2)
    return nullptr;
  SmallVector<Term, 3> Sources = termsOf(E);
  Term Mask = Sources.pop_back_val();
  unsigned Lanes = Sources[0].lanes();
  if (!Mask.type()->isVectorTy() || !Mask.type()->isIntOrIntVectorTy() ||
      Sources[0].type() != Sources.back().type() ||
      E.type() !=
          Mask.type()->getWithNewType(Sources[0].type()->getScalarType()))
    return nullptr;
  unsigned Choices = Lanes * Sources.size();
  Term Chosen = Mask & (Choices - 1), Result = Sources[0].lane(0).spread(Mask);
  for (unsigned Next = 1; Next < Choices; ++Next)
    Result = (Chosen == Next)
                 .pick(Sources[Next / Lanes].lane(Next % Lanes).spread(Mask),
                       Result);
  return Result.value();
}

/// Builds the functions that give a second result through a pointer.
Value *splitInTwo(Expansion &E) {
  if (E.size() != 2 || !E.arg(0)->getType()->isFPOrFPVectorTy() ||
      !E.arg(1)->getType()->isPointerTy())
    return nullptr;
  Term X(E, E.arg(0));
  auto Finish = [&](Term Returned, Term Stored) {
    E.CreateAlignedStore(Stored.value(), E.arg(1), Align(X.width() / 8));
    return Returned.value();
  };
  auto Code = OpenCLStd(E.operation().Number);
  if (Code == OpenCLStd::Sincos)
    return Finish(X.call(I::sin), X.call(I::cos));
  Term Whole = X.call(Code == OpenCLStd::Modf ? I::trunc : I::floor);
  Term Rest = isInfinite(X).pick(X.like(0), X - Whole);
  if (Code == OpenCLStd::Modf)
    return Finish(copySign({Rest, X}), Whole);
  Term BelowOne = (X.like(1).bits() - 1).as(X.type());
  return Finish((Rest > BelowOne).pick(BelowOne, Rest), Whole);
}

Value *convertOperand(Expansion &E) {
  return E.size() == 1 ? convert({E, E.arg(0)}, E.type(), E.operation())
                       : nullptr;
}

Value *saturateToInteger(Expansion &E) {
  return realToInteger({E, E.arg(0)}, E.type(), E.id() == I::fptosi_sat,
                       /*Saturates=*/true);
}

Value *sumWithCarry(Expansion &E) {
  SmallVector<Term, 3> X = termsOf(E);
  bool Adds = E.id() == I::uadd_with_overflow;
  Term Result = Adds ? X[0] + X[1] : X[0] - X[1];
  Value *Pair = E.tuple(Result.value());
  return E.CreateInsertValue(Pair, (Adds ? Result < X[0] : X[0] < X[1]).value(),
                             1);
}

#define FORMULA(Names, Shape, ...)                                             \
  shaderRule(                                                                  \
      Names,                                                                   \
      [](Expansion &E) {                                                       \
        return evaluate(E, [](Terms X) -> Term { return __VA_ARGS__; });       \
      },                                                                       \
      Shape)

constexpr ExpansionRule Rules[] = {
    FORMULA("acos", "f", X[0].call(I::acos)),
    FORMULA("asin", "f", X[0].call(I::asin)),
    FORMULA("atan", "f", X[0].call(I::atan)),
    FORMULA("atan2", "ff", X[0].call(I::atan2, X[1])),
    FORMULA("ceil", "f", X[0].call(I::ceil)),
    FORMULA("cos native_cos half_cos", "f", X[0].call(I::cos)),
    FORMULA("cosh", "f", X[0].call(I::cosh)),
    FORMULA("exp native_exp half_exp", "f", X[0].call(I::exp)),
    FORMULA("exp2 native_exp2 half_exp2", "f", X[0].call(I::exp2)),
    FORMULA("fabs", "f", X[0].call(I::fabs)),
    FORMULA("floor", "f", X[0].call(I::floor)),
    FORMULA("fma mad llvm.fma", "fff", X[0].call(I::fmuladd, X[1], X[2])),
    FORMULA("fmax fmax_common", "ff", X[0].call(I::maxnum, X[1])),
    FORMULA("fmin fmin_common", "ff", X[0].call(I::minnum, X[1])),
    FORMULA("log native_log half_log", "f", X[0].call(I::log)),
    FORMULA("log10 native_log10 half_log10", "f", X[0].call(I::log10)),
    FORMULA("log2 native_log2 half_log2", "f", X[0].call(I::log2)),
    FORMULA("powr native_powr half_powr", "ff", X[0].call(I::pow, X[1])),
    FORMULA("rint llvm.rint llvm.nearbyint", "f", X[0].call(I::roundeven)),
    FORMULA("rsqrt native_rsqrt half_rsqrt", "f", X[0].call(I::dx_rsqrt)),
    FORMULA("sin native_sin half_sin", "f", X[0].call(I::sin)),
    FORMULA("sinh", "f", X[0].call(I::sinh)),
    FORMULA("sqrt native_sqrt half_sqrt", "f", X[0].call(I::sqrt)),
    FORMULA("tan native_tan half_tan", "f", X[0].call(I::tan)),
    FORMULA("tanh", "f", X[0].call(I::tanh)),
    FORMULA("trunc", "f", X[0].call(I::trunc)),

    FORMULA("copysign llvm.copysign", "ff", copySign(X)),
    FORMULA("round llvm.round", "f", roundAway(X)),
    FORMULA("pow llvm.pow", "ff", power(X)),
    FORMULA("pown llvm.powi", "fn", power({X[0], toReal(X[1], X[0])})),
    FORMULA("ldexp llvm.ldexp", "fn", scaleByTwo(X)),
    FORMULA("exp10 native_exp10 half_exp10 llvm.exp10", "f",
            (X[0] * (numbers::ln10 / numbers::ln2)).call(I::exp2)),
    FORMULA("cbrt", "f",
            copySign({magnitude(X[0]).call(I::pow, 1.0 / 3), X[0]})),
    FORMULA("sinpi", "f", (X[0] % 2 * numbers::pi).call(I::sin)),
    FORMULA("cospi", "f", (X[0] % 2 * numbers::pi).call(I::cos)),
    FORMULA("tanpi", "f", (X[0] % 1 * numbers::pi).call(I::tan)),
    FORMULA("acospi", "f", X[0].call(I::acos) / numbers::pi),
    FORMULA("asinpi", "f", X[0].call(I::asin) / numbers::pi),
    FORMULA("atanpi", "f", X[0].call(I::atan) / numbers::pi),
    FORMULA("atan2pi", "ff", X[0].call(I::atan2, X[1]) / numbers::pi),
    FORMULA("log1p", "f", logOfOnePlus(X)),
    FORMULA("expm1", "f", expMinusOne(X)),
    FORMULA("asinh", "f", areaSine(X)),
    FORMULA("acosh", "f", areaCosine(X)),
    FORMULA("atanh", "f", (logOfOnePlus(X) - logOfOnePlus(-X[0])) / 2),
    FORMULA("rootn", "fn", root(X)),
    FORMULA("maxmag", "ff", byMagnitude<true>(X)),
    FORMULA("minmag", "ff", byMagnitude<false>(X)),
    FORMULA("hypot", "ff", hypotenuse(X)),
    FORMULA("fmod", "ff", X[0] % X[1]),
    FORMULA("fdim", "ff", (X[1] >= X[0]).pick(X[0].like(0), X[0] - X[1])),
    FORMULA("divide native_divide half_divide", "ff", X[0] / X[1]),
    FORMULA("recip native_recip half_recip", "f", X[0].like(1) / X[0]),
    FORMULA("fclamp", "fff", clamp<I::minnum, I::maxnum>(X)),
    FORMULA("degrees", "f", X[0] * (180 / numbers::pi)),
    FORMULA("radians", "f", X[0] * (numbers::pi / 180)),
    FORMULA("mix", "fff", X[0] + (X[1] - X[0]) * X[2]),
    FORMULA("step", "ff", (X[1] < X[0]).pick(X[0].like(0), 1)),
    FORMULA("smoothstep", "fff", smoothStep(X)),
    FORMULA("sign", "f", sign(X)),
    FORMULA("Dot", "ff", dot(X)),
    FORMULA("length", "f", length(X)),
    FORMULA("distance", "ff", length(X[0] - X[1])),
    FORMULA("normalize", "f", normalize(X)),
    FORMULA("fast_length", "f", fastLength(X)),
    FORMULA("fast_distance", "ff", fastLength(X[0] - X[1])),
    FORMULA("fast_normalize", "f", fastNormalize(X)),
    FORMULA("cross", "ff", cross(X)),

    FORMULA("IsNan", "f", isNaN(X[0])),
    FORMULA("IsInf", "f", isInfinite(X[0])),
    FORMULA("IsFinite", "f", magnitude(X[0]) < INFINITY),
    FORMULA("IsNormal", "f", isNormal(X)),
    FORMULA("SignBitSet", "f", X[0].hasSign()),
    FORMULA("Any", "i", reduceTruths<false>(X)),
    FORMULA("All", "i", reduceTruths<true>(X)),

    FORMULA("s_abs", "i", absolute(X)),
    FORMULA("u_abs", "i", X[0]),
    FORMULA("s_abs_diff", "ii", distanceOf<I::smin, I::smax>(X)),
    FORMULA("u_abs_diff", "ii", distanceOf<I::umin, I::umax>(X)),
    FORMULA("s_max", "ii", X[0].call(I::smax, X[1])),
    FORMULA("u_max", "ii", X[0].call(I::umax, X[1])),
    FORMULA("s_min", "ii", X[0].call(I::smin, X[1])),
    FORMULA("u_min", "ii", X[0].call(I::umin, X[1])),
    FORMULA("s_clamp", "iii", clamp<I::smin, I::smax>(X)),
    FORMULA("u_clamp", "iii", clamp<I::umin, I::umax>(X)),
    FORMULA("s_mul24 u_mul24", "ii", X[0] * X[1]),
    FORMULA("s_mad24 u_mad24", "iii", X[0] * X[1] + X[2]),
    FORMULA("s_mul_hi", "ii", highProduct<true>(X)),
    FORMULA("u_mul_hi", "ii", highProduct<false>(X)),
    FORMULA("s_mad_hi", "iii", highProduct<true>(X) + X[2]),
    FORMULA("u_mad_hi", "iii", highProduct<false>(X) + X[2]),
    FORMULA("s_mad_sat", "iii", saturatedMad<true>(X)),
    FORMULA("u_mad_sat", "iii", saturatedMad<false>(X)),
    FORMULA("s_hadd", "ii", average<true, false>(X)),
    FORMULA("u_hadd", "ii", average<false, false>(X)),
    FORMULA("s_rhadd", "ii", average<true, true>(X)),
    FORMULA("u_rhadd", "ii", average<false, true>(X)),
    FORMULA("s_add_sat llvm.sadd.sat", "ii", signedSaturated<false>(X)),
    FORMULA("s_sub_sat llvm.ssub.sat", "ii", signedSaturated<true>(X)),
    FORMULA("u_add_sat llvm.uadd.sat", "ii", X[0] + X[1].call(I::umin, ~X[0])),
    FORMULA("u_sub_sat llvm.usub.sat", "ii", X[0] - X[1].call(I::umin, X[0])),
    FORMULA("s_upsample u_upsample", "ii", upsample(X)),
    FORMULA("rotate", "ii", rotate(X)),
    FORMULA("clz llvm.ctlz", "i", leadingZeros(X)),
    FORMULA("ctz llvm.cttz", "i", trailingZeros(X)),
    FORMULA("popcount BitCount", "i", X[0].call(I::ctpop)),
    FORMULA("BitReverse", "i", X[0].call(I::bitreverse)),

    shaderRule("select bitselect", chooseBits),
    shaderRule("shuffle shuffle2", shuffleLanes),
    shaderRule("sincos modf fract", splitInTwo),
    shaderRule("Convert* FConvert SConvert UConvert SatConvert*",
               convertOperand),
    shaderRule("llvm.fptosi.sat llvm.fptoui.sat", saturateToInteger),
    shaderRule("llvm.uadd.with.overflow llvm.usub.with.overflow", sumWithCarry),
};

#undef FORMULA

} // namespace

ArrayRef<ExpansionRule> mathRules() { return Rules; }

} // namespace SPIRV::DXIL
