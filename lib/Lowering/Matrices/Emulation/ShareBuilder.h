//===- ShareBuilder.h - Emits code on a work-item's share of a matrix -----===//
//
// Each value of a matrix type lives in a variable of its own, its slot, so that
// loops can index it.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_MATRICES_EMULATION_SHAREBUILDER_H
#define LOWERING_MATRICES_EMULATION_SHAREBUILDER_H

#include "Lowering/Matrices/ControlFlow.h"
#include "Lowering/Matrices/Emulation/GroupSizes.h"

namespace SPIRV {

/// One object serves one function. Indices and sizes are of type i32.
class ShareBuilder : public llvm::IRBuilder<> {
public:
  ShareBuilder(llvm::Function &F, const GroupSizes &Sizes,
               MatrixContext &Matrices);

  /// \name The group
  /// @{
  /// Returns zero if the size is known only at run time.
  unsigned knownSize(Scope Group) const { return Sizes.sizeIn(F, Group); }
  llvm::Value *size(Scope Group) { return identify(Group).Size; }
  llvm::Value *ownNumber(Scope Group) { return identify(Group).Number; }
  /// Waits for the group, and orders its accesses to the \p Memory that a mask
  /// of MemorySemantics names.
  void barrier(Scope Group, Word Memory);
  /// @}

  /// \name This work-item's elements
  /// @{
  llvm::Value *length(const MatrixType &Matrix);
  /// Returns how many elements it has in each row, or zero if that varies.
  unsigned perRow(const MatrixType &Matrix) const;
  /// Returns the row and the column of its element \p Index.
  std::pair<llvm::Value *, llvm::Value *> position(const MatrixType &Matrix,
                                                   llvm::Value *Index);
  void forEachOwn(const MatrixType &Matrix,
                  llvm::function_ref<void(llvm::Value *Index)> Body) {
    repeat(length(Matrix), Body);
  }
  /// @}

  /// \name Shares in memory
  /// @{
  llvm::AllocaInst *createArray(llvm::Type *Element, uint64_t Length);
  /// Makes a share of \p Matrix, but with elements of the type \p Element.
  llvm::AllocaInst *createShare(const MatrixType &Matrix, llvm::Type *Element) {
    return createArray(Element, Sizes.shareOf(Matrix)->getNumElements());
  }
  llvm::Value *addressIn(llvm::Value *Share, const MatrixType &Matrix,
                         llvm::Value *Index);
  llvm::Value *get(llvm::AllocaInst *Array, llvm::Value *Index);
  void set(llvm::AllocaInst *Array, llvm::Value *Index, llvm::Value *Element);
  void copy(const MatrixType &Matrix, llvm::Value *To, llvm::Value *From);
  /// Keeps an index that a program gives within the share.
  llvm::Value *bounded(const MatrixType &Matrix, llvm::Value *Index);
  /// @}

  /// \name Slots
  /// @{
  /// Notes that the emulation of \p Made is to fill its slot, which is \p Slot
  /// or a new one.
  void assignSlot(llvm::Instruction &Made, llvm::AllocaInst *Slot = nullptr);
  /// A value that was assigned no slot gets one, and is stored where it is
  /// made.
  llvm::AllocaInst *slotOf(llvm::Value *Matrix);
  /// @}

  static constexpr unsigned MostCopies = 16;
  /// Emits a copy of \p Body for each index if they are few, and else a loop.
  /// With constant indices, a driver keeps a share in registers.
  void repeat(llvm::Value *Count,
              llvm::function_ref<void(llvm::Value *Index)> Body);
  llvm::Value *builtin(const Operation &What, llvm::Type *Result,
                       llvm::ArrayRef<llvm::Value *> Arguments);

  llvm::Function &F;
  MatrixContext &Matrices;

private:
  struct Identity {
    llvm::Value *Size = nullptr, *Number = nullptr;
    /// Both are known after this, at the start of the function.
    llvm::Instruction *Last = nullptr;
  };
  const Identity &identify(Scope Group);
  Identity identifyInWorkGroup();
  llvm::Instruction &startOfCode();

  const GroupSizes &Sizes;
  Identity InSubGroup, InWorkGroup;
  /// The key is a scope and a number of elements.
  llvm::DenseMap<std::pair<Word, uint64_t>, llvm::Value *> Lengths;
  llvm::DenseMap<llvm::Value *, llvm::AllocaInst *> Slots;
};

} // namespace SPIRV

#endif // LOWERING_MATRICES_EMULATION_SHAREBUILDER_H
