//===- Math.h - OpenCL's arithmetic on Direct3D's -------------------------===//

#ifndef DIRECTX_DXIL_MATH_H
#define DIRECTX_DXIL_MATH_H

#include "DirectX/DXIL/PrepareDXIL.h"
#include "Lowering/Steps.h"

namespace SPIRV::DXIL {

/// Leaves only the math intrinsics that the back end has, and legal types.
void lowerMath(llvm::Module &M, StepContext Context, const Options &Opts);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MATH_H
