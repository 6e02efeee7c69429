//===- BuiltinVariables.h - Builtin variables, as calls -------------------===//

#ifndef SPIRVREADER_CODE_BUILTINVARIABLES_H
#define SPIRVREADER_CODE_BUILTINVARIABLES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Makes the global __spirv_BuiltIn<Name>.
llvm::Expected<llvm::Constant *>
readBuiltinVariable(ReaderState &R, const Inst &I, llvm::Type *Contents);

/// Turns each load from those globals into calls, unless the options ask for
/// globals.
llvm::Error replaceBuiltinVariables(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_BUILTINVARIABLES_H
