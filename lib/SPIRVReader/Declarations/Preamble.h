//===- Preamble.h - The target, and named metadata ------------------------===//

#ifndef SPIRVREADER_DECLARATIONS_PREAMBLE_H
#define SPIRVREADER_DECLARATIONS_PREAMBLE_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Sets the triple and the data layout, for pointers of 32 or of 64 bits.
void setTarget(llvm::Module &M, bool IsNarrow);
/// Does that as the addressing model says.
llvm::Error readTarget(ReaderState &R);

/// Describes the source language, the producer and the features in use.
llvm::Error readPreamble(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_PREAMBLE_H
