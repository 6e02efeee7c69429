//===- Types.h - Type declarations ----------------------------------------===//

#ifndef SPIRVREADER_DECLARATIONS_TYPES_H
#define SPIRVREADER_DECLARATIONS_TYPES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Reads a type. The types that \p I refers to must have been read.
llvm::Expected<llvm::Type *> readType(ReaderState &R, const Inst &I);

/// Returns target("spirv.X", ...) for any OpTypeX, with the operands of its
/// grammar.
llvm::Expected<llvm::Type *> readOpaqueType(ReaderState &R, const Inst &I);

llvm::Expected<llvm::Type *> pointerInto(ReaderState &R, StorageClass Storage);

/// Returns \p Type, which has been read, with a TypedPointerType for each
/// pointer.
llvm::Type *typedTypeOf(ReaderState &R, Id Type);

/// Returns the type of the result of \p I, which must be void or have a size.
inline llvm::Expected<llvm::Type *> resultTypeOf(ReaderState &R,
                                                 const Inst &I) {
  llvm::Type *Ty = I.type() ? R.findType(I.type()) : R.B.getVoidTy();
  if (LLVM_UNLIKELY(!Ty || !(llvm::isa<llvm::FixedVectorType>(Ty) ||
                             Ty->isVoidTy() || Ty->isSized())))
    return invalid("the result type is not one that values can have");
  return Ty;
}

/// Returns null for a type that has no zero, such as an image.
llvm::Constant *nullOf(llvm::Type *Ty);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_TYPES_H
