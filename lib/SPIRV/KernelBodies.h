//===- KernelBodies.h - The function that clang makes of a kernel ---------===//

#ifndef SPIRV_KERNELBODIES_H
#define SPIRV_KERNELBODIES_H

#include "SPIRVDiagnostic.h"

namespace SPIRV {

/// Clang moves each kernel's code to a function whose name starts in this way.
inline constexpr llvm::StringLiteral KernelBodyPrefix = "__clang_ocl_kern_imp_";

/// Gives such functions the names that the user has written.
Diagnostic inUsersTerms(Diagnostic Problem);

} // namespace SPIRV

#endif // SPIRV_KERNELBODIES_H
