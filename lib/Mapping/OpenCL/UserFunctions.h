//===- UserFunctions.h - Users' functions that are named like builtins ----===//

#ifndef MAPPING_OPENCL_USERFUNCTIONS_H
#define MAPPING_OPENCL_USERFUNCTIONS_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV {

/// This ends the name of a function that would otherwise be taken for a
/// builtin, as in _Z3maxii.user. Importers and exporters add it alike.
inline constexpr llvm::StringLiteral UserFunctionSuffix = ".user";

} // namespace SPIRV

#endif // MAPPING_OPENCL_USERFUNCTIONS_H
