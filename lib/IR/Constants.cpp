//===- Constants.cpp - Making and replacing LLVM's constants --------------===//

#include "IR/Constants.h"

#include "IR/Tables.h"

using namespace llvm;

namespace SPIRV {

Constant *aggregateOf(Type *Ty, ArrayRef<Constant *> Elements) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return ConstantStruct::get(Struct, Elements);
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return ConstantArray::get(Array, Elements);
  return ConstantVector::get(Elements);
}

Constant *SymbolReplacer::replacementOf(Constant *Element) const {
  const auto *Found = Replacements.find(dyn_cast<GlobalValue>(Element));
  return Found == Replacements.end() ? Element : &*Found->second;
}

void SymbolReplacer::rebuildTables() {
  SPIRV::rebuildTables(SmallVector<Constant *>(make_first_range(Replacements)),
                       [&](Constant *Old) { return replacementOf(Old); });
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
