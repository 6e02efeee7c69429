//===- Storage.cpp - A legal type for the bytes of an illegal one ---------===//

#include "Lowering/Types/Storage.h"

#include "Lowering/Types/Steps.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace SPIRV {

Type *Storage::inMemory(Type *Ty) {
  if (Scan.isLegalInMemory(Ty))
    return Ty;
  if (Type *Stored = Known.lookup(Ty))
    return Stored;
  Type *Stored = nullptr;
  if (isEmpty(Ty))
    Stored = StructType::get(Ty->getContext());
  else if (auto *Struct = dyn_cast<StructType>(Ty))
    Stored = ofStruct(Struct);
  else if (Ty->isArrayTy())
    Stored = ArrayType::get(inMemory(Ty->getArrayElementType()),
                            Ty->getArrayNumElements());
  else
    Stored = ofLeaf(Ty);
  return Known[Ty] = Stored;
}

Type *Storage::ofObject(Type *Ty) {
  return isEmpty(Ty) ? Type::getInt8Ty(Ty->getContext()) : inMemory(Ty);
}

Type *Storage::inSignature(Type *Ty) {
  return Scan.isLegal(Ty) ? Ty : inRegisters(Ty);
}

/// Vectors stand in for arrays of units, which drivers pass badly.
Type *Storage::inRegisters(Type *Ty) {
  if (Scan.isLegalInMemory(Ty) || isEmpty(Ty))
    return inMemory(Ty);
  if (Ty->isArrayTy())
    return ArrayType::get(inRegisters(Ty->getArrayElementType()),
                          Ty->getArrayNumElements());
  if (Ty->isStructTy())
    return StructType::get(Ty->getContext(),
                           map_to_vector(Ty->subtypes(), [&](Type *Member) {
                             return inRegisters(Member);
                           }));

  Type *Units = inMemory(Ty);
  if (!Units->isArrayTy() || Units->getArrayElementType()->isPointerTy())
    return Units;
  uint64_t Count = Units->getArrayNumElements();
  unsigned Longest = Scan.longestVector();
  Type *Vector =
      FixedVectorType::get(Units->getArrayElementType(),
                           std::min<uint64_t>(bit_ceil(Count), Longest));
  if (Count <= Longest)
    return Vector;
  return StructType::get(
      Ty->getContext(),
      SmallVector<Type *>(divideCeil(Count, Longest), Vector));
}

/// An integer or a vector becomes one unit or an array of them.
Type *Storage::ofLeaf(Type *Ty) {
  uint64_t Size = Layout.getTypeAllocSize(Ty);
  Type *Unit = Ty->getScalarType();
  if (Unit->is16bitFPTy() && !Scan.isLegal(Unit))
    Unit = Type::getInt16Ty(Ty->getContext());
  if (!Scan.isLegal(Unit) ||
      Layout.getTypeSizeInBits(Unit) != Layout.getTypeAllocSizeInBits(Unit))
    Unit = Type::getIntNTy(Ty->getContext(), 8 * MinAlign(Size, 8));
  if (!Scan.isLegal(Unit))
    Unit = Type::getInt8Ty(Ty->getContext());
  uint64_t Count = Size / Layout.getTypeAllocSize(Unit);
  return Count == 1 ? Unit : ArrayType::get(Unit, Count);
}

/// Drops empty members. If the others would then move, the struct is packed and
/// padded explicitly.
Type *Storage::ofStruct(StructType *Struct) {
  LLVMContext &Context = Struct->getContext();
  SmallVector<Type *> Members;
  SmallVector<Type *> Padded;
  uint64_t End = 0;
  auto PadTo = [&](uint64_t Offset) {
    if (Offset > End)
      Padded.push_back(ArrayType::get(Type::getInt8Ty(Context), Offset - End));
  };
  bool IsNatural = !Struct->isPacked();
  Align Alignment;
  for (auto [Index, Member] : enumerate(Struct->elements())) {
    if (isEmpty(Member))
      continue;
    Type *Stored = inMemory(Member);
    uint64_t Offset = Layout.getStructLayout(Struct)->getElementOffset(Index);
    Alignment = std::max(Alignment, Layout.getABITypeAlign(Stored));
    IsNatural &= alignTo(End, Layout.getABITypeAlign(Stored)) == Offset;
    PadTo(Offset);
    Members.push_back(Stored);
    Padded.push_back(Stored);
    End = Offset + Layout.getTypeAllocSize(Stored);
  }
  uint64_t Size = Layout.getTypeAllocSize(Struct);
  IsNatural &= alignTo(End, Alignment) == Size;
  PadTo(Size);

  ArrayRef<Type *> Body = IsNatural ? Members : Padded;
  if (Body.size() > MostMembers)
    return inGroups(StructType::get(Context, Padded, /*isPacked=*/true));
  if (Struct->isLiteral())
    return StructType::get(Context, Body, !IsNatural);
  return StructType::create(Context, Body, Struct->getName(), !IsNatural);
}

