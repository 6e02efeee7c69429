//===- Freezes.cpp - Freeze without an instruction for it -----------------===//
//
// OpUndef may differ at each use, and a driver may turn an overflow into poison
// again. So a freeze goes only together with whatever it guards against.
//
//===----------------------------------------------------------------------===//

#include "SPIRVWriter/Legalize/Steps.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {

/// \p C with zero for each undefined part that can be zero.
static Constant *defined(Constant *C) {
  if (!isa<UndefValue, ConstantAggregate>(C))
    return C;
  if (isa<UndefValue>(C))
    return C->getType()->isTargetExtTy() ? C
                                         : Constant::getNullValue(C->getType());
  SmallVector<Constant *> Elements;
  for (Value *Element : C->operands())
    Elements.push_back(defined(cast<Constant>(Element)));
  return aggregateOf(C->getType(), Elements);
}

/// Makes \p I give a definite value whenever its operands are definite.
static void define(Instruction &I) {
  I.dropPoisonGeneratingAnnotations();
  for (Use &Operand : I.operands())
    if (auto *C = dyn_cast<Constant>(Operand))
      Operand = defined(C);
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    SmallVector<int> Mask(Shuffle->getShuffleMask());
    std::replace(Mask.begin(), Mask.end(), PoisonMaskElem, 0);
    Shuffle->setShuffleMask(Mask);
  }
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (I.isShift() && isPowerOf2_32(Width))
    I.setOperand(1, IRBuilder<>(&I).CreateAnd(I.getOperand(1), Width - 1));
}

void removeFreezes(Function &F, StepContext) {
  SmallVector<Instruction *> Freezes =
      findBackwards(F, [](const Instruction &I) { return isa<FreezeInst>(I); });
  SmallVector<Instruction *> Pending = Freezes;
  SmallPtrSet<Instruction *, 16> Seen(Pending.begin(), Pending.end());
  while (!Pending.empty()) {
    Instruction *I = Pending.pop_back_val();
    if (I->mayReadOrWriteMemory() || isa<AllocaInst>(I))
      continue;
    define(*I);
    for (Value *Operand : I->operands())
      if (auto *Source = dyn_cast<Instruction>(Operand))
        if (Seen.insert(Source).second)
          Pending.push_back(Source);
  }
  for (Instruction *Freeze : Freezes)
    replace(*Freeze, Freeze->getOperand(0));
}

} // namespace SPIRV
