//===- FPGALoopControls.cpp - Loop hints for FPGAs ------------------------===//

#include "SPIRVWriter/Extensions/FPGALoopControls.h"

#include "IR/Metadata.h"
#include "Mapping/Extensions/FPGARules.h"
#include "SPIRV/Extensions/FPGALoopControls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

#include "llvm/Analysis/LoopInfo.h"

using namespace llvm;

namespace SPIRV {

void addFPGALoopControls(const MDNode &Properties, MaskOperand &Control) {
  LoopCounts Trips;
  for (unsigned At = 1; At < Properties.getNumOperands(); ++At) {
    const MDNode *Property = nodeAt(&Properties, At);
    StringRef Name = textAt(Property, 0);
    // The Khronos reader wraps this property in an extra node.
    if (Name == CoalesceAll || textAt(nodeAt(Property, 0), 0) == CoalesceAll)
      Control.set(LoopControl::LoopCoalesceINTEL, Word(0));
    else if (Name == ParallelAccesses)
      Control.set(LoopControl::DependencyArrayINTEL,
                  ArrayDependency::encode({}));
    else if (const auto *Number = constantAt<ConstantInt>(Property, 1))
      for (auto [CountName, Count] : zip(LoopCountNames, Trips.Counts))
        if (Name == CountName)
          Count = Number->getValue().trySExtValue().value_or(-1);
  }
  if (Trips.Counts != LoopCounts().Counts)
    Control.set(LoopControl::LoopCountINTEL, Trips.encode());
}

using GroupDistances = SmallDenseMap<const MDNode *, Word>;

static GroupDistances groupsOf(const MDNode &Properties) {
  GroupDistances Groups;
  for (unsigned At = 1; At < Properties.getNumOperands(); ++At) {
    const MDNode *Property = nodeAt(&Properties, At);
    if (textAt(Property, 0) != ParallelAccesses)
      continue;
    unsigned End = Property->getNumOperands();
    for (unsigned Next = 1; Next < End; ++Next)
      if (const MDNode *Group = nodeAt(Property, Next))
        Groups[Group] = wordAt(Property, End - 1).value_or(0);
  }
  return Groups;
}

static std::optional<Word> distanceOf(const MDNode *Membership,
                                      const GroupDistances &Groups) {
  auto Found = Groups.find(Membership);
  for (unsigned At = 0; Found == Groups.end() && nodeAt(Membership, At); ++At)
    Found = Groups.find(nodeAt(Membership, At));
  return Found == Groups.end() ? std::nullopt : std::optional(Found->second);
}

void IndependentArrays::collect(const Loop &L, const MDNode &Properties,
                                MaskOperand &Control) {
  GroupDistances Groups = groupsOf(Properties);
  SmallPtrSet<const Value *, 8> Excluded;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block) {
      const auto *Access = dyn_cast<GetElementPtrInst>(&I);
      if (!Access)
        continue;
      // A pointer that is loaded for each access is identified by its variable.
      const Value *Variable = Access->getPointerOperand();
      if (const auto *Load = dyn_cast<LoadInst>(Variable);
          Load && L.contains(Load))
        Variable = Load->getPointerOperand();
      // DependencyArrayINTEL covers every access to the variable.
      std::optional<Word> Distance =
          distanceOf(Access->getMetadata(IndexGroups), Groups);
      if (!Distance ||
          Distances.insert({Variable, *Distance}).first->second != *Distance)
        Excluded.insert(Variable);
    }
  Distances.remove_if(
      [&](const auto &Entry) { return Excluded.contains(Entry.first); });

  Control.clear(LoopControl::DependencyArrayINTEL);
  // A hint must not make the instruction too long to encode.
  if (Distances.size() > MaxWordCount / 4)
    Distances.clear();
  if (!Distances.empty())
    Control.set(LoopControl::DependencyArrayINTEL,
                ArrayDependency::encode(
                    SmallVector<ArrayDependency>(Distances.size())));
}

void IndependentArrays::complete(FunctionWriter &F, OpLoopMerge &Merge) const {
  if (Distances.empty())
    return;
  SmallVector<ArrayDependency> All;
  for (auto [Variable, Distance] : Distances)
    All.push_back({F.valueOf(Variable), Distance});
  MaskOperand Control = Merge.control();
  Control.clear(LoopControl::DependencyArrayINTEL);
  Control.set(LoopControl::DependencyArrayINTEL, ArrayDependency::encode(All));
  Words Encoded = Control.encode();
  copy(Encoded, Merge.mutableOperands().take_back(Encoded.size()).begin());
}

} // namespace SPIRV
