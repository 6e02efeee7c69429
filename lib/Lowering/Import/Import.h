//===- Import.h - Steps for languages other than OpenCL C -----------------===//

#ifndef LOWERING_IMPORT_IMPORT_H
#define LOWERING_IMPORT_IMPORT_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Whether a kernel uses a pointer from the host that is in address space 0,
/// which can then only mean any memory.
bool kernelsTakeFlatPointers(llvm::Module &M);
void retypeKernelParameters(llvm::Module &M);
void checkDataLayout(llvm::Module &M, StepContext Context);
void castCallsOfMergedFunctions(llvm::Module &M);
void dropUnreachedSymbols(llvm::Module &M);
void lowerVariadics(llvm::Module &M, StepContext Context);
void lowerFunctionPointers(llvm::Module &M, StepContext Context);
void trapLibraryFailures(llvm::Module &M);
void lowerPrintfCalls(llvm::Module &M, StepContext Context);
void lowerDynamicSharedMemory(llvm::Module &M, StepContext Context);
void passLocalVariables(llvm::Module &M, StepContext Context);
void warnOfFlatImports(const llvm::Module &M, Reporter &Report);
void lowerFlatPointers(llvm::Module &M);
void copyConstantTables(llvm::Module &M);
void packLongSignatures(llvm::Module &M);
void dropUnusableDeclarations(llvm::Module &M, const Environment &Env);

/// Erases \p Abandoned and the symbols that they reach, except for those that
/// are still used, or that another module or the host may need.
void dropOrphans(llvm::Module &M, llvm::ArrayRef<llvm::Constant *> Abandoned);

bool isEmptyAssembly(const llvm::Instruction &I);
void removeEmptyAssembly(llvm::Function &F, StepContext Context);

/// These finish lowerVariadics, as a va_list may be passed to any function.
bool usesArgumentList(const llvm::Instruction &I);
void expandArgumentLists(llvm::Function &F, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_IMPORT_IMPORT_H
