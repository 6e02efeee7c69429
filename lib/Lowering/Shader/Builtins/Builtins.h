//===- Builtins.h - OpenCL's builtins that Vulkan lacks or spells anew ----===//

#ifndef LOWERING_SHADER_BUILTINS_BUILTINS_H
#define LOWERING_SHADER_BUILTINS_BUILTINS_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Gives each image and sampler a variable, and each use the form that Vulkan
/// has. All functions that handle one must have been inlined into kernels.
void lowerImages(llvm::Module &M, StepContext Context);

/// Makes each call of printf append a record to the host's buffer.
void lowerPrintfRecords(llvm::Module &M, StepContext Context);

/// Makes loops of asynchronous copies, and removes all events. The functions
/// that take or return one must have been inlined.
void lowerAsyncCopies(llvm::Module &M, StepContext Context);
/// Leaves only non-uniform operations of sub-groups, on at most four lanes.
void lowerGroupOperations(llvm::Module &M, StepContext Context);
/// Gives the ids and sizes of sub-groups the meanings that OpenCL gives them.
void lowerSubgroupVariables(llvm::Module &M, StepContext Context);

/// Makes plain IR of the __spirv_ calls that access memory, or give hints.
void expandPlainOperations(llvm::Module &M, StepContext Context);
/// Refuses the operations and variables that a compute shader cannot have.
void refuseForeignOperations(llvm::Module &M, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_BUILTINS_H
