//===- WidePhis.cpp - More predecessors than one OpPhi can list -----------===//
//
// The predecessors meet in groups first, each in a block with phis of its own.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/Oversized.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {

/// An OpPhi has three words of its own, and two for each predecessor.
static constexpr unsigned MostPredecessors = (UINT16_MAX - 3) / 2;

bool isWidePhi(const Instruction &I) {
  const auto *Phi = dyn_cast<PHINode>(&I);
  return Phi && Phi->getNumIncomingValues() > MostPredecessors;
}

static void groupPredecessors(BasicBlock &Block) {
  MapVector<BasicBlock *, unsigned> GroupOf;
  for (BasicBlock *From : cast<PHINode>(Block.front()).blocks())
    GroupOf.insert({From, GroupOf.size() / MostPredecessors});
  if (GroupOf.size() <= MostPredecessors)
    return;
  SmallVector<BasicBlock *> Groups(GroupOf.back().second + 1);
  for (BasicBlock *&Group : Groups)
    Group =
        BasicBlock::Create(Block.getContext(), "", Block.getParent(), &Block);

  for (PHINode &Phi : make_early_inc_range(Block.phis())) {
    PHINode *Whole = IRBuilder<>(&Phi).CreatePHI(Phi.getType(), Groups.size());
    for (BasicBlock *Group : Groups)
      Whole->addIncoming(IRBuilder<>(Group).CreatePHI(Phi.getType(), 0), Group);
    for (auto [Incoming, From] : zip_equal(Phi.incoming_values(), Phi.blocks()))
      cast<PHINode>(Whole->getIncomingValue(GroupOf[From]))
          ->addIncoming(Incoming, From);
    replace(Phi, Whole);
  }
  for (auto [From, Group] : GroupOf)
    From->getTerminator()->replaceSuccessorWith(&Block, Groups[Group]);
  for (BasicBlock *Group : Groups)
    IRBuilder<>(Group).CreateBr(&Block);
}

void splitWidePhis(Function &F, StepContext) {
  for (BasicBlock &Block : F)
    if (isWidePhi(Block.front()))
      groupPredecessors(Block);
}

} // namespace SPIRV
