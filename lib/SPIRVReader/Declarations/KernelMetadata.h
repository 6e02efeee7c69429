//===- KernelMetadata.h - Argument info and execution modes ---------------===//

#ifndef SPIRVREADER_DECLARATIONS_KERNELMETADATA_H
#define SPIRVREADER_DECLARATIONS_KERNELMETADATA_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Gives each kernel the metadata that clang would.
llvm::Error readKernelMetadata(ReaderState &R);

/// Adds !{ptr kernel, i32 mode, parameters...} to !spirv.ExecutionMode.
llvm::Error keepExecutionMode(ReaderState &R, const OpExecutionMode &Mode,
                              llvm::Function &F);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_KERNELMETADATA_H
