//===- Packing.h - Values as the units that hold their bytes --------------===//

#ifndef LOWERING_SHADER_MEMORY_PACKING_H
#define LOWERING_SHADER_MEMORY_PACKING_H

#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// Most of the shifts and casts that memory needs turn out to do nothing, and
/// this builder leaves those out.
class FoldingBuilder : public llvm::IRBuilder<llvm::InstSimplifyFolder> {
public:
  explicit FoldingBuilder(llvm::Instruction *Before)
      : IRBuilder(Before->getContext(),
                  llvm::InstSimplifyFolder(Before->getDataLayout())) {
    SetInsertPoint(Before);
  }
};

struct Part {
  llvm::Type *Ty;
  uint64_t Offset;
};

/// Returns the elements of a struct, an array or a vector, and none for another
/// type.
llvm::SmallVector<Part> partsOf(llvm::Type *Ty, const llvm::DataLayout &Layout);

/// Cuts values into units of 1 to 8 bytes, and puts them together again.
/// Offsets count bytes from the first unit.
struct Packer {
  llvm::Value *join(llvm::Type *Ty, llvm::ArrayRef<llvm::Value *> Units,
                    uint64_t Offset = 0);
  /// Adds the bits of \p V to \p Units, which are integers of one type. The
  /// bits above a unit's size are unspecified.
  void split(llvm::Value *V, llvm::MutableArrayRef<llvm::Value *> Units,
             uint64_t Offset = 0);

  llvm::IRBuilderBase &B;
  const llvm::DataLayout &Layout;
  uint64_t UnitBytes;
};

/// Casts between numbers or pointers of one size.
llvm::Value *castBits(llvm::IRBuilderBase &B, llvm::Value *V, llvm::Type *Ty);

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_PACKING_H
