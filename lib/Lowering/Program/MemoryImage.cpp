//===- MemoryImage.cpp - The bytes of a variable, while code is evaluated -===//

#include "Lowering/Program/MemoryImage.h"

#include "IR/Constants.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Function.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

std::optional<SymbolicAddress> SymbolicAddress::of(Constant *Value,
                                                   const DataLayout &Layout) {
  uint64_t Offset = 0;
  while (Value->getType()->isIntOrPtrTy()) {
    if (auto *Symbol = dyn_cast<GlobalValue>(Value))
      return SymbolicAddress{Symbol, Offset};
    if (isa<ConstantPointerNull>(Value))
      return SymbolicAddress{nullptr, Offset};
    if (auto *Number = dyn_cast<ConstantInt>(Value);
        Number && Number->getBitWidth() <= 64)
      return SymbolicAddress{nullptr, Offset + Number->getZExtValue()};
    auto *Expression = dyn_cast<ConstantExpr>(Value);
    if (!Expression)
      break;
    Value = Expression->getOperand(0);
    if (auto *GEP = dyn_cast<GEPOperator>(Expression)) {
      APInt Step(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
      if (!GEP->accumulateConstantOffset(Layout, Step))
        break;
      Offset += Step.getSExtValue();
    } else if (!Expression->isCast() ||
               Layout.getTypeSizeInBits(Value->getType()) !=
                   Layout.getTypeSizeInBits(Expression->getType())) {
      break;
    }
  }
  return std::nullopt;
}

Constant *SymbolicAddress::as(Type *Ty, const DataLayout &Layout) const {
  auto Number = [&](Type *Int) {
    return ConstantInt::get(
        Int, APInt(64, Offset).sextOrTrunc(Int->getIntegerBitWidth()));
  };
  if (!Ty->isIntOrPtrTy())
    return nullptr;
  if (!Base)
    return Ty->isIntegerTy() ? Number(Ty)
                             : ConstantExpr::getIntToPtr(
                                   Number(Layout.getIntPtrType(Ty)), Ty);
  if (Layout.getTypeSizeInBits(Ty) != Layout.getTypeSizeInBits(Base->getType()))
    return nullptr;
  if (Ty->isPointerTy() && Ty != Base->getType() && !isa<Function>(Base) &&
      Ty->getPointerAddressSpace() != AddressSpace::Generic)
    return nullptr;
  Constant *Pointer = ConstantExpr::getGetElementPtr(
      Type::getInt8Ty(Ty->getContext()), Base,
      Number(Layout.getIndexType(Base->getType())));
  return ConstantExpr::getPointerCast(Pointer, Ty);
}

/// Visits the members of a struct, array or vector until \p Visit fails. It
/// also fails for any other type, and for lanes that share bytes.
static bool forEachMember(
    Type *Ty, const DataLayout &Layout,
    function_ref<bool(unsigned Index, uint64_t Offset, Type *)> Visit) {
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    const StructLayout *Offsets = Layout.getStructLayout(Struct);
    return all_of(enumerate(Struct->elements()), [&](auto Member) {
      return Visit(Member.index(), Offsets->getElementOffset(Member.index()),
                   Member.value());
    });
  }
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector && !Ty->isArrayTy())
    return false;
  Type *Element = Ty->getContainedType(0);
  uint64_t Stride = Layout.getTypeAllocSize(Element);
  if (!Stride || (Vector && Layout.getTypeSizeInBits(Element) != 8 * Stride))
    return false;
  uint64_t Count =
      Vector ? Vector->getNumElements() : Ty->getArrayNumElements();
  return all_of(seq(Count), [&](uint64_t Index) {
    return Visit(Index, Index * Stride, Element);
  });
}

bool MemoryImage::splitsAddress(uint64_t Offset) const {
  auto After = Addresses.lower_bound(Offset);
  if (After == Addresses.begin())
    return false;
  auto [Start, Address] = *std::prev(After);
  return Start + sizeOf(Address) > Offset;
}

Constant *MemoryImage::readScalar(uint64_t Offset, Type *Ty) const {
  uint64_t Size = Layout->getTypeStoreSize(Ty);
  if (splitsAddress(Offset))
    return nullptr;
  if (auto Found = Addresses.lower_bound(Offset);
      Found != Addresses.end() && Found->first < Offset + Size) {
    if (Found->first != Offset)
      return nullptr;
    return Found->second->getType() == Ty
               ? Found->second
               : SymbolicAddress::of(Found->second, *Layout)->as(Ty, *Layout);
  }
  APInt Bits(8 * Size, 0);
  for (uint64_t At = 0; At < Size; ++At)
    Bits.insertBits(Bytes[Offset + At], 8 * At, 8);
  Constant *Number = ConstantInt::get(
      Ty->getContext(), Bits.trunc(Layout->getTypeSizeInBits(Ty)));
  return Ty->isPointerTy() ? ConstantExpr::getIntToPtr(Number, Ty)
                           : ConstantExpr::getBitCast(Number, Ty);
}

