//===- StaticLocals.cpp - Evaluates the initializers of static locals -----===//
//
// A static local is initialized when control first passes it (C++, [stmt.dcl]).
// Doing so at translation time is equivalent if the initializer reads only
// constants, and writes only the variable.
//
//===----------------------------------------------------------------------===//

#include "IR/DeadBlocks.h"
#include "Lowering/Program/Evaluator.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// The guard of _ZZ1fvE1x, the variable x of f, is _ZGVZ1fvE1x (Itanium C++
/// ABI, 5.1.4.4).
static constexpr StringLiteral GuardPrefix = "_ZGVZ";

namespace {

/// For OpenCL, clang writes "if (!guard) { ...; guard = 1; }".
struct PlainTest {
  BranchInst *Branch;
  unsigned ToInitializer;
  StoreInst *Set;
};

} // namespace

static std::optional<PlainTest> matchPlainTest(LoadInst &Load) {
  if (!Load.isSimple() || !Load.hasOneUse())
    return std::nullopt;
  User *Next = Load.user_back();
  unsigned ToInitializer = 1;
  if (auto *Compare = dyn_cast<ICmpInst>(Next);
      Compare && Compare->isEquality() && Compare->hasOneUse() &&
      PatternMatch::match(Compare->getOperand(1), PatternMatch::m_Zero())) {
    ToInitializer = Compare->getPredicate() == ICmpInst::ICMP_NE;
    Next = Compare->user_back();
  }
  auto *Branch = dyn_cast<BranchInst>(Next);
  if (!Branch || Branch->getParent() != Load.getParent())
    return std::nullopt;
  // A phi shows that an optimizer has mixed the initializer with what follows.
  BasicBlock *Join = Branch->getSuccessor(!ToInitializer);
  if (isa<PHINode>(Join->front()) || !Join->hasNPredecessors(2))
    return std::nullopt;
  for (BasicBlock *Last : predecessors(Join))
    if (Last->getSingleSuccessor())
      for (Instruction &I : reverse(*Last))
        if (auto *Set = dyn_cast<StoreInst>(&I);
            Set && Set->getPointerOperand() == Load.getPointerOperand() &&
            PatternMatch::match(Set->getValueOperand(), PatternMatch::m_One()))
          return PlainTest{Branch, ToInitializer, Set};
  return std::nullopt;
}

/// Work-items would race on a plain guard, so this uses __cxa_guard_acquire.
static void makeThreadSafe(GlobalVariable &Guard, Initializers &Widened) {
  SmallVector<PlainTest> Tests;
  SmallPtrSet<StoreInst *, 4> Sets;
  for (User *Next : Guard.users())
    if (auto *Load = dyn_cast<LoadInst>(Next)) {
      std::optional<PlainTest> Test = matchPlainTest(*Load);
      if (!Test || !Sets.insert(Test->Set).second)
        return;
      Tests.push_back(*Test);
    }
  Module &M = *Guard.getParent();
  IRBuilder<> B(M.getContext());
  bool IsNarrow = M.getDataLayout().getTypeAllocSize(Guard.getValueType()) < 4;
  if (Tests.empty() || !Guard.hasNUses(2 * Tests.size()) ||
      (IsNarrow && !Guard.hasLocalLinkage()))
    return;
  if (IsNarrow)
    Widened[&Guard] = B.getInt32(0);
  Guard.setAlignment(std::max(Align(4), Guard.getAlign().valueOrOne()));

  FunctionCallee Acquire = M.getOrInsertFunction(GuardAcquire, B.getInt32Ty(),
                                                 Guard.getType()),
                 Release = M.getOrInsertFunction(GuardRelease, B.getVoidTy(),
                                                 Guard.getType());
  for (auto [Branch, ToInitializer, Set] : Tests) {
    B.SetInsertPoint(Branch);
    Value *Old = Branch->getCondition();
    Value *IsOurs = B.CreateCall(Acquire, &Guard);
    Branch->setCondition(ToInitializer ? B.CreateIsNull(IsOurs)
                                       : B.CreateIsNotNull(IsOurs));
    RecursivelyDeleteTriviallyDeadInstructions(Old);
    B.SetInsertPoint(Set->getParent()->getTerminator());
    B.CreateCall(Release, &Guard);
    Set->eraseFromParent();
  }
}

/// Whether \p Symbol is the variable that \p Guard guards, a part that an
/// optimizer has split from it, or a temporary that it refers to.
static bool isGuardedBy(const GlobalValue &Symbol,
                        const GlobalVariable &Guard) {
  StringRef Name = Symbol.getName();
  // The linker numbers local symbols of one name.
  StringRef Own = Guard.getName().drop_front(strlen("_ZGV")).split('.').first;
  if (Name.consume_front("_ZGR"))
    return Name.starts_with(Own);
  return Name.consume_front("_Z") && Name.split('.').first == Own;
}

