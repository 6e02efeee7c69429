//===- CooperativeMatrix.h - Cooperative matrices -------------------------===//
//
// A matrix of SPV_KHR_cooperative_matrix is a target type, so whatever works on
// one becomes a __spirv_ call.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_EXTENSIONS_COOPERATIVEMATRIX_H
#define SPIRVREADER_EXTENSIONS_COOPERATIVEMATRIX_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

llvm::Expected<llvm::Type *> readCooperativeMatrixType(ReaderState &R,
                                                       const Inst &I);

bool isCooperativeMatrixConstant(const SPIRVModule &M, const Inst &I);
llvm::Expected<llvm::Constant *>
readCooperativeMatrixConstant(ReaderState &R, const Inst &I, llvm::Type *Ty);

/// Returns whether \p I does more with a matrix than to move it.
bool worksOnCooperativeMatrix(const SPIRVModule &M, const Inst &I);
bool breaksCooperativeMatrixRule(const SPIRVModule &M, const Inst &I);
llvm::Expected<llvm::Value *> readCooperativeMatrixInst(ReaderState &R,
                                                        const Inst &I);

/// Makes the calls convergent, and checks where matrices are kept.
llvm::Error finishCooperativeMatrices(ReaderState &R);

/// Returns null unless \p Ty is a matrix.
llvm::Type *componentOfMatrix(llvm::Type *Ty);

/// \name The last step of a path that leads through aggregates into a matrix.
/// @{
llvm::Value *extractFromMatrix(ReaderState &R, llvm::Value *Matrix,
                               llvm::Value *Index);
llvm::Value *insertIntoMatrix(ReaderState &R, llvm::Value *Matrix,
                              llvm::Value *Component, llvm::Value *Index);
llvm::Expected<llvm::Value *>
addressInMatrix(ReaderState &R, Op Chain, llvm::Value *Address,
                llvm::Type *Matrix, llvm::ArrayRef<llvm::Value *> Indices);
/// @}

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_COOPERATIVEMATRIX_H
