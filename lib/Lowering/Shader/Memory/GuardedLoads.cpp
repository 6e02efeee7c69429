//===- GuardedLoads.cpp - Keeps a load behind the test that guards it -----===//
//
// Lavapipe 26 runs a short branch, and the rest of a loop's last round, even if
// no work-item is active. If a load there has the same address in all
// work-items, it is not masked, so "if (p) x = *p;" crashes on null. A zero
// that seems to differ between work-items is therefore added to the address.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Memory/Memory.h"
#include "Mapping/Calls/FriendlyCalls.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {

namespace {

class Guards {
public:
  explicit Guards(Function &F)
      : F(F), Dominators(F), PostDominators(F), Loops(Dominators) {}

  /// The driver skips an if that holds a loop, and tests for the end of a loop
  /// only at its latch.
  bool mayRunForNobody(const BasicBlock &Block) const {
    const Loop *Innermost = Loops.getLoopFor(&Block);
    for (const Loop *L = Innermost; L; L = L->getParentLoop())
      if (!L->getLoopLatch() || L->getExitingBlock() != L->getLoopLatch())
        return true;
    if (Innermost)
      return !Dominators.dominates(&Block, Innermost->getLoopLatch());
    return !PostDominators.dominates(&Block, &F.getEntryBlock());
  }

private:
  Function &F;
  DominatorTree Dominators;
  PostDominatorTree PostDominators;
  LoopInfo Loops;
};

} // namespace

void protectGuardedLoads(Function &F, StepContext Context) {
  SmallSetVector<Value *, 8> Bases;
  SmallPtrSet<Value *, 16> Followed;
  std::optional<Guards> InKernel;
  for (BasicBlock &Block : F) {
    SmallVector<Value *> Pointers;
    for (Instruction &I : Block)
      if (auto *Load = dyn_cast<LoadInst>(&I);
          Load && Load->getPointerAddressSpace() < ShaderSpace::Function)
        Pointers.push_back(Load->getPointerOperand());
    if (Pointers.empty())
      continue;
    if (isKernel(F) && !InKernel)
      InKernel.emplace(F);
    if (InKernel && !InKernel->mayRunForNobody(Block))
      continue;
    for (Value *Pointer : Pointers) {
      while (isa<GetElementPtrInst>(Pointer) && Followed.insert(Pointer).second)
        Pointer = cast<GetElementPtrInst>(Pointer)->getPointerOperand();
      if (!isa<GetElementPtrInst>(Pointer))
        Bases.insert(Pointer);
    }
  }
  if (Bases.empty())
    return;

  IRBuilder<> B(&F.front(), F.front().begin());
  Value *Index = emitFriendlyCall(
      B, Context.Builtins, {BuiltIn::LocalInvocationIndex, B.getInt32Ty(), {}});
  auto *Zero =
      cast<Instruction>(B.CreateZExt(B.CreateLShr(Index, 31), B.getInt64Ty()));
  // One addition for each buffer is enough, and mostly comes before any loop.
  for (Value *Base : Bases) {
    auto *Definition = dyn_cast<Instruction>(Base);
    if (isa<Constant>(Base))
      continue;
    B.SetInsertPoint(
        *(Definition ? Definition : Zero)->getInsertionPointAfterDef());
    Value *Varying = B.CreatePtrAdd(Base, Zero);
    Base->replaceUsesWithIf(Varying, [&](Use &U) {
      return U.getUser() != Varying &&
             isa<LoadInst, GetElementPtrInst>(U.getUser());
    });
  }
}

} // namespace SPIRV
