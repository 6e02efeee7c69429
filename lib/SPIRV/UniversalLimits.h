//===- UniversalLimits.h - The sizes that every consumer takes ------------===//

#ifndef SPIRV_UNIVERSALLIMITS_H
#define SPIRV_UNIVERSALLIMITS_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// Fails if \p M is past one of the universal limits in Limits.h.
llvm::Error checkUniversalLimits(const SPIRVModule &M);

} // namespace SPIRV

#endif // SPIRV_UNIVERSALLIMITS_H
