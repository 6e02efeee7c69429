//===- ControlFlow.h - Function bodies and control flow -------------------===//

#ifndef SPIRVREADER_CODE_CONTROLFLOW_H
#define SPIRVREADER_CODE_CONTROLFLOW_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

llvm::Error readFunctionBodies(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_CONTROLFLOW_H
