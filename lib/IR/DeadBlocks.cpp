//===- DeadBlocks.cpp - Erases unreachable blocks -------------------------===//

#include "IR/DeadBlocks.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace SPIRV {

bool eraseUnreachableBlocks(Function &F) {
  df_iterator_default_set<BasicBlock *> Reachable;
  if (size_t(std::distance(df_ext_begin(&F, Reachable),
                           df_ext_end(&F, Reachable))) == F.size())
    return false;
  SmallVector<BasicBlock *> Dead;
  SmallSetVector<BasicBlock *, 4> Joins;
  for (BasicBlock &Block : F) {
    if (Reachable.contains(&Block))
      continue;
    Dead.push_back(&Block);
    for (BasicBlock *Next : successors(&Block))
      if (Reachable.contains(Next))
        Joins.insert(Next);
  }

  for (BasicBlock *Join : Joins)
    for (PHINode &Phi : make_early_inc_range(Join->phis())) {
      Phi.removeIncomingValueIf([&](unsigned At) {
        return !Reachable.contains(Phi.getIncomingBlock(At));
      });
      if (Value *Only = Phi.hasConstantValue()) {
        Phi.replaceAllUsesWith(Only);
        Phi.eraseFromParent();
      }
    }
  for (BasicBlock *Block : Dead)
    Block->dropAllReferences();
  for (BasicBlock *Block : Dead)
    Block->eraseFromParent();
  return true;
}

} // namespace SPIRV
