//===- Shader.h - Steps that a shader target needs ------------------------===//

#ifndef LOWERING_SHADER_SHADER_H
#define LOWERING_SHADER_SHADER_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Returns the defined functions, each after those that it calls. Recursion is
/// reported with its cycle, and leaves the order incomplete.
llvm::SmallVector<llvm::Function *> orderCalleesFirst(llvm::Module &M,
                                                      Reporter &Report);

/// Removes the calls that only guide an optimizer.
void dropHintCalls(llvm::Function &F);
/// Removes all that only guides an optimizer, and copies each byval argument.
void stripHints(llvm::Function &F);
/// Promotes variables to values, infers address spaces, and folds constants.
void simplify(llvm::Function &F);
/// Inlines the functions that handle images or samplers, and most that take
/// pointers which may lead to private or local memory.
void inlineForMemory(llvm::Module &M, Reporter &Report);

/// Gives each loop and selection a merge block, as ShaderIR::Merge. Each loop
/// must have one entry. No block is copied.
void structurize(llvm::Function &F, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_SHADER_SHADER_H
