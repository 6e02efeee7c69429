//===- IrreducibleLoops.cpp - Loops with more than one entry --------------===//
//
// Every edge to an entry goes to a new header instead, which switches on the
// number of the entry that was meant. A value that dominated its uses still
// does, since what dominates one entry of a cycle dominates them all.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/Workarounds.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Each round fixes one level of nesting. Deeper loops stay, and are valid.
static constexpr unsigned MostRounds = 64;
/// A header with more edges would exceed the limits of OpSwitch and OpPhi.
static constexpr unsigned MostEdges = 16383;

namespace {

class Header {
public:
  explicit Header(BasicBlock &First)
      : B(BasicBlock::Create(First.getContext(), "loop.entry",
                             First.getParent(), &First)),
        Block(B.GetInsertBlock()), Selector(B.CreatePHI(B.getInt32Ty(), 0)),
        Switch(B.CreateSwitch(Selector, &First)) {}

  void takeEdgesTo(BasicBlock &Entry, unsigned Number) {
    MapVector<BasicBlock *, BasicBlock *> Edges;
    for (BasicBlock *From : predecessors(&Entry))
      if (From != Block)
        Edges.insert({From, nullptr});
    for (auto &[From, Edge] : Edges) {
      Edge = BasicBlock::Create(B.getContext(), "", Block->getParent(), Block);
      IRBuilder<>(Edge).CreateBr(Block);
      From->getTerminator()->replaceSuccessorWith(&Entry, Edge);
      Selector->addIncoming(B.getInt32(Number), Edge);
    }
    if (&Entry != Switch->getDefaultDest())
      Switch->addCase(B.getInt32(Number), &Entry);

    DenseMap<Type *, unsigned> Taken;
    for (PHINode &Phi : make_early_inc_range(Entry.phis())) {
      Carrier &Next = Carriers[{Phi.getType(), Taken[Phi.getType()]++}];
      if (!Next.Phi)
        Next.Phi = IRBuilder<>(Switch).CreatePHI(Phi.getType(), 0);
      for (auto [Incoming, From] : zip(Phi.incoming_values(), Phi.blocks()))
        Next.Incoming[Edges[From]] = Incoming;
      Phi.replaceAllUsesWith(Next.Phi);
      Phi.eraseFromParent();
    }
  }

  void complete() {
    for (auto &[Key, Next] : Carriers) {
      Type *Ty = Key.first;
      Value *Unused = Ty->isTargetExtTy() ? UndefValue::get(Ty)
                                          : Constant::getNullValue(Ty);
      for (BasicBlock *Edge : Selector->blocks()) {
        Value *Given = Next.Incoming.lookup(Edge);
        Next.Phi->addIncoming(Given ? Given : Unused, Edge);
      }
    }
  }

private:
  /// The entries share the phis of the header, as only one entry is taken.
  struct Carrier {
    PHINode *Phi = nullptr;
    DenseMap<BasicBlock *, WeakTrackingVH> Incoming;
  };

  IRBuilder<> B;
  BasicBlock *Block;
  PHINode *Selector;
  SwitchInst *Switch;
  MapVector<std::pair<Type *, unsigned>, Carrier> Carriers;
};

} // namespace

static bool canShareHeader(ArrayRef<BasicBlock *> Entries) {
  unsigned Edges = 0;
  for (BasicBlock *Entry : Entries)
    for (BasicBlock *From : predecessors(Entry))
      if (++Edges > MostEdges ||
          !isa<BranchInst, SwitchInst>(From->getTerminator()))
        return false;
  return true;
}

/// Returns whether any loop was changed.
static bool reduceOutermostLoops(Function &F) {
  CycleInfo Cycles;
  Cycles.compute(F);
  SmallVector<const Cycle *> Pending(Cycles.toplevel_cycles());
  bool Changed = false;
  while (!Pending.empty()) {
    const Cycle *Next = Pending.pop_back_val();
    if (Next->isReducible()) {
      append_range(Pending, Next->children());
    } else if (canShareHeader(Next->getEntries())) {
      Header Single(*Next->getHeader());
      for (auto [Number, Entry] : enumerate(Next->getEntries()))
        Single.takeEdgesTo(*Entry, Number);
      Single.complete();
      Changed = true;
    }
  }
  return Changed;
}

/// One depth-first search is much quicker than finding the cycles. A loop has a
/// second entry if an edge leads into it after its header is finished.
static bool mayBeIrreducible(const Function &F) {
  size_t Blocks = F.size();
  if (Blocks < 3)
    return false;
  struct Visit {
    /// Each header has a bit. These are the block's own, and those of the
    /// headers that it leads back to.
    uint64_t Own = 0, Headers = 0;
    bool IsFinished = false;
  };
  // This never grows, so that its entries stay in place.
  DenseMap<const BasicBlock *, Visit> Visits(Blocks);
  SmallVector<std::pair<Visit *, const_succ_range>, 32> Path;
  uint64_t NextBit = 1, Finished = 0;
  Path.emplace_back(&Visits[&F.front()], successors(&F.front()));
  while (!Path.empty()) {
    auto &[From, Edges] = Path.back();
    if (Edges.empty()) {
      Visit &Done = *Path.pop_back_val().first;
      Done.IsFinished = true;
      Done.Headers &= ~Done.Own;
      Finished |= Done.Own;
      if (!Path.empty())
        Path.back().first->Headers |= Done.Headers;
      continue;
    }
    const BasicBlock *Target = *Edges.begin();
    Edges = drop_begin(Edges);
    auto [Entry, IsNew] = Visits.try_emplace(Target);
    Visit &To = Entry->second;
    if (IsNew) {
      Path.emplace_back(&To, successors(Target));
    } else if (To.IsFinished) {
      if (To.Headers & Finished)
        return true;
      From->Headers |= To.Headers;
    } else {
      if (!To.Own)
        To.Own = std::exchange(NextBit, NextBit << 1);
      // With more headers than bits, only the cycles can tell.
      if (!To.Own)
        return true;
      From->Headers |= To.Own;
    }
  }
  return false;
}

void giveLoopsOneEntry(Module &M) {
  for (Function &F : M)
    if (mayBeIrreducible(F))
      for (unsigned Round = 0; Round < MostRounds; ++Round)
        if (!reduceOutermostLoops(F))
          break;
}

} // namespace SPIRV
