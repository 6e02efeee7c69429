//===- Dominance.cpp - Carries values past the guards of a structure ------===//

#include "Lowering/Shader/Dominance.h"

#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;

namespace SPIRV {

/// Returns the instruction before which \p U needs its value.
static Instruction *placeOf(const Use &U) {
  auto *Phi = dyn_cast<PHINode>(U.getUser());
  return Phi ? Phi->getIncomingBlock(U)->getTerminator()
             : cast<Instruction>(U.getUser());
}

/// Returns the nearest block above both \p I and its \p Uses, unless many
/// blocks lie between. Phis for all such values would take quadratic time and
/// space.
static BasicBlock *findNearbyDominator(Instruction &I, ArrayRef<Use *> Uses,
                                       const DominatorTree &Dominators) {
  constexpr size_t FewBlocks = 128;
  SmallSetVector<BasicBlock *, 16> Between;
  for (Use *U : Uses)
    Between.insert(placeOf(*U)->getParent());
  size_t Most = Between.size() + FewBlocks;
  BasicBlock *Above = nullptr;
  for (size_t At = 0; At < Between.size(); ++At) {
    if (Between.size() > Most)
      return nullptr;
    BasicBlock *Block = Between[At];
    if (Block == I.getParent())
      continue;
    // The highest dominator so far is held back, as the search may end there.
    if (Dominators.dominates(Block, I.getParent()) &&
        (!Above || Dominators.dominates(Block, Above)))
      std::swap(Block, Above);
    if (Block)
      Between.insert(pred_begin(Block), pred_end(Block));
  }
  return Above;
}

static void carryInPhis(Instruction &I, ArrayRef<Use *> Uses,
                        BasicBlock &Above) {
  SSAUpdater Updater;
  Updater.Initialize(I.getType(), I.getName());
  Updater.AddAvailableValue(&Above, PoisonValue::get(I.getType()));
  Updater.AddAvailableValue(I.getParent(), &I);
  for (Use *U : Uses)
    Updater.RewriteUse(*U);
}

static void carryInVariable(Instruction &I, ArrayRef<Use *> Uses) {
  BasicBlock &Entry = I.getFunction()->getEntryBlock();
  IRBuilder<> B(&Entry, Entry.begin());
  AllocaInst *Variable =
      B.CreateAlloca(I.getType(), ShaderSpace::Function, nullptr, I.getName());
  B.SetInsertPoint(*I.getInsertionPointAfterDef());
  B.CreateStore(&I, Variable);
  // The edges from one block must bring a phi the same value.
  SmallDenseMap<Instruction *, Value *> Loads;
  for (Use *U : Uses) {
    Instruction *Place = placeOf(*U);
    Value *&Loaded = Loads[Place];
    B.SetInsertPoint(Place);
    if (!Loaded)
      Loaded = B.CreateLoad(I.getType(), Variable);
    U->set(Loaded);
  }
}

void restoreDominance(Function &F) {
  DominatorTree Dominators(F);
  Dominators.updateDFSNumbers();
  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    SmallVector<Use *> Broken;
    for (Use &U : I->uses())
      if (!Dominators.dominates(I, U))
        Broken.push_back(&U);
    if (Broken.empty())
      continue;
    if (BasicBlock *Above = findNearbyDominator(*I, Broken, Dominators))
      carryInPhis(*I, Broken, *Above);
    else
      carryInVariable(*I, Broken);
  }
  for (Instruction &I : instructions(F))
    for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      if (any_of(Record.location_ops(), [&](Value *Location) {
            return isa<Instruction>(Location) &&
                   !Dominators.dominates(Location, &I);
          }))
        Record.setKillLocation();
}

} // namespace SPIRV
