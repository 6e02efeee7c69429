//===- Structurizer.cpp - Structured control flow from any graph ----------===//
//
// The blocks form a tree, much like the dominator tree, in which each subtree
// has one way in and one way out. A block with several predecessors follows the
// subtree that holds them all. If that can also be left for another block, a
// guard tests where the work-item is heading.
//
// So work-items that part meet again before any block that they both run, which
// barriers and group operations need. Only a break leaves a selection early.
//
//===----------------------------------------------------------------------===//

#include "IR/DeadBlocks.h"
#include "Lowering/Shader/Dominance.h"
#include "Lowering/Shader/Shader.h"
#include "Mapping/ShaderIR.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

#include <deque>

using namespace llvm;

namespace SPIRV {

/// Leads every path to one return. An endless loop gets an exit that is never
/// taken, so that its merge block is reachable.
static void unifyExits(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  SmallVector<Instruction *> Ends;
  for (BasicBlock &Block : F)
    if (succ_empty(&Block))
      Ends.push_back(Block.getTerminator());
  IRBuilder<> B(F.getContext());
  for (Loop *L : Loops) {
    if (!L->hasNoExitBlocks())
      continue;
    BasicBlock *Header = L->getHeader();
    BasicBlock *Rest = Header->splitBasicBlock(Header->getFirstNonPHIIt());
    BasicBlock *Never = BasicBlock::Create(F.getContext(), "", &F);
    Header->getTerminator()->eraseFromParent();
    BranchInst::Create(Rest, Never, B.getTrue(), Header);
    Ends.push_back(new UnreachableInst(F.getContext(), Never));
  }
  if (Ends.size() == 1 && isa<ReturnInst>(Ends.front()))
    return;

  BasicBlock *Exit = BasicBlock::Create(F.getContext(), "return", &F);
  B.SetInsertPoint(Exit);
  Type *Ty = F.getReturnType();
  PHINode *Result = Ty->isVoidTy() ? nullptr : B.CreatePHI(Ty, Ends.size());
  B.Insert(ReturnInst::Create(F.getContext(), Result));
  for (Instruction *End : Ends) {
    if (Result)
      Result->addIncoming(isa<ReturnInst>(End) ? End->getOperand(0)
                                               : PoisonValue::get(Ty),
                          End->getParent());
    ReplaceInstWithInst(End, BranchInst::Create(Exit));
  }
}

namespace {

/// A subtree that gets deeper starts again at the top of its loop, since SPIR-V
/// nests at most 1,023 constructs (SPIR-V 2.17, Universal Limits).
constexpr unsigned DepthInLoop = 64, DepthInDeepLoop = 2, DeepLoop = 256,
                   GreatestDepth = 1000;

/// A node is a block, or a loop whose only other child is its header.
struct Node {
  BasicBlock *Block;
  /// For a loop, this is the loop around it.
  const Loop *Inside;
  Node *Parent = nullptr, *Header = nullptr;
  unsigned Depth = 0;
  /// This counts the blocks that branch here, other than by a back edge.
  unsigned Predecessors = 0;
  /// An arm is nested in its parent's selection, and a sequel follows it.
  bool IsArm = false;
  SmallVector<Node *, 1> Sequels = {};
};

/// These are the ways out of the code that has been laid out so far.
struct OpenEnd {
  /// Each is a terminator and the number of a successor.
  SmallVector<std::pair<Instruction *, unsigned>, 2> Edges;
  /// This counts the edges of the original graph that Edges stand for.
  unsigned Pending = 0;
  /// The block where Edges end is the merge block of this terminator.
  Instruction *Header = nullptr;
  BasicBlock *Continue = nullptr;

  void add(const OpenEnd &Other) {
    append_range(Edges, Other.Edges);
    Pending += Other.Pending;
  }
};

class Structurizer {
public:
  explicit Structurizer(Function &F)
      : F(F), Dominators(F), Loops(Dominators), B(F.getContext()) {
    Destination.Initialize(B.getInt32Ty(), "next");
  }

