//===- OwnAtomics.h - Atomics that the writer adds to a program -----------===//

#ifndef MAPPING_OWNATOMICS_H
#define MAPPING_OWNATOMICS_H

#include "llvm/IR/LLVMContext.h"

namespace SPIRV {

/// Device scope, under a name that no front end uses. Such an atomic is thus no
/// sign that the source language has scopes.
inline constexpr llvm::StringLiteral OwnScopeName = "spirv.device";

inline llvm::SyncScope::ID ownScope(llvm::LLVMContext &Context) {
  return Context.getOrInsertSyncScopeID(OwnScopeName);
}

} // namespace SPIRV

#endif // MAPPING_OWNATOMICS_H
