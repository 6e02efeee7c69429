//===- Matrices.h - Cooperative matrices, native or emulated --------------===//

#ifndef LOWERING_MATRICES_MATRICES_H
#define LOWERING_MATRICES_MATRICES_H

#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

class Target;

/// Leaves matrices in the forms that the extension has, or replaces them with
/// core code if \p Allowed lacks an extension that they need. The result may
/// hold operations that must still be emulated or legalized.
void lowerMatrices(llvm::Module &M, const Target &Allowed,
                   const Legality &Legal, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_MATRICES_MATRICES_H
