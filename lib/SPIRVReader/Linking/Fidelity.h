//===- Fidelity.h - Keeps the details that only a link needs --------------===//

#ifndef SPIRVREADER_LINKING_FIDELITY_H
#define SPIRVREADER_LINKING_FIDELITY_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Adds to the IR what the writer needs to reproduce the module.
llvm::Error keepWhatIRWouldLose(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_LINKING_FIDELITY_H
