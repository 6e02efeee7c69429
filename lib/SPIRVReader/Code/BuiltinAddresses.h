//===- BuiltinAddresses.h - Builtin variables whose addresses escape ------===//

#ifndef SPIRVREADER_CODE_BUILTINADDRESSES_H
#define SPIRVREADER_CODE_BUILTINADDRESSES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Replaces the uses of \p Variables, which are builtins, by numbers, and reads
/// through such an address from a private copy that \p Emit gives the values
/// for. Does nothing if an address may reach code that the module does not
/// show.
llvm::Error replaceBuiltinAddresses(
    ReaderState &R, llvm::ArrayRef<llvm::GlobalVariable *> Variables,
    llvm::function_ref<llvm::Value *(llvm::GlobalVariable &)> Emit);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_BUILTINADDRESSES_H
