//===- GLSLCalls.cpp - Builtins as GLSL.std.450 ---------------------------===//
//
// SignedZeroInfNanPreserve does not cover this set. So unless the flags of a
// call rule them out, infinities, NaNs and the sign of zero go past it.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/SharedFunctions.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"
#include "Mapping/GLSL/GLSLTable.h"

#include "llvm/Analysis/VectorUtils.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {

Term callInParts(IRBuilderBase &B, BuiltinDeclarations &Builtins,
                 const Operation &What, Type *Result, Terms X) {
  unsigned Lanes = lanesOf(Result);
  SmallVector<Value *, 4> Parts;
  for (unsigned First = 0; First < Lanes; First += ShaderLanes) {
    unsigned Count = std::min(ShaderLanes, Lanes - First);
    OperationCall Call{What, withLanes(Result->getScalarType(), Count), {}};
    for (Term Operand : X)
      Call.Arguments.push_back(
          Count == Lanes
              ? Operand.value()
              : B.CreateShuffleVector(Operand.value(),
                                      createSequentialMask(First, Count, 0)));
    Parts.push_back(emitFriendlyCall(B, Builtins, Call));
  }
  return {B, Parts.size() == 1 ? Parts[0] : concatenateVectors(B, Parts)};
}

bool isOnStandardType(const Function &F, const ExpansionRule &Rule,
                      StepContext Step) {
  return takesNumbers(F, Rule, Step) &&
         isStandardType(F.getFunctionType()->getParamType(0));
}

Term emitLaneWise(Expansion &E, const Operation &What, Terms X) {
  IRBuilderBase::FastMathFlagGuard Restore(E);
  E.setFastMathFlags(flagsOf(E.call()));
  return callInParts(E, E.Step.Builtins, What, X[0].type(), X);
}

OpenCLStd instructionOf(Expansion &E) {
  if (!E.id())
    return OpenCLStd(E.operation().Number);
  if (const GLSLRow *Row = findGLSLRowOfIntrinsic(E.id()))
    return Row->Kernel;
  switch (E.id()) {
  case Intrinsic::fmuladd:
    return OpenCLStd::Mad;
  case Intrinsic::nearbyint:
    return OpenCLStd::Rint;
  case Intrinsic::powi:
    return OpenCLStd::Pown;
  default:
    return *enumNamed<OpenCLStd>(
        Intrinsic::getBaseName(E.id()).split('.').second);
  }
}

