//===- Barriers.h - Barriers that are asked to order buffers --------------===//

#ifndef DIRECTX_DXIL_BARRIERS_H
#define DIRECTX_DXIL_BARRIERS_H

#include "DirectX/DXIL/Entry.h"

namespace SPIRV::DXIL {

/// These loads, stores and calls access one buffer or image.
struct DeviceAccesses {
  llvm::StringRef Name;
  llvm::SmallVector<llvm::Instruction *> All;
};

/// The back end has a barrier for group-shared memory alone. This puts that in
/// place of each barrier on buffers, or refuses one where it would not do.
llvm::Error lowerBufferBarriers(
    llvm::Function &Entry, llvm::ArrayRef<DeviceAccesses> Resources,
    llvm::function_ref<bool(const llvm::Instruction &)> IsSharedStore);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_BARRIERS_H
