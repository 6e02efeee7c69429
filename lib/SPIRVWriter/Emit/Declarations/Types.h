//===- Types.h - LLVM types to SPIR-V types -------------------------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_TYPES_H
#define SPIRVWRITER_EMIT_DECLARATIONS_TYPES_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class FixedVectorType;
class StructType;
class TargetExtType;
class Type;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

/// A type that SPIR-V lacks is reported, and i32 stands in for it.
class TypeWriter {
public:
  explicit TypeWriter(ModuleWriter &W);

  /// An opaque pointer points to i8, and a TypedPointerType to its element.
  Id get(llvm::Type *Ty) {
    Id Known = Types.lookup(Ty);
    return Known ? Known : add(Ty);
  }
  Id integer(unsigned Width);
  bool has(llvm::Type *Ty) const { return Types.contains(Ty); }
  /// Returns the type \p Pointer, scalar or vector, pointing to \p Pointee.
  Id pointerLike(llvm::Type *Pointer, Id Pointee);
  /// Returns a typed scalar pointer, even where untyped pointers are in use.
  Id typedPointerLike(llvm::Type *Pointer, Id Pointee);
  /// Returns an untyped pointer type instead if those are in use.
  Id pointerTo(Id Pointee, StorageClass Storage);
  /// Returns the pointee of a pointer type or a vector of one, and zero for any
  /// other type or an untyped pointer.
  Id pointeeOf(Id Type) const;
  Id vectorOf(Id Element, const llvm::FixedVectorType &Shape);
  StorageClass storageOf(unsigned AddressSpace);

  bool usesUntypedPointers() const { return IsUntyped; }

private:
  Id add(llvm::Type *Ty);
  Id translate(llvm::Type *Ty);
  Id translateStruct(llvm::StructType &Struct);
  Id translateOpaque(llvm::TargetExtType &Opaque);
  Id refuse(const llvm::Type &Ty);

  ModuleWriter &W;
  llvm::DenseMap<llvm::Type *, Id> Types;
  /// This cache by pointee and storage class is faster than the builder's.
  llvm::DenseMap<std::pair<Id, Word>, Id> Pointers;
  unsigned Depth = 0;
  bool IsUntyped;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_TYPES_H
