//===- Expansion.cpp - Applies the table of expansions --------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

Expansion::Expansion(Function &F, const ExpansionRule &Rule, StepContext Step)
    : IRBuilder(BasicBlock::Create(F.getContext(), "", &F)), Step(Step),
      Rule(Rule), Callee(F) {}

Expansion::Expansion(CallInst &Call, const ExpansionRule &Rule,
                     StepContext Step)
    : IRBuilder(&Call), Step(Step), Rule(Rule),
      Callee(*Call.getCalledFunction()), Call(&Call) {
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

Value *Expansion::fail(const Twine &Message, StringRef Flag) {
  Diagnostic Problem = diagnose(ErrorCode::InvalidFunctionCall, Message);
  Problem.Flag = Flag.str();
  Step.Report.error(Call, std::move(Problem));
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
static StringRef typeObstacle(const CallInst &Call) {
  for (Type *Ty : Call.getFunctionType()->subtypes()) {
    if (Ty->isScalableTy())
      return "a device has no scalable vectors";
    if (Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() > 64)
      return "a device has no float wider than 64 bits";
  }
  return "";
}

/// Whether the call of an operation has the operands that its emulation reads.
static bool isWellFormed(const CallInst &Call, const ExpansionRule &Rule) {
  OperationInst Typed(Call, Rule.What.operation());
  // Only an instruction that gives a struct has a slot for its result.
  return Typed.fitsGrammar() &&
         (!Call.hasStructRetAttr() || Rule.Expand == emulateExtendedArithmetic);
}

static void apply(const ExpansionRule &Rule, CallInst &Call,
                  StepContext Context) {
  if (Rule.At == Stage::Operations && !isWellFormed(Call, Rule))
    return;
  Expansion E(Call, Rule, Context);
  if (Rule.At < Stage::Library) {
    if (Value *Result = Rule.Expand(E))
      replaceCall(Call, Result);
    return;
  }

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

static void define(const ExpansionRule &Rule, Function &F,
                   StepContext Context) {
  Expansion E(F, Rule, Context);
  if (Value *Result = Rule.Expand(E))
    E.CreateRet(Result);
  else
    E.CreateRetVoid();
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setSubprogram(nullptr);
}

void expandCalls(llvm::Module &M, Stage At, StepContext Context) {
  // The calls are listed first, as an expansion may add calls of any function.
  SmallVector<
      std::tuple<Function *, const ExpansionRule *, SmallVector<CallInst *>>, 0>
      Work;
  ArrayRef<ExpansionRule> Rules = rulesAt(At);
  for (Function &F : M) {
    if (!F.isDeclaration() || (At >= Stage::Library && F.use_empty()))
      continue;
    std::optional<Operation> What =
        At == Stage::Operations ? OperationInst::declaredBy(&F) : std::nullopt;
    const ExpansionRule *Rule = find_if(Rules, [&](const ExpansionRule &Row) {
      return (What ? Row.What == *What : Row.names(F.getName())) &&
             Row.IsNeeded(F, Row, Context);
    });
    if (Rule != Rules.end())
      Work.emplace_back(&F, Rule, directCalls(F));
  }
  for (auto &[F, Rule, Calls] : Work) {
    if (At == Stage::Library) {
      define(*Rule, *F, Context);
      continue;
    }
    for (CallInst *Call : Calls)
      apply(*Rule, *Call, Context);
    // A later conversion may yet become a call of this function.
    if (F->use_empty() && At != Stage::FormatConversions)
      F->eraseFromParent();
  }
}

void expandIntrinsics(Function &F, StepContext Context) {
  // Each round leaves only simpler intrinsics.
  for (;;) {
    SmallVector<std::pair<WeakVH, const ExpansionRule *>> Round;
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<IntrinsicInst>(&I))
        if (auto *Rule = Context.Intrinsics.ruleToApply(*Call, Context.Legal))
          Round.emplace_back(Call, Rule);
    if (Round.empty())
      return;
    // Going backwards moves a block only once, however often it is split.
    for (auto &[Call, Rule] : reverse(Round))
      if (Call)
        apply(*Rule, *cast<CallInst>(Call), Context);
  }
}

void expandForTarget(llvm::Module &M, ArrayRef<Stage> Stages,
                     const Target &Allowed, const Legality &Legal,
                     Reporter &Report, BoolVectors Bools) {
  BuiltinDeclarations Builtins(M, Bools);
  IntrinsicRuleCache Intrinsics;
  for (Stage At : Stages)
    expandCalls(M, At, {Allowed, Legal, Report, Builtins, Intrinsics});
}

} // namespace SPIRV
