//===- Constants.cpp - Making and replacing LLVM's constants --------------===//

#include "IR/Constants.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"

using namespace llvm;

namespace SPIRV {

Constant *aggregateOf(Type *Ty, ArrayRef<Constant *> Elements) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return ConstantStruct::get(Struct, Elements);
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return ConstantArray::get(Array, Elements);
  return ConstantVector::get(Elements);
}

static bool isCast(const Value *V) {
  const auto *Expression = dyn_cast<ConstantExpr>(V);
  return Expression && Expression->isCast();
}

/// LLVM can usually update a smaller aggregate in place, without a rebuild.
static bool isTable(const Value *V) {
  constexpr unsigned FewestElements = 256;
  const auto *Aggregate = dyn_cast<ConstantAggregate>(V);
  return Aggregate && Aggregate->getNumOperands() >= FewestElements;
}

/// Looks through a cast, as that may fold away and so change the table.
Constant *SymbolReplacer::replacementOf(Constant *Element) const {
  Value *Named = isCast(Element) ? Element->getOperand(0) : Element;
  const auto *Found = Replacements.find(dyn_cast<GlobalValue>(Named));
  if (Found == Replacements.end())
    return Element;
  Constant *New = Found->second;
  return Named == Element ? New
                          : cast<ConstantExpr>(Element)->getWithOperands(New);
}

void SymbolReplacer::rebuildTables() {
  SetVector<Value *> Tables;
  for (GlobalValue *Old : make_first_range(Replacements))
    for (User *Next : Old->users()) {
      if (isTable(Next))
        Tables.insert(Next);
      else if (isCast(Next))
        for (User *Holder : Next->users())
          if (isTable(Holder))
            Tables.insert(Holder);
    }
  // Replacing a table may destroy one that holds it.
  for (Value *Next : SmallVector<WeakVH>(Tables.begin(), Tables.end())) {
    auto *Table = cast_if_present<Constant>(Next);
    if (!Table)
      continue;
    SmallVector<Constant *> Elements;
    for (Value *Element : Table->operands())
      Elements.push_back(replacementOf(cast<Constant>(Element)));
    if (Constant *New = aggregateOf(Table->getType(), Elements); New != Table) {
      Table->replaceAllUsesWith(New);
      Table->destroyConstant();
    }
  }
}

void SymbolReplacer::replaceUses() {
  rebuildTables();
  for (auto &[Old, New] : Replacements)
    Old->replaceAllUsesWith(New);
}

void SymbolReplacer::replaceAndErase() {
  replaceUses();
  for (auto &[Old, New] : Replacements.takeVector())
    Old->eraseFromParent();
}

} // namespace SPIRV
