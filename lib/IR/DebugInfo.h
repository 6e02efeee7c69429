//===- DebugInfo.h - Debug metadata that the verifier does not check ------===//

#ifndef IR_DEBUGINFO_H
#define IR_DEBUGINFO_H

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

namespace SPIRV {

/// Returns null if the node's file operand is not a DIFile.
template <typename Node> const llvm::DIFile *fileOf(const Node &Described) {
  return llvm::dyn_cast_if_present<llvm::DIFile>(Described.getRawFile());
}

inline uint32_t dwarfVersionOf(const llvm::Module &M) {
  const auto *Version = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(
      M.getModuleFlag("Dwarf Version"));
  return Version ? Version->getLimitedValue(UINT32_MAX) : 0;
}

} // namespace SPIRV

#endif // IR_DEBUGINFO_H
