//===- Conversions.h - Conversions and casts ------------------------------===//

#ifndef SPIRVREADER_CODE_CONVERSIONS_H
#define SPIRVREADER_CODE_CONVERSIONS_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

llvm::Expected<llvm::Value *> readConversion(ReaderState &R,
                                             const ResolvedInst &I);
llvm::Expected<llvm::Value *> readAddressSpaceCast(ReaderState &R,
                                                   const ResolvedInst &I);
llvm::Expected<llvm::Value *> readBitcast(ReaderState &R,
                                          const ResolvedInst &I);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_CONVERSIONS_H
