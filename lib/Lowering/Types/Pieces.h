//===- Pieces.h - Taking values apart and putting them together -----------===//

#ifndef LOWERING_TYPES_PIECES_H
#define LOWERING_TYPES_PIECES_H

#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

using Values = llvm::SmallVector<llvm::Value *, 4>;

/// Counts the members of an aggregate or the lanes of a vector. A scalar has 1.
uint64_t elementCount(const llvm::Type *Ty);
llvm::Type *elementType(llvm::Type *Ty, unsigned Index);

/// Folds constants, so that the same code serves instructions and initializers,
/// and remembers the instructions that it makes.
class PieceBuilder : public llvm::IRBuilder<llvm::TargetFolder,
                                            llvm::IRBuilderCallbackInserter> {
public:
  PieceBuilder(llvm::LLVMContext &Context, const llvm::DataLayout &Layout);

  llvm::Value *element(llvm::Value *Whole, unsigned Index);
  Values elements(llvm::Value *Whole);
  llvm::Value *assemble(llvm::Type *Ty, llvm::ArrayRef<llvm::Value *> Elements);

  /// Cuts \p Width bits out of \p Pieces, which are scalars of one type, the
  /// lowest first. Bits past the last are zero.
  llvm::Value *bitsOf(llvm::ArrayRef<llvm::Value *> Pieces, uint64_t Start,
                      unsigned Width);
  /// Reads the bits of \p Pieces as scalars of \p Ty, and returns one of those.
  llvm::Value *reinterpret(llvm::ArrayRef<llvm::Value *> Pieces, llvm::Type *Ty,
                           uint64_t Index);

  /// Reads or writes \p Offset bytes into what \p Whole accesses.
  llvm::Value *loadPiece(llvm::LoadInst &Whole, llvm::Type *Ty,
                         uint64_t Offset);
  void storePiece(llvm::StoreInst &Whole, llvm::Value *Piece, uint64_t Offset);

  /// Folds and deletes what it can of the new instructions. Their function must
  /// be whole again.
  void tidy();

  const llvm::DataLayout &layout() const { return Layout; }
  llvm::ArrayRef<llvm::Instruction *> created() const { return Created; }

private:
  llvm::Value *offsetPointer(llvm::Value *Pointer, uint64_t Offset);

  const llvm::DataLayout &Layout;
  std::vector<llvm::Instruction *> Created;
};

} // namespace SPIRV

#endif // LOWERING_TYPES_PIECES_H
