//===- UserFunctions.h - Users' functions that are named like builtins ----===//

#ifndef SPIRV_MAPPING_USERFUNCTIONS_H
#define SPIRV_MAPPING_USERFUNCTIONS_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV {

/// Ends the name of a function that would otherwise be taken for a builtin, as
/// in _Z3maxii.user. Importers and exporters add it alike.
inline constexpr llvm::StringLiteral UserFunctionSuffix = ".user";

} // namespace SPIRV

#endif // SPIRV_MAPPING_USERFUNCTIONS_H