Constant *MemoryImage::read(uint64_t Offset, Type *Ty) const {
  if (Ty->isIntOrPtrTy() || Ty->isFloatingPointTy())
    return readScalar(Offset, Ty);
  if (Layout->getTypeStoreSize(Ty).isZero())
    return Constant::getNullValue(Ty);
  SmallVector<Constant *> Members;
  if (!forEachMember(Ty, *Layout, [&](unsigned, uint64_t Start, Type *Member) {
        return Members.emplace_back(read(Offset + Start, Member)) != nullptr;
      }))
    return nullptr;
  return aggregateOf(Ty, Members);
}

/// Stores \p Value into a range that must hold only zeros.
bool MemoryImage::place(uint64_t Offset, Constant *Value) {
  Type *Ty = Value->getType();
  if (Ty->isTargetExtTy())
    return false;
  if (isa<UndefValue>(Value) || Value->isNullValue())
    return true;
  APInt Bits;
  if (Ty->isIntegerTy() && isa<ConstantInt>(Value)) {
    Bits = cast<ConstantInt>(Value)->getValue();
  } else if (Ty->isFloatingPointTy() && isa<ConstantFP>(Value)) {
    Bits = cast<ConstantFP>(Value)->getValueAPF().bitcastToAPInt();
  } else if (auto Address = SymbolicAddress::of(Value, *Layout)) {
    if (Address->Base)
      return Addresses[Offset] = Value, true;
    Bits = APInt(64, Address->Offset);
  } else {
    return forEachMember(Ty, *Layout,
                         [&](unsigned Index, uint64_t Start, Type *) {
                           Constant *Member = Value->getAggregateElement(Index);
                           return Member && place(Offset + Start, Member);
                         });
  }
  uint64_t Size = Layout->getTypeStoreSize(Ty);
  Bits = Bits.zextOrTrunc(8 * Size);
  for (uint64_t At = 0; At < Size; ++At)
    Bytes[Offset + At] = Bits.extractBitsAsZExtValue(8, 8 * At);
  return true;
}

bool MemoryImage::write(uint64_t Offset, Constant *Value) {
  return fill(Offset, Layout->getTypeStoreSize(Value->getType()), 0) &&
         place(Offset, Value);
}

bool MemoryImage::fill(uint64_t Offset, uint64_t Size, uint8_t Byte) {
  if (splitsAddress(Offset) || splitsAddress(Offset + Size))
    return false;
  Addresses.erase(Addresses.lower_bound(Offset),
                  Addresses.lower_bound(Offset + Size));
  std::fill_n(Bytes.data() + Offset, Size, Byte);
  return true;
}

bool MemoryImage::copy(uint64_t Offset, const MemoryImage &Source,
                       uint64_t From, uint64_t Size) {
  if (Source.splitsAddress(From) || Source.splitsAddress(From + Size))
    return false;
  SmallVector<uint8_t> Moved(ArrayRef(Source.Bytes).slice(From, Size));
  SmallVector<std::pair<uint64_t, Constant *>> MovedAddresses(
      Source.Addresses.lower_bound(From),
      Source.Addresses.lower_bound(From + Size));
  if (!fill(Offset, Size, 0))
    return false;
  llvm::copy(Moved, Bytes.data() + Offset);
  for (auto [Start, Address] : MovedAddresses)
    Addresses[Start - From + Offset] = Address;
  return true;
}

void MemoryImage::clearAddresses(function_ref<bool(GlobalValue &)> IsDead) {
  for (auto [Start, Address] : make_early_inc_range(Addresses))
    if (IsDead(*SymbolicAddress::of(Address, *Layout)->Base))
      Addresses.erase(Start);
}

Constant *MemoryImage::contents(Type *Preferred) const {
  MemoryImage Again(*Layout, size());
  if (Constant *Typed = read(0, Preferred);
      Typed && Again.place(0, Typed) && Again.Bytes == Bytes &&
      Again.Addresses.size() == Addresses.size())
    return Typed;

  SmallVector<Constant *> Parts;
  uint64_t Done = 0;
  auto AddBytesUpTo = [&](uint64_t End) {
    if (End > Done)
      Parts.push_back(ConstantDataArray::get(
          Preferred->getContext(), ArrayRef(Bytes).slice(Done, End - Done)));
  };
  for (auto [Start, Address] : Addresses) {
    AddBytesUpTo(Start);
    Parts.push_back(Address);
    Done = Start + sizeOf(Address);
  }
  AddBytesUpTo(size());
  return ConstantStruct::getAnon(Preferred->getContext(), Parts,
                                 /*Packed=*/true);
}

} // namespace SPIRV
