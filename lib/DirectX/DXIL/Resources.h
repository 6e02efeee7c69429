//===- Resources.h - What the steps that bind resources share -------------===//

#ifndef DIRECTX_DXIL_RESOURCES_H
#define DIRECTX_DXIL_RESOURCES_H

#include "DirectX/DXIL/ConstantBuffer.h"

#include "llvm/ADT/MapVector.h"

namespace SPIRV::DXIL {

/// The global that stands for each buffer or local argument, in their order.
using BoundMemory = llvm::MapVector<llvm::GlobalVariable *, Binding *>;

struct Resources {
  /// Returns the next register of class u if \p IsWritten, and otherwise of t.
  uint32_t takeRegister(bool IsWritten) { return NextRegister[IsWritten]++; }

  Manifest Bindings;
  ConstantBuffer Constants;
  BoundMemory Bound;
  /// A handle is gone at the end if its buffer turns out to be unused.
  llvm::SmallVector<std::pair<llvm::WeakVH, Binding *>> Handles, ImageHandles;
  uint32_t NextRegister[2] = {};
};

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_RESOURCES_H
