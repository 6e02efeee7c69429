//===- Twins.h - Kernels that repeat an exported function -----------------===//

#ifndef LOWERING_PROGRAM_TWINS_H
#define LOWERING_PROGRAM_TWINS_H

#include "llvm/IR/Module.h"

namespace SPIRV {

/// Clang 21 and later give each kernel's body to a function with this prefix.
inline constexpr llvm::StringLiteral TwinPrefix = "__clang_ocl_kern_imp_";

/// Replaces a kernel's body by a call of its twin, where the two are the same.
/// Where they hold a freeze, that may be known only once it has been removed.
void callTwins(llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_PROGRAM_TWINS_H
