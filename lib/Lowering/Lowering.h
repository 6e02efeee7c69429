//===- Lowering.h - Rewrites IR into what SPIR-V can hold -----------------===//

#ifndef LOWERING_LOWERING_H
#define LOWERING_LOWERING_H

#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

class Target;
struct StepContext;

/// Leaves \p M valid and equivalent. What cannot be rewritten is reported here,
/// or left for the emitter to refuse.
void legalize(llvm::Module &M, const Target &Allowed, const Legality &Legal,
              Reporter &Report);

/// Repeats the part of legalize that rewrites instructions and types.
void legalizeCode(llvm::Module &M, StepContext Context);

} // namespace SPIRV

#endif // LOWERING_LOWERING_H
