//===- PointerValues.h - Pointers as numbers ------------------------------===//

#ifndef DIRECTX_DXIL_MEMORY_POINTERVALUES_H
#define DIRECTX_DXIL_MEMORY_POINTERVALUES_H

#include "llvm/IR/Function.h"
#include "llvm/Support/Error.h"

namespace SPIRV::DXIL {

/// Makes an integer of each pointer but those into the arrays of words. No
/// access may use such a pointer any more.
llvm::Error lowerPointerValues(llvm::Function &Entry);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MEMORY_POINTERVALUES_H
