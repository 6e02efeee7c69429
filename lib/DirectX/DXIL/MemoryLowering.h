//===- MemoryLowering.h - Accesses to buffers and to arrays of words ------===//

#ifndef DIRECTX_DXIL_MEMORYLOWERING_H
#define DIRECTX_DXIL_MEMORYLOWERING_H

#include "DirectX/DXIL/PointerTrace.h"

namespace SPIRV::DXIL {

/// Rewrites \p Accesses for \p Storage: the handle of a raw buffer, or a global
/// or an alloca that is an array of i32.
llvm::Error lowerAccesses(llvm::Value *Storage,
                          llvm::ArrayRef<Access> Accesses);

/// Creates such an array for the first \p Bytes of a global or an alloca.
llvm::Expected<llvm::Value *> createWordArray(llvm::Value *Object,
                                              uint64_t Bytes,
                                              llvm::Instruction &FirstUse);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORYLOWERING_H
