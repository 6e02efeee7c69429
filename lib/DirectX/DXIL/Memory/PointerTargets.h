//===- PointerTargets.h - The objects that each pointer may be in ---------===//

#ifndef DIRECTX_DXIL_MEMORY_POINTERTARGETS_H
#define DIRECTX_DXIL_MEMORY_POINTERTARGETS_H

#include "Lowering/Shader/Memory/Access.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/IR/Function.h"

namespace SPIRV::DXIL {

/// Follows addresses through all values, integers and memory included.
class PointerTargets {
public:
  /// \p Objects are the allocas and variables of \p Entry.
  PointerTargets(llvm::Function &Entry, llvm::ArrayRef<llvm::Value *> Objects);

  llvm::SmallVector<llvm::Value *, 2> of(const llvm::Value *Pointer) const;
  /// Whether \p Pointer may be made of a number that is no object's address.
  bool mayBeForeign(const llvm::Value *Pointer) const;

private:
  /// Each object has a bit, and so has what is foreign.
  using Set = llvm::SmallBitVector;

  /// These describe the bytes of an object.
  struct Contents {
    /// It may hold addresses in these objects.
    Set Targets;
    llvm::SmallSetVector<llvm::Value *, 4> Readers;
  };

  void add(llvm::Value *V, const Set &More);
  void visit(MemoryUse Access);
  void follow(llvm::Use &U, const Set &Targets);
  void propagate();

  llvm::SmallVector<llvm::Value *> Objects;
  llvm::DenseMap<const llvm::Value *, Set> Sets;
  llvm::SmallVector<Contents, 0> Memory;
  llvm::SmallVector<llvm::Value *> Pending;
};

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_POINTERTARGETS_H
