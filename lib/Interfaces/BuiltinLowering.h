//===- BuiltinLowering.h - Changes how a module spells builtins -----------===//

#ifndef INTERFACES_BUILTINLOWERING_H
#define INTERFACES_BUILTINLOWERING_H

#include "LLVMSPIRVOpts.h"

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// Rewrites each builtin call in the \p Wanted form, if it has one.
llvm::Error lowerBuiltins(llvm::Module &M, BIsRepresentation Wanted);

/// A pass has no result, so its errors go to the context's handler.
void reportFromPass(llvm::Module &M, llvm::Error Outcome);

} // namespace SPIRV

#endif // INTERFACES_BUILTINLOWERING_H
