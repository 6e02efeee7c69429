//===- MappedSpaces.h - Other numbers for address spaces ------------------===//

#ifndef SPIRVREADER_DECLARATIONS_MAPPEDSPACES_H
#define SPIRVREADER_DECLARATIONS_MAPPEDSPACES_H

#include "llvm/Support/Error.h"

namespace SPIRV {

class ReaderState;

/// Moves the finished module into the address spaces that the options name.
llvm::Error mapAddressSpaces(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_MAPPEDSPACES_H
