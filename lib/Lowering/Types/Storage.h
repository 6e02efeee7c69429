//===- Storage.h - A legal type for the bytes of an illegal one -----------===//

#ifndef LOWERING_TYPES_STORAGE_H
#define LOWERING_TYPES_STORAGE_H

#include "Lowering/Types/Pieces.h"
#include "Lowering/Types/Types.h"

namespace SPIRV {

/// A storage type has the size of the original and holds the same bytes, but it
/// may be less aligned. It depends on the type alone, so that modules that are
/// translated apart agree on it.
class Storage {
public:
  Storage(const llvm::DataLayout &Layout, TypeScan &Scan)
      : Layout(Layout), Scan(Scan) {}

  llvm::Type *inMemory(llvm::Type *Ty);
  /// A variable or an alloca needs an address even if its type is empty.
  llvm::Type *ofObject(llvm::Type *Ty);
  /// Only for a parameter or a result may the size and offsets change.
  llvm::Type *inSignature(llvm::Type *Ty);

  /// \p Stored is a storage type of \p V's type.
  llvm::Value *pack(PieceBuilder &B, llvm::Value *V, llvm::Type *Stored);
  llvm::Value *unpack(PieceBuilder &B, llvm::Value *V, llvm::Type *Original);

private:
  llvm::Type *inRegisters(llvm::Type *Ty);
  llvm::Type *ofLeaf(llvm::Type *Ty);
  llvm::Type *ofStruct(llvm::StructType *Struct);
  llvm::Type *inGroups(llvm::StructType *Long);
  bool isEmpty(llvm::Type *Ty) const {
    return Layout.getTypeAllocSize(Ty).isZero();
  }
  unsigned storedIndex(llvm::Type *Original, llvm::Type *Stored,
                       unsigned Index);

  const llvm::DataLayout &Layout;
  TypeScan &Scan;
  llvm::DenseMap<llvm::Type *, llvm::Type *> Known;
  /// This maps each result of inGroups to the struct that it was given.
  llvm::DenseMap<llvm::Type *, llvm::Type *> Ungrouped;
};

} // namespace SPIRV

#endif // LOWERING_TYPES_STORAGE_H
