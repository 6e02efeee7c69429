//===- Merge.h - Runs LLVM's linker ---------------------------------------===//

#ifndef INTERFACES_LINK_MERGE_H
#define INTERFACES_LINK_MERGE_H

#include "Interfaces/Link/Unit.h"

namespace SPIRV {

/// Moves the IR of all \p Units into \p Out. Unless that is a library, no weak
/// symbol is left afterwards.
llvm::Error mergeInto(llvm::Module &Out, LinkUnits Units, bool IsLibrary,
                      const WarningHandler &Warn);

} // namespace SPIRV

#endif // INTERFACES_LINK_MERGE_H
