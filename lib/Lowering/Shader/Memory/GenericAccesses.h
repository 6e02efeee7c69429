//===- GenericAccesses.h - Accesses that test a pointer's tag -------------===//

#ifndef LOWERING_SHADER_MEMORY_GENERICACCESSES_H
#define LOWERING_SHADER_MEMORY_GENERICACCESSES_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
} // namespace llvm

namespace SPIRV {

/// Gives an access whose address space does not tell the kind of memory a copy
/// for each kind. The flags say whether any pointer can have such a tag.
void splitGenericAccesses(llvm::ArrayRef<llvm::Function *> Functions,
                          bool HasPrivate, bool HasLocal);

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_GENERICACCESSES_H
