//===- Atomics.h - LLVM's own atomic instructions and fences --------------===//

#ifndef SPIRVWRITER_EMIT_CODE_ATOMICS_H
#define SPIRVWRITER_EMIT_CODE_ATOMICS_H

#include "SPIRV/Grammar.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;

/// \p I is an atomic load or store, an atomicrmw, a cmpxchg or a fence.
Id writeAtomic(FunctionWriter &F, const llvm::Instruction &I);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_ATOMICS_H
