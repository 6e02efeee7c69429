//===- MemoryInstructions.cpp - Extensions of memory access ---------------===//

#include "SPIRVReader/Extensions/MemoryInstructions.h"

#include "SPIRV/Extensions/MaskedGatherScatter.h"
#include "SPIRV/Extensions/UntypedPointers.h"
#include "SPIRV/Extensions/VariableLengthArray.h"
#include "SPIRVReader/Code/Memory.h"
#include "SPIRVReader/Declarations/Decorations.h"

using namespace llvm;

namespace SPIRV {

Expected<Value *> readVariableLengthArray(ReaderState &R, const Inst &I) {
  const auto &Array = cast<OpVariableLengthArray>(I);
  Expected<Value *> Length = R.value(Array.length());
  if (!Length)
    return Length;
  Type *Element = R.findType(Array.element(R.In));
  if (!Element || !Element->isSized() || !(*Length)->getType()->isIntegerTy())
    return invalid("the elements must have a size, and the length must be an "
                   "integer");
  AllocaInst *Slot = R.B.CreateAlloca(Element, *Length);
  if (Error E = alignObject(R, I.result(), *Slot))
    return E;
  return Slot;
}

template <typename Access>
static Expected<Value *> readMasked(ReaderState &R, const Access &I, Id Data) {
  SmallVector<Value *, 3> Operands;
  if (Error E = resolveValues(R, {I.pointers(), I.mask(), Data}, Operands))
    return E;
  Value *Pointers = Operands[0], *Mask = Operands[1], *Lanes = Operands[2];
  auto *Vector = dyn_cast<FixedVectorType>(Pointers->getType());
  if (!Vector || !Vector->isPtrOrPtrVectorTy() ||
      Mask->getType() != CmpInst::makeCmpResultType(Vector))
    return invalid("there must be a vector of pointers, and a bool for each");
  // A gather may have one value to fill all lanes with.
  if (FixedVectorType::isValidElementType(Lanes->getType()))
    Lanes = R.B.CreateVectorSplat(Vector->getNumElements(), Lanes);
  if (CmpInst::makeCmpResultType(Lanes->getType()) != Mask->getType())
    return invalid("there must be a value for each pointer");
  Expected<MaybeAlign> Stated = checkAlignment(I.alignment());
  if (!Stated)
    return Stated.takeError();
  Align Alignment = R.layout().getValueOrABITypeAlignment(
      *Stated, Lanes->getType()->getScalarType());
  if (isa<OpMaskedGather>(static_cast<const Inst &>(I)))
    return R.B.CreateMaskedGather(Lanes->getType(), Pointers, Alignment, Mask,
                                  Lanes);
  return R.B.CreateMaskedScatter(Lanes, Pointers, Alignment, Mask);
}

Expected<Value *> readMaskedAccess(ReaderState &R, const Inst &I) {
  if (const auto *Gather = dyn_cast<OpMaskedGather>(&I))
    return readMasked(R, *Gather, Gather->fill());
  const auto &Scatter = cast<OpMaskedScatter>(I);
  return readMasked(R, Scatter, Scatter.values());
}

Expected<Value *> readUntypedAccessChain(ReaderState &R, const Inst &I) {
  const auto &Chain = cast<OpUntypedAccessChain>(I);
  SmallVector<Value *, 8> Operands;
  if (Error E = resolveValues(R, Chain.values(), Operands))
    return E;
  return emitAddress(R, {R.findType(Chain.baseType()), Operands.front(),
                         ArrayRef(Operands).drop_front(), Chain.hasElement(),
                         Chain.isInBounds(), /*IsUntyped=*/true});
}

} // namespace SPIRV