  bool run() {
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
      if (place(*Block).Depth > GreatestDepth)
        return false;
    layOut(Nodes.front(), {});
    SmallVector<std::pair<PHINode *, BasicBlock *>> Phis = detachPhis();
    for (auto [Test, Block] : Tests)
      Test->setOperand(0, Destination.GetValueInMiddleOfBlock(Block));
    for (Instruction *Choice : Choices)
      if (Choice->use_empty())
        Choice->eraseFromParent();
    for (auto [Phi, Block] : Phis)
      rebuild(*Phi, *Block);
    return true;
  }

private:
  static Node *commonAncestor(Node *First, Node *Second) {
    while (First != Second) {
      if (First->Depth < Second->Depth)
        std::swap(First, Second);
      First = First->Parent;
    }
    return First;
  }

  bool leavesLoop(const BasicBlock *From, const BasicBlock *To) const {
    const Loop *L = Loops.getLoopFor(From);
    return L && !L->contains(To);
  }

  /// A branch whose other way is a break needs no selection.
  bool selects(BasicBlock &Block) const {
    Instruction *Branch = Block.getTerminator();
    return isa<SwitchInst>(Branch) ||
           (Branch->getNumSuccessors() == 2 && !Block.getUniqueSuccessor() &&
            none_of(successors(Branch),
                    [&](BasicBlock *To) { return leavesLoop(&Block, To); }));
  }

  Node &place(BasicBlock &Block) {
    const Loop *L = Loops.getLoopFor(&Block);
    bool IsHeader = L && L->getHeader() == &Block;
    Node &Made =
        Nodes.emplace_back(Node{&Block, IsHeader ? L->getParentLoop() : L});
    Numbers[&Block] = B.getInt32(Nodes.size());
    Entries[&Block] = &Made;

    SmallPtrSet<BasicBlock *, 4> Seen;
    Node *Parent = nullptr, *Last = nullptr;
    for (BasicBlock *From : predecessors(&Block))
      if (!(IsHeader && L->contains(From)) && Seen.insert(From).second) {
        Last = &nodeOf(From);
        Parent = Parent ? commonAncestor(Parent, Last) : Last;
      }
    if (Parent) {
      while (Parent->Inside != Made.Inside)
        Parent = Parent->Parent;
      Node &Top =
          Made.Inside ? nodeOf(Made.Inside->getHeader()) : Nodes.front();
      Made.Predecessors = Seen.size();
      Made.IsArm = Seen.size() == 1 && Parent == Last && selects(*Last->Block);
      if (Parent->Depth - Top.Depth >=
          (Top.Depth < DeepLoop ? DepthInLoop : DepthInDeepLoop)) {
        Parent = &Top;
        Made.IsArm = false;
      }
      Made.Parent = Parent;
      Made.Depth = Parent->Depth + 1;
      if (!Made.IsArm)
        Parent->Sequels.push_back(&Made);
    }
    if (IsHeader)
      Made.Header =
          &Nodes.emplace_back(Node{&Block, L, &Made, nullptr, Made.Depth + 1});
    return Made;
  }

  Node &nodeOf(const BasicBlock *Block) const {
    Node *Entry = Entries.lookup(Block);
    return Entry->Header ? *Entry->Header : *Entry;
  }

  /// Leads \p End to \p Block, which comes next in the function.
  void land(OpenEnd &End, BasicBlock &Block) {
    for (auto [Branch, Number] : End.Edges)
      Branch->setSuccessor(Number, &Block);
    if (End.Header) {
      SmallVector<Metadata *, 2> Blocks;
      for (BasicBlock *Named : {&Block, End.Continue})
        if (Named)
          Blocks.push_back(ConstantAsMetadata::get(BlockAddress::get(Named)));
      End.Header->setMetadata(ShaderIR::Merge,
                              MDNode::get(F.getContext(), Blocks));
    }
    End = {{}, End.Pending};
    if (LastBlock)
      Block.moveAfter(LastBlock);
    LastBlock = &Block;
  }

