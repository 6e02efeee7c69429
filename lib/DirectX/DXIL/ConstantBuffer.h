//===- ConstantBuffer.h - The buffer of a kernel's values -----------------===//

#ifndef DIRECTX_DXIL_CONSTANTBUFFER_H
#define DIRECTX_DXIL_CONSTANTBUFFER_H

#include "DirectX/DXIL/Entry.h"

namespace SPIRV::DXIL {

/// Packs as Direct3D does. The handle's type depends on every member, so each
/// is a placeholder call until emit().
class ConstantBuffer {
public:
  static constexpr uint32_t MaxBytes = 65536;

  /// A struct, and each element of an array, starts a row of 16 bytes.
  void startRow() { Next = llvm::alignTo(Next, RowBytes); }
  /// Adds a scalar or a vector, and records its place in \p Where.
  llvm::Value *add(llvm::IRBuilderBase &B, llvm::Type *Ty, Binding &Where);
  uint32_t end() const { return Next; }

  /// Binds the buffer and loads the members. Returns null if none is used.
  llvm::CallInst *emit(llvm::Function &Entry);
  uint32_t size() const { return Size; }

private:
  static constexpr uint32_t RowBytes = 16;

  struct Member {
    uint32_t Offset;
    /// The buffer declares a type that is narrower than a word as words.
    llvm::Type *Declared;
    llvm::WeakVH Placeholder;
  };

  llvm::Type *layoutType(llvm::LLVMContext &Context) const;

  std::vector<Member> Members;
  uint32_t Next = 0, Size = 0;
};

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_CONSTANTBUFFER_H
