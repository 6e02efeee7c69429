//===- UntypedPointers.h - What untyped pointers point to -----------------===//

#ifndef SPIRVREADER_EXTENSIONS_UNTYPEDPOINTERS_H
#define SPIRVREADER_EXTENSIONS_UNTYPEDPOINTERS_H

#include "Mapping/Calls/FriendlyCalls.h"
#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Returns the pointee of \p Pointer for the mangled name of \p Call, or null
/// if the module does not show one.
llvm::Type *inferPointee(ReaderState &R, const OperationCall &Call, Id Pointer);

/// Reads the instruction as OpenCL's prefetch of that many bytes.
llvm::Expected<llvm::Value *> readUntypedPrefetch(ReaderState &R,
                                                  const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_UNTYPEDPOINTERS_H
