//===- BackEndForm.h - Leaves what the back end compiles rightly ----------===//

#ifndef DIRECTX_DXIL_BACKENDFORM_H
#define DIRECTX_DXIL_BACKENDFORM_H

#include "DirectX/DXIL/Entry.h"

namespace SPIRV::DXIL {

/// Makes zero of undef and poison, but for pointers. Once values share a word,
/// one that is poison would spoil the others. Returns whether there was any.
bool zeroUndefinedValues(llvm::Function &Entry);

/// Rewrites a shader whose memory is buffers and arrays of words, so that LLVM
/// 22's back end compiles it correctly, and to DXIL that keeps the validator's
/// rules. No optimization may follow, as it would undo some of this.
llvm::Error finishForBackEnd(llvm::Function &Entry);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_BACKENDFORM_H
