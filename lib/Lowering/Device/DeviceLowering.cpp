//===- DeviceLowering.cpp - Emulating what a device lacks -----------------===//

#include "Lowering/Device/DeviceLowering.h"

#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Lowering.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Device/Device.h"
#include "SPIRV/Target.h"

using namespace llvm;

namespace SPIRV {

void legalizeForDevice(Module &M, const Target &Allowed, const Legality &Legal,
                       Reporter &Report) {
  if (Allowed.allows(Capability::GenericPointer)) {
    legalize(M, Allowed, Legal, Report);
  } else {
    // Inference promotes variables, which would undo the lowering of a freeze.
    Legality KeepsFreezes = Legal;
    KeepsFreezes.Freeze = true;
    legalize(M, Allowed, KeepsFreezes, Report);
    if (Report.hasErrors())
      return;
    BuiltinDeclarations Builtins(M, BoolVectors::AsBools);
    IntrinsicRuleCache Intrinsics;
    OperationCache Operations;
    StepContext Context{Allowed,  Legal,      Report,
                        Builtins, Intrinsics, Operations};
    removeGenericPointers(M, Context);
    legalizeCode(M, Context);
  }
  if (!Allowed.device()->has(Feature::ProgramVariables))
    moveReadOnlyVariables(M);
}

} // namespace SPIRV
