//===- TrapsInGroups.cpp - Where a group has to learn of a trap -----------===//
//
// All work-items of a group must reach the same barrier (SPIR-V,
// OpControlBarrier), so one that has trapped cannot simply return. It goes to a
// meeting, which the others attend before their next group instruction.
//
// The blocks that every work-item passes exactly once cut a kernel into
// regions, called stretches. A stretch changes only if it has a trap, and a
// group instruction is in it or follows it.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Meetings.h"
#include "Lowering/Program/Rewriting.h"
#include "Lowering/Program/Traps.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

static std::optional<Op> groupInstructionOf(const Function *F) {
  std::optional<Operation> What = OperationInst::declaredBy(F);
  if (!What || What->isExtended() || What->isVariable())
    return std::nullopt;
  static constexpr StringLiteral Stems[] = {
      "ControlBarrier",         "Group",
      "UntypedGroup",           "MemoryNamedBarrier",
      "SubgroupBlock",          "SubgroupImage",
      "Subgroup2DBlock",        "SubgroupMatrix",
      "SubgroupShuffle",        "CooperativeMatrixLoad",
      "CooperativeMatrixStore", "CooperativeMatrixMulAdd"};
  StringRef Name = What->token().name();
  if (none_of(Stems, [&](StringRef Stem) { return Name.starts_with(Stem); }))
    return std::nullopt;
  return What->Opcode;
}

bool isGroupInstruction(const Function &F) {
  return groupInstructionOf(&F).has_value();
}

/// Whether a part of a sub-group may run \p Opcode without the rest. A meeting
/// can precede such an instruction only where all are known to reach it.
static bool mayDiverge(Op Opcode) {
  StringRef Name = tokenOf(Opcode).name();
  return Name.contains("NonUniform") || Name.contains("Shuffle");
}

void inlineGroupInstructions(Function &Kernel, const FunctionSet &Synchronizing,
                             uint64_t &Allowance, StepContext Context) {
  SmallVector<CallBase *> Pending;
  for (Instruction &I : instructions(Kernel))
    if (auto *Call = dyn_cast<CallInst>(&I))
      Pending.push_back(Call);
  while (!Pending.empty()) {
    CallBase *Call = Pending.pop_back_val();
    Function *Callee = Call->getCalledFunction();
    if (!Synchronizing.contains(Callee) || Callee->isDeclaration() ||
        Callee->isInterposable())
      continue;
    // The scopes that inlining would make hold only for one call at a time.
    for (Argument &Parameter : Callee->args()) {
      Parameter.removeAttr(Attribute::NoAlias);
      Call->removeParamAttr(Parameter.getArgNo(), Attribute::NoAlias);
    }
    DISubprogram *Scope = Kernel.getSubprogram();
    if (Scope && !Call->getDebugLoc())
      Call->setDebugLoc(DILocation::get(Kernel.getContext(), 0, 0, Scope));
    uint64_t Size = Callee->getInstructionCount();
    InlineFunctionInfo Inlined;
    if (Size > Allowance ||
        !InlineFunction(*Call, Inlined, /*MergeAttributes=*/false,
                        /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false)
             .isSuccess())
      return Context.Report.error(
          &Kernel, "a kernel that can trap must have its barriers inlined, and "
                   "the calls that lead to them are recursive or too many");
    Allowance -= Size;
    append_range(Pending, Inlined.InlinedCallSites);
  }
  if (!Kernel.getSubprogram())
    stripDebugInfo(Kernel);
}

/// Moves allocas to the top, so that they stay in the entry block if it splits.
static void gatherAllocas(BasicBlock &Entry) {
  for (Instruction &I : make_early_inc_range(Entry))
    if (auto *Slot = dyn_cast<AllocaInst>(&I);
        Slot && Slot->isStaticAlloca() && Slot != &Entry.front())
      Slot->moveBefore(Entry, Entry.begin());
}

/// Gives each group instruction a block of its own.
static SmallVector<GroupSite> isolateSites(Function &Kernel) {
  SmallVector<GroupSite> Sites;
  for (Instruction *I : findBackwards(Kernel, IsaPred<CallInst>)) {
    auto *Call = cast<CallInst>(I);
    if (std::optional<Op> Opcode =
            groupInstructionOf(Call->getCalledFunction())) {
      Call->getParent()->splitBasicBlock(Call->getNextNode());
      Call->getParent()->splitBasicBlock(Call);
      Sites.push_back({Call, *Opcode});
    }
  }
  std::reverse(Sites.begin(), Sites.end());
  return Sites;
}

