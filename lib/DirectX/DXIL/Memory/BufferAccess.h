//===- BufferAccess.h - Loads and stores of raw buffers -------------------===//

#ifndef DIRECTX_DXIL_MEMORY_BUFFERACCESS_H
#define DIRECTX_DXIL_MEMORY_BUFFERACCESS_H

#include "Lowering/Shader/Memory/Access.h"

#include "llvm/Support/Error.h"

namespace SPIRV::DXIL {

/// Builds \p Access for the raw buffer \p Handle, at an i32 \p Offset in bytes,
/// and returns its result or null. The caller replaces the instruction.
llvm::Expected<llvm::Value *>
accessBuffer(llvm::Value *Handle, MemoryUse Access, llvm::Value *Offset);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_BUFFERACCESS_H
