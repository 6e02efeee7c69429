//===- Operators.cpp - Instructions that mean less in Vulkan --------------===//

#include "Lowering/Shader/Math/Numbers.h"
#include "Lowering/Shader/Math/SharedFunctions.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"
#include "Mapping/ListedDecorations.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace SPIRV {
namespace {

/// Whether the reciprocal of \p Divisor cannot be subnormal.
bool isModerate(Term Divisor) {
  const APFloat *Known = nullptr;
  if (match(Divisor.value(), m_APFloat(Known)))
    return ilogb(*Known) < FloatLayout(Divisor).Bias - 1;
  return isa<SIToFPInst, UIToFPInst>(Divisor.value());
}

/// Returns null if the device's division will do.
Value *lowerQuotient(const FPMathOperator &Division, Term X, Term Y) {
  if (Division.hasApproxFunc() ||
      (Division.hasAllowReciprocal() && X.width() <= 32))
    return nullptr;
  const APFloat *Known = nullptr;
  if (APFloat Inverse(0.0);
      match(Y.value(), m_APFloat(Known)) && Known->getExactInverse(&Inverse))
    return (X * X.with(ConstantFP::get(X.type(), Inverse))).value();
  if (X.width() == 64 || Division.getFPAccuracy() < QuotientError)
    return roundedQuotient(X, Y).value();
  SmallVector<Term, 3> Wide = atLeastFloats({X, Y});
  auto *Divide =
      X.width() < 32 || isModerate(Y) ? nativeQuotient : scaledQuotient;
  return Divide(Wide[0], Wide[1]).toReal(X.type()).value();
}

/// OpOrdered and OpUnordered are only for kernels.
Value *lowerOrderTest(FCmpInst &Compare, IRBuilderBase &B,
                      StepContext Context) {
  std::optional<Term> IsUnordered;
  SmallSetVector<Value *, 2> Operands(Compare.op_begin(), Compare.op_end());
  for (Value *Operand : Operands) {
    if (match(Operand, m_NonNaN()))
      continue;
    Term IsNaN = callInParts(B, Context.Builtins, Op::IsNan, Compare.getType(),
                             Term(B, Operand));
    IsUnordered = IsUnordered ? *IsUnordered | IsNaN : IsNaN;
  }
  Term Result = IsUnordered.value_or(Term(B, &Compare).like(0));
  return (Compare.getPredicate() == CmpInst::FCMP_UNO ? Result : ~Result)
      .value();
}

/// Returns the double that \p I has converted to an integer and back, or null.
Value *truncatedDouble(const Instruction &I) {
  Value *Real = nullptr;
  return match(&I, m_CombineOr(m_SIToFP(m_FPToSI(m_Value(Real))),
                               m_UIToFP(m_FPToUI(m_Value(Real))))) &&
                 Real->getType() == I.getType() &&
                 I.getType()->getScalarType()->isDoubleTy()
             ? Real
             : nullptr;
}

bool mayNeedLowering(const Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::FCmp:
    return is_contained({CmpInst::FCMP_ORD, CmpInst::FCMP_UNO},
                        cast<FCmpInst>(I).getPredicate());
  case Instruction::FPTrunc:
    return I.getType()->getScalarType()->isHalfTy() &&
           I.getOperand(0)->getType()->getScalarType()->isDoubleTy();
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return truncatedDouble(I);
  case Instruction::FNeg:
    return any_of(I.users(), IsaPred<BitCastInst>);
  case Instruction::FDiv:
  case Instruction::FRem:
  case Instruction::SRem:
    return true;
  default:
    return false;
  }
}

/// Returns null if \p I stays.
Value *lower(Instruction &I, IRBuilderBase &B, StepContext Context) {
  Term X(B, I.getOperand(0)), Y(B, I.getOperand(I.getNumOperands() - 1));
  switch (I.getOpcode()) {
  case Instruction::FCmp:
    return lowerOrderTest(cast<FCmpInst>(I), B, Context);
  case Instruction::FPTrunc:
    // Drivers go by way of float, and so round twice.
    return toHalfBits(X, FPRoundingMode::RTE).as(I.getType()).value();
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    // Lavapipe makes its faulty Trunc of this. An integer has no negative zero.
    return (X.with(truncatedDouble(I)).call(Intrinsic::trunc) + 0).value();
  case Instruction::FNeg:
    // An optimizer makes this of integer code, which must not be flushed.
    return (X.bits() ^ FloatLayout(X).sign()).as(I.getType()).value();
  case Instruction::FDiv:
    return lowerQuotient(cast<FPMathOperator>(I), X, Y);
  case Instruction::FRem:
    // OpFRem is x - y * trunc(x / y), with all the errors of that.
    return emitFriendlyCall(
        B, Context.Builtins,
        {OpenCLStd::Fmod, I.getType(), {X.value(), Y.value()}});
  default:
    // OpSRem is undefined for negative operands.
    return (X - Y * X.with(B.CreateSDiv(X.value(), Y.value()))).value();
  }
}

} // namespace

bool lowerOperators(Function &F, StepContext Context) {
  bool HasChanged = false;
  for (Instruction *I : findBackwards(F, mayNeedLowering)) {
    IRBuilder<> B(I);
    if (Value *Result =
            buildInOrder(B, [&] { return lower(*I, B, Context); })) {
      replace(*I, Result);
      HasChanged = true;
    }
  }
  return HasChanged;
}

void saturateCasts(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<TruncInst, ZExtInst, SExtInst>(I) &&
        findListedDecoration(I, Decoration::SaturatedConversion)) {
      IRBuilder<> B(&I);
      bool IsSigned = isa<SExtInst>(I);
      replace(I, resizeInteger({B, I.getOperand(0)},
                               I.getType()->getScalarSizeInBits(), IsSigned,
                               IsSigned, /*Saturates=*/true)
                     .value());
    }
}

} // namespace SPIRV
