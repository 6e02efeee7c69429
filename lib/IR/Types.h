//===- Types.h - Types with other parts -----------------------------------===//

#ifndef IR_TYPES_H
#define IR_TYPES_H

#include "llvm/IR/DerivedTypes.h"

namespace SPIRV {

/// Returns the function, array, vector or struct type \p Ty with \p Parts as
/// its subtypes. A new struct takes the name of the old.
inline llvm::Type *withParts(llvm::Type *Ty,
                             llvm::ArrayRef<llvm::Type *> Parts) {
  using namespace llvm;
  if (auto *Signature = dyn_cast<FunctionType>(Ty))
    return FunctionType::get(Parts[0], Parts.drop_front(),
                             Signature->isVarArg());
  if (Ty->isArrayTy())
    return ArrayType::get(Parts[0], Ty->getArrayNumElements());
  if (Ty->isVectorTy())
    return Ty->getWithNewType(Parts[0]);
  auto *Struct = cast<StructType>(Ty);
  if (Struct->isLiteral())
    return StructType::get(Ty->getContext(), Parts, Struct->isPacked());
  std::string Name = Struct->getName().str();
  Struct->setName("");
  return StructType::create(Parts, Name, Struct->isPacked());
}

} // namespace SPIRV

#endif // IR_TYPES_H
