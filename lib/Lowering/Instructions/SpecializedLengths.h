//===- SpecializedLengths.h - Lengths that the driver knows ---------------===//

#ifndef LOWERING_INSTRUCTIONS_SPECIALIZEDLENGTHS_H
#define LOWERING_INSTRUCTIONS_SPECIALIZEDLENGTHS_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AllocaInst;
class Instruction;
} // namespace llvm

namespace SPIRV {

/// Returns the instructions that compute the length of \p Alloca from
/// specialization constants, each after its operands, or none for any other
/// length. OpSpecConstantOp can do all but the calls, which are the constants.
llvm::SmallVector<llvm::Instruction *>
specializedLength(const llvm::AllocaInst &Alloca);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_SPECIALIZEDLENGTHS_H
