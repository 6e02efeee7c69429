//===- MaskedGatherScatter.cpp - Writing gathers --------------------------===//

#include "SPIRV/Extensions/MaskedGatherScatter.h"
#include "IR/LLVMCompat.h"

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

Id writeMaskedAccess(FunctionWriter &F, const CallInst &Call) {
  bool IsGather = !Call.getType()->isVoidTy();
  unsigned PointersAt = IsGather ? 0 : 1;
  const Value *Data = Call.getArgOperand(IsGather ? Call.arg_size() - 1 : 0);
  Id Pointers = F.pointerAs(Call.getArgOperand(PointersAt),
                            F.W.Types.get(Data->getType()->getScalarType()));
  unsigned MaskAt = Call.arg_size() - (IsGather ? 2 : 1);
  uint64_t Alignment = compat::maskedAlignment(Call, PointersAt).value();
  Id Mask = F.valueOf(Call.getArgOperand(MaskAt));
  Id Lanes = F.plainValueOf(Data);
  if (IsGather)
    return OpMaskedGather::create(F.B, F.typeOf(Call), Pointers, Alignment,
                                  Mask, Lanes);
  OpMaskedScatter::create(F.B, Lanes, Pointers, Alignment, Mask);
  return 0;
}

} // namespace SPIRV
