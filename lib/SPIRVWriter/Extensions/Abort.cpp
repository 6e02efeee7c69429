//===- Abort.cpp - Writing traps as OpAbortKHR ----------------------------===//

#include "SPIRV/Extensions/Abort.h"

#include "Mapping/Calls/OperationInst.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

bool isAbort(const Instruction *I) {
  const auto *Call = dyn_cast_if_present<CallInst>(I);
  if (!Call || !isa<UnreachableInst>(Call->getNextNode()))
    return false;
  if (Call->getIntrinsicID() == Intrinsic::trap)
    return true;
  std::optional<OperationInst> Builtin = OperationInst::match(Call);
  return Builtin && Builtin->is(Op::AbortKHR) && Call->arg_size() == 1;
}

void writeAbort(FunctionWriter &F, const CallInst &Call) {
  OpAbort::create(F.B, Call.arg_empty() ? F.W.integer(0)
                                        : F.valueOf(Call.getArgOperand(0)));
}

} // namespace SPIRV
