//===- Access.h - Loads, stores and atomics, seen alike -------------------===//

#ifndef LOWERING_SHADER_MEMORY_ACCESS_H
#define LOWERING_SHADER_MEMORY_ACCESS_H

#include "Lowering/Shader/Memory/Matrices.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"

namespace SPIRV {

/// This is a view of an instruction that reads or writes through one pointer.
class MemoryUse {
public:
  explicit MemoryUse(llvm::Instruction &I) : I(&I) {}

  static bool covers(const llvm::Value &V) {
    return llvm::isa<llvm::LoadInst, llvm::StoreInst, llvm::AtomicRMWInst,
                     llvm::AtomicCmpXchgInst>(V) ||
           isMatrixAccess(V);
  }

  /// The load or store of a matrix reaches many values of its type().
  bool isOfMatrix() const { return llvm::isa<llvm::CallInst>(I); }

  llvm::Instruction &instruction() const { return *I; }
  llvm::Use &pointer() const {
    return I->getOperandUse(llvm::isa<llvm::StoreInst>(I));
  }
  unsigned space() const {
    return pointer()->getType()->getPointerAddressSpace();
  }
  /// Returns the type in memory.
  llvm::Type *type() const {
    if (isOfMatrix())
      return strideUnitOfAccess(*I);
    if (llvm::isa<llvm::LoadInst>(I))
      return I->getType();
    return I->getOperand(!llvm::isa<llvm::StoreInst>(I))->getType();
  }
  /// Lowering has left only atomics that are aligned to their size.
  llvm::Align alignment() const {
    if (I->isAtomic() || isOfMatrix())
      return llvm::Align(I->getDataLayout().getTypeStoreSize(type()));
    return llvm::getLoadStoreAlignment(I);
  }

private:
  llvm::Instruction *I;
};

/// A load or store of more bytes would become too many instructions.
inline constexpr uint64_t LargestAccess = 1 << 16;

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_ACCESS_H
