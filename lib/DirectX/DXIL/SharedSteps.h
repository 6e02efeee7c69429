//===- SharedSteps.h - Runs the steps of lib/Lowering ---------------------===//

#ifndef DIRECTX_DXIL_SHAREDSTEPS_H
#define DIRECTX_DXIL_SHAREDSTEPS_H

#include "Lowering/Expand/ExpansionTable.h"

namespace SPIRV::DXIL {

/// Says what may stay until the kernel's memory has been lowered.
Legality kernelLegality();
/// Says what the back end compiles correctly.
Legality backEndLegality();

/// Calls \p Steps with what they need, and gives the errors that they report.
llvm::Error runSteps(llvm::Module &M, const Legality &Legal,
                     llvm::function_ref<void(StepContext)> Steps);

constexpr ExpansionRule shaderRule(llvm::StringLiteral Names, Expander *Expand,
                                   NeedTest *IsNeeded = nullptr) {
  return {Stage::Shader, Names, Expand, IsNeeded};
}

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_SHAREDSTEPS_H
