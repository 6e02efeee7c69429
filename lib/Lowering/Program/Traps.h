//===- Traps.h - The parts of the step that lowers traps ------------------===//

#ifndef LOWERING_PROGRAM_TRAPS_H
#define LOWERING_PROGRAM_TRAPS_H

#include "Lowering/Steps.h"

namespace SPIRV {

using FunctionSet = llvm::SetVector<llvm::Function *>;

/// \name TrapsThroughPointers.cpp
/// @{

/// Whether a call through a pointer may reach \p F.
bool isCalledThroughPointer(llvm::Function &F);

/// Makes calls through pointers reach each of \p Functions by a direct call,
/// and adds all their callers to the set.
void exposeCallers(llvm::Module &M, FunctionSet &Functions);

/// @}
/// \name TrapsInGroups.cpp
/// @{

/// Whether \p F is an instruction in which a group takes part.
bool isGroupInstruction(const llvm::Function &F);

/// Inlines into \p Kernel whatever it calls of \p Synchronizing, taking the
/// instructions that this adds from \p Allowance.
void inlineGroupInstructions(llvm::Function &Kernel,
                             const FunctionSet &Synchronizing,
                             uint64_t &Allowance, StepContext Context);

/// Makes a work-item that reaches the block \p Trapped stop its group, at the
/// next instruction that the group would have to reach together.
void stopGroupAfterTrap(llvm::Function &Kernel, llvm::BasicBlock &Trapped,
                        StepContext Context);

/// @}

} // namespace SPIRV

#endif // LOWERING_PROGRAM_TRAPS_H
