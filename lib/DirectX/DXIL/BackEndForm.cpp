//===- BackEndForm.cpp - Leaves what the back end compiles rightly --------===//
//
// The names in capitals are those of the validator's rules, in "Validation
// Rules" of docs/DXIL.rst in Microsoft's DirectXShaderCompiler.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/BackEndForm.h"

#include "DirectX/DXIL/SharedSteps.h"
#include "Lowering/Expand/Expansion.h"
#include "Lowering/Instructions/Workarounds.h"
#include "Lowering/Types/Types.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV::DXIL {

using llvm::Function;
using llvm::Module;

static bool isResourceAccess(const Function &F) {
  return F.getName().starts_with("llvm.dx.resource.");
}

static bool givesVector(const Function &F, const ExpansionRule &, StepContext) {
  return F.getReturnType()->isVectorTy() && !isResourceAccess(F);
}

static bool givesNarrowInteger(const Function &F, const ExpansionRule &,
                               StepContext) {
  Type *Ty = F.getReturnType();
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() < 32;
}

template <bool IsSigned> static Value *computeInWords(Expansion &E) {
  SmallVector<Value *, 2> Words;
  for (Value *Argument : E.call().args())
    Words.push_back(E.CreateIntCast(Argument, E.getInt32Ty(), IsSigned));
  return E.CreateTrunc(E.CreateIntrinsic(E.getInt32Ty(), E.id(), Words),
                       E.type());
}

/// Type legalization leaves the types of an intrinsic alone.
constexpr ExpansionRule ScalarRules[] = {
    shaderRule("llvm.*", splitLanes, givesVector),
    shaderRule("llvm.smin llvm.smax llvm.dx.wave.reduce.sum "
               "llvm.dx.wave.reduce.min llvm.dx.wave.reduce.max",
               computeInWords<true>, givesNarrowInteger),
    shaderRule("llvm.umin llvm.umax llvm.ctpop llvm.dx.wave.reduce.usum "
               "llvm.dx.wave.reduce.umin llvm.dx.wave.reduce.umax "
               "llvm.dx.wave.readlane",
               computeInWords<false>, givesNarrowInteger)};

/// DXIL has no atomic load or store. One that orders other accesses becomes an
/// update.
static void updateToOrder(Function &Entry) {
  for (Instruction *I : findBackwards(Entry, IsaPred<LoadInst, StoreInst>)) {
    auto *Load = dyn_cast<LoadInst>(I);
    AtomicOrdering Order =
        Load ? Load->getOrdering() : cast<StoreInst>(I)->getOrdering();
    if (!isStrongerThanMonotonic(Order))
      continue;
    IRBuilder<> B(I);
    Value *Update =
        B.CreateAtomicRMW(Load ? AtomicRMWInst::Or : AtomicRMWInst::Xchg,
                          getLoadStorePointerOperand(I),
                          Load ? B.getInt32(0) : I->getOperand(0), {}, Order);
    replace(*I, Load ? Update : nullptr);
  }
}

static Error splitIntoScalars(Function &Entry) {
  Module &M = *Entry.getParent();
  return runSteps(M, backEndLegality(), [&](StepContext Context) {
    updateToOrder(Entry);
    expandAtomics(Entry, Context);
    // The optimizer makes intrinsics too, such as a rotation for a switch.
    expandIntrinsics(Entry, Context);
    // The lanes of a vector may be narrow in their turn.
    expandCalls(M, ScalarRules, Context);
    expandCalls(M, ScalarRules, Context);
    legalizeTypes(M, Context.Legal, Context.Report);
  });
}

/// The index of an element must be poison in an access to a raw buffer.
static bool mustBePoison(const Use &Operand) {
  auto *Call = dyn_cast<IntrinsicInst>(Operand.getUser());
  return Call && Operand.getOperandNo() == 2 &&
         is_contained({Intrinsic::dx_resource_load_rawbuffer,
                       Intrinsic::dx_resource_store_rawbuffer},
                      Call->getIntrinsicID());
}

static Constant *withoutUndefined(Constant *C) {
  if (C->getType()->isTargetExtTy() || C->getType()->isPointerTy())
    return C;
  if (isa<UndefValue>(C))
    return Constant::getNullValue(C->getType());
  if (!isa<ConstantAggregate>(C))
    return C;
  SmallVector<Constant *> Elements;
  for (Value *Element : C->operands())
    Elements.push_back(withoutUndefined(cast<Constant>(Element)));
  return aggregateOf(C->getType(), Elements);
}

/// INSTR.NOREADINGUNINITIALIZED, INSTR.UNDEFINEDVALUEFORUAVSTORE.
bool zeroUndefinedValues(Function &Entry) {
  bool Changed = false;
  for (Instruction &I : instructions(Entry)) {
    for (Use &Operand : I.operands())
      if (auto *C = dyn_cast<Constant>(Operand); C && !mustBePoison(Operand)) {
        Operand = withoutUndefined(C);
        Changed |= Operand != C;
      }
    if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
      SmallVector<int> Mask(Shuffle->getShuffleMask());
      llvm::replace(Mask, PoisonMaskElem, 0);
      Shuffle->setShuffleMask(Mask);
    }
  }
  return Changed;
}

