//===- BitFields.h - Bit field instructions -------------------------------===//

#ifndef SPIRVREADER_CODE_BITFIELDS_H
#define SPIRVREADER_CODE_BITFIELDS_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

/// Emits a call if the consumer should know it, and otherwise shifts and masks.
llvm::Expected<llvm::Value *> readBitField(ReaderState &R,
                                           const ResolvedInst &I);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_BITFIELDS_H
