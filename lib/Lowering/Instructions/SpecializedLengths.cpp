//===- SpecializedLengths.cpp - Lengths that the driver knows -------------===//

#include "Lowering/Instructions/SpecializedLengths.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace SPIRV {

/// This bounds the recursion, and the work for each alloca.
static constexpr unsigned MostSteps = 64;

static bool isSpecConstant(const CallInst &Call) {
  std::optional<OperationInst> Builtin = OperationInst::match(&Call);
  return Builtin && Builtin->is(Op::SpecConstant) &&
         all_of(Call.args(), IsaPred<ConstantData>);
}

static bool isNumber(const Value *V) {
  return V->getType()->isIntegerTy() &&
         is_contained({8U, 16U, 32U, 64U}, V->getType()->getIntegerBitWidth());
}

static bool collect(Value *V, SmallVectorImpl<Instruction *> &Steps,
                    unsigned &Budget) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return isa<ConstantInt>(V);
  if (is_contained(Steps, I))
    return true;
  if (Budget == 0 || !(isNumber(I) || I->getType()->isIntegerTy(1)))
    return false;
  --Budget;
  if (const auto *Call = dyn_cast<CallInst>(I)) {
    if (!isSpecConstant(*Call))
      return false;
  } else {
    bool IsOperation =
        isa<SelectInst>(I) ||
        (isa<BinaryOperator, ZExtInst, SExtInst, TruncInst, ICmpInst>(I) &&
         isNumber(I->getOperand(0)) && (isNumber(I) || isa<ICmpInst>(I)));
    if (!IsOperation || !all_of(I->operands(), [&](Value *Operand) {
          return collect(Operand, Steps, Budget);
        }))
      return false;
  }
  Steps.push_back(I);
  return true;
}

SmallVector<Instruction *> specializedLength(const AllocaInst &Alloca) {
  SmallVector<Instruction *> Steps;
  unsigned Budget = MostSteps;
  Value *Length = Alloca.getOperand(0);
  if (!isNumber(Length) || !collect(Length, Steps, Budget))
    Steps.clear();
  return Steps;
}

} // namespace SPIRV
