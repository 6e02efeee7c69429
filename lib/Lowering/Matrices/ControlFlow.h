//===- ControlFlow.h - Loops and conditions around emitted code -----------===//
//
// The builder must be before an instruction, and is left before it again.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_MATRICES_CONTROLFLOW_H
#define LOWERING_MATRICES_CONTROLFLOW_H

#include "IR/CountedLoop.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"

namespace SPIRV {

/// Moves \p B without a change to its debug location.
inline void moveBefore(llvm::IRBuilderBase &B, llvm::Instruction &Next) {
  llvm::DebugLoc Location = B.getCurrentDebugLocation();
  B.SetInsertPoint(&Next);
  B.SetCurrentDebugLocation(Location);
}

/// Runs the code of \p Body if \p Condition holds. If that gives a value, the
/// result is that value, or else zero.
inline llvm::Value *emitIf(llvm::IRBuilderBase &B, llvm::Value *Condition,
                           llvm::function_ref<llvm::Value *()> Body) {
  llvm::Instruction &Next = *B.GetInsertPoint();
  llvm::BasicBlock *Before = Next.getParent();
  llvm::Instruction *End = llvm::SplitBlockAndInsertIfThen(
      Condition, Next.getIterator(), /*Unreachable=*/false);
  moveBefore(B, *End);
  llvm::Value *Given = Body();
  moveBefore(B, Next);
  if (!Given)
    return nullptr;
  llvm::PHINode *Result = B.CreatePHI(Given->getType(), 2);
  Result->addIncoming(Given, End->getParent());
  Result->addIncoming(llvm::Constant::getNullValue(Given->getType()), Before);
  return Result;
}

/// Runs the code of \p Body for each index below \p Count, which may be zero.
inline void emitLoop(llvm::IRBuilderBase &B, llvm::Value *Count,
                     llvm::function_ref<void(llvm::Value *)> Body) {
  auto Loop = [&]() -> llvm::Value * {
    llvm::Instruction &Next = *B.GetInsertPoint();
    Body(insertCountedLoop(B, Count));
    moveBefore(B, Next);
    return nullptr;
  };
  auto *Known = llvm::dyn_cast<llvm::ConstantInt>(Count);
  if (!Known)
    emitIf(B, B.CreateIsNotNull(Count), Loop);
  else if (Known->isOne())
    Body(llvm::Constant::getNullValue(Count->getType()));
  else if (!Known->isZero())
    Loop();
}

} // namespace SPIRV

#endif // LOWERING_MATRICES_CONTROLFLOW_H
