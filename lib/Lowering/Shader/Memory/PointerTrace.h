//===- PointerTrace.h - What each pointer points into, and where ----------===//

#ifndef LOWERING_SHADER_MEMORY_POINTERTRACE_H
#define LOWERING_SHADER_MEMORY_POINTERTRACE_H

#include "Lowering/Shader/Memory/Access.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/ValueHandle.h"

#include <vector>

namespace SPIRV {

/// These objects are mixed by a phi, a select or a comparison, and no others.
struct ObjectGroup {
  llvm::SmallVector<llvm::Value *, 1> Objects;
  /// These instructions compute pointers into the objects.
  llvm::SmallVector<llvm::Instruction *> Addresses;
  llvm::SmallVector<MemoryUse> Accesses;
  llvm::SmallVector<llvm::ICmpInst *, 0> Comparisons;
  /// This power of two divides the distance of each address from its object.
  uint64_t Granule = 1 << 16;
  /// This is an instruction that uses an address as a value, or mixes it with
  /// a pointer of unknown origin. Without one, the lists above are complete.
  llvm::Instruction *Escape = nullptr;
};

/// Follows the uses of \p Objects, which are allocas and variables. Each use
/// must be an instruction in a reachable block.
std::vector<ObjectGroup> tracePointers(llvm::ArrayRef<llvm::Value *> Objects);

/// Computes an i32 beside each pointer of a group that does not escape.
class OffsetBuilder {
public:
  /// \p Starts has the offset of each object. Offsets count in \p Granule
  /// bytes, which must divide that of the group.
  OffsetBuilder(const ObjectGroup &Group, llvm::ArrayRef<llvm::Value *> Starts,
                uint64_t Granule);

  llvm::Value *offsetOf(llvm::Value *Pointer) const;
  /// Compares offsets instead of pointers, and erases the addresses. The
  /// accesses must have been replaced.
  void finish();

private:
  void compute(llvm::Instruction &Root);
  llvm::Value *build(llvm::Instruction &Address);

  const ObjectGroup &Group;
  uint64_t Granule;
  /// An index may be a load that is yet to be replaced.
  llvm::DenseMap<llvm::Value *, llvm::WeakTrackingVH> Offsets;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_POINTERTRACE_H
