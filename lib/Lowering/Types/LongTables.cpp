//===- LongTables.cpp - Arrays too long for one OpConstantComposite -------===//
//
// Such an array becomes an array of rows, followed by the elements that are
// left. That has the same size, alignment and bytes, so no address changes.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Instructions/Oversized.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The instruction has three words of its own.
constexpr uint64_t MostElements = UINT16_MAX - 3;
constexpr uint64_t RowLength = 1 << 15;

bool isLong(const Type *Ty) {
  return Ty->isArrayTy() && Ty->getArrayNumElements() > MostElements;
}

/// These take one instruction, whatever their size.
bool isUniform(const Constant *C) {
  return isa<ConstantAggregateZero, UndefValue>(C);
}

/// The input checks have bounded the depth of types, and so of the recursion.
class TableSplitter {
public:
  Type *split(Type *Ty) {
    if (!Ty->isAggregateType())
      return Ty;
    if (Type *Known = Types.lookup(Ty))
      return Known;
    return Types[Ty] = splitParts(Ty);
  }

  bool listsLongArray(Constant *C) {
    if (split(C->getType()) == C->getType() || isUniform(C) ||
        !Searched.insert(C).second)
      return false;
    if (!isLong(C->getType()) && none_of(C->operands(), [&](Value *Member) {
          return listsLongArray(cast<Constant>(Member));
        }))
      return false;
    Searched.erase(C);
    return true;
  }

  Constant *split(Constant *C) {
    Type *Ty = split(C->getType());
    if (Ty == C->getType())
      return C;
    if (isUniform(C))
      return isa<UndefValue>(C) ? UndefValue::get(Ty)
                                : Constant::getNullValue(Ty);
    if (Constant *Known = Constants.lookup(C))
      return Known;
    return Constants[C] =
               isLong(C->getType()) ? inRows(C, Ty) : slice(C, 0, Ty);
  }

private:
  Type *splitParts(Type *Ty) {
    if (auto *Struct = dyn_cast<StructType>(Ty)) {
      auto Members = map_to_vector(Struct->elements(),
                                   [&](Type *Member) { return split(Member); });
      return equal(Members, Struct->elements())
                 ? Ty
                 : StructType::get(Ty->getContext(), Members,
                                   Struct->isPacked());
    }
    Type *Element = split(Ty->getArrayElementType());
    uint64_t Length = Ty->getArrayNumElements();
    if (!isLong(Ty))
      return ArrayType::get(Element, Length);
    Type *Rows =
        ArrayType::get(ArrayType::get(Element, RowLength), Length / RowLength);
    if (Length % RowLength == 0)
      return Rows;
    return StructType::get(Rows, ArrayType::get(Element, Length % RowLength));
  }

  /// Takes as many members of \p Whole as \p Ty has, from \p First on.
  Constant *slice(Constant *Whole, uint64_t First, Type *Ty) {
    uint64_t Count = Ty->isArrayTy() ? Ty->getArrayNumElements()
                                     : Ty->getStructNumElements();
    if (auto *Data = dyn_cast<ConstantDataArray>(Whole)) {
      uint64_t Size = Data->getElementByteSize();
      return ConstantDataArray::getRaw(
          Data->getRawDataValues().substr(First * Size, Count * Size), Count,
          Data->getElementType());
    }
    SmallVector<Constant *> Members;
    for (uint64_t At : seq(First, First + Count))
      Members.push_back(split(Whole->getAggregateElement(At)));
    return aggregateOf(Ty, Members);
  }

  Constant *inRows(Constant *Array, Type *Ty) {
    Type *AllRows = Ty->isStructTy() ? Ty->getStructElementType(0) : Ty;
    SmallVector<Constant *> Rows;
    for (uint64_t Row : seq(AllRows->getArrayNumElements()))
      Rows.push_back(
          slice(Array, Row * RowLength, AllRows->getArrayElementType()));
    Constant *Full = aggregateOf(AllRows, Rows);
    if (!Ty->isStructTy())
      return Full;
    return aggregateOf(Ty, {Full, slice(Array, Rows.size() * RowLength,
                                        Ty->getStructElementType(1))});
  }

  DenseMap<Type *, Type *> Types;
  DenseMap<Constant *, Constant *> Constants;
  /// These constants were found to list no long array.
  SmallPtrSet<Constant *, 8> Searched;
};

} // namespace

void splitLongTables(Module &M) {
  TableSplitter Splitter;
  SymbolReplacer Symbols;
  for (GlobalVariable &Variable : M.globals()) {
    Type *Ty = Splitter.split(Variable.getValueType());
    if (Ty == Variable.getValueType() || !isProgramVariable(Variable))
      continue;
    Constant *Initializer =
        Variable.hasInitializer() ? Variable.getInitializer() : nullptr;
    // A module that imports a table cannot see its initializer, and a linker
    // wants the same type on both sides.
    bool IsSharedTable = Variable.isConstant() && !Variable.hasLocalLinkage();
    if (!IsSharedTable &&
        !(Initializer && Splitter.listsLongArray(Initializer)))
      continue;
    GlobalVariable *Retyped =
        redeclareVariable(Variable.getAddressSpace(), Variable, Ty);
    if (Initializer)
      Retyped->setInitializer(Splitter.split(Initializer));
    Symbols.add(Variable, *Retyped);
  }
  Symbols.replaceAndErase();
}

} // namespace SPIRV
