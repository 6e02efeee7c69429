//===- MatrixSteps.h - The steps on cooperative matrices ------------------===//
//
// Matrices.cpp gives their order.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_MATRICES_MATRIXSTEPS_H
#define LOWERING_MATRICES_MATRIXSTEPS_H

#include "Lowering/Matrices/MatrixIR.h"

namespace SPIRV {

/// \name Checks.cpp
/// @{
void checkMatrixTypes(llvm::Module &M, MatrixContext &Context);
void checkMatrixCalls(llvm::Module &M, MatrixContext &Context, Rigor How);
/// Checks what only a driver needs, and not the emulation.
void checkNativeMatrices(llvm::Module &M, MatrixContext &Context);
/// @}

/// Rewrites the calls that front ends make, but that the extension lacks. Each
/// load and store gets a name that says what its stride counts.
void canonicalizeMatrixCalls(llvm::Module &M, MatrixContext &Context);

/// Gives whatever copies a matrix the matrix's type.
void typeMatrixCopies(llvm::Module &M, MatrixContext &Context);

/// Replaces byte offsets with members and indices, in each object that holds a
/// matrix. The pointer of an access chain becomes a getelementptr whose result
/// is the matrix.
void typeMatrixAddresses(llvm::Module &M, MatrixContext &Context);

/// Readies native matrices for lowerForVulkan.
void prepareMatricesForShader(llvm::Module &M, MatrixContext &Context);

void emulateMatrices(llvm::Module &M, MatrixContext &Context);

} // namespace SPIRV

#endif // LOWERING_MATRICES_MATRIXSTEPS_H
