//===- DeviceLowering.h - Emulating what a device lacks -------------------===//

#ifndef LOWERING_DEVICE_DEVICELOWERING_H
#define LOWERING_DEVICE_DEVICELOWERING_H

#include "Lowering/Steps.h"

namespace SPIRV {

/// Does what legalize does, for the OpenCL device of \p Allowed.
void legalizeForDevice(llvm::Module &M, const Target &Allowed,
                       const Legality &Legal, Reporter &Report);

/// Gives each generic pointer the address space that it is known to point to,
/// and reports the first in each function for which that is not known.
void removeGenericPointers(llvm::Module &M, StepContext Context);

/// Does so within one function. Returns whether a pointer was resolved.
bool resolveGenericPointers(llvm::Function &F, StepContext Context);

/// Makes \p Call, of a builtin or an intrinsic, take pointers in the address
/// spaces that its arguments now have. Returns false if that cannot be done.
bool redeclareCallee(llvm::CallInst &Call);

/// Moves the variables in global memory that are only read to constant memory.
void moveReadOnlyVariables(llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_DEVICE_DEVICELOWERING_H
