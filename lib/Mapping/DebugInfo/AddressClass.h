//===- AddressClass.h - The address space in a DWARF expression -----------===//

#ifndef MAPPING_DEBUGINFO_ADDRESSCLASS_H
#define MAPPING_DEBUGINFO_ADDRESSCLASS_H

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace SPIRV {

/// Clang starts the expression of each variable with three operations that only
/// name its address space. LLVM's extractAddressClass garbles an expression
/// that goes on after them, as that of a fragment does.
inline llvm::DIExpression *withoutAddressClass(llvm::DIExpression *Expression) {
  using namespace llvm::dwarf;
  llvm::ArrayRef<uint64_t> Steps = Expression->getElements();
  if (Steps.size() < 4 || Steps[0] != DW_OP_constu || Steps[2] != DW_OP_swap ||
      Steps[3] != DW_OP_xderef)
    return Expression;
  return llvm::DIExpression::get(Expression->getContext(), Steps.drop_front(4));
}

} // namespace SPIRV

#endif // MAPPING_DEBUGINFO_ADDRESSCLASS_H
