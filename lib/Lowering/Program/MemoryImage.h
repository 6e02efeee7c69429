//===- MemoryImage.h - The bytes of a variable, while code is evaluated ---===//

#ifndef LOWERING_PROGRAM_MEMORYIMAGE_H
#define LOWERING_PROGRAM_MEMORYIMAGE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"

#include <map>
#include <optional>
#include <vector>

namespace SPIRV {

/// A pointer, or an integer of its size, holds a symbol plus an offset.
struct SymbolicAddress {
  static std::optional<SymbolicAddress> of(llvm::Constant *Value,
                                           const llvm::DataLayout &Layout);
  /// Returns null if SPIR-V has no such constant.
  llvm::Constant *as(llvm::Type *Ty, const llvm::DataLayout &Layout) const;

  /// This is null for a plain number.
  llvm::GlobalValue *Base = nullptr;
  uint64_t Offset = 0;
};

/// Each access must be in bounds. One fails if it would split an address, as
/// only the driver knows its bytes. What is undefined becomes zero.
class MemoryImage {
public:
  MemoryImage(const llvm::DataLayout &Layout, uint64_t Size)
      : Layout(&Layout), Bytes(Size) {}

  uint64_t size() const { return Bytes.size(); }

  llvm::Constant *read(uint64_t Offset, llvm::Type *Ty) const;
  bool write(uint64_t Offset, llvm::Constant *Value);
  bool fill(uint64_t Offset, uint64_t Size, uint8_t Byte);
  /// \p Source may be this image, and the ranges may overlap.
  bool copy(uint64_t Offset, const MemoryImage &Source, uint64_t From,
            uint64_t Size);

  /// Replaces the addresses of the selected symbols with null.
  void clearAddresses(llvm::function_ref<bool(llvm::GlobalValue &)> IsDead);

  /// Returns the image as a constant. Its type differs from \p Preferred if
  /// that would lose bytes, as when another member of a union was written.
  llvm::Constant *contents(llvm::Type *Preferred) const;

private:
  uint64_t sizeOf(llvm::Constant *Address) const {
    return Layout->getTypeStoreSize(Address->getType());
  }
  bool splitsAddress(uint64_t Offset) const;
  bool place(uint64_t Offset, llvm::Constant *Value);
  llvm::Constant *readScalar(uint64_t Offset, llvm::Type *Ty) const;

  const llvm::DataLayout *Layout;
  /// The bytes that an address occupies are zero here.
  std::vector<uint8_t> Bytes;
  std::map<uint64_t, llvm::Constant *> Addresses;
};

} // namespace SPIRV

#endif // LOWERING_PROGRAM_MEMORYIMAGE_H