  BasicBlock *landOnNew(OpenEnd &End, const Twine &Name) {
    BasicBlock *Block = BasicBlock::Create(F.getContext(), Name, &F);
    land(End, *Block);
    B.SetInsertPoint(Block);
    B.SetCurrentDebugLocation({});
    return Block;
  }

  Instruction *extend(OpenEnd &End, const Twine &Name) {
    Instruction *Branch = B.CreateBr(landOnNew(End, Name));
    End.Edges.push_back({Branch, 0});
    return Branch;
  }

  /// A block merges at most one construct.
  void close(OpenEnd &End) {
    if (End.Header)
      extend(End, "merge");
  }

  /// Ends the current block with a test for whether \p Wanted comes next.
  Instruction *branchIfNext(BasicBlock *Wanted) {
    BasicBlock *Block = B.GetInsertBlock();
    Constant *Number = Numbers.lookup(Wanted);
    Instruction *Test =
        B.Insert(new ICmpInst(CmpInst::ICMP_EQ, Number, Number));
    Tests.emplace_back(Test, Block);
    return B.CreateCondBr(Test, Block, Block);
  }

  OpenEnd layOut(Node &N, OpenEnd End) {
    End = N.Header ? layOutLoop(N, End) : layOutBlock(N, End);
    for (Node *Sequel : N.Sequels) {
      unsigned Others = End.Pending - Sequel->Predecessors;
      if (!Others) {
        End = layOut(*Sequel, std::move(End));
        continue;
      }
      landOnNew(End, "guard");
      Instruction *Guard = branchIfNext(Sequel->Block);
      End = layOut(*Sequel, {{{Guard, 0}}});
      close(End);
      End.add({{{Guard, 1}}, Others});
      End.Header = Guard;
    }
    return End;
  }

  OpenEnd layOutLoop(Node &N, OpenEnd &Entry) {
    const Loop &L = *N.Header->Inside;
    SmallSetVector<BasicBlock *, 4> Latches;
    for (BasicBlock *From : predecessors(N.Block))
      if (Entries.contains(From) && L.contains(From))
        Latches.insert(From);
    MDNode *Hints =
        Latches.front()->getTerminator()->getMetadata(LLVMContext::MD_loop);

    close(Entry);
    Instruction *Start = extend(Entry, "loop");
    Start->setMetadata(LLVMContext::MD_loop, Hints);
    OpenEnd Exits;
    OpenEnd *Outer = std::exchange(Breaks, &Exits);
    OpenEnd Body = layOut(*N.Header, Entry);
    Breaks = Outer;
    close(Body);
    Exits.Continue = landOnNew(Body, "continue");
    Exits.Header = Start;
    // An inner loop may have been left for a block outside this one.
    if (unsigned Leaving = Body.Pending - Latches.size()) {
      Instruction *Latch = branchIfNext(N.Block);
      Latch->setSuccessor(0, Start->getParent());
      Exits.add({{{Latch, 1}}, Leaving});
    } else {
      B.CreateBr(Start->getParent());
    }
    return Exits;
  }

