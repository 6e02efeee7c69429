//===- Division.cpp - Division of integers wider than 64 bits -------------===//

#include "IR/Editing.h"
#include "Lowering/Types/Steps.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

/// Divides a bit at a time. The dividend shifts out of one register into the
/// remainder as the quotient shifts in. \p B is before the branch that ends a
/// new block, which becomes the loop.
static Value *divideInLoop(IRBuilder<> &B, Value *Dividend, Value *Divisor,
                           bool WantsRemainder) {
  BasicBlock *Loop = B.GetInsertBlock();
  BasicBlock *Before = Loop->getSinglePredecessor();
  BasicBlock *After = Loop->getSingleSuccessor();
  Type *Ty = Dividend->getType();
  unsigned Width = Ty->getIntegerBitWidth();
  PHINode *Left = B.CreatePHI(B.getInt32Ty(), 2, "bits.left");
  PHINode *Bits = B.CreatePHI(Ty, 2, "quotient");
  PHINode *Rest = B.CreatePHI(Ty, 2, "remainder");

  // The remainder has no more bits than were shifted in, so it cannot overflow.
  Value *Trial =
      B.CreateOr({B.CreateShl(Rest, 1), B.CreateLShr(Bits, Width - 1)});
  Value *Fits = B.CreateICmpUGE(Trial, Divisor);
  Value *NextRest = B.CreateSelect(Fits, B.CreateSub(Trial, Divisor), Trial);
  Value *NextBits = B.CreateOr({B.CreateShl(Bits, 1), B.CreateZExt(Fits, Ty)});
  Value *NextLeft = B.CreateSub(Left, B.getInt32(1));
  B.CreateCondBr(B.CreateIsNotNull(NextLeft), Loop, After);
  Loop->back().eraseFromParent();

  auto Connect = [&](PHINode *Phi, Value *First, Value *Next) {
    Phi->addIncoming(First, Before);
    Phi->addIncoming(Next, Loop);
  };
  Connect(Left, B.getInt32(Width), NextLeft);
  Connect(Bits, Dividend, NextBits);
  Connect(Rest, Constant::getNullValue(Ty), NextRest);
  return WantsRemainder ? NextRest : NextBits;
}

/// Leaves \p B before \p I, in a new block.
static Value *divideUnsigned(IRBuilder<> &B, Instruction &I, Value *Dividend,
                             Value *Divisor, bool WantsRemainder) {
  auto IsNarrow = [&](Value *V) { return B.CreateIsNull(B.CreateLShr(V, 64)); };
  // A dividend may be poison, unlike a divisor or the condition of a branch.
  Value *AreNarrow = B.CreateFreeze(IsNarrow(Dividend));
  AreNarrow = B.CreateAnd(AreNarrow, IsNarrow(Divisor));
  Instruction *Narrow = nullptr;
  Instruction *Wide = nullptr;
  SplitBlockAndInsertIfThenElse(AreNarrow, I.getIterator(), &Narrow, &Wide);
  BasicBlock *Loop = Wide->getParent();

  B.SetInsertPoint(Narrow);
  Value *LowDividend = B.CreateTrunc(Dividend, B.getInt64Ty());
  Value *LowDivisor = B.CreateTrunc(Divisor, B.getInt64Ty());
  Value *Native = B.CreateZExt(
      B.CreateBinOp(WantsRemainder ? Instruction::URem : Instruction::UDiv,
                    LowDividend, LowDivisor),
      I.getType());
  B.SetInsertPoint(Wide);
  Value *Long = divideInLoop(B, Dividend, Divisor, WantsRemainder);

  B.SetInsertPoint(&I);
  PHINode *Result = B.CreatePHI(I.getType(), 2);
  Result->addIncoming(Native, Narrow->getParent());
  Result->addIncoming(Long, Loop);
  return Result;
}

static void expandDivision(Instruction &I) {
  IRBuilder<> B(&I);
  unsigned Opcode = I.getOpcode();
  bool WantsRemainder =
      Opcode == Instruction::URem || Opcode == Instruction::SRem;
  Value *Dividend = I.getOperand(0);
  Value *Divisor = I.getOperand(1);
  Value *Result = nullptr;
  if (Opcode == Instruction::UDiv || Opcode == Instruction::URem) {
    Result = divideUnsigned(B, I, Dividend, Divisor, WantsRemainder);
  } else {
    auto SignOf = [&](Value *V) {
      return B.CreateAShr(V, I.getType()->getIntegerBitWidth() - 1);
    };
    auto WithSign = [&](Value *V, Value *Sign) {
      return B.CreateSub(B.CreateXor(V, Sign), Sign);
    };
    Value *DividendSign = SignOf(Dividend);
    Value *DivisorSign = SignOf(Divisor);
    Dividend = WithSign(Dividend, DividendSign);
    Divisor = WithSign(Divisor, DivisorSign);
    Result = divideUnsigned(B, I, Dividend, Divisor, WantsRemainder);
    Result = WithSign(Result, WantsRemainder
                                  ? DividendSign
                                  : B.CreateXor(DividendSign, DivisorSign));
  }
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
}

void expandWideDivisions(Function &F, TypeScan &Scan) {
  SmallVector<Instruction *> Divisions =
      findBackwards(F, [&](const Instruction &I) {
        return I.isIntDivRem() && !Scan.isLegal(I.getType()) &&
               !Scan.promotedType(I.getType());
      });
  if (Divisions.empty())
    return;

  // The entry block may be split, and its variables must stay in it.
  BasicBlock &Entry = F.getEntryBlock();
  auto Code = Entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I : make_early_inc_range(make_range(Code, Entry.end())))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && Alloca->isStaticAlloca())
      Alloca->moveBefore(Entry, Code);
  for (Instruction *I : Divisions)
    expandDivision(*I);
}

} // namespace SPIRV
