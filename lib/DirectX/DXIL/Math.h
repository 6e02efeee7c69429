//===- Math.h - Math builtins from what Direct3D has ----------------------===//

#ifndef DIRECTX_DXIL_MATH_H
#define DIRECTX_DXIL_MATH_H

#include "Mapping/Calls/FriendlyCalls.h"

namespace SPIRV::DXIL {

/// Each builds the value of \p Call, or gives null if it knows no way to.
llvm::Value *lowerMathBuiltin(llvm::IRBuilderBase &B, llvm::CallInst &Call,
                              const Operation &What);
llvm::Value *lowerMathIntrinsic(llvm::IRBuilderBase &B, llvm::CallInst &Call);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MATH_H
