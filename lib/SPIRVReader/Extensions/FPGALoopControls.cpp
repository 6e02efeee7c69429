//===- FPGALoopControls.cpp - Loop hints for FPGAs ------------------------===//

#include "SPIRVReader/Extensions/FPGALoopControls.h"

#include "Mapping/Extensions/FPGARules.h"
#include "SPIRV/Extensions/FPGALoopControls.h"

#include "llvm/Analysis/LoopInfo.h"

#include <map>

using namespace llvm;

namespace SPIRV {

void readLoopCounts(ReaderState &R, ArrayRef<Word> Parameters,
                    SmallVectorImpl<Metadata *> &Properties) {
  LoopCounts Trips = LoopCounts::decode(Parameters);
  for (auto [Name, Count] : zip(LoopCountNames, Trips.Counts))
    if (Count >= 0)
      Properties.push_back(MDNode::get(
          R.Context, {MDString::get(R.Context, Name),
                      ConstantAsMetadata::get(R.B.getInt64(Count))}));
}

namespace {
/// This indexes the address computations of one loop.
class LoopAccesses {
public:
  Error collect(ReaderState &R, const Loop &L) {
    for (BasicBlock *Block : L.blocks()) {
      if (Error E = R.charge(Block->size()))
        return E;
      for (Instruction &I : *Block)
        if (auto *Access = dyn_cast<GetElementPtrInst>(&I)) {
          ByBase[Access->getPointerOperand()].push_back(Access);
          if (auto *Load = dyn_cast<LoadInst>(Access->getPointerOperand()))
            ByHolder[Load->getPointerOperand()].push_back(Access);
        }
    }
    return Error::success();
  }

  /// \p Variable is an array, or else holds a pointer to one.
  SmallVector<Instruction *> take(const Value *Variable) {
    SmallVector<Instruction *> Found = std::exchange(ByBase[Variable], {});
    SmallVector<Instruction *> Indirect = std::exchange(ByHolder[Variable], {});
    return Found.empty() ? Indirect : Found;
  }

private:
  DenseMap<const Value *, SmallVector<Instruction *>> ByBase, ByHolder;
};
} // namespace

static Error joinGroup(ReaderState &R, Instruction &Access, MDNode *Group) {
  MDNode *Old = Access.getMetadata(IndexGroups);
  if (!Old) {
    Access.setMetadata(IndexGroups, Group);
    return Error::success();
  }
  SmallVector<Metadata *> List(Old->operands());
  if (List.empty())
    List.push_back(Old);
  List.push_back(Group);
  Access.setMetadata(IndexGroups, MDNode::get(R.Context, List));
  return R.charge(List.size());
}

/// Unoptimized code computes the address of a member anew for each access.
static std::pair<const Value *, uint64_t> placeOf(ReaderState &R,
                                                  const Value *Variable) {
  const auto *Member = dyn_cast<GetElementPtrInst>(Variable);
  APInt Offset(R.layout().getIndexTypeSizeInBits(Variable->getType()), 0);
  if (Member && Member->accumulateConstantOffset(R.layout(), Offset))
    return {Member->getPointerOperand(), Offset.getZExtValue()};
  return {Variable, 0};
}

Error readDependencyArray(ReaderState &R, const Loop &L,
                          ArrayRef<Word> Parameters,
                          SmallVectorImpl<Metadata *> &Properties) {
  LoopAccesses Accesses;
  if (Error E = Accesses.collect(R, L))
    return E;
  std::map<Word, MapVector<std::pair<const Value *, uint64_t>, MDNode *>>
      Groups;
  for (auto [Variable, Distance] : ArrayDependency::decode(Parameters)) {
    const Value *Known = R.findValue(Variable);
    if (!Known || !Known->getType()->isPointerTy())
      continue;
    for (Instruction *Access : Accesses.take(Known)) {
      MDNode *&Group = Groups[Distance][placeOf(R, Known)];
      if (!Group)
        Group = MDNode::getDistinct(R.Context, {});
      if (Error E = joinGroup(R, *Access, Group))
        return E;
    }
  }
  for (auto &[Distance, AtDistance] : Groups) {
    SmallVector<Metadata *> Parts{MDString::get(R.Context, ParallelAccesses)};
    append_range(Parts, make_second_range(AtDistance));
    if (Distance)
      Parts.push_back(R.wordAsMetadata(Distance));
    Properties.push_back(MDNode::get(R.Context, Parts));
  }
  return Error::success();
}

} // namespace SPIRV
