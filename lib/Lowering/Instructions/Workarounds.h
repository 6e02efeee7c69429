//===- Workarounds.h - Steps for the rules of ConsumerRules.def -----------===//

#ifndef LOWERING_INSTRUCTIONS_WORKAROUNDS_H
#define LOWERING_INSTRUCTIONS_WORKAROUNDS_H

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// The code that this adds may need legalization.
void zeroSaturatedNaNs(llvm::Module &M);

/// The code that this adds needs no legalization.
void giveLoopsOneEntry(llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_WORKAROUNDS_H
