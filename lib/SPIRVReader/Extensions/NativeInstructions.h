//===- NativeInstructions.h - Extensions that map to LLVM's own IR --------===//

#ifndef SPIRVREADER_EXTENSIONS_NATIVEINSTRUCTIONS_H
#define SPIRVREADER_EXTENSIONS_NATIVEINSTRUCTIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Reads an instruction that was made to stand for one of LLVM's: expect,
/// assume, arithmetic.fence, fma, stacksave, stackrestore, freeze or poison.
llvm::Expected<llvm::Value *> readNativeInstruction(ReaderState &R,
                                                    const Inst &I);

/// Reads the instruction of SPV_KHR_abort, which ends its block.
llvm::Expected<llvm::Value *> readAbort(ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_NATIVEINSTRUCTIONS_H
