//===- PrivatePointers.h - Takes pointers out of private structs ----------===//

#ifndef DIRECTX_DXIL_MEMORY_PRIVATEPOINTERS_H
#define DIRECTX_DXIL_MEMORY_PRIVATEPOINTERS_H

#include "llvm/IR/Function.h"

namespace SPIRV::DXIL {

/// A struct with an indexed array stays in memory, where no pointer can be.
/// This gives each of its pointers a variable of its own for SROA to promote,
/// unless something else may touch those bytes.
void separatePrivatePointers(llvm::Function &Entry);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_PRIVATEPOINTERS_H