/// Leaves one return for the work-items that have not trapped.
static ReturnInst *joinReturns(Function &Kernel, BasicBlock &Trapped) {
  auto *End = BasicBlock::Create(Kernel.getContext(), "end", &Kernel);
  for (BasicBlock &Block : Kernel)
    if (&Block != &Trapped &&
        isa_and_present<ReturnInst>(Block.getTerminator()))
      ReplaceInstWithInst(Block.getTerminator(), BranchInst::Create(End));
  return IRBuilder<>(End).CreateRetVoid();
}

using BlockSet = SmallSetVector<BasicBlock *, 8>;

/// An optimizer merges the blocks that only trap, which would tie distant
/// stretches together. Returns a block for each edge to \p Trapped.
static SmallVector<BasicBlock *> separateTraps(BasicBlock &Trapped) {
  constexpr size_t FewInstructions = 4;
  for (BasicBlock *Trap : BlockSet(pred_begin(&Trapped), pred_end(&Trapped))) {
    if (!Trap->getSingleSuccessor() || Trap->size() > FewInstructions ||
        isa<PHINode>(Trap->front()))
      continue;
    BlockSet Sources(pred_begin(Trap), pred_end(Trap));
    for (size_t At = 1; At < Sources.size(); ++At) {
      ValueToValueMapTy Copies;
      BasicBlock *Copy = CloneBasicBlock(Trap, Copies, "", Trap->getParent());
      remapInstructionsInBlocks(Copy, Copies);
      Sources[At]->getTerminator()->replaceSuccessorWith(Trap, Copy);
    }
  }
  SmallVector<BasicBlock *> Edges;
  for (BasicBlock *Source :
       BlockSet(pred_begin(&Trapped), pred_end(&Trapped))) {
    Edges.push_back(
        BasicBlock::Create(Trapped.getContext(), "", Trapped.getParent()));
    IRBuilder<>(Edges.back()).CreateBr(&Trapped);
    Source->getTerminator()->replaceSuccessorWith(&Trapped, Edges.back());
  }
  return Edges;
}

/// Returns, in order, the blocks that each work-item passes exactly once on its
/// way to \p End.
static BlockSet findCuts(const DominatorTree &Dominators, BasicBlock &End) {
  Function &Kernel = *End.getParent();
  SmallPtrSet<BasicBlock *, 16> InCycles;
  for (auto Group = scc_begin(&Kernel); !Group.isAtEnd(); ++Group)
    if (Group.hasCycle())
      InCycles.insert(Group->begin(), Group->end());
  SmallVector<BasicBlock *> Chain;
  for (DomTreeNode *Node = Dominators.getNode(&End); Node;
       Node = Node->getIDom())
    if (!InCycles.contains(Node->getBlock()))
      Chain.push_back(Node->getBlock());
  BlockSet Cuts;
  Cuts.insert(Kernel.getEntryBlock().getSingleSuccessor());
  for (BasicBlock *Block : reverse(Chain))
    if (!Block->isEntryBlock())
      Cuts.insert(Block);
  return Cuts;
}

