//===- Matrices.h - Linear algebra, on arrays of column vectors -----------===//

#ifndef SPIRVREADER_CODE_MATRICES_H
#define SPIRVREADER_CODE_MATRICES_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

llvm::Expected<llvm::Value *> readTimesScalar(ReaderState &R,
                                              const ResolvedInst &I);
llvm::Expected<llvm::Value *> readMatrixProduct(ReaderState &R,
                                                const ResolvedInst &I);
llvm::Expected<llvm::Value *> readTranspose(ReaderState &R,
                                            const ResolvedInst &I);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_MATRICES_H
