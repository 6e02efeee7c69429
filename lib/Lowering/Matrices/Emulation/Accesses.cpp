//===- Accesses.cpp - Emulates loads and stores of matrices ---------------===//

#include "Lowering/Matrices/Emulation/Emulation.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Two coordinates: a line of memory or a row, and a place along it.
using Coordinates = std::array<Value *, 2>;

/// Adds the two arguments from \p First on, which have a sign.
Coordinates shift(ShareBuilder &B, Coordinates Place, const CallInst &Call,
                  unsigned First) {
  for (auto [At, Next] : enumerate(Place))
    Next = B.CreateAdd(Next, B.CreateSExtOrTrunc(Call.getArgOperand(First + At),
                                                 Next->getType()));
  return Place;
}

/// Compares with the two arguments from \p First on. What is negative is
/// outside too.
Value *isInside(ShareBuilder &B, Coordinates Place, const CallInst &Call,
                unsigned First) {
  for (auto [At, Next] : enumerate(Place))
    Next = B.CreateICmpULT(
        Next,
        B.CreateZExtOrTrunc(Call.getArgOperand(First + At), Next->getType()));
  return B.CreateAnd(Place[0], Place[1]);
}

/// Loads or stores one element.
class ElementAccess {
public:
  ElementAccess(ShareBuilder &B, const MatrixAccess &Whole)
      : B(B), Whole(Whole), Layout(B.F.getDataLayout()),
        Component(Whole.Matrix.Component),
        Bits(Component->getScalarSizeInBits()),
        IndexType(Layout.getIndexType(Whole.pointer()->getType())) {}

  /// Stores \p Stored, or without it returns what is loaded.
  Value *run(Value *Row, Value *Column, Value *Stored = nullptr) {
    Coordinates Place = locate(Row, Column);
    if (Whole.Form->Offsets)
      Place = shift(B, Place, *Whole.Call, Whole.Form->Offsets);
    if (!Whole.Form->Bounds)
      return access(Place, Stored);
    return emitIf(B, isInside(B, Place, *Whole.Call, Whole.Form->Bounds),
                  [&] { return access(Place, Stored); });
  }

private:
  Coordinates locate(Value *Row, Value *Column) {
    Coordinates Place{Row, Column};
    if (Whole.layout() == Word(CooperativeMatrixLayout::ColumnMajorKHR))
      Place = {Column, Row};
    // In the packed layout, as many rows as fill 32 bits are interleaved.
    if (Whole.layout() == PackedMatrixLayout && Bits < 32) {
      Value *Packed = B.getInt32(32 / Bits);
      Value *Start = B.CreateMul(Column, Packed);
      Place = {B.CreateUDiv(Row, Packed),
               B.CreateAdd(Start, B.CreateURem(Row, Packed))};
    }
    for (Value *&Next : Place)
      Next = B.CreateZExt(Next, IndexType);
    return Place;
  }

  /// Returns the address of the \p Element at \p Place.
  Value *addressOf(Type *Element, Coordinates Place) {
    Value *Start =
        B.CreateMul(Place[0], B.CreateZExtOrTrunc(Whole.stride(), IndexType));
    if (Layout.getTypeAllocSize(Element) == Layout.getTypeAllocSize(Whole.Unit))
      return B.CreateGEP(Element, Whole.pointer(),
                         B.CreateAdd(Start, Place[1]));
    return B.CreateGEP(Element, B.CreateGEP(Whole.Unit, Whole.pointer(), Start),
                       Place[1]);
  }

  /// Without a memory model that has availability, only a volatile access is
  /// sure to be seen by other work-items.
  bool isVolatile() const {
    return Whole.memoryAccess() &
           (MemoryAccess::Volatile | MemoryAccess::MakePointerAvailable |
            MemoryAccess::MakePointerVisible);
  }

