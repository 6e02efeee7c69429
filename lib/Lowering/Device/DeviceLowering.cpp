//===- DeviceLowering.cpp - Emulating what a device lacks -----------------===//

#include "Lowering/Device/DeviceLowering.h"

#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Lowering.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Device/Device.h"
#include "SPIRV/Target.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;

namespace SPIRV {

/// fmax_common and fmin_common are fmax and fmin, but undefined for infinities
/// and NaNs.
static void avoidCommonMinAndMax(Module &M) {
  BuiltinDeclarations Builtins(M, BoolVectors::AsBools);
  for (Function &F : M) {
    std::optional<Operation> What = OperationInst::declaredBy(&F);
    if (!What || !What->isExtended() ||
        !is_contained({OpenCLStd::FmaxCommon, OpenCLStd::FminCommon},
                      OpenCLStd(What->Number)))
      continue;
    OpenCLStd Defined = OpenCLStd(What->Number) == OpenCLStd::FmaxCommon
                            ? OpenCLStd::Fmax
                            : OpenCLStd::Fmin;
    if (Function *Other = declareFriendly(Builtins, Defined, F.getReturnType(),
                                          F.getFunctionType()->params()))
      for (CallInst *Call : directCalls(F))
        Call->setCalledFunction(Other);
  }
}

static void expandCopiesOutOfPrivateMemory(Function &F) {
  for (Instruction *I : findBackwards(F, [](const Instruction &Candidate) {
         const auto *Copy = dyn_cast<MemCpyInst>(&Candidate);
         return Copy &&
                Copy->getSourceAddressSpace() == AddressSpace::Private &&
                Copy->getDestAddressSpace() != AddressSpace::Private;
       })) {
    expandMemCpyAsLoop(cast<MemCpyInst>(I),
                       TargetTransformInfo(F.getDataLayout()));
    I->eraseFromParent();
  }
}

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
  if (Allowed.device()->Faults.count(Fault::CommonMinAndMax))
    avoidCommonMinAndMax(M);
  if (Allowed.device()->Faults.count(Fault::CopiesOutOfPrivateMemory))
    for (Function &F : M)
      expandCopiesOutOfPrivateMemory(F);
  if (!Allowed.device()->has(Feature::ProgramVariables))
    moveReadOnlyVariables(M);
}

} // namespace SPIRV
