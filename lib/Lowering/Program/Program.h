//===- Program.h - Steps for how a program starts and stops ---------------===//

#ifndef LOWERING_PROGRAM_PROGRAM_H
#define LOWERING_PROGRAM_PROGRAM_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Gives __cxa_atexit and atexit a table, and a destructor that empties it.
void lowerAtExit(llvm::Module &M, StepContext Context);
void evaluateStaticLocals(llvm::Module &M, StepContext Context);
/// Leaves at most one kernel in each of llvm.global_ctors and
/// llvm.global_dtors.
void lowerConstructors(llvm::Module &M, StepContext Context);

/// Makes other linkers fail where a symbol that they cannot see would
/// override a weak one of \p M.
void watchForHiddenOverrides(llvm::Module &M);
/// Leaves it to the linker to say whether a weak function is defined, as core
/// SPIR-V has no address to compare with null.
void deferTestsOfImports(llvm::Module &M);

/// \name Steps that return whether they changed any code
/// @{
bool lowerTraps(llvm::Module &M, StepContext Context);
bool lowerGuards(llvm::Module &M);
/// @}

} // namespace SPIRV

#endif // LOWERING_PROGRAM_PROGRAM_H