  Value *access(Coordinates Place, Value *Stored) {
    if (Bits < 8 && isPowerOf2_32(Bits))
      return accessInByte(Place, Stored);
    Align Alignment = std::min(Layout.getABITypeAlign(Component),
                               Layout.getABITypeAlign(Whole.Unit));
    Value *Address = addressOf(Component, Place);
    if (!Stored)
      return B.CreateAlignedLoad(Component, Address, Alignment, isVolatile());
    B.CreateAlignedStore(Stored, Address, Alignment, isVolatile());
    return nullptr;
  }

  /// Narrow components are packed, with the first in the lowest bits.
  Value *accessInByte(Coordinates Place, Value *Stored) {
    Type *Byte = B.getInt8Ty();
    Value *Bit = B.CreateMul(Place[1], ConstantInt::get(IndexType, Bits));
    Value *Address = addressOf(Byte, {Place[0], B.CreateAShr(Bit, 3)});
    Value *Shift = B.CreateAnd(B.CreateTrunc(Bit, Byte), 7);
    if (!Stored)
      return B.CreateTrunc(
          B.CreateLShr(B.CreateLoad(Byte, Address, isVolatile()), Shift),
          Component);
    // Another work-item may own the rest of the byte.
    auto Update = [&](AtomicRMWInst::BinOp How, Value *Operand) {
      B.CreateAtomicRMW(How, Address, Operand, Align(1),
                        AtomicOrdering::Monotonic,
                        B.getContext().getOrInsertSyncScopeID("device"));
    };
    Update(AtomicRMWInst::And,
           B.CreateNot(B.CreateShl(B.getInt8((1 << Bits) - 1), Shift)));
    Update(AtomicRMWInst::Or, B.CreateShl(B.CreateZExt(Stored, Byte), Shift));
    return nullptr;
  }

  ShareBuilder &B;
  const MatrixAccess &Whole;
  const DataLayout &Layout;
  Type *Component;
  unsigned Bits;
  Type *IndexType;
};

} // namespace

Value *readElement(ShareBuilder &B, const MatrixAccess &Load, Value *Row,
                   Value *Column) {
  return ElementAccess(B, Load).run(Row, Column);
}

void emulateLoad(ShareBuilder &B, const MatrixAccess &Load) {
  AllocaInst *Slot = B.slotOf(Load.Call);
  B.forEachOwn(Load.Matrix, [&](Value *Index) {
    auto [Row, Column] = B.position(Load.Matrix, Index);
    B.set(Slot, Index, readElement(B, Load, Row, Column));
  });
}

void emulateStore(ShareBuilder &B, const MatrixAccess &Store,
                  bool Synchronizes) {
  unsigned Space = Store.pointer()->getType()->getPointerAddressSpace();
  Word Memory = 0;
  if (Space == AddressSpace::Local || Space == AddressSpace::Generic)
    Memory |= MemorySemantics::WorkgroupMemory;
  if (Space != AddressSpace::Local)
    Memory |= MemorySemantics::CrossWorkgroupMemory;

  AllocaInst *Slot = B.slotOf(Store.Call->getArgOperand(Store.Form->Object));
  if (Synchronizes)
    B.barrier(Store.Matrix.Group, Memory);
  B.forEachOwn(Store.Matrix, [&](Value *Index) {
    auto [Row, Column] = B.position(Store.Matrix, Index);
    ElementAccess(B, Store).run(Row, Column, B.get(Slot, Index));
  });
  if (Synchronizes)
    B.barrier(Store.Matrix.Group, Memory);
}

void emulateCheckedConstruction(ShareBuilder &B, CallInst &Call) {
  constexpr unsigned OffsetsAt = 0, BoundsAt = 2, ValueAt = 4;
  MatrixType Matrix(Call.getType());
  AllocaInst *Slot = B.slotOf(&Call);
  B.forEachOwn(Matrix, [&](Value *Index) {
    auto [Row, Column] = B.position(Matrix, Index);
    Value *IsInside =
        isInside(B, shift(B, {Row, Column}, Call, OffsetsAt), Call, BoundsAt);
    B.set(Slot, Index,
          B.CreateSelect(IsInside, Call.getArgOperand(ValueAt),
                         Constant::getNullValue(Matrix.Component)));
  });
}

} // namespace SPIRV
