//===- EntryPoints.h - Entry points ---------------------------------------===//

#ifndef SPIRVREADER_DECLARATIONS_ENTRYPOINTS_H
#define SPIRVREADER_DECLARATIONS_ENTRYPOINTS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Lists the entry points. Older modules wrap each kernel in an entry point of
/// the same name; the two become one function.
llvm::Error findEntryPoints(ReaderState &R);

/// An LLVM kernel has one name and cannot be called. So a function with several
/// entry points, or with callers, is split from its kernels, which call it.
llvm::Error wrapCalledKernels(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_ENTRYPOINTS_H
