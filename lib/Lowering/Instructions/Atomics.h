//===- Atomics.h - What the steps on atomics share ------------------------===//

#ifndef LOWERING_INSTRUCTIONS_ATOMICS_H
#define LOWERING_INSTRUCTIONS_ATOMICS_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Makes instructions of the calls of `__atomic_*`, and of the atomic builtins
/// that a device cannot do as they stand.
void lowerAtomicCalls(llvm::Module &M, StepContext Context);

/// Whether the device has atomics on \p Ty.
bool isAtomicType(const llvm::Type *Ty, const Legality &Legal);

/// Whether \p Pointer evidently leads to memory that no other work-item sees.
bool isPrivatePointer(const llvm::Value *Pointer);

/// Runs \p Access before \p At, while no other work-item is in such an access.
/// It may split blocks, and returns its result or null.
llvm::Value *
underLock(llvm::Instruction &At, StepContext Context,
          llvm::function_ref<llvm::Value *(llvm::IRBuilderBase &)> Access);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_ATOMICS_H
