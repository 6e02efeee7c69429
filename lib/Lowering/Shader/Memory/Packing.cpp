//===- Packing.cpp - Values as the units that hold their bytes ------------===//

#include "Lowering/Shader/Memory/Packing.h"

using namespace llvm;

namespace SPIRV {

SmallVector<Part> partsOf(Type *Ty, const DataLayout &Layout) {
  SmallVector<Part> Parts;
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    for (auto [Member, Offset] :
         zip(Struct->elements(),
             Layout.getStructLayout(Struct)->getMemberOffsets()))
      Parts.push_back({Member, Offset});
  } else if (isa<ArrayType, FixedVectorType>(Ty)) {
    Type *Element = Ty->getContainedType(0);
    uint64_t Stride = Layout.getTypeAllocSize(Element);
    uint64_t Count = Ty->isArrayTy()
                         ? Ty->getArrayNumElements()
                         : cast<FixedVectorType>(Ty)->getNumElements();
    for (uint64_t Number = 0; Stride && Number < Count; ++Number)
      Parts.push_back({Element, Number * Stride});
  }
  return Parts;
}

Value *castBits(IRBuilderBase &B, Value *V, Type *Ty) {
  const DataLayout &Layout = B.GetInsertBlock()->getDataLayout();
  if (V->getType() == Ty)
    return V;
  if (V->getType()->isPointerTy())
    V = B.CreatePtrToInt(V, Layout.getIntPtrType(V->getType()));
  if (Ty->isPointerTy())
    return B.CreateIntToPtr(B.CreateBitCast(V, Layout.getIntPtrType(Ty)), Ty);
  return B.CreateBitCast(V, Ty);
}

static Type *widerOf(Type *First, Type *Second) {
  return First->getIntegerBitWidth() > Second->getIntegerBitWidth() ? First
                                                                    : Second;
}

Value *Packer::join(Type *Ty, ArrayRef<Value *> Units, uint64_t Offset) {
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    Value *Whole = PoisonValue::get(Ty);
    for (auto [Number, P] : enumerate(partsOf(Ty, Layout))) {
      Value *Element = join(P.Ty, Units, Offset + P.Offset);
      Whole = Ty->isVectorTy()
                  ? B.CreateInsertElement(Whole, Element, B.getInt32(Number))
                  : B.CreateInsertValue(Whole, Element, Number);
    }
    return Whole;
  }
  uint64_t Size = Layout.getTypeStoreSize(Ty);
  Type *Exact = B.getIntNTy(Layout.getTypeSizeInBits(Ty));
  Type *Wide = widerOf(Exact, Units.front()->getType());
  Value *Bits = Constant::getNullValue(Wide);
  for (uint64_t At = Offset; At < Offset + Size;
       At = alignTo(At + 1, UnitBytes)) {
    Value *Piece = B.CreateLShr(Units[At / UnitBytes], At % UnitBytes * 8);
    Bits = B.CreateOr(B.CreateShl(B.CreateZExt(Piece, Wide), (At - Offset) * 8),
                      Bits);
  }
  return castBits(B, B.CreateTrunc(Bits, Exact), Ty);
}

void Packer::split(Value *V, MutableArrayRef<Value *> Units, uint64_t Offset) {
  Type *Ty = V->getType();
  // Poison must not spread to the neighbours in a unit.
  if (isa<UndefValue>(V))
    return;
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    for (auto [Number, P] : enumerate(partsOf(Ty, Layout)))
      split(Ty->isVectorTy() ? B.CreateExtractElement(V, B.getInt32(Number))
                             : B.CreateExtractValue(V, Number),
            Units, Offset + P.Offset);
    return;
  }
  uint64_t Size = Layout.getTypeStoreSize(Ty);
  Type *Exact = B.getIntNTy(Layout.getTypeSizeInBits(Ty));
  Type *Held = Units.front()->getType();
  Value *Bits = B.CreateZExt(castBits(B, V, Exact), widerOf(Exact, Held));
  for (uint64_t At = Offset; At < Offset + Size;
       At = alignTo(At + 1, UnitBytes)) {
    Value *Piece = B.CreateTrunc(B.CreateLShr(Bits, (At - Offset) * 8), Held);
    Value *&Unit = Units[At / UnitBytes];
    Unit = B.CreateOr(B.CreateShl(Piece, At % UnitBytes * 8), Unit);
  }
}

} // namespace SPIRV
