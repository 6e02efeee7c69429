//===- UniversalLimits.h - The sizes that every consumer takes ------------===//

#ifndef SPIRV_UNIVERSALLIMITS_H
#define SPIRV_UNIVERSALLIMITS_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// These are from "Universal Limits" in the specification.
inline constexpr unsigned MaxParameters = 255;
inline constexpr unsigned MaxGlobalVariables = 65'535;
inline constexpr unsigned MaxFunctionVariables = 524'287;

/// Fails if \p M is past one of them.
llvm::Error checkUniversalLimits(const SPIRVModule &M);

} // namespace SPIRV

#endif // SPIRV_UNIVERSALLIMITS_H
