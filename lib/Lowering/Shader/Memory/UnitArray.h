//===- UnitArray.h - A variable that is accessed in units of one type -----===//

#ifndef LOWERING_SHADER_MEMORY_UNITARRAY_H
#define LOWERING_SHADER_MEMORY_UNITARRAY_H

#include "Lowering/Shader/Memory/Access.h"

namespace SPIRV {

/// Returns the type of the elements that serve all \p Accesses, whose offsets
/// are multiples of \p Granule bytes. That is their own type if they agree, and
/// otherwise a word. Returns null if opaque types are mixed with others.
llvm::Type *chooseUnit(llvm::ArrayRef<MemoryUse> Accesses, uint64_t Granule,
                       bool IsShared, llvm::LLVMContext &Context);

struct UnitArray {
  /// Replaces \p Access with accesses of units. Its i32 \p Offset counts in
  /// \p Granule bytes, which divides the size of a unit.
  void lower(MemoryUse Access, llvm::Value *Offset, uint64_t Granule) const;

  /// This is an alloca or a global, of type Held.
  llvm::Value *Variable;
  /// This is an array of Unit, or just one.
  llvm::Type *Held;
  llvm::Type *Unit;
  /// Other work-items may be writing the rest of a unit.
  bool IsShared;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_UNITARRAY_H
