//===- FunctionVariants.cpp - Writing what depends on the device ----------===//

#include "SPIRV/Extensions/FunctionVariants.h"

#include "SPIRV/OperandWalker.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

static Id writeDeviceQuery(FunctionWriter &F, const CallInst &Call, Op Opcode) {
  Words Literals;
  for (const Value *Argument : Call.args())
    if (const auto *Number = dyn_cast<ConstantInt>(Argument);
        Number && Number->getValue().isIntN(32))
      Literals.add(Number->getZExtValue());
  if (!Call.getType()->isIntegerTy(1) || Literals.empty() ||
      Literals.size() != Call.arg_size() ||
      errorToBool(
          walkOperands(tokenOf(Opcode).operands(), Literals, [](Operand) {})))
    return refuseBuiltin(F.W, tokenOf(Opcode).name(),
                         "must return i1, and take its literals");
  Id Result = F.W.B.share(Opcode, F.typeOf(Call), Literals);
  if (const auto *Query = F.W.Out.find<OpArchitectureQuery>(Result);
      Query && !Query->hasValidComparison())
    return refuseBuiltin(F.W, tokenOf(Opcode).name(),
                         "needs the opcode of an unsigned comparison");
  return Result;
}

static Id writeConditionalCopy(FunctionWriter &F, const CallInst &Call) {
  constexpr Op Opcode = Op::ConditionalCopyObjectINTEL;
  Words Operands;
  for (unsigned At = 0; At + 1 < Call.arg_size(); At += 2) {
    const Value *Condition = Call.getArgOperand(At);
    const Value *Choice = Call.getArgOperand(At + 1);
    const Inst *Definition = F.W.Out.find(F.valueOf(Condition));
    if (Definition && Condition->getType()->isIntegerTy(1) &&
        Definition->token().name().starts_with("SpecConstant") &&
        Choice->getType() == Call.getType())
      Operands.add(Definition->result(), F.valueAs(Choice, F.typeOf(Call)));
  }
  if (Operands.empty() || Operands.size() != Call.arg_size())
    return refuseBuiltin(
        F.W, tokenOf(Opcode).name(),
        "needs pairs of a boolean specialization constant and a "
        "value of its own type");
  return F.B.emit(Opcode, F.typeOf(Call), Operands);
}

std::optional<Id> writeVariantCall(FunctionWriter &F, const CallInst &Call,
                                   Op Opcode) {
  switch (Opcode) {
  case Op::SpecConstantTargetINTEL:
  case Op::SpecConstantArchitectureINTEL:
  case Op::SpecConstantCapabilitiesINTEL:
    return writeDeviceQuery(F, Call, Opcode);
  case Op::ConditionalCopyObjectINTEL:
    return writeConditionalCopy(F, Call);
  default:
    return std::nullopt;
  }
}

} // namespace SPIRV
