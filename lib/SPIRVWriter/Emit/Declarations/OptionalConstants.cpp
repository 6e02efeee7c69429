//===- OptionalConstants.cpp - Constants that the code does not need ------===//

#include "SPIRVWriter/Emit/Declarations/OptionalConstants.h"

#include "Mapping/AddressSpaces.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

using namespace llvm;

namespace SPIRV {

bool isAlwaysAvailable(const ModuleWriter &W, Type *Ty) {
  // Any other type is an optional feature of a Vulkan device.
  if (W.Shader)
    return Ty->isIntegerTy(1) || Ty->isIntegerTy(32) || Ty->isFloatTy() ||
           W.Types.has(Ty);
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return is_contained({2U, 3U, 4U, 8U, 16U}, Vector->getNumElements()) &&
           !Ty->isPtrOrPtrVectorTy() &&
           isAlwaysAvailable(W, Vector->getElementType());
  if (Ty->isPointerTy())
    return Ty->getPointerAddressSpace() < AddressSpace::Generic ||
           W.Types.has(Ty);
  if (Ty->isIntegerTy())
    return is_contained({1U, 8U, 16U, 32U}, Ty->getIntegerBitWidth()) ||
           (Ty->isIntegerTy(64) && W.DL.getPointerSizeInBits() == 64) ||
           W.Types.has(Ty);
  // A module may point to halves, and yet have no such values.
  return Ty->isFloatTy() || (Ty->isDoubleTy() && W.Types.has(Ty));
}

Id writeOptionalConstant(ModuleWriter &W, const Constant &C) {
  if (Id Written = W.Constants.lookup(&C))
    return Written;
  bool IsPlain =
      isa<ConstantData>(C) ||
      (isa<ConstantVector>(C) && all_of(C.operands(), IsaPred<ConstantData>));
  return IsPlain && isAlwaysAvailable(W, C.getType()) ? W.Constants.valueOf(&C)
                                                      : 0;
}

} // namespace SPIRV
