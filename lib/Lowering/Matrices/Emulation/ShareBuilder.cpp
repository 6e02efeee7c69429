//===- ShareBuilder.cpp - Emits code on a work-item's share of a matrix ---===//

#include "Lowering/Matrices/Emulation/ShareBuilder.h"

#include "IR/Editing.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

ShareBuilder::ShareBuilder(Function &F, const GroupSizes &Sizes,
                           MatrixContext &Matrices)
    : IRBuilder(F.getContext()), F(F), Matrices(Matrices), Sizes(Sizes) {}

Value *ShareBuilder::builtin(const Operation &What, Type *Result,
                             ArrayRef<Value *> Arguments) {
  OperationCall Call{What, Result, {}};
  Call.Arguments.append(Arguments.begin(), Arguments.end());
  return emitFriendlyCall(*this, Matrices.Builtins, Call);
}

void ShareBuilder::repeat(Value *Count, function_ref<void(Value *)> Body) {
  auto *Known = dyn_cast<ConstantInt>(Count);
  if (!Known || Known->getZExtValue() > MostCopies)
    return emitLoop(*this, Count, Body);
  for (unsigned Index = 0; Index < Known->getZExtValue(); ++Index)
    Body(getInt32(Index));
}

Instruction &ShareBuilder::startOfCode() {
  return *F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
}

/// OpenCL 1.2 has no linear local id.
ShareBuilder::Identity ShareBuilder::identifyInWorkGroup() {
  Type *SizeTy =
      F.getDataLayout().getIntPtrType(getContext(), AddressSpace::Global);
  Identity Found;
  for (unsigned Axis : {2, 1, 0}) {
    auto Read = [&](BuiltIn Variable) {
      return CreateTrunc(builtin(Variable, SizeTy, {getInt32(Axis)}),
                         getInt32Ty());
    };
    Value *Extent = Read(BuiltIn::WorkgroupSize);
    Value *Along = Read(BuiltIn::LocalInvocationId);
    Found.Number = Found.Number
                       ? CreateAdd(CreateMul(Found.Number, Extent), Along)
                       : Along;
    Found.Size = Found.Size ? CreateMul(Found.Size, Extent) : Extent;
  }
  return Found;
}

const ShareBuilder::Identity &ShareBuilder::identify(Scope Group) {
  Identity &Known = Group == Scope::Subgroup ? InSubGroup : InWorkGroup;
  if (Known.Size)
    return Known;
  InsertPointGuard Guard(*this);
  SetInsertPoint(&startOfCode());
  unsigned Size = knownSize(Group);
  if (Size == 1)
    Known.Number = getInt32(0);
  else if (Group == Scope::Workgroup)
    Known = identifyInWorkGroup();
  else
    Known.Number =
        builtin(BuiltIn::SubgroupLocalInvocationId, getInt32Ty(), {});
  if (Size)
    Known.Size = getInt32(Size);
  else if (Group == Scope::Subgroup)
    Known.Size = builtin(BuiltIn::SubgroupSize, getInt32Ty(), {});
  Known.Last = GetInsertPoint()->getPrevNode();
  return Known;
}

void ShareBuilder::barrier(Scope Group, Word Memory) {
  if (knownSize(Group) == 1)
    return;
  Value *Extent = getInt32(Word(Group));
  builtin(Op::ControlBarrier, getVoidTy(),
          {Extent, Extent,
           getInt32(Memory | MemorySemantics::SequentiallyConsistent)});
}

Value *ShareBuilder::length(const MatrixType &Matrix) {
  if (unsigned Size = knownSize(Matrix.Group);
      Size && Matrix.count() % Size == 0)
    return getInt32(Matrix.count() / Size);
  Value *&Known = Lengths[{Word(Matrix.Group), Matrix.count()}];
  if (Known)
    return Known;
  const Identity &Own = identify(Matrix.Group);
  IRBuilder<> B(Own.Last->getNextNode());
  Value *Later = B.CreateSub(Own.Size, Own.Number);
  return Known = B.CreateUDiv(B.CreateAdd(Later, getInt32(Matrix.count() - 1)),
                              Own.Size);
}

unsigned ShareBuilder::perRow(const MatrixType &Matrix) const {
  unsigned Size = knownSize(Matrix.Group);
  return Size && Matrix.Columns % Size == 0 ? Matrix.Columns / Size : 0;
}

std::pair<Value *, Value *> ShareBuilder::position(const MatrixType &Matrix,
                                                   Value *Index) {
  auto Deal = [&](Value *Turn) {
    Value *Start = CreateMul(Turn, size(Matrix.Group));
    return CreateAdd(Start, ownNumber(Matrix.Group));
  };
  // In this form, a driver sees that the whole group is in the same row.
  if (unsigned InRow = perRow(Matrix)) {
    Value *Row = CreateUDiv(Index, getInt32(InRow));
    return {Row, Deal(CreateURem(Index, getInt32(InRow)))};
  }
  Value *Element = Deal(Index), *Columns = getInt32(Matrix.Columns);
  return {CreateUDiv(Element, Columns), CreateURem(Element, Columns)};
}

AllocaInst *ShareBuilder::createArray(Type *Element, uint64_t Length) {
  return createLocal(F, ArrayType::get(Element, Length),
                     F.getDataLayout().getABITypeAlign(Element), "");
}

Value *ShareBuilder::addressIn(Value *Share, const MatrixType &Matrix,
                               Value *Index) {
  return CreateInBoundsGEP(Sizes.shareOf(Matrix), Share, {getInt32(0), Index});
}

Value *ShareBuilder::get(AllocaInst *Array, Value *Index) {
  Type *Ty = Array->getAllocatedType();
  return CreateLoad(Ty->getArrayElementType(),
                    CreateInBoundsGEP(Ty, Array, {getInt32(0), Index}));
}

void ShareBuilder::set(AllocaInst *Array, Value *Index, Value *Element) {
  CreateStore(Element, CreateInBoundsGEP(Array->getAllocatedType(), Array,
                                         {getInt32(0), Index}));
}

void ShareBuilder::copy(const MatrixType &Matrix, Value *To, Value *From) {
  if (To == From)
    return;
  forEachOwn(Matrix, [&](Value *Index) {
    Value *Element =
        CreateLoad(Matrix.Component, addressIn(From, Matrix, Index));
    CreateStore(Element, addressIn(To, Matrix, Index));
  });
}

Value *ShareBuilder::bounded(const MatrixType &Matrix, Value *Index) {
  Index = CreateZExtOrTrunc(Index, getInt32Ty());
  Value *End = getInt32(Sizes.shareOf(Matrix)->getNumElements());
  return CreateSelect(CreateICmpULT(Index, End), Index, getInt32(0));
}

void ShareBuilder::assignSlot(Instruction &Made, AllocaInst *Slot) {
  MatrixType Matrix(Made.getType());
  if (!Slot) {
    Slot = createShare(Matrix, Matrix.Component);
    Slot->takeName(&Made);
  }
  Slots[&Made] = Slot;
}

AllocaInst *ShareBuilder::slotOf(Value *Matrix) {
  if (AllocaInst *Known = Slots.lookup(Matrix))
    return Known;
  MatrixType Ty(Matrix->getType());
  AllocaInst *Slot = Slots[Matrix] = createShare(Ty, Ty.Component);
  auto *Made = dyn_cast<Instruction>(Matrix);
  if (!isa<UndefValue>(Matrix))
    IRBuilder<>(Made ? Made->getNextNode() : &startOfCode())
        .CreateAlignedStore(Matrix, Slot, Slot->getAlign());
  return Slot;
}

} // namespace SPIRV
