//===- Dominance.h - Carries values past the guards of a structure --------===//

#ifndef LOWERING_SHADER_DOMINANCE_H
#define LOWERING_SHADER_DOMINANCE_H

namespace llvm {
class Function;
} // namespace llvm

namespace SPIRV {

/// In structured code, a block may be skipped on the way to one that it used to
/// dominate, though only on paths that are never taken. This mends the uses.
void restoreDominance(llvm::Function &F);

} // namespace SPIRV

#endif // LOWERING_SHADER_DOMINANCE_H
