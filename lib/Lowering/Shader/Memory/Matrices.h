//===- Matrices.h - Native cooperative matrices in a shader's memory ------===//

#ifndef LOWERING_SHADER_MEMORY_MATRICES_H
#define LOWERING_SHADER_MEMORY_MATRICES_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Returns whether \p V is OpCooperativeMatrixLoadKHR or its store.
bool isMatrixAccess(const llvm::Value &V);
/// Returns the type that the stride of such an access counts.
llvm::Type *strideUnitOfAccess(llvm::Instruction &Access);
/// Emits \p Access again, for \p Address in an array of \p Unit. Returns the
/// matrix that is loaded, or null.
llvm::Value *redirectMatrixAccess(llvm::Instruction &Access,
                                  llvm::Value *Address, llvm::Type *Unit);

/// Moves the matrices in the allocas of \p F into variables of their own. What
/// else those hold is left to lowerVariables.
void lowerMatrixVariables(llvm::Function &F, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_MATRICES_H
