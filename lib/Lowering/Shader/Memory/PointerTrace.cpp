//===- PointerTrace.cpp - What each pointer points into, and where --------===//

#include "Lowering/Shader/Memory/PointerTrace.h"

#include "IR/Editing.h"
#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace SPIRV {

static bool isAddress(const User &U) {
  return U.getType()->isPointerTy() &&
         isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, PHINode,
             SelectInst, FreezeInst>(U);
}

static auto pointersOf(Instruction &I) {
  return make_filter_range(I.operands(), [](Value *Operand) {
    return Operand->getType()->isPointerTy() && !isa<UndefValue>(Operand);
  });
}

/// Visits the terms of an offset. Each is an index times a number of bytes, or
/// without an index just that number.
static void forEachTerm(GetElementPtrInst &GEP,
                        function_ref<void(Value *Index, int64_t Bytes)> Visit) {
  const DataLayout &Layout = GEP.getDataLayout();
  for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP); ++Step) {
    auto *Known = dyn_cast<ConstantInt>(Step.getOperand());
    if (StructType *Struct = Step.getStructTypeOrNull())
      Visit(nullptr, int64_t(Layout.getStructLayout(Struct)->getElementOffset(
                         Known->getZExtValue())));
    else if (uint64_t Stride = Step.getSequentialElementStride(Layout); Known)
      Visit(nullptr,
            int64_t(Known->getValue().sextOrTrunc(64).getZExtValue() * Stride));
    else
      Visit(Step.getOperand(), int64_t(Stride));
  }
}

std::vector<ObjectGroup> tracePointers(ArrayRef<Value *> Objects) {
  // Each pointer is mapped to the number of one object that it may point into.
  MapVector<Value *, unsigned> Origins;
  for (Value *Object : Objects)
    Origins.insert({Object, Origins.size()});
  IntEqClasses Mixed(Objects.size());
  for (size_t Next = 0; Next < Origins.size(); ++Next) {
    auto [Pointer, Origin] = Origins.begin()[Next];
    if (!isa<ICmpInst>(Pointer))
      for (User *U : Pointer->users())
        if (isAddress(*U) || isa<ICmpInst>(U))
          Mixed.join(Origin, Origins.insert({U, Origin}).first->second);
  }
  Mixed.compress();

  std::vector<ObjectGroup> Groups(Mixed.getNumClasses());
  for (auto [Number, Entry] : enumerate(Origins)) {
    ObjectGroup &Group = Groups[Mixed[Entry.second]];
    if (Number < Objects.size()) {
      Group.Objects.push_back(Entry.first);
    } else {
      auto &I = *cast<Instruction>(Entry.first);
      auto *Compare = dyn_cast<ICmpInst>(&I);
      for (Value *Operand : pointersOf(I))
        if (!Origins.contains(Operand) &&
            !(Compare && isa<ConstantPointerNull>(Operand)))
          Group.Escape = &I;
      if (Compare) {
        Group.Comparisons.push_back(Compare);
        continue;
      }
      Group.Addresses.push_back(&I);
      if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
        forEachTerm(*GEP, [&](Value *, int64_t Bytes) {
          Group.Granule = MinAlign(Group.Granule, Bytes);
        });
    }
    for (Use &U : Entry.first->uses()) {
      auto &User = *cast<Instruction>(U.getUser());
      if (MemoryUse::covers(User) && &MemoryUse(User).pointer() == &U)
        Group.Accesses.emplace_back(User);
      else if (!isAddress(User) && !isa<ICmpInst>(User))
        Group.Escape = &User;
    }
  }
  return Groups;
}

OffsetBuilder::OffsetBuilder(const ObjectGroup &Group, ArrayRef<Value *> Starts,
                             uint64_t Granule)
    : Group(Group), Granule(Granule) {
  for (auto [Object, Start] : zip(Group.Objects, Starts))
    Offsets[Object] = Start;
  SmallVector<std::pair<PHINode *, PHINode *>> Phis;
  for (Instruction *Address : Group.Addresses)
    if (auto *Phi = dyn_cast<PHINode>(Address)) {
      Phis.emplace_back(Phi,
                        PHINode::Create(Starts.front()->getType(),
                                        Phi->getNumIncomingValues(),
                                        Phi->getName(), Phi->getIterator()));
      Offsets[Phi] = Phis.back().second;
    }
  for (Instruction *Address : Group.Addresses)
    compute(*Address);
  for (auto [Phi, Offset] : Phis)
    for (auto [Pointer, From] : zip(Phi->incoming_values(), Phi->blocks()))
      Offset->addIncoming(offsetOf(Pointer), From);
}

Value *OffsetBuilder::offsetOf(Value *Pointer) const {
  if (isa<UndefValue>(Pointer))
    return ConstantInt::get(Type::getInt32Ty(Pointer->getContext()), 0);
  return Offsets.find(Pointer)->second;
}

void OffsetBuilder::compute(Instruction &Root) {
  SmallVector<Instruction *> Pending{&Root};
  while (!Pending.empty()) {
    Instruction *Address = Pending.back();
    if (Offsets.contains(Address)) {
      Pending.pop_back();
      continue;
    }
    for (Value *Operand : pointersOf(*Address))
      if (!Offsets.contains(Operand))
        Pending.push_back(cast<Instruction>(Operand));
    if (Pending.back() == Address) {
      Value *Offset = build(*Address);
      Offsets[Address] = Offset;
    }
  }
}

Value *OffsetBuilder::build(Instruction &Address) {
  // The phis are still empty, so nothing may look through them.
  IRBuilder<> B(&Address);
  if (isa<SelectInst>(Address))
    return B.CreateSelect(Address.getOperand(0),
                          offsetOf(Address.getOperand(1)),
                          offsetOf(Address.getOperand(2)));
  Value *Offset = offsetOf(Address.getOperand(0));
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&Address))
    forEachTerm(*GEP, [&](Value *Index, int64_t Bytes) {
      if (!Bytes)
        return;
      ConstantInt *Scale = B.getInt32(uint32_t(Bytes / int64_t(Granule)));
      Value *Term = Scale;
      // Most indices have been extended from 32 bits for the pointer's sake.
      if (isa_and_present<ZExtInst, SExtInst>(Index) &&
          cast<CastInst>(Index)->getSrcTy() == Scale->getType())
        Index = cast<CastInst>(Index)->getOperand(0);
      if (Index)
        Term = B.CreateSExtOrTrunc(Index, Scale->getType());
      if (Index && !Scale->isOne())
        Term = B.CreateMul(Term, Scale);
      Offset = Offset == B.getInt32(0) ? Term : B.CreateAdd(Offset, Term);
    });
  return Offset;
}

void OffsetBuilder::finish() {
  for (ICmpInst *Compare : Group.Comparisons) {
    FoldingBuilder B(Compare);
    // Null lies below every object.
    auto NumberOf = [&](Value *Pointer) -> Value * {
      return isa<ConstantPointerNull>(Pointer) ? B.getInt32(1U << 31)
                                               : offsetOf(Pointer);
    };
    Value *Left = NumberOf(Compare->getOperand(0));
    replace(*Compare, B.CreateICmp(Compare->getSignedPredicate(), Left,
                                   NumberOf(Compare->getOperand(1))));
  }
  for (Instruction *Address : Group.Addresses)
    replace(*Address, nullptr);
}

} // namespace SPIRV
