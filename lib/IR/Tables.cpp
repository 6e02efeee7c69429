//===- Tables.cpp - Replacing many entries of large constants -------------===//

#include "IR/Tables.h"

#include "IR/Constants.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace SPIRV {

/// LLVM can usually update a smaller aggregate in place, without a rebuild.
static bool isTable(const Value *V) {
  constexpr unsigned FewestElements = 256;
  const auto *Aggregate = dyn_cast<ConstantAggregate>(V);
  return Aggregate && Aggregate->getNumOperands() >= FewestElements;
}

static bool isBuiltOfParts(const Value *V) {
  return isa<ConstantExpr, ConstantAggregate>(V);
}

static SmallVector<Constant *> findTables(ArrayRef<Constant *> Held) {
  SetVector<Constant *> Holders(Held.begin(), Held.end());
  for (size_t At = 0; At < Holders.size(); ++At)
    for (User *Next : Holders[At]->users())
      if (isBuiltOfParts(Next))
        Holders.insert(cast<Constant>(Next));
  return to_vector(make_filter_range(Holders, isTable));
}

void rebuildTables(ArrayRef<Constant *> Old,
                   function_ref<Constant *(Constant *)> ReplacementOf) {
  // A constant stands for itself until its parts are rebuilt, so cycles end.
  DenseMap<const Value *, Constant *> Rebuilt;
  auto Rebuild = [&](Constant *C) {
    if (Constant *New = ReplacementOf(C); New != C)
      return Rebuilt.lookup(New);
    if (!isBuiltOfParts(C))
      return C;
    SmallVector<Constant *> Parts;
    for (const Value *Part : C->operands())
      Parts.push_back(Rebuilt.lookup(Part));
    auto *Expression = dyn_cast<ConstantExpr>(C);
    return Expression ? Expression->getWithOperands(Parts)
                      : aggregateOf(C->getType(), Parts);
  };

  // Each table comes after those that it holds.
  SmallVector<std::pair<WeakVH, Constant *>> Changed;
  SmallVector<std::pair<Constant *, bool>> Pending;
  for (Constant *Table : findTables(Old))
    Pending.emplace_back(Table, /*HasParts=*/false);
  while (!Pending.empty()) {
    auto [Next, HasParts] = Pending.pop_back_val();
    if (HasParts) {
      Constant *New = Rebuilt[Next] = Rebuild(Next);
      if (New != Next && isTable(Next))
        Changed.emplace_back(Next, New);
    } else if (Rebuilt.try_emplace(Next, Next).second) {
      Pending.emplace_back(Next, true);
      if (Constant *New = ReplacementOf(Next); New != Next)
        Pending.emplace_back(New, false);
      else if (isBuiltOfParts(Next))
        for (Value *Part : Next->operands())
          Pending.emplace_back(cast<Constant>(Part), false);
    }
  }
  for (auto &[Table, New] : reverse(Changed))
    if (Table) {
      Table->replaceAllUsesWith(New);
      cast<Constant>(Table)->destroyConstant();
    }
}

} // namespace SPIRV
