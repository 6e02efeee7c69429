//===- Reach.h - The bytes that the uses of a pointer may touch -----------===//

#ifndef DIRECTX_DXIL_MEMORY_REACH_H
#define DIRECTX_DXIL_MEMORY_REACH_H

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"

namespace SPIRV::DXIL {

/// An access at Fixed plus a multiple of Stride. A use that is not understood
/// reads and writes anything.
struct Reach {
  llvm::Use *Pointer;
  int64_t Fixed;
  /// The stride is 0 if no index is a variable.
  uint64_t Stride;
  llvm::ConstantRange Starts;
  /// Only a plain load or store has a type.
  llvm::Type *Ty = nullptr;
  int64_t Bytes = 1;
  bool Reads = true, Writes = true;

  bool mayTouch(int64_t Begin, int64_t End) const;
};

llvm::SmallVector<Reach> findReaches(llvm::Value *Base,
                                     const llvm::DataLayout &Layout);

bool holdsPointer(llvm::Type *Ty);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_REACH_H