/// INSTR.NOINDEFINITELOG, and the like for acos and asin. LLVM does not fold
/// these. Returns whether there was any.
static bool foldFunctionsOfInfinity(Function &Entry) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(Entry))) {
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
    bool IsLogarithm =
        is_contained({Intrinsic::log, Intrinsic::log2, Intrinsic::log10}, ID);
    if (!IsLogarithm && ID != Intrinsic::acos && ID != Intrinsic::asin)
      continue;
    auto *Known = dyn_cast<ConstantFP>(Call->getArgOperand(0));
    if (!Known || !Known->isInfinity())
      continue;
    replace(I, IsLogarithm && !Known->isNegative()
                   ? Known
                   : ConstantFP::getQNaN(I.getType()));
    Changed = true;
  }
  return Changed;
}

/// Folding may give poison, as for a division by zero, and a zero in its place
/// may fold again.
static Error foldToDefinedValues(Function &Entry) {
  for (bool Changed = true; Changed;) {
    if (Error E = runPasses(*Entry.getParent(),
                            "function(instsimplify,early-cse,adce)"))
      return E;
    EliminateUnreachableBlocks(Entry);
    Changed = zeroUndefinedValues(Entry);
    Changed |= foldFunctionsOfInfinity(Entry);
  }
  return Error::success();
}

/// FLOW.DEADLOOP. The exit is never taken, but no compiler can tell.
static void giveLoopsAnExit(Function &Entry) {
  DominatorTree Dominators(Entry);
  LoopInfo Loops(Dominators);
  SmallVector<BasicBlock *> Headers;
  for (Loop *Outermost : Loops)
    if (Outermost->hasNoExitBlocks())
      Headers.push_back(Outermost->getHeader());
  for (BasicBlock *Header : Headers) {
    IRBuilder<> B(Header, Header->getFirstInsertionPt());
    Value *Thread = B.CreateIntrinsic(Intrinsic::dx_thread_id, {B.getInt32(0)});
    Value *Never = B.CreateICmpEQ(Thread, B.getInt32(UINT32_MAX));
    SplitBlockAndInsertIfThen(Never, B.GetInsertPoint(), /*Unreachable=*/true);
  }
}

/// INSTR.ALLOWED. A switch gets no way out of the shader, since that would make
/// the code after it look divergent.
static void removeUnreachable(Function &Entry) {
  for (BasicBlock &Block : Entry) {
    auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator());
    if (!Switch || !Switch->getNumCases() || !Switch->defaultDestUnreachable())
      continue;
    Switch->getDefaultDest()->removePredecessor(&Block);
    auto Last = std::prev(Switch->case_end());
    Switch->setDefaultDest(Last->getCaseSuccessor());
    Switch->removeCase(Last);
  }
  EliminateUnreachableBlocks(Entry);
  giveLoopsAnExit(Entry);
  for (BasicBlock &Block : Entry)
    if (isa<UnreachableInst>(Block.getTerminator()))
      ReplaceInstWithInst(Block.getTerminator(),
                          ReturnInst::Create(Entry.getContext()));
}

/// DXIL's pointers are typed, and the back end gets the type of a constant
/// address right only for loads and stores.
static void spellOutAddress(Instruction &Access) {
  Use &Pointer = Access.getOperandUse(isa<StoreInst>(Access));
  const DataLayout &Layout = Access.getDataLayout();
  APInt Offset(Layout.getIndexTypeSizeInBits(Pointer->getType()), 0);
  Value *Array = Pointer->stripAndAccumulateConstantOffsets(
      Layout, Offset, /*AllowNonInbounds=*/true);
  if (!isa<AllocaInst, GlobalVariable>(Array))
    return;
  Type *Words = isa<AllocaInst>(Array)
                    ? cast<AllocaInst>(Array)->getAllocatedType()
                    : cast<GlobalVariable>(Array)->getValueType();
  // INSTR.INBOUNDSACCESS holds even for an access that is never reached.
  uint64_t Index =
      Offset.lshr(2).getLimitedValue(Words->getArrayNumElements() - 1);
  IRBuilder<> B(&Access);
  Value *Old = Pointer;
  Pointer = B.Insert(GetElementPtrInst::Create(
      Words, Array, {B.getInt32(0), B.getInt32(Index)}));
  RecursivelyDeleteTriviallyDeadInstructions(Old);
}

