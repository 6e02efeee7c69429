//===- Selection.h - Reading only chosen functions ------------------------===//

#ifndef SPIRVREADER_SELECTION_SELECTION_H
#define SPIRVREADER_SELECTION_SELECTION_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Where the options choose functions, marks the ids that those reach. Later
/// phases pass over the rest.
llvm::Error selectFunctions(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_SELECTION_SELECTION_H
