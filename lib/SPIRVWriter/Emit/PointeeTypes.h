//===- PointeeTypes.h - Guesses what opaque pointers point to -------------===//
//
// Only parameters and variables need a guess: every other pointer takes its
// type from its operands. A wrong guess costs an OpBitcast, and nothing else.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVWRITER_EMIT_POINTEETYPES_H
#define SPIRVWRITER_EMIT_POINTEETYPES_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AllocaInst;
class Function;
class Type;
} // namespace llvm

namespace SPIRV {

/// Returns the parameter types of \p F, with a TypedPointerType where a pointee
/// is known. For a function that is linked by name, they depend only on its
/// declaration, so that an import and its export agree.
llvm::SmallVector<llvm::Type *> inferParameterTypes(const llvm::Function &F);

/// Returns a TypedPointerType for each parameter whose pointee the mangled name
/// of \p F gives, and null for the others.
llvm::SmallVector<llvm::Type *>
mangledParameterTypes(const llvm::Function &F, bool TakesAnyWidth = false);

/// Returns the type that \p Slot holds, as a TypedPointerType if that is a
/// pointer whose pointee can be guessed.
llvm::Type *inferAllocatedType(const llvm::AllocaInst &Slot);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_POINTEETYPES_H
