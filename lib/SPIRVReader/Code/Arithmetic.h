//===- Arithmetic.h - Arithmetic, logic and comparisons -------------------===//

#ifndef SPIRVREADER_CODE_ARITHMETIC_H
#define SPIRVREADER_CODE_ARITHMETIC_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

llvm::Expected<llvm::Value *> readUnary(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readBinary(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readModulo(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readCarry(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readComparison(ReaderState &R,
                                             const ResolvedInst &I);
llvm::Expected<llvm::Value *> readSelect(ReaderState &R, const ResolvedInst &I);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_ARITHMETIC_H
