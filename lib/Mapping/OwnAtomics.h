//===- OwnAtomics.h - Atomics that the writer adds to a program -----------===//

#ifndef MAPPING_OWNATOMICS_H
#define MAPPING_OWNATOMICS_H

#include "llvm/IR/LLVMContext.h"

namespace SPIRV {

/// This names the device scope, but no front end uses the name. Our own atomics
/// thus do not suggest that the source language has scopes.
inline constexpr llvm::StringLiteral OwnScopeName = "spirv.device";

inline llvm::SyncScope::ID ownScope(llvm::LLVMContext &Context) {
  return Context.getOrInsertSyncScopeID(OwnScopeName);
}

} // namespace SPIRV

#endif // MAPPING_OWNATOMICS_H
