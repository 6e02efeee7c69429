//===- CountedLoop.h - A loop over a range of numbers ---------------------===//

#ifndef IR_COUNTEDLOOP_H
#define IR_COUNTEDLOOP_H

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// Inserts a loop that runs \p Count times, which must not be zero. Returns its
/// index, and leaves \p B in its body.
inline llvm::Value *insertCountedLoop(llvm::IRBuilderBase &B,
                                      llvm::Value *Count) {
  llvm::BasicBlock *Before = B.GetInsertBlock();
  llvm::BasicBlock::iterator Next = B.GetInsertPoint();
  llvm::BasicBlock *Body = Before->splitBasicBlock(Next);
  llvm::BasicBlock *After = Body->splitBasicBlock(Next);
  Body->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Body);
  llvm::Type *Ty = Count->getType();
  llvm::PHINode *Index = B.CreatePHI(Ty, 2);
  llvm::Instruction *Following = B.Insert(
      llvm::BinaryOperator::CreateAdd(Index, llvm::ConstantInt::get(Ty, 1)));
  Index->addIncoming(llvm::ConstantInt::get(Ty, 0), Before);
  Index->addIncoming(Following, Body);
  B.CreateCondBr(B.CreateICmpULT(Following, Count), Body, After);
  B.SetInsertPoint(Following);
  return Index;
}

} // namespace SPIRV

#endif // IR_COUNTEDLOOP_H