/// The back end folds the leading constants of a stored vector into one, and
/// then cannot take that apart. It does not fold a select.
static void hideFirstLane(IntrinsicInst &Store) {
  Use &Data = Store.getArgOperandUse(Store.arg_size() - 1);
  if (!Data->getType()->isVectorTy() || isa<Constant>(Data))
    return;
  IRBuilder<> B(&Store);
  Value *Old = Data, *Lanes = PoisonValue::get(Old->getType());
  for (unsigned Lane : seq(lanesOf(Old->getType()))) {
    Value *Element = findScalarElement(Old, Lane);
    if (!Element)
      Element = B.CreateExtractElement(Old, B.getInt32(Lane));
    if (Lane == 0 && isa<Constant>(Element))
      Element = B.Insert(SelectInst::Create(B.getTrue(), Element, Element));
    Lanes = B.CreateInsertElement(Lanes, Element, B.getInt32(Lane));
  }
  Data = Lanes;
  RecursivelyDeleteTriviallyDeadInstructions(Old);
}

/// The back end refuses a loop with two hints, and knows only these.
static void keepOneLoopHint(Instruction &Latch) {
  MDNode *Hints = Latch.getMetadata(LLVMContext::MD_loop);
  Latch.setMetadata(LLVMContext::MD_loop, nullptr);
  if (!Hints || !isa<BranchInst>(Latch) || !Hints->getNumOperands() ||
      Hints->getOperand(0) != Hints)
    return;
  for (StringRef Name : {"llvm.loop.unroll.disable", "llvm.loop.unroll.full",
                         "llvm.loop.unroll.count"}) {
    MDNode *Hint = findOptionMDForLoopID(Hints, Name);
    bool HasCount = Name.ends_with("count");
    if (!Hint || Hint->getNumOperands() != 1u + HasCount ||
        (HasCount && !mdconst::hasa<ConstantInt>(Hint->getOperand(1))))
      continue;
    MDNode *Kept = MDNode::getDistinct(Latch.getContext(), {nullptr, Hint});
    Kept->replaceOperandWith(0, Kept);
    Latch.setMetadata(LLVMContext::MD_loop, Kept);
    return;
  }
}

/// The back end drops each freeze, so nothing may give poison. And it writes
/// contract or reassoc as the one flag of LLVM 3.7 that allows everything.
static void dropPromises(Instruction &I) {
  if (isa<FPMathOperator>(I) && I.hasAllowReassoc() && I.hasNoNaNs() &&
      I.hasNoInfs() && I.hasNoSignedZeros() && I.hasAllowReciprocal())
    return;
  I.dropPoisonGeneratingAnnotations();
  if (isa<FPMathOperator>(I)) {
    I.setHasAllowContract(false);
    I.setHasAllowReassoc(false);
  }
}

/// An aligned word is loaded and stored as a whole, and Microsoft's compiler
/// writes an atomic in one form only.
static void respellAtomic(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I)) {
    Load->setAtomic(AtomicOrdering::NotAtomic);
    Load->setVolatile(true);
  } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
    Store->setAtomic(AtomicOrdering::NotAtomic);
    Store->setVolatile(true);
  } else if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I)) {
    Swap->setSuccessOrdering(AtomicOrdering::SequentiallyConsistent);
    Swap->setFailureOrdering(AtomicOrdering::SequentiallyConsistent);
    Swap->setSyncScopeID(SyncScope::System);
    Swap->setWeak(false);
  }
}

static void respell(Instruction &I) {
  dropPromises(I);
  if (I.isAtomic())
    respellAtomic(I);
  if (I.isTerminator())
    keepOneLoopHint(I);
  else if (isa<LoadInst, StoreInst, AtomicCmpXchgInst>(I))
    spellOutAddress(I);
  else if (auto *Call = dyn_cast<IntrinsicInst>(&I);
           Call && Call->getType()->isVoidTy() &&
           isResourceAccess(*Call->getCalledFunction()))
    hideFirstLane(*Call);
}

/// Without this flag, 16-bit types would mean "at least 16 bits".
static void requestNarrowTypes(Function &Entry) {
  auto IsNarrow = [](Value *V) {
    return V->getType()->getScalarSizeInBits() == 16;
  };
  if (any_of(instructions(Entry), [&](Instruction &I) {
        return IsNarrow(&I) || any_of(I.operands(), IsNarrow);
      }))
    Entry.getParent()->addModuleFlag(Module::Error, "dx.nativelowprec", 1);
}

Error finishForBackEnd(Function &Entry) {
  Module &M = *Entry.getParent();
  if (Error E =
          runPasses(M, "function(instsimplify,early-cse,simplifycfg,adce)"))
    return E;
  zeroUndefinedValues(Entry);
  if (Error E = splitIntoScalars(Entry))
    return E;
  // FLOW.REDUCIBLE. Jump threading may have given a loop a second entry.
  giveLoopsOneEntry(M);
  if (Error E = foldToDefinedValues(Entry))
    return E;
  removeUnreachable(Entry);
  SmallVector<WeakVH> All(make_pointer_range(instructions(Entry)));
  for (Value *I : All)
    if (I)
      respell(*cast<Instruction>(I));
  requestNarrowTypes(Entry);
  if (Error E = runPasses(M, "globaldce"))
    return E;
  return checkInstructions(Entry);
}

} // namespace SPIRV::DXIL
