//===- ConstantWriter.h - The bytes of a constant -------------------------===//

#ifndef LOWERING_SHADER_MEMORY_CONSTANTWRITER_H
#define LOWERING_SHADER_MEMORY_CONSTANTWRITER_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/Constants.h"

#include <optional>

namespace SPIRV {

/// This is a number, plus so many times the address of a buffer.
struct Relocatable {
  llvm::APInt Number;
  int Bases = 0;
};

struct ConstantWriter {
  /// Returns the bits of the scalar \p C, if they can be known.
  std::optional<Relocatable> evaluate(llvm::Constant &C,
                                      unsigned Depth = 0) const;
  /// Writes \p C over zeros at \p Offset. Fails if a part cannot be known.
  bool write(llvm::Constant &C, llvm::MutableArrayRef<uint8_t> Bytes,
             uint64_t Offset) const;

  const llvm::DataLayout &Layout;
  /// Without this, no variable has an address.
  llvm::function_ref<std::optional<uint64_t>(llvm::GlobalVariable &)>
      AddressOf = {};
  /// With this, addresses count from the start of a buffer, and each is passed
  /// on instead of being written.
  llvm::function_ref<void(uint64_t Target, uint64_t Offset, uint64_t Size)>
      Relocate = {};
};

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_CONSTANTWRITER_H
