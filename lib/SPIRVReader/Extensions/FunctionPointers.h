//===- FunctionPointers.h - Reading indirect calls ------------------------===//

#ifndef SPIRVREADER_EXTENSIONS_FUNCTIONPOINTERS_H
#define SPIRVREADER_EXTENSIONS_FUNCTIONPOINTERS_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

/// Functions are declared after constants, so this returns a placeholder.
llvm::Expected<llvm::Constant *>
readFunctionPointer(ReaderState &R, const Inst &I, llvm::Type *Ty);
/// Replaces the placeholders. No constant may be looked up by id afterwards.
llvm::Error resolveFunctionPointers(ReaderState &R);

llvm::Expected<llvm::Value *> readIndirectCall(ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_FUNCTIONPOINTERS_H
