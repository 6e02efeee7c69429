//===- Pieces.cpp - Taking values apart and putting them together ---------===//

#include "Lowering/Types/Pieces.h"

#include "Lowering/Types/Steps.h"

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

uint64_t elementCount(const Type *Ty) {
  if (Ty->isStructTy())
    return Ty->getStructNumElements();
  return Ty->isArrayTy() ? Ty->getArrayNumElements() : lanesOf(Ty);
}

Type *elementType(Type *Ty, unsigned Index) {
  if (Ty->isStructTy())
    return Ty->getStructElementType(Index);
  return Ty->isArrayTy() ? Ty->getArrayElementType() : Ty->getScalarType();
}

PieceBuilder::PieceBuilder(LLVMContext &Context, const DataLayout &Layout)
    : IRBuilder(Context, TargetFolder(Layout),
                IRBuilderCallbackInserter(
                    [this](Instruction *I) { Created.push_back(I); })),
      Layout(Layout) {}

Value *PieceBuilder::element(Value *Whole, unsigned Index) {
  if (Whole->getType()->isAggregateType())
    return CreateExtractValue(Whole, Index);
  if (Whole->getType()->isVectorTy())
    return CreateExtractElement(Whole, getInt32(Index));
  return Whole;
}

Values PieceBuilder::elements(Value *Whole) {
  Values Elements;
  for (unsigned Index : seq<unsigned>(elementCount(Whole->getType())))
    Elements.push_back(element(Whole, Index));
  return Elements;
}

Value *PieceBuilder::assemble(Type *Ty, ArrayRef<Value *> Elements) {
  if (!Ty->isAggregateType() && !Ty->isVectorTy())
    return Elements.front();
  SmallVector<Constant *> Known;
  for (Value *Element : Elements)
    Known.push_back(isa<Constant>(Element)
                        ? cast<Constant>(Element)
                        : PoisonValue::get(Element->getType()));
  Value *Whole = aggregateOf(Ty, Known);
  for (unsigned Index : seq<unsigned>(Elements.size())) {
    if (isa<Constant>(Elements[Index]))
      continue;
    Whole = Ty->isVectorTy()
                ? CreateInsertElement(Whole, Elements[Index], getInt32(Index))
                : CreateInsertValue(Whole, Elements[Index], Index);
  }
  return Whole;
}

Value *PieceBuilder::bitsOf(ArrayRef<Value *> Pieces, uint64_t Start,
                            unsigned Width) {
  uint64_t PieceWidth = Layout.getTypeSizeInBits(Pieces.front()->getType());
  uint64_t End = std::min(Start + Width, Pieces.size() * PieceWidth);
  Value *Bits = nullptr;
  for (uint64_t Low = alignDown(Start, PieceWidth); Low < End;
       Low += PieceWidth) {
    Value *Piece = Pieces[Low / PieceWidth];
    // One poison lane must not spoil its neighbours.
    if (isa<UndefValue>(Piece))
      continue;
    Piece = CreateBitOrPointerCast(Piece, getIntNTy(PieceWidth));
    if (Low < Start)
      Piece = CreateLShr(Piece, Start - Low);
    Piece = CreateZExtOrTrunc(Piece, getIntNTy(Width));
    if (Low > Start)
      Piece = CreateShl(Piece, Low - Start);
    Bits = Bits ? CreateOr(Bits, Piece) : Piece;
  }
  return Bits ? Bits : getIntN(Width, 0);
}

Value *PieceBuilder::reinterpret(ArrayRef<Value *> Pieces, Type *Ty,
                                 uint64_t Index) {
  if (Pieces.front()->getType() == Ty)
    return Index < Pieces.size() ? Pieces[Index] : Constant::getNullValue(Ty);
  uint64_t Width = Layout.getTypeSizeInBits(Ty);
  return CreateBitOrPointerCast(bitsOf(Pieces, Index * Width, Width), Ty);
}

Value *PieceBuilder::offsetPointer(Value *Pointer, uint64_t Offset) {
  if (Offset == 0)
    return Pointer;
  // This is not folded, as drivers mishandle constant expressions as operands.
  Value *Index =
      ConstantInt::get(Layout.getIndexType(Pointer->getType()), Offset);
  return Insert(GetElementPtrInst::CreateInBounds(getInt8Ty(), Pointer, Index));
}

/// These kinds of metadata hold for each piece of an access.
static constexpr unsigned AccessMetadata[] = {
    LLVMContext::MD_nontemporal, LLVMContext::MD_alias_scope,
    LLVMContext::MD_noalias, LLVMContext::MD_access_group,
    LLVMContext::MD_invariant_load};

Value *PieceBuilder::loadPiece(LoadInst &Whole, Type *Ty, uint64_t Offset) {
  LoadInst *Load = CreateAlignedLoad(
      Ty, offsetPointer(Whole.getPointerOperand(), Offset),
      commonAlignment(Whole.getAlign(), Offset), Whole.isVolatile());
  Load->copyMetadata(Whole, AccessMetadata);
  return Load;
}

void PieceBuilder::storePiece(StoreInst &Whole, Value *Piece, uint64_t Offset) {
  CreateAlignedStore(Piece, offsetPointer(Whole.getPointerOperand(), Offset),
                     commonAlignment(Whole.getAlign(), Offset),
                     Whole.isVolatile())
      ->copyMetadata(Whole, AccessMetadata);
}

void PieceBuilder::tidy() {
  SimplifyQuery Query = SimplifyQuery(Layout).getWithoutUndef();
  for (Instruction *I : Created) {
    Value *Simpler = I->use_empty() ? nullptr : simplifyInstruction(I, Query);
    if (!Simpler)
      continue;
    if (auto *Folded = dyn_cast<Constant>(Simpler)) {
      if (isa<ConstantExpr>(Folded) || Folded->containsConstantExpression())
        continue;
      // As in bitsOf, poison must not spread from one lane to a whole word.
      if (isa<UndefValue>(Folded) && I->getType()->isIntegerTy())
        Simpler = Constant::getNullValue(I->getType());
    }
    I->replaceAllUsesWith(Simpler);
  }
  for (Instruction *I : reverse(Created))
    if (isInstructionTriviallyDead(I))
      I->eraseFromParent();
  Created.clear();
}

} // namespace SPIRV
