//===- Expansion.cpp - Applies the intrinsic table ------------------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

Expansion::Expansion(IntrinsicInst &Call, StepContext Step)
    : IRBuilder(&Call), Call(Call), Step(Step) {
  if (isa<FPMathOperator>(Call))
    setFastMathFlags(Call.getFastMathFlags());
}

Value *Expansion::tuple(ArrayRef<Value *> Members) {
  Value *Result = PoisonValue::get(type());
  for (auto [Index, Member] : enumerate(Members))
    Result = CreateInsertValue(Result, Member, Index);
  return Result;
}

Value *Expansion::builtin(const Operation &What, Type *Result,
                          ArrayRef<Value *> Arguments) {
  OperationCall Builtin{What, Result, {}};
  Builtin.Arguments.append(Arguments.begin(), Arguments.end());
  return emitFriendlyCall(*this, Step.Builtins, Builtin);
}

Value *Expansion::refuse(const Twine &Reason, StringRef Flag) {
  Diagnostic Problem = diagnose(ErrorCode::InvalidFunctionCall,
                                Call.getCalledFunction()->getName() +
                                    " cannot be translated: " + Reason);
  Problem.Flag = Flag.str();
  Step.Report.error(&Call, std::move(Problem));
  return nullptr;
}

bool hasStandardLength(const Type *Ty) {
  return !Ty->isVectorTy() || is_contained({2, 3, 4, 8, 16}, lanesOf(Ty));
}

bool isStandardType(const Type *Ty) {
  return hasStandardLength(Ty) &&
         (!Ty->isIntOrIntVectorTy() ||
          is_contained({8, 16, 32, 64}, Ty->getScalarSizeInBits()));
}

/// Returns why the types of \p Call cannot be expanded, or an empty string.
static StringRef typeObstacle(const IntrinsicInst &Call) {
  for (Type *Ty : Call.getFunctionType()->subtypes()) {
    if (Ty->isScalableTy())
      return "a device has no scalable vectors";
    if (Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() > 64)
      return "a device has no float wider than 64 bits";
  }
  return "";
}

static void apply(const IntrinsicRule &Rule, IntrinsicInst &Call,
                  StepContext Context) {
  Expansion E(Call, Context);
  Value *Result = nullptr;
  if (Rule.How == Treatment::Refused)
    E.refuse(Rule.Note, "--spirv-allow-unknown-intrinsics");
  else if (StringRef Obstacle = Rule.Expand ? typeObstacle(Call) : "";
           !Obstacle.empty())
    E.refuse(Obstacle);
  else if (Rule.Expand)
    Result = Rule.Expand(E);

  if (Call.getType()->isTokenTy())
    Result = ConstantTokenNone::get(Call.getContext());
  replace(Call, Result);
}

void expandIntrinsics(Function &F, StepContext Context) {
  // Each round leaves only simpler intrinsics.
  for (;;) {
    SmallVector<std::pair<WeakVH, const IntrinsicRule *>> Round;
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<IntrinsicInst>(&I))
        if (auto *Rule = Context.Intrinsics.ruleToApply(*Call, Context.Legal))
          Round.emplace_back(Call, Rule);
    if (Round.empty())
      return;
    // Going backwards moves a block only once, however often it is split.
    for (auto &[Call, Rule] : reverse(Round))
      if (Call)
        apply(*Rule, *cast<IntrinsicInst>(Call), Context);
  }
}

} // namespace SPIRV
