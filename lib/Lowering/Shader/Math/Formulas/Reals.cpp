//===- Reals.cpp - The simple functions of reals --------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"
#include "Mapping/NativeOps.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

Term roundAway(Term X) {
  Term Whole = X.call(I::trunc);
  return (magnitude(X - Whole) >= 0.5)
      .pick(Whole + copySign(X.like(1), X), Whole);
}

Term byMagnitude(Terms X, bool Larger) {
  Term Left = magnitudeBits(X[0]), Right = magnitudeBits(X[1]);
  Term Tie = X[0].call(Larger ? I::maxnum : I::minnum, X[1]);
  return (isNaN(X[0]) | isNaN(X[1]) | (Left == Right))
      .pick(Tie, (Left > Right).pick(X[!Larger], X[Larger]));
}

Term nextAfter(Terms X) {
  // As integers, these count the numbers between zero and a real.
  auto Rank = [](Term Real) {
    Term Steps = magnitudeBits(Real);
    return Real.hasSign().pick(-Steps, Steps);
  };
  Term From = Rank(X[0]), To = Rank(X[1]);
  Term Outwards = From.isSignedBelow(To) ^ X[0].hasSign();
  Term Next = (From == 0).pick(signBit(X[1]) | 1,
                               X[0].bits() + Outwards.pick(From.like(1), -1));
  Next = (From == To).pick(X[1].bits(), Next);
  return (isNaN(X[0]) | isNaN(X[1]))
      .pick(Next.like(FloatLayout(X[0]).quietNaN()), Next)
      .as(X[0].type());
}

/// This takes three steps, as no one power of two spans the whole range. The
/// largest comes last, so that only that one can round.
Term scaleByTwo(Term X, Term Exponent) {
  FloatLayout Layout(X);
  SmallVector<Term, 3> Factors;
  for (int Count = 0; Count < 3; ++Count) {
    Term Step =
        Exponent.call(I::smax, 1 - Layout.Bias).call(I::smin, Layout.Bias);
    Exponent = Exponent - Step;
    Term Field = (Step + Layout.Bias).resized(Layout.Width, false);
    Factors.push_back((Field << Layout.Fraction).as(X.type()));
  }
  return X * Factors[2] * Factors[1] * Factors[0];
}

Term quietNaN(Term Code, Type *Ty) {
  if (!Ty->isFPOrFPVectorTy() || lanesOf(Ty) != Code.lanes() ||
      Ty->getScalarSizeInBits() != Code.width())
    return Code.with(nullptr);
  FloatLayout Layout(Ty->getScalarType()->getFltSemantics());
  return ((Code.bits() & ~Layout.sign()) | Layout.quietNaN()).as(Ty);
}

Term smoothStep(Terms X) {
  Term T =
      ((X[2] - X[0]) / (X[1] - X[0])).call(I::maxnum, 0).call(I::minnum, 1);
  return T * T * (T * -2 + 3);
}

Term sign(Term X) {
  Term Unit = (magnitudeBits(X) == 0).pick(X, copySign(X.like(1), X));
  return isNaN(X).pick(X.like(0), Unit);
}

Term splitTowardsZero(Expansion &E, Term X) {
  Term Whole = X.call(I::trunc);
  return giveBoth(E, copySign(isInfinite(X).pick(X.like(0), X - Whole), X),
                  Whole);
}

Term splitDownwards(Expansion &E, Term X) {
  Term Whole = X.call(I::floor), Rest = X - Whole;
  Term BelowOne = (X.like(1).bits() - 1).as(X.type());
  Rest = (Rest > BelowOne).pick(BelowOne, Rest);
  return giveBoth(
      E, (isInfinite(X) | (X == 0)).pick(copySign(X.like(0), X), Rest), Whole);
}

Term sineAndCosine(Expansion &E, Term X) {
  IRBuilderBase::FastMathFlagGuard Restore(E);
  E.setFastMathFlags(flagsOf(E.call()));
  Term Sine = X.call(I::sin);
  return giveBoth(E, Sine, X.call(I::cos));
}

/// Whether LLVM has an instruction for the call of a SPIR-V one.
bool isNativeOperation(const Function &F, const ExpansionRule &Rule,
                       StepContext Step) {
  std::optional<Operation> What = Step.Operations.declaredBy(F);
  return What && takesNumbers(F, Rule, Step) &&
         all_equal(F.getFunctionType()->params()) &&
         (nativeFor(BinaryOps, What->Opcode) ||
          nativeFor(Comparisons, What->Opcode));
}

