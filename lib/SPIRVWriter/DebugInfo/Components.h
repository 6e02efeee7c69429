//===- Components.h - The member or element that a fragment is ------------===//

#ifndef SPIRVWRITER_DEBUGINFO_COMPONENTS_H
#define SPIRVWRITER_DEBUGINFO_COMPONENTS_H

#include "llvm/IR/DebugInfoMetadata.h"

#include <optional>

namespace SPIRV {

/// Returns the Indexes of a DebugValue that lead from \p Type to \p Fragment,
/// or nothing unless that is exactly one member or element.
std::optional<llvm::SmallVector<uint32_t>>
pathToComponent(const llvm::Metadata *Type,
                llvm::DIExpression::FragmentInfo Fragment);

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_COMPONENTS_H
