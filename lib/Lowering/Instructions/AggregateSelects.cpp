//===- AggregateSelects.cpp - Selects of structs and arrays ---------------===//
//
// OpSelect takes structs and arrays only since SPIR-V 1.4, and it never takes
// events, images or other opaque types. A branch and a phi choose instead.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

bool isIllegalSelect(const Instruction &I, const Legality &Legal) {
  return isa<SelectInst>(I) &&
         (I.getType()->isTargetExtTy() ||
          (I.getType()->isAggregateType() && !Legal.AggregateSelect));
}

void expandAggregateSelects(Function &F, StepContext Context) {
  for (Instruction *I : findBackwards(F, [&](const Instruction &Next) {
         return isIllegalSelect(Next, Context.Legal);
       })) {
    auto *Select = cast<SelectInst>(I);
    BasicBlock *Before = Select->getParent();
    // A select on poison is harmless, but a branch on it is not.
    Value *Condition = IRBuilder<>(I).CreateFreeze(Select->getCondition());
    Instruction *Then = SplitBlockAndInsertIfThen(Condition, I->getIterator(),
                                                  /*Unreachable=*/false);
    PHINode *Choice = IRBuilder<>(I).CreatePHI(I->getType(), 2);
    Choice->addIncoming(Select->getTrueValue(), Then->getParent());
    Choice->addIncoming(Select->getFalseValue(), Before);
    replace(*I, Choice);
  }
}

} // namespace SPIRV
