//===- SharedSteps.cpp - Runs the steps of lib/Lowering -------------------===//

#include "DirectX/DXIL/SharedSteps.h"

#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Target.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

Legality kernelLegality() {
  Legality Legal;
  Legal.SizedCopies = Legal.RoundedConversions = false;
  Legal.BitReverse = Legal.Freeze = true;
  return Legal;
}

Legality backEndLegality() {
  Legality Legal = kernelLegality();
  // TYPES.I8. The back end drops each cast of an i8, and so loses its sign.
  Legal.Int8 = false;
  // Only some devices have 16-bit types, so no arithmetic asks for them.
  Legal.Int16 = false;
  // TYPES.NOVECTOR. The back end's own scalarizer misses bitcasts.
  Legal.LongestVector = 1;
  Legal.AggregateValues = false;
  // The back end writes atomicrmw as a record that DXIL's reader lacks.
  Legal.AtomicUpdates = false;
  return Legal;
}

Error runSteps(llvm::Module &M, const Legality &Legal,
               function_ref<void(StepContext)> Steps) {
  Target Allowed(TranslatorOpts(), OpenCLEnvironment);
  Reporter Report;
  BuiltinDeclarations Builtins(M, BoolVectors::AsBools);
  IntrinsicRuleCache Intrinsics;
  OperationCache Operations;
  Steps({Allowed, Legal, Report, Builtins, Intrinsics, Operations});
  return Report.takeErrors();
}

} // namespace SPIRV::DXIL