/// Whether all modules that share \p Guard would evaluate \p Acquire alike. A
/// copy that was inlined may have its caller's arguments in it.
static bool isSameInAllModules(const CallInst &Acquire,
                               const GlobalVariable &Guard) {
  StringRef Function = Acquire.getFunction()->getName();
  return Function.consume_front("_Z") &&
         Guard.getName().starts_with((GuardPrefix + Function + "E").str());
}

static std::optional<Initializers>
evaluateInitializer(CallInst &Acquire, GlobalVariable &Guard, uint64_t &Steps) {
  Evaluator Machine(
      *Guard.getParent(), Steps, [&](GlobalObject &Symbol, bool Write) {
        auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
        return !Symbol.isInterposable() &&
               (!Variable || isGuardedBy(Symbol, Guard) ||
                (!Write && (Variable->isConstant() ||
                            isReadOnly(Symbol.getAddressSpace()))));
      });
  if (!Machine.runAfter(
          Acquire, ConstantInt::get(Acquire.getType(), 1), [&](Instruction &I) {
            auto *Call = dyn_cast<CallInst>(&I);
            return Call && Call->arg_size() == 1 &&
                   Call->getCalledOperand()->getName() == GuardRelease &&
                   Call->getArgOperand(0)->stripPointerCasts() == &Guard;
          }))
    return std::nullopt;
  return Machine.results();
}

static void replaceAndFold(CallInst &Call, Constant *Result) {
  BasicBlock *Block = Call.getParent();
  SmallSetVector<User *, 2> Users(Call.user_begin(), Call.user_end());
  replace(Call, Result);
  for (User *Next : Users)
    if (auto *Compare = dyn_cast<ICmpInst>(Next))
      if (Constant *Known =
              ConstantFoldInstruction(Compare, Compare->getDataLayout()))
        replace(*Compare, Known);
  ConstantFoldTerminator(Block);
}

/// Adds to \p All what every one of \p Acquires would leave, if they agree.
static bool evaluateGuard(GlobalVariable &Guard, ArrayRef<CallInst *> Acquires,
                          const Legality &Legal, uint64_t &Steps,
                          Initializers &All) {
  bool IsAlone = Guard.hasLocalLinkage() || Legal.WholeProgram;
  std::optional<Initializers> Agreed;
  for (CallInst *Acquire : Acquires) {
    if (!Acquire->getType()->isIntegerTy() ||
        !(IsAlone || isSameInAllModules(*Acquire, Guard)))
      return false;
    std::optional<Initializers> Changes =
        evaluateInitializer(*Acquire, Guard, Steps);
    if (!Changes || (Agreed && !equal(*Agreed, *Changes)))
      return false;
    Agreed = std::move(Changes);
  }
  if (!all_of(variablesReachingCycles(*Agreed), [&](GlobalVariable *Variable) {
        return Variable->getAddressSpace() == AddressSpace::Global &&
               (Legal.WholeProgram || Variable->hasLocalLinkage());
      }))
    return false;
  for (auto Change : *Agreed)
    All.insert(Change);
  All[&Guard] = ConstantInt::get(Guard.getValueType(), 1);
  return true;
}

static bool isUnsetGuard(const GlobalVariable &Variable) {
  return Variable.getName().starts_with(GuardPrefix) &&
         Variable.hasDefinitiveInitializer() &&
         Variable.getValueType()->isIntegerTy() &&
         Variable.getInitializer()->isNullValue();
}

void evaluateStaticLocals(Module &M, StepContext Context) {
  Initializers Changes;
  for (GlobalVariable &Variable : M.globals())
    if (isUnsetGuard(Variable) &&
        Variable.getAddressSpace() == AddressSpace::Global)
      makeThreadSafe(Variable, Changes);
  setInitializers(Changes);
  Changes.clear();

  MapVector<GlobalVariable *, SmallVector<CallInst *, 1>> Guards;
  for (CallInst *Call : callsOfImport(M, GuardAcquire, /*Arguments=*/1)) {
    auto *Guard =
        dyn_cast<GlobalVariable>(Call->getArgOperand(0)->stripPointerCasts());
    // That call may be for any guard.
    if (!Guard)
      return;
    Guards[Guard].push_back(Call);
  }
  uint64_t Steps = EvaluationSteps;
  SetVector<Function *> Simplified;
  for (auto &[Guard, Acquires] : Guards) {
    // The linker may choose another module's copy of a link-once guard.
    if (!isUnsetGuard(*Guard) ||
        !evaluateGuard(*Guard, Acquires, Context.Legal, Steps, Changes) ||
        Guard->isWeakForLinker())
      continue;
    for (CallInst *Acquire : Acquires) {
      Simplified.insert(Acquire->getFunction());
      replaceAndFold(*Acquire, Constant::getNullValue(Acquire->getType()));
    }
  }
  setInitializers(Changes);
  for (Function *F : Simplified)
    eraseUnreachableBlocks(*F);
}

} // namespace SPIRV
