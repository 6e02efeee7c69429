//===- Fidelity.h - What a driver does not need, and a linker does --------===//

#ifndef SPIRVREADER_LINKING_FIDELITY_H
#define SPIRVREADER_LINKING_FIDELITY_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Adds to the IR whatever the writer needs to give the module back.
llvm::Error keepWhatIRWouldLose(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_LINKING_FIDELITY_H