/// Nests the members of the packed struct \p Long in structs within the limit.
Type *Storage::inGroups(StructType *Long) {
  SmallVector<Type *> Groups;
  for (size_t First = 0; First < Long->getNumElements(); First += MostMembers)
    Groups.push_back(
        StructType::get(Long->getContext(),
                        Long->elements().slice(First).take_front(MostMembers),
                        /*isPacked=*/true));
  Type *Grouped =
      StructType::get(Long->getContext(), Groups, /*isPacked=*/true);
  Ungrouped[Grouped] = Long;
  return Grouped;
}

/// Returns the index in \p Stored of a member that is not empty.
unsigned Storage::storedIndex(Type *Original, Type *Stored, unsigned Index) {
  auto *Struct = dyn_cast<StructType>(Original);
  if (!Struct || (Stored != inMemory(Struct) &&
                  Stored != Ungrouped.lookup(inMemory(Struct))))
    return Index;
  return Layout.getStructLayout(cast<StructType>(Stored))
      ->getElementContainingOffset(
          Layout.getStructLayout(Struct)->getElementOffset(Index));
}

/// Converts an integer or a vector to its storage units, or back. The units may
/// be in a struct of vectors.
static Value *recut(PieceBuilder &B, Value *V, Type *Ty) {
  Values Pieces;
  for (Value *Element : B.elements(V))
    Pieces.append(B.elements(Element));
  uint64_t Next = 0;
  auto Fill = [&](Type *Sequence) {
    Values Units(elementCount(Sequence));
    for (Value *&Unit : Units)
      Unit = B.reinterpret(Pieces, elementType(Sequence, 0), Next++);
    return B.assemble(Sequence, Units);
  };
  return Ty->isStructTy() ? B.assemble(Ty, map_to_vector(Ty->subtypes(), Fill))
                          : Fill(Ty);
}

Value *Storage::pack(PieceBuilder &B, Value *V, Type *Stored) {
  Type *Original = V->getType();
  if (Original == Stored)
    return V;
  if (isa<UndefValue>(V))
    return UndefValue::get(Stored);
  if (isEmpty(Original) ||
      (isa<Constant>(V) && cast<Constant>(V)->isNullValue()))
    return Constant::getNullValue(Stored);
  if (!Original->isAggregateType())
    return recut(B, V, Stored);

  Values Members;
  if (Type *Long = Ungrouped.lookup(Stored)) {
    Values All = B.elements(pack(B, V, Long));
    for (auto [Index, Group] : enumerate(Stored->subtypes()))
      Members.push_back(
          B.assemble(Group, ArrayRef(All).slice(Index * MostMembers,
                                                elementCount(Group))));
    return B.assemble(Stored, Members);
  }
  for (unsigned Index : seq<unsigned>(elementCount(Stored)))
    Members.push_back(Constant::getNullValue(elementType(Stored, Index)));
  for (unsigned Index : seq<unsigned>(elementCount(Original))) {
    if (isEmpty(elementType(Original, Index)))
      continue;
    Value *&Member = Members[storedIndex(Original, Stored, Index)];
    Member = pack(B, B.element(V, Index), Member->getType());
  }
  return B.assemble(Stored, Members);
}

Value *Storage::unpack(PieceBuilder &B, Value *V, Type *Original) {
  if (V->getType() == Original)
    return V;
  if (isEmpty(Original))
    return UndefValue::get(Original);
  if (!Original->isAggregateType())
    return recut(B, V, Original);

  Values Members;
  for (unsigned Index : seq<unsigned>(elementCount(Original))) {
    Type *Member = elementType(Original, Index);
    Members.push_back(
        isEmpty(Member)
            ? UndefValue::get(Member)
            : unpack(B,
                     B.element(V, storedIndex(Original, V->getType(), Index)),
                     Member));
  }
  return B.assemble(Original, Members);
}

} // namespace SPIRV
