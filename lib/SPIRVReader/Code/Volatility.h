//===- Volatility.h - Accesses to volatile objects ------------------------===//

#ifndef SPIRVREADER_CODE_VOLATILITY_H
#define SPIRVREADER_CODE_VOLATILITY_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Makes volatile each access that may reach a variable, parameter or member
/// that is decorated as Volatile.
llvm::Error markVolatileAccesses(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_VOLATILITY_H
