//===- Globals.h - What is declared outside functions ---------------------===//

#ifndef SPIRVREADER_DECLARATIONS_GLOBALS_H
#define SPIRVREADER_DECLARATIONS_GLOBALS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Reads types, constants and module-scope variables.
llvm::Error readGlobals(ReaderState &R);
/// Reads one of those, unless it is not wanted.
llvm::Error readGlobal(ReaderState &R, const Inst &I);

/// Makes the variable that \p I declares. \p Initializer may be zero.
llvm::Expected<llvm::Constant *> readGlobalVariable(ReaderState &R,
                                                    const Inst &I,
                                                    llvm::Type *Contents,
                                                    Id Initializer);

/// A read-only variable, such as a sampler's, is not made if its initializer is
/// deferred. Returns the initializer if \p Variable is one, and otherwise zero.
Id deferredContentsOf(const ReaderState &R, Id Variable);

/// Makes one of LLVM's own lists, such as llvm.global_ctors.
llvm::GlobalVariable *
createAppendingList(llvm::Module &M, llvm::StringRef Name,
                    llvm::ArrayRef<llvm::Constant *> Rows);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_GLOBALS_H