namespace {

namespace I = llvm::Intrinsic;

bool isNative(Expansion &E) {
  return tokenOf(instructionOf(E)).name().starts_with("native_");
}

bool isFinite(FastMathFlags Flags) { return Flags.noNaNs() && Flags.noInfs(); }

Term direct(Expansion &E, Terms X) {
  return emitLaneWise(E, findGLSLRow(instructionOf(E))->Shader, X);
}

Term absolute(Expansion &E, Term X) {
  return isFinite(flagsOf(E.call())) ? direct(E, X)
                                     : magnitudeBits(X).as(X.type());
}

/// From this size on, a number has no fraction.
double leastWhole(Term X) {
  return std::ldexp(1, int(FloatLayout(X).Fraction));
}

/// Lavapipe's Trunc and RoundEven return a double of 2^24 or more as it is.
Term roundFinite(Expansion &E, Term X) {
  OpenCLStd Instruction = instructionOf(E);
  if (X.width() == 64 && Instruction == OpenCLStd::Trunc)
    return copySign(emitLaneWise(E, GLSLStd::Floor, magnitude(X)), X);
  if (X.width() == 64 && Instruction == OpenCLStd::Rint) {
    Term Size = magnitude(X);
    return (Size < leastWhole(X))
        .pick(copySign(Size + leastWhole(X) - leastWhole(X), X), X);
  }
  return direct(E, X);
}

Term roundToWhole(Expansion &E, Term X) {
  Term Whole = roundFinite(E, X);
  FastMathFlags Flags = flagsOf(E.call());
  if (all_of(E.call().users(), IsaPred<FPToSIInst, FPToUIInst>))
    return Whole;
  if (!Flags.noSignedZeros())
    Whole = (Whole.bits() | signBit(X)).as(X.type());
  return isFinite(Flags) ? Whole
                         : (magnitude(X) < leastWhole(X)).pick(Whole, X);
}

Term isPositiveAndFinite(Term X) { return (X > 0) & (X < INFINITY); }

Term squareRoot(Expansion &E, Term X) {
  FastMathFlags Flags = flagsOf(E.call());
  if (isNative(E) || (Flags.approxFunc() && isFinite(Flags)))
    return direct(E, X);
  bool MayErr =
      instructionOf(E) == OpenCLStd::HalfSqrt ||
      cast<FPMathOperator>(E.call()).getFPAccuracy() >= SquareRootError;
  if (!Flags.approxFunc() && !(MayErr && X.width() <= 32))
    return roundedSquareRoot(X);
  // The sum flushes a subnormal number where the comparison has.
  return isPositiveAndFinite(X).pick(direct(E, X),
                                     (X < 0).pick(X.like(NAN), X + X));
}

Term inverseSquareRoot(Expansion &E, Term X) {
  FastMathFlags Flags = flagsOf(E.call());
  if (isNative(E) || (Flags.approxFunc() && isFinite(Flags)))
    return direct(E, X);
  if (X.width() == 64 && !Flags.approxFunc())
    return X.like(1) / X.squareRoot();
  Term Wide = atLeastFloats(X)[0];
  Term Special = (X == 0).pick(copySign(X.like(INFINITY), X),
                               (X > 0).pick(X.like(0), NAN));
  return isPositiveAndFinite(X).pick(direct(E, Wide).toReal(X.type()), Special);
}

Term normalize(Expansion &E, Term X) {
  bool IsFast = instructionOf(E) == OpenCLStd::FastNormalize ||
                flagsOf(E.call()).approxFunc();
  Term Direction = IsFast ? X : directionOf(X);
  Term Square = dotProduct(Direction, Direction);
  Term Factor =
      Square.with(E.builtin(OpenCLStd::Rsqrt, Square.type(), Square.value()));
  return (Square == 0).pick(Direction, Direction * Factor.spread(X));
}

Term nativeDivision(Term X, Term Y) {
  return X.width() == 64 ? X / Y : nativeQuotient(X, Y);
}

/// Whether Vulkan has the core instruction for these operands.
bool isOnShortVector(const Function &F, const ExpansionRule &Rule,
                     StepContext Step) {
  return takesNumbers(F, Rule, Step) &&
         lanesOf(F.getFunctionType()->getParamType(0)) <= ShaderLanes;
}

Value *keep(Expansion &) { return nullptr; }

constexpr ExpansionRule Rules[] = {
    numberRule("Dot Any All IsNan IsInf", "", keep, isOnShortVector),

    NUMBER_RULE_IF(isOnStandardType, "s_abs llvm.abs", "i", direct(E, X)),
    NUMBER_RULE_IF(isOnStandardType,
                   "s_min s_max u_min u_max llvm.smin llvm.smax llvm.umin "
                   "llvm.umax",
                   "ii", direct(E, X)),
    NUMBER_RULE_IF(isOnStandardType, "s_clamp u_clamp", "iii", direct(E, X)),

    NUMBER_RULE("fmin fmax fmin_common fmax_common llvm.minnum llvm.maxnum",
                "ff", direct(E, X)),
    NUMBER_RULE("fclamp mad llvm.fmuladd", "fff", direct(E, X)),
    NUMBER_RULE("fabs llvm.fabs", "f", absolute(E, X[0])),
    NUMBER_RULE("floor ceil trunc rint llvm.floor llvm.ceil llvm.trunc "
                "llvm.rint llvm.nearbyint llvm.roundeven",
                "f", roundToWhole(E, X[0])),
    NUMBER_RULE("sqrt half_sqrt native_sqrt llvm.sqrt", "f",
                squareRoot(E, X[0])),
    NUMBER_RULE("rsqrt half_rsqrt native_rsqrt", "f",
                inverseSquareRoot(E, X[0])),
    NUMBER_RULE("normalize fast_normalize", "f",
                normalize(E, atLeastFloats(X)[0]).toReal(X[0].type())),
    NUMBER_RULE("native_divide", "ff", nativeDivision(X[0], X[1])),
    NUMBER_RULE("native_recip", "f", nativeDivision(X[0].like(1), X[0]))};

} // namespace

std::optional<Term> approximate(Expansion &E, Terms X) {
  OpenCLStd Instruction = instructionOf(E);
  const GLSLRow *Row = findGLSLRow(Instruction);
  if (X[0].width() > 32 || !(isNative(E) || flagsOf(E.call()).approxFunc() ||
                             (Row && Row->satisfies(Instruction))))
    return std::nullopt;
  auto Emit = [&](GLSLStd What, Terms Operands) {
    return emitLaneWise(E, What, Operands);
  };
  constexpr double Log2Of10 = numbers::ln10 / numbers::ln2;
  switch (Instruction) {
  case OpenCLStd::Exp10:
  case OpenCLStd::HalfExp10:
  case OpenCLStd::NativeExp10:
    return Emit(GLSLStd::Exp2, X[0] * Log2Of10);
  case OpenCLStd::Log10:
  case OpenCLStd::NativeLog10:
    return Emit(GLSLStd::Log2, X) * (1 / Log2Of10);
  case OpenCLStd::Powr:
  case OpenCLStd::HalfPowr:
  case OpenCLStd::NativePowr:
    return Emit(GLSLStd::Pow, X);
  case OpenCLStd::Pow:
  case OpenCLStd::Pown: {
    Term Exponent = X[1].spread(X[0]).toReal(X[0].type());
    return withPowerCases(X[0], Exponent,
                          Emit(GLSLStd::Pow, {magnitude(X[0]), Exponent}));
  }
  case OpenCLStd::Tanh:
    // The result is 1 from here on, and sinh and cosh overflow soon after.
    return Emit(GLSLStd::Tanh, X[0].call(I::maxnum, -10).call(I::minnum, 10));
  default:
    if (!Row || Row->Quality == Fidelity::Different)
      return std::nullopt;
    return Emit(Row->Shader, X);
  }
}

ArrayRef<ExpansionRule> glslRules() { return Rules; }

} // namespace SPIRV
