//===- Rounding.h - Operations that name a rounding mode ------------------===//

#ifndef LOWERING_INSTRUCTIONS_ROUNDING_H
#define LOWERING_INSTRUCTIONS_ROUNDING_H

#include "Lowering/Steps.h"

#include "llvm/IR/IntrinsicInst.h"

namespace SPIRV {

/// Whether \p I names a mode, and its instruction may be decorated with it.
bool roundsNatively(const llvm::IntrinsicInst &I, const Legality &Legal);

bool isIllegalRounding(const llvm::Instruction &I, const StepContext &Context);
void emulateRounding(llvm::Function &F, StepContext Context);

/// Returns the intrinsic that rounds to a whole number in the static \p Mode.
llvm::Intrinsic::ID roundingFunction(llvm::RoundingMode Mode);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_ROUNDING_H