static SmallVector<Stretch, 0> findStretches(Function &Kernel,
                                             BasicBlock &Trapped) {
  SmallVector<GroupSite> Sites = isolateSites(Kernel);
  ReturnInst *End = joinReturns(Kernel, Trapped);
  SmallVector<BasicBlock *> Traps = separateTraps(Trapped);
  // A trap just ahead of a loop must not count as part of it.
  if (any_of(Sites, [](GroupSite Site) { return mayDiverge(Site.Opcode); }))
    SplitAllCriticalEdges(Kernel);
  DominatorTree Dominators(Kernel);
  BlockSet Cuts = findCuts(Dominators, *End->getParent());

  // A block belongs to the last cut that dominates it.
  DenseMap<BasicBlock *, size_t> CutOf;
  for (auto [Index, Cut] : enumerate(Cuts))
    CutOf[Cut] = Index;
  for (DomTreeNode *Node : depth_first(Dominators.getNode(Cuts[0])))
    CutOf.try_emplace(Node->getBlock(),
                      CutOf.lookup(Node->getIDom()->getBlock()));
  // A block that never returns may be reached from behind several cuts. None of
  // those between can then start a stretch.
  SmallVector<size_t> JoinedUpTo(Cuts.size());
  for (auto [Block, Cut] : CutOf)
    for (BasicBlock *Next : successors(Block))
      if (size_t Earlier = CutOf.lookup(Next); Next != &Trapped)
        JoinedUpTo[Earlier] = std::max(JoinedUpTo[Earlier], Cut);

  SmallVector<Stretch, 0> Stretches;
  SmallVector<size_t> StretchOf;
  for (size_t Index = 0, Joined = 0; Index < Cuts.size(); ++Index) {
    if (Index == 0 || Index > Joined) {
      Instruction *First = &*Cuts[Index]->getFirstNonPHIIt();
      if (Index)
        Stretches.back().End = First;
      Stretches.push_back({First, End, {}, {}, {}});
    }
    Joined = std::max(Joined, JoinedUpTo[Index]);
    StretchOf.push_back(Stretches.size() - 1);
  }
  auto StretchAt = [&](BasicBlock *Block) -> Stretch & {
    return Stretches[StretchOf[CutOf.lookup(Block)]];
  };
  for (GroupSite Site : Sites) {
    BasicBlock *Block = Site.Call->getParent();
    if (!CutOf.contains(Block))
      continue;
    if (Cuts.contains(Block) || !mayDiverge(Site.Opcode))
      StretchAt(Block).Sites.push_back(Site);
    else
      StretchAt(Block).Divergent.push_back(Site.Call);
  }
  for (BasicBlock *Trap : Traps)
    if (CutOf.contains(Trap))
      StretchAt(Trap).Traps.push_back(Trap);
  return Stretches;
}

/// Adds the blocks that lead to \p Blocks, going no further back than one for
/// which \p IsLimit holds.
static void addPredecessors(BlockSet &Blocks,
                            function_ref<bool(BasicBlock *)> IsLimit) {
  for (size_t Next = 0; Next < Blocks.size(); ++Next)
    if (BasicBlock *Block = Blocks[Next]; !IsLimit(Block))
      Blocks.insert(pred_begin(Block), pred_end(Block));
}

/// PoCL takes a divergent call for a barrier. It resumes a work-item there that
/// has trapped on the way, and loses stores if the call is between meetings.
static bool endangersDivergentCall(const Stretch &Code) {
  if (Code.Traps.empty() || Code.Divergent.empty())
    return false;
  if (!Code.Sites.empty())
    return true;
  auto IsFirst = [&](BasicBlock *Block) {
    return Block == Code.First->getParent();
  };
  BlockSet Ahead, Surviving;
  for (CallInst *Call : Code.Divergent)
    Ahead.insert(Call->getParent());
  addPredecessors(Ahead, IsFirst);
  Surviving.insert(Code.End->getParent());
  addPredecessors(Surviving, IsFirst);

  BlockSet Trapping(Code.Traps.begin(), Code.Traps.end());
  addPredecessors(Trapping, [&](BasicBlock *Block) {
    return Ahead.contains(Block) || Surviving.contains(Block);
  });
  return any_of(Trapping, [&](BasicBlock *Block) {
    return Ahead.contains(Block) && !Block->getSingleSuccessor();
  });
}

void stopGroupAfterTrap(Function &Kernel, BasicBlock &Trapped,
                        StepContext Context) {
  BasicBlock &Entry = Kernel.getEntryBlock();
  gatherAllocas(Entry);
  Entry.splitBasicBlock(Entry.getFirstNonPHIOrDbgOrAlloca(), "start");

  SmallVector<Stretch, 0> Stretches = findStretches(Kernel, Trapped);
  if (auto *Unsafe = find_if(Stretches, endangersDivergentCall);
      Unsafe != Stretches.end())
    return Context.Report.error(
        Unsafe->Divergent.front(),
        "a trap is in the same loop or branch as a non-uniform sub-group "
        "operation, where a driver may resume the trapped work-item; move the "
        "trap out, or allow SPV_KHR_abort");

  Meetings Group(Kernel, Trapped, Context);
  // Traps wait for a meeting until a group instruction comes.
  SmallVector<BasicBlock *> Waiting;
  for (Stretch &Next : Stretches) {
    if (!Waiting.empty() && !(Next.Sites.empty() && Next.Divergent.empty()))
      Group.meetBefore(*Next.First, std::exchange(Waiting, {}));
    if (Next.Sites.empty())
      append_range(Waiting, Next.Traps);
    else if (!Next.Traps.empty())
      Group.meetInRounds(Next);
  }
  repairDominance(Kernel);
}

} // namespace SPIRV
