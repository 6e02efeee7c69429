//===- Expansion.cpp - Applies the table of expansions --------------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/ADT/SmallString.h"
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
  // A shader's formulas test for infinities and NaNs, whatever the call allows.
  if (isa<FPMathOperator>(Call) && Rule.At != Stage::Shader)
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
  if (Rule.At == Stage::Shader) {
    Value *Result = Rule.Expand(E);
    if (Result && Result->getType() == Call.getType())
      Call.replaceAllUsesWith(Result);
    if (Result && Call.use_empty())
      Call.eraseFromParent();
    return;
  }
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

/// Each item is a call to replace, or a declaration to define or erase. The
/// list is made first, as an expansion may add calls of any function.
using WorkList = SmallVector<std::pair<WeakVH, const ExpansionRule *>, 0>;

static void run(const WorkList &Work, StepContext Context) {
  for (const auto &[Item, Rule] : Work) {
    if (!Item)
      continue;
    if (auto *Call = dyn_cast<CallInst>(Item))
      apply(*Rule, *Call, Context);
    else if (Rule->At == Stage::Library)
      define(*Rule, *cast<Function>(Item), Context);
    // A later conversion may yet become a call of its function.
    else if (Item->use_empty() && Rule->At != Stage::FormatConversions)
      cast<Function>(Item)->eraseFromParent();
  }
}

static void listCalls(Function &F, WorkList &Work,
                      function_ref<const ExpansionRule *(CallInst &)> RuleOf) {
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (const ExpansionRule *Rule = RuleOf(*Call))
        Work.emplace_back(Call, Rule);
}

/// Returns the first of \p Rules that applies to \p F, or null.
static const ExpansionRule *findRule(ArrayRef<ExpansionRule> Rules,
                                     const Function &F, StepContext Context) {
  Stage At = Rules.front().At;
  if (!F.isDeclaration() || (At >= Stage::Library && F.use_empty()))
    return nullptr;
  std::optional<Operation> What;
  if (At == Stage::Operations || At == Stage::Shader)
    What = OperationInst::declaredBy(&F);
  StringRef Name = F.getName();
  SmallString<64> Buffer;
  if (At == Stage::Shader)
    Name = What                 ? What->token().name()
           : F.getIntrinsicID() ? Intrinsic::getBaseName(F.getIntrinsicID())
                                : ("@" + Name).toStringRef(Buffer);
  for (const ExpansionRule &Rule : Rules)
    if ((Rule.What ? What && Rule.What == *What : Rule.names(Name)) &&
        (!Rule.IsNeeded || Rule.IsNeeded(F, Rule, Context)))
      return &Rule;
  return nullptr;
}

void expandCalls(llvm::Module &M, ArrayRef<ExpansionRule> Rules,
                 StepContext Context) {
  WorkList Work;
  DenseMap<const Function *, const ExpansionRule *> InOrder;
  for (Function &F : M) {
    const ExpansionRule *Rule = findRule(Rules, F, Context);
    if (Rule && Rule->At == Stage::Shader) {
      InOrder[&F] = Rule;
    } else if (Rule) {
      if (Rule->At != Stage::Library)
        for (CallInst *Call : directCalls(F))
          Work.emplace_back(Call, Rule);
      Work.emplace_back(&F, Rule);
    }
  }
  // A shader declares the back end's intrinsics in the order of their use.
  if (!InOrder.empty())
    for (Function &F : M)
      listCalls(F, Work, [&](CallInst &Call) {
        return InOrder.lookup(Call.getCalledFunction());
      });
  run(Work, Context);
}

void expandIntrinsics(Function &F, StepContext Context) {
  // Each round leaves only simpler intrinsics.
  WorkList Round;
  do {
    Round.clear();
    listCalls(F, Round, [&](CallInst &Call) {
      auto *Typed = dyn_cast<IntrinsicInst>(&Call);
      return Typed ? Context.Intrinsics.ruleToApply(*Typed, Context.Legal)
                   : nullptr;
    });
    // Going backwards moves a block only once, however often it is split.
    std::reverse(Round.begin(), Round.end());
    run(Round, Context);
  } while (!Round.empty());
}

void expandForTarget(llvm::Module &M, ArrayRef<Stage> Stages,
                     const Target &Allowed, const Legality &Legal,
                     Reporter &Report, BoolVectors Bools) {
  BuiltinDeclarations Builtins(M, Bools);
  IntrinsicRuleCache Intrinsics;
  OperationCache Operations;
  for (Stage At : Stages)
    expandCalls(M, At,
                {Allowed, Legal, Report, Builtins, Intrinsics, Operations});
}

} // namespace SPIRV
