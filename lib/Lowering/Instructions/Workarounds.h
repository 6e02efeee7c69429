//===- Workarounds.h - Steps for the rules of ConsumerRules.def -----------===//

#ifndef LOWERING_INSTRUCTIONS_WORKAROUNDS_H
#define LOWERING_INSTRUCTIONS_WORKAROUNDS_H

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// What this adds may need legalizing.
void zeroSaturatedNaNs(llvm::Module &M);

/// Keeps a legal module legal.
void giveLoopsOneEntry(llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_WORKAROUNDS_H