Term nativeOperation(Expansion &E, Terms X) {
  Value *Left = X[0].value(), *Right = X[1].value();
  Op Opcode = E.operation().Opcode;
  if (auto Predicate = nativeFor(Comparisons, Opcode))
    return X[0].with(CmpInst::isFPPredicate(*Predicate) == X[0].isReal()
                         ? E.CreateCmp(*Predicate, Left, Right)
                         : nullptr);
  bool TakesReals = tokenOf(Opcode).name().starts_with("F");
  return X[0].with(
      TakesReals == X[0].isReal()
          ? E.CreateBinOp(*nativeFor(BinaryOps, Opcode), Left, Right)
          : nullptr);
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("copysign llvm.copysign", "ff", copySign(X[0], X[1])),
    NUMBER_RULE("round llvm.round", "f", roundAway(X[0])),
    NUMBER_RULE("maxmag", "ff", byMagnitude(X, /*Larger=*/true)),
    NUMBER_RULE("minmag", "ff", byMagnitude(X, /*Larger=*/false)),
    NUMBER_RULE("fdim", "ff", (X[1] >= X[0]).pick(X[0].like(0), X[0] - X[1])),
    NUMBER_RULE("nextafter", "ff", nextAfter(X)),
    NUMBER_RULE("ldexp llvm.ldexp", "fn", scaleByTwo(X[0], X[1].spread(X[0]))),
    NUMBER_RULE("nan", "a", quietNaN(X[0], E.type())),
    NUMBER_RULE("half_divide native_divide", "ff", X[0] / X[1]),
    NUMBER_RULE("half_recip native_recip", "f", X[0].like(1) / X[0]),
    NUMBER_RULE("modf", "fp", splitTowardsZero(E, X[0])),
    NUMBER_RULE("llvm.modf", "f", splitTowardsZero(E, X[0])),
    NUMBER_RULE("fract", "fp", splitDownwards(E, X[0])),
    NUMBER_RULE("sincos", "fp", sineAndCosine(E, X[0])),
    NUMBER_RULE("llvm.sincos", "f", sineAndCosine(E, X[0])),

    NUMBER_RULE("degrees", "f", X[0] * (180 / numbers::pi)),
    NUMBER_RULE("radians", "f", X[0] * (numbers::pi / 180)),
    NUMBER_RULE("mix", "fff", (X[1] - X[0]).call(I::fmuladd, X[2], X[0])),
    NUMBER_RULE("step", "ff", (X[1] < X[0]).pick(X[0].like(0), 1)),
    NUMBER_RULE("smoothstep", "fff", smoothStep(X)),
    NUMBER_RULE("sign", "f", sign(X[0])),

    NUMBER_RULE("IsNan", "f", isNaN(X[0])),
    NUMBER_RULE("IsInf", "f", isInfinite(X[0])),
    NUMBER_RULE("IsFinite", "f",
                magnitudeBits(X[0]) < FloatLayout(X[0]).infinity()),
    NUMBER_RULE("IsNormal", "f", isNormal(X[0])),
    NUMBER_RULE("SignBitSet", "f", X[0].hasSign()),
    numberRule("llvm.is.fpclass", "", expandFloatClass),
    NUMBER_RULE_IF(isNativeOperation, "*", "aa", nativeOperation(E, X))};

} // namespace

Term withPowerCases(Term Base, Term Exponent, Term OfMagnitude) {
  Term IsWhole = Exponent.call(I::trunc) == Exponent;
  Term IsOdd = IsWhole & ((Exponent * 0.5).call(I::trunc) * 2 != Exponent);
  Term Size = (Base == 0).pick((Exponent < 0).pick(Base.like(INFINITY), 0),
                               OfMagnitude);
  Size = ((magnitude(Base) == 1) | (Exponent == 0)).pick(Base.like(1), Size);
  Term IsUndefined = (Base < 0) & ~isInfinite(Base) & ~IsWhole;
  return IsUndefined.pick(Base.like(NAN),
                          IsOdd.pick(copySign(Size, Base), Size));
}

ArrayRef<ExpansionRule> realRules() { return Rules; }

} // namespace SPIRV