  OpenEnd layOutBlock(Node &N, OpenEnd &Entry) {
    BasicBlock &Block = *N.Block;
    land(Entry, Block);
    Instruction *Branch = Block.getTerminator();
    Branch->setMetadata(ShaderIR::Merge, nullptr);
    SmallMapVector<BasicBlock *, OpenEnd, 2> Ways;
    for (unsigned Number = 0; Number < Branch->getNumSuccessors(); ++Number)
      Ways[Branch->getSuccessor(Number)].Edges.push_back({Branch, Number});
    auto IsArm = [&](BasicBlock *To) {
      Node &Target = *Entries.lookup(To);
      return Target.IsArm && Target.Parent == &N;
    };

    bool IsSwitch = isa<SwitchInst>(Branch);
    bool HasArm = any_of(make_first_range(Ways), IsArm);
    if (!IsSwitch && !Ways.empty()) {
      BasicBlock *First = Ways.front().first, *Last = Ways.back().first;
      Value *Next = Numbers.lookup(IsArm(First) ? Last : First);
      if (First != Last && !HasArm)
        Next = Choices.emplace_back(SelectInst::Create(
            Branch->getOperand(0), Next, Numbers.lookup(Last), "next",
            Branch->getIterator()));
      Destination.AddAvailableValue(&Block, Next);
      // Both ways go on to the same guard.
      if (Branch->getNumSuccessors() == 2 && !HasArm &&
          (First == Last || selects(Block))) {
        Instruction *Plain = BranchInst::Create(First);
        ReplaceInstWithInst(Branch, Plain);
        return {{{Plain, 0}}, unsigned(Ways.size())};
      }
    }

    OpenEnd End;
    for (auto &[To, Way] : Ways) {
      if (IsArm(To)) {
        Way = layOut(*Entries.lookup(To), std::move(Way));
        close(Way);
        End.add(Way);
        continue;
      }
      // The target of a case must lie within its switch.
      if (IsSwitch)
        Destination.AddAvailableValue(extend(Way, "case")->getParent(),
                                      Numbers.lookup(To));
      Way.Pending = 1;
      (leavesLoop(&Block, To) ? *Breaks : End).add(Way);
    }
    End.Header = IsSwitch || HasArm ? Branch : nullptr;
    return End;
  }

  /// SSAUpdater takes a block's predecessors from its phis, so those that are
  /// out of date must be out of its way.
  SmallVector<std::pair<PHINode *, BasicBlock *>> detachPhis() {
    SmallVector<std::pair<PHINode *, BasicBlock *>> Phis;
    for (BasicBlock &Block : F) {
      auto *First = dyn_cast<PHINode>(&Block.front());
      if (!First)
        continue;
      SmallVector<BasicBlock *> Before(First->blocks()),
          After(predecessors(&Block));
      sort(Before);
      sort(After);
      if (Before != After)
        for (PHINode &Phi : Block.phis())
          Phis.emplace_back(&Phi, &Block);
    }
    for (PHINode *Phi : make_first_range(Phis))
      Phi->removeFromParent();
    return Phis;
  }

  void rebuild(PHINode &Phi, BasicBlock &Block) {
    SSAUpdater Updater;
    Updater.Initialize(Phi.getType(), Phi.getName());
    // The paths that bring no value lead elsewhere. These bound the search.
    Node &Entry = *Entries.lookup(&Block);
    for (Node *Bound : {Entry.Parent, Entry.Header})
      if (Bound)
        Updater.AddAvailableValue(Bound->Block,
                                  PoisonValue::get(Phi.getType()));
    // A subtree that starts again has its parent far above it.
    Updater.AddAvailableValue(Dominators[&Block]->getIDom()->getBlock(),
                              PoisonValue::get(Phi.getType()));
    for (auto [Incoming, From] : zip(Phi.incoming_values(), Phi.blocks()))
      Updater.AddAvailableValue(From, Incoming);
    Phi.replaceAllUsesWith(Updater.GetValueInMiddleOfBlock(&Block));
    Phi.deleteValue();
  }

  Function &F;
  /// These describe the function as it was.
  DominatorTree Dominators;
  LoopInfo Loops;
  IRBuilder<> B;

  std::deque<Node> Nodes;
  /// This has the node of each block, or that of the loop which it starts.
  DenseMap<const BasicBlock *, Node *> Entries;
  DenseMap<const BasicBlock *, Constant *> Numbers;

  BasicBlock *LastBlock = nullptr;
  /// These are the ways out of the innermost loop.
  OpenEnd *Breaks = nullptr;
  /// This variable holds the number of the block where a work-item is heading.
  SSAUpdater Destination;
  SmallVector<Instruction *> Choices;
  SmallVector<std::pair<Instruction *, BasicBlock *>> Tests;
};

} // namespace

void structurize(Function &F, Reporter &Report) {
  eraseUnreachableBlocks(F);
  if (F.size() == 1 && isa<ReturnInst>(F.front().back()))
    return;
  unifyExits(F);
  if (Structurizer(F).run())
    restoreDominance(F);
  else
    Report.error(&F, "loops are nested too deeply for a shader");
}

} // namespace SPIRV
