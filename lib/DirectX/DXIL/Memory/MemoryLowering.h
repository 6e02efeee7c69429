//===- MemoryLowering.h - Buffers and arrays of words ---------------------===//

#ifndef DIRECTX_DXIL_MEMORY_MEMORYLOWERING_H
#define DIRECTX_DXIL_MEMORY_MEMORYLOWERING_H

#include "DirectX/DXIL/Resources.h"

namespace SPIRV::DXIL {

/// Binds the buffers of \p Entry, moves its other objects into arrays of i32,
/// and rewrites every access. lowerPointerValues must follow.
llvm::Error lowerMemory(llvm::Function &Entry, Resources &Shader,
                        const Options &Opts);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_MEMORYLOWERING_H
