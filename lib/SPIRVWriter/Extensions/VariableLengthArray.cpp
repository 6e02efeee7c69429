//===- VariableLengthArray.cpp - Writing dynamic allocas ------------------===//

#include "SPIRV/Extensions/VariableLengthArray.h"

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

Id writeVariableLengthArray(FunctionWriter &F, const AllocaInst &Slot) {
  if (!F.W.Allowed.allows(Op::VariableLengthArrayINTEL))
    return F.W.error(
        needsExtension("an alloca whose size or number is not fixed",
                       ExtensionID::SPV_INTEL_variable_length_array));
  Id Element = F.W.Types.get(Slot.getAllocatedType());
  return OpVariableLengthArray::create(F.B, Element,
                                       F.valueOf(Slot.getArraySize()));
}

Id writeStackMark(FunctionWriter &F, const CallInst &Call) {
  if (Call.arg_empty())
    return F.B.emit(Op::SaveMemoryINTEL, F.typeOf(Call), {});
  return F.B.emit(Op::RestoreMemoryINTEL, 0,
                  {F.plainValueOf(Call.getArgOperand(0))});
}

} // namespace SPIRV
