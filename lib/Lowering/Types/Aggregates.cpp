//===- Aggregates.cpp - Structs and arrays with illegal members -----------===//
//
// Such a value is split into its leaves: the scalars and vectors within it.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Types/Splitter.h"
#include "Lowering/Types/Steps.h"

using namespace llvm;

namespace SPIRV {
namespace {

class AggregateSplitter final : public Splitter {
public:
  using Splitter::Splitter;

private:
  bool splits(Type *Ty) override {
    return Ty->isAggregateType() && !Scan.isLegal(Ty);
  }

  PartShapes shapesOf(Type *Ty) override {
    PartShapes Shapes;
    addShapes(Ty, 0, Shapes);
    return Shapes;
  }

  void addShapes(Type *Ty, uint64_t Offset, PartShapes &Shapes) {
    const DataLayout &Layout = B.layout();
    if (!Ty->isAggregateType()) {
      Shapes.push_back({Ty, Offset, Layout.getTypeStoreSizeInBits(Ty)});
      return;
    }
    auto *Struct = dyn_cast<StructType>(Ty);
    for (unsigned Index : seq<unsigned>(elementCount(Ty))) {
      Type *Member = elementType(Ty, Index);
      uint64_t Within =
          Struct ? Layout.getStructLayout(Struct)->getElementOffsetInBits(Index)
                 : Layout.getTypeAllocSizeInBits(Member) * Index;
      addShapes(Member, Offset + Within, Shapes);
    }
  }

  Values split(Value *Whole) override {
    if (!Whole->getType()->isAggregateType())
      return {Whole};
    Values Leaves;
    for (Value *Member : B.elements(Whole))
      Leaves.append(split(Member));
    return Leaves;
  }

  Value *join(Type *Ty, ArrayRef<Value *> Leaves) override {
    return take(Ty, Leaves);
  }

  /// Builds a \p Ty from the first of \p Leaves, and drops those.
  Value *take(Type *Ty, ArrayRef<Value *> &Leaves) {
    if (!Ty->isAggregateType())
      return std::exchange(Leaves, Leaves.drop_front()).front();
    Values Members;
    for (unsigned Index : seq<unsigned>(elementCount(Ty)))
      Members.push_back(take(elementType(Ty, Index), Leaves));
    return B.assemble(Ty, Members);
  }

  static size_t leafCount(Type *Ty) {
    if (!Ty->isAggregateType())
      return 1;
    if (elementCount(Ty) == 0)
      return 0;
    size_t Count = 0;
    for (Type *Member : Ty->subtypes())
      Count += leafCount(Member);
    return Ty->isArrayTy() ? Count * Ty->getArrayNumElements() : Count;
  }

  static size_t firstLeaf(Type *Ty, ArrayRef<unsigned> Path) {
    size_t First = 0;
    for (unsigned Index : Path) {
      if (Ty->isArrayTy())
        First += Index * leafCount(Ty->getArrayElementType());
      else
        for (Type *Earlier : Ty->subtypes().take_front(Index))
          First += leafCount(Earlier);
      Ty = elementType(Ty, Index);
    }
    return First;
  }

  Values extract(ExtractValueInst &I) {
    Value *Whole = I.getAggregateOperand();
    Values Leaves = partsOf(Whole);
    ArrayRef<Value *> Member = ArrayRef(Leaves).slice(
        firstLeaf(Whole->getType(), I.getIndices()), leafCount(I.getType()));
    return splits(I.getType()) ? Values(Member)
                               : Values{join(I.getType(), Member)};
  }

  Values insert(InsertValueInst &I) {
    Value *Member = I.getInsertedValueOperand();
    Values Leaves = partsOf(I.getAggregateOperand());
    copy(splits(Member->getType()) ? partsOf(Member) : split(Member),
         Leaves.begin() + firstLeaf(I.getType(), I.getIndices()));
    return Leaves;
  }

  Rewritten rewrite(Instruction &I) override {
    switch (I.getOpcode()) {
    case Instruction::ExtractValue:
      return extract(cast<ExtractValueInst>(I));
    case Instruction::InsertValue:
      return insert(cast<InsertValueInst>(I));
    case Instruction::Freeze:
      return freezeParts(I.getOperand(0));
    default:
      return Splitter::rewrite(I);
    }
  }
};

} // namespace

void splitAggregates(Function &F, TypeScan &Scan) {
  AggregateSplitter(F, Scan).run();
}

} // namespace SPIRV
