//===- Interface.h - Steps that give kernels the interface of shaders -----===//

#ifndef LOWERING_SHADER_INTERFACE_INTERFACE_H
#define LOWERING_SHADER_INTERFACE_INTERFACE_H

#include "Lowering/Shader/Memory/Memory.h"

namespace SPIRV {

/// Computes the ids and sizes of the range from what Vulkan and the host give.
void lowerWorkItems(llvm::Module &M, StepContext Context);

/// Has each kernel start with the constructors that could not be evaluated.
void callConstructors(llvm::Module &M, StepContext Context);

/// Moves the variables in global and constant memory into two buffers, which
/// the host fills from the reflection.
void lowerProgramData(llvm::Module &M, Reporter &Report);

/// Has each kernel fetch its arguments and the host's values from push
/// constants or a uniform buffer, and then lowers all variables.
void lowerEntryPoints(llvm::Module &M, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_SHADER_INTERFACE_INTERFACE_H
