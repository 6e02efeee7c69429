//===- Emulation.h - The parts of the emulation of matrices ---------------===//

#ifndef LOWERING_MATRICES_EMULATION_EMULATION_H
#define LOWERING_MATRICES_EMULATION_EMULATION_H

#include "Lowering/Matrices/Emulation/ShareBuilder.h"

namespace SPIRV {

/// \name Accesses.cpp
/// @{
/// Reads one element of the matrix that \p Load loads, whoever owns it.
llvm::Value *readElement(ShareBuilder &B, const MatrixAccess &Load,
                         llvm::Value *Row, llvm::Value *Column);
void emulateLoad(ShareBuilder &B, const MatrixAccess &Load);
/// With \p Synchronizes, the group meets before and after the store.
void emulateStore(ShareBuilder &B, const MatrixAccess &Store,
                  bool Synchronizes);
void emulateCheckedConstruction(ShareBuilder &B, llvm::CallInst &Call);
/// @}

/// The loads of A and B that a product may repeat, in place of an exchange of
/// their elements between work-items.
using FactorLoads = std::array<std::optional<MatrixAccess>, 2>;

/// The group exchanges elements through these variables in local memory, one
/// for each type.
using ExchangeBuffers = llvm::DenseMap<llvm::Type *, llvm::GlobalVariable *>;

// Products.cpp
void emulateProduct(ShareBuilder &B, llvm::CallInst &Call,
                    const FactorLoads &Loads, ExchangeBuffers &Buffers);

/// Emulates what treats each element on its own (Elements.cpp).
void emulateElementwise(ShareBuilder &B, const MatrixCall &Given);

/// Replaces each matrix type that is left with that of its share
/// (ShareTypes.cpp).
void replaceMatrixTypes(llvm::Module &M, const GroupSizes &Sizes,
                        MatrixContext &Context);

} // namespace SPIRV

#endif // LOWERING_MATRICES_EMULATION_EMULATION_H
