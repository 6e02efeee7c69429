//===- Numbers.h - OpenCL's arithmetic on Vulkan's ------------------------===//
//
// docs/reference/vulkan-numbers.md says what each operation becomes, and why.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_SHADER_MATH_NUMBERS_H
#define LOWERING_SHADER_MATH_NUMBERS_H

#include "Lowering/Shader/Math/MathLibrary.h"
#include "Lowering/Steps.h"

namespace SPIRV {

/// Saturates the casts of integers that are decorated so. An optimizer does not
/// know the decoration, so this must come before one.
void saturateCasts(llvm::Function &F);

/// Joins each product and sum that may be contracted, and lets kernels that
/// call fma test the device's instruction. This must run only once.
void prepareFusion(llvm::Module &M, StepContext Context, FPContractMode Mode);

/// Rewrites the builtins, intrinsics and instructions that Vulkan lacks, or has
/// with weaker promises. The code may use any type. Returns whether there was
/// anything to do, and no error.
bool lowerNumbers(llvm::Module &M, StepContext Context,
                  const MathLibrary &Library);

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_NUMBERS_H
