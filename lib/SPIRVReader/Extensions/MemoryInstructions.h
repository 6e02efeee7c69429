//===- MemoryInstructions.h - Extensions of memory access -----------------===//

#ifndef SPIRVREADER_EXTENSIONS_MEMORYINSTRUCTIONS_H
#define SPIRVREADER_EXTENSIONS_MEMORYINSTRUCTIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// This belongs to SPV_INTEL_variable_length_array.
llvm::Expected<llvm::Value *> readVariableLengthArray(ReaderState &R,
                                                      const Inst &I);
/// This belongs to SPV_INTEL_masked_gather_scatter.
llvm::Expected<llvm::Value *> readMaskedAccess(ReaderState &R, const Inst &I);
/// This belongs to SPV_KHR_untyped_pointers.
llvm::Expected<llvm::Value *> readUntypedAccessChain(ReaderState &R,
                                                     const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_MEMORYINSTRUCTIONS_H
