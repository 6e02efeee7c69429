//===- Math.cpp - OpenCL's arithmetic on Direct3D's -----------------------===//
//
// Direct3D's functions promise what Vulkan's do, which is less than OpenCL's.
// So the shared lowering first builds OpenCL's results from GLSL.std.450, and
// the rows here then spell that set in the back end's intrinsics.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Math.h"

#include "Interfaces/MathLibrary.h"
#include "LLVMSPIRVOpts.h"
#include "Lowering/Lowering.h"
#include "Lowering/Shader/Math/Formulas/Formulas.h"
#include "Lowering/Shader/Math/Numbers.h"
#include "Mapping/GLSL/GLSLTable.h"

#include "llvm/IR/IntrinsicsDirectX.h"

#include <cmath>

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

namespace I = llvm::Intrinsic;

I::ID intrinsicOf(Expansion &E) {
  return findGLSLRow(GLSLStd(E.operation().Number))->Intrinsic;
}

/// Without this flag, legalization would add code that orders zeros.
template <I::ID Extreme> Term either(Term Left, Term Right) {
  IRBuilderBase::FastMathFlagGuard Restore(Left.builder());
  FastMathFlags Flags;
  Flags.setNoSignedZeros();
  Left.builder().setFastMathFlags(Flags);
  return Left.call(Extreme, Right);
}

/// DXIL rounds no double, but a sum that is large enough has no fraction.
Term roundToWhole(I::ID Rounding, Term X) {
  if (X.width() < 64)
    return X.call(Rounding);
  if (Rounding == I::trunc)
    return copySign(roundToWhole(I::floor, magnitude(X)), X);
  constexpr double Large = 0x1p52;
  Term Size = magnitude(X);
  Term Nearest = (Size < Large).pick(copySign(Size + Large - Large, X), X);
  if (Rounding == I::floor)
    return (Nearest > X).pick(Nearest - 1, Nearest);
  return Rounding == I::ceil ? (Nearest < X).pick(Nearest + 1, Nearest)
                             : Nearest;
}

/// For a double, Newton's method refines the root of its significand as a
/// float.
Term squareRoot(Term X) {
  if (X.width() < 64)
    return X.call(I::sqrt);
  FloatLayout Layout(X);
  Term IsTiny = X < 0x1p-900;
  Term Bits = (X * IsTiny.pick(X.like(0x1p200), 1)).bits();
  // The bias is odd, so this is the field of the root's power of two.
  Term Field = ((Bits >> Layout.Fraction) + Layout.Bias) >> 1;
  Term Radicand =
      (Bits - ((Field - Layout.Bias) << (Layout.Fraction + 1))).as(X.type());
  Term Inverse = Radicand.toReal(X.builder().getFloatTy())
                     .call(I::dx_rsqrt)
                     .toReal(X.type());
  Inverse = Inverse * (Radicand * Inverse * Inverse * -0.5 + 1.5);
  Term Root = Radicand * Inverse;
  Root = Root + (Radicand - Root * Root) * (Inverse * 0.5);
  Root = Root * (Field << Layout.Fraction).as(X.type()) *
         IsTiny.pick(X.like(0x1p-100), 1);
  return ((X > 0) & (X < INFINITY)).pick(Root, (X < 0).pick(X.like(NAN), X));
}

Term inverseSquareRoot(Term X) {
  return X.width() < 64 ? X.call(I::dx_rsqrt) : X.like(1) / squareRoot(X);
}

Term areaOf(Term X, double Addend) {
  return (X + (X * X + Addend).call(I::sqrt)).call(I::log);
}

/// The back end's formula takes the origin for a point on the y axis.
Term angleOf(Term Y, Term X) {
  return ((Y == 0) & (X == 0)).pick(Y, Y.call(I::atan2, X));
}

Term highestBit(Term X) {
  for (unsigned Shift = 1; Shift < X.width(); Shift *= 2)
    X = X | X >> Shift;
  return X.call(I::ctpop) - 1;
}

Term lowestBit(Term X) {
  return (X == 0).pick(X.like(-1), (~X & (X - 1)).call(I::ctpop));
}

constexpr ExpansionRule field(Op Opcode) {
  return {Stage::Shader, "", emulateBitField, takesNumbers, Opcode};
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("SAbs", "i", X[0].call(I::smax, -X[0])),
    NUMBER_RULE("SMin SMax UMin UMax", "ii", X[0].call(intrinsicOf(E), X[1])),
    NUMBER_RULE("SClamp", "iii", X[0].call(I::smax, X[1]).call(I::smin, X[2])),
    NUMBER_RULE("UClamp", "iii", X[0].call(I::umax, X[1]).call(I::umin, X[2])),
    NUMBER_RULE("BitCount", "i", X[0].call(I::ctpop)),
    NUMBER_RULE("BitReverse", "i", X[0].call(I::bitreverse)),
    NUMBER_RULE("FindUMsb", "i", highestBit(X[0])),
    NUMBER_RULE("FindILsb", "i", lowestBit(X[0])),
    field(Op::BitFieldInsert),
    field(Op::BitFieldSExtract),
    field(Op::BitFieldUExtract),

    NUMBER_RULE("FMin NMin", "ff", either<I::minnum>(X[0], X[1])),
    NUMBER_RULE("FMax NMax", "ff", either<I::maxnum>(X[0], X[1])),
    NUMBER_RULE("FClamp NClamp", "fff",
                either<I::minnum>(either<I::maxnum>(X[0], X[1]), X[2])),
    NUMBER_RULE("Fma", "fff", X[0].call(I::fmuladd, X[1], X[2])),
    NUMBER_RULE("Floor Ceil Trunc RoundEven", "f",
                roundToWhole(intrinsicOf(E), X[0])),
    NUMBER_RULE("Sqrt", "f", squareRoot(X[0])),
    NUMBER_RULE("InverseSqrt", "f", inverseSquareRoot(X[0])),
    NUMBER_RULE(
        "FAbs Exp Exp2 Log Log2 Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh", "f",
        X[0].call(intrinsicOf(E))),
    NUMBER_RULE("Pow", "ff", (X[0].call(I::log2) * X[1]).call(I::exp2)),
    NUMBER_RULE("Atan2", "ff", angleOf(X[0], X[1])),
    NUMBER_RULE("Asinh", "f", copySign(areaOf(magnitude(X[0]), 1), X[0])),
    NUMBER_RULE("Acosh", "f", areaOf(X[0], -1)),
    NUMBER_RULE("Atanh", "f", ((X[0] + 1) / (-X[0] + 1)).call(I::log) * 0.5)};

} // namespace

void lowerMath(llvm::Module &M, StepContext Context, const Options &Opts) {
  TranslatorOpts Reading;
  Reading.setMathLibrary(Opts.MathLibrary);
  do
    legalizeCode(M, Context);
  while (!Context.Report.hasErrors() &&
         lowerNumbers(M, Context, {readMathLibrary, Reading}));
  if (Context.Report.hasErrors())
    return;
  // The formulas also take the instructions of SPIR-V itself, such as OpDot.
  SmallVector<ExpansionRule, 0> All = formulaRules();
  All.insert(All.begin(), std::begin(Rules), std::end(Rules));
  expandCalls(M, All, Context);
}

} // namespace SPIRV::DXIL
