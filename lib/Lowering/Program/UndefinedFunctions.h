//===- UndefinedFunctions.h - Calls that nothing can link -----------------===//

#ifndef LOWERING_PROGRAM_UNDEFINEDFUNCTIONS_H
#define LOWERING_PROGRAM_UNDEFINEDFUNCTIONS_H

#include "Lowering/Reporter.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// Reports the calls of functions that neither the whole program \p M nor a
/// driver defines. Lowering must have defined those that it can.
void refuseUndefinedFunctions(const llvm::Module &M, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_PROGRAM_UNDEFINEDFUNCTIONS_H
