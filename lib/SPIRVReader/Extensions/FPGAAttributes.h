//===- FPGAAttributes.h - Hints on functions and kernels ------------------===//

#ifndef SPIRVREADER_EXTENSIONS_FPGAATTRIBUTES_H
#define SPIRVREADER_EXTENSIONS_FPGAATTRIBUTES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Gives a function or a variable the metadata for \p Decorate, if it has any.
void readFPGADecoration(ReaderState &R, const OpDecorate &Decorate,
                        llvm::Value &Target);

/// Gives \p Kernel the lists that describe its \p Parameters.
void readFPGAParameters(ReaderState &R, llvm::ArrayRef<Id> Parameters,
                        llvm::Function &Kernel);

llvm::Error readKernelInterface(ReaderState &R, const OpExecutionMode &Mode,
                                llvm::Function &Kernel);

/// Reads OpFPGARegINTEL as an annotation.
llvm::Expected<llvm::Value *> readFPGAReg(ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_FPGAATTRIBUTES_H
