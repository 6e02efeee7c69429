//===- Refusals.h - What Vulkan cannot do ---------------------------------===//

#ifndef LOWERING_SHADER_REFUSALS_H
#define LOWERING_SHADER_REFUSALS_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Refuses pointers that do not have 64 bits, or are in the address spaces
/// that lowering uses for itself.
void refuseForeignPointers(llvm::Module &M, Reporter &Report);
/// Refuses pipes, device-side enqueue and inline assembly.
void refuseKernelFeatures(llvm::Module &M, StepContext Context);
/// Refuses undefined functions, and the builtins that no step has expanded.
void refuseImports(llvm::Module &M, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_SHADER_REFUSALS_H
