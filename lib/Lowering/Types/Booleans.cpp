//===- Booleans.cpp - Arithmetic and ordering on i1, as logic -------------===//

#include "Lowering/Types/Steps.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace SPIRV {

static Value *compareBooleans(IRBuilderBase &B, ICmpInst &Compare) {
  CmpInst::Predicate Order = Compare.getPredicate();
  Value *Low = Compare.getOperand(0);
  Value *High = Compare.getOperand(1);
  // As a signed number, true is -1 and so the lesser.
  if ((ICmpInst::isGT(Order) || ICmpInst::isGE(Order)) != Compare.isSigned())
    std::swap(Low, High);
  Value *NotLow = B.CreateNot(Low);
  return Compare.isStrictPredicate() ? B.CreateAnd(NotLow, High)
                                     : B.CreateOr(NotLow, High);
}

/// Rewrites \p I, whose first operand is i1, or returns null if it is legal.
static Value *asLogic(IRBuilderBase &B, Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::Add:
  case Instruction::Sub:
    return B.CreateXor(I.getOperand(0), I.getOperand(1));
  case Instruction::Mul:
    return B.CreateAnd(I.getOperand(0), I.getOperand(1));
  // The only divisor is true, and the only shift count is false.
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    return I.getOperand(0);
  case Instruction::URem:
  case Instruction::SRem:
    return Constant::getNullValue(I.getType());
  case Instruction::ICmp:
    return cast<ICmpInst>(I).isEquality()
               ? nullptr
               : compareBooleans(B, cast<ICmpInst>(I));
  case Instruction::BitCast:
    return I.getType() == I.getOperand(0)->getType() ? I.getOperand(0)
                                                     : nullptr;
  default:
    return nullptr;
  }
}

void lowerBooleanArithmetic(Function &F) {
  IRBuilder<NoFolder> B(F.getContext());
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (I.getNumOperands() == 0 ||
        !I.getOperand(0)->getType()->isIntOrIntVectorTy(1))
      continue;
    B.SetInsertPoint(&I);
    if (Value *Logic = asLogic(B, I)) {
      I.replaceAllUsesWith(Logic);
      I.eraseFromParent();
    }
  }
}

} // namespace SPIRV
