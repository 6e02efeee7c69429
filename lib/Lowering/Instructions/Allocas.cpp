//===- Allocas.cpp - Hoists allocas into the entry block ------------------===//
//
// An OpVariable has a fixed size and exists once for each call of its function.
// It can stand for an alloca whose size has a bound, unless the memory from two
// executions can be in use together. Any other alloca is left for the emitter.
//
//===----------------------------------------------------------------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Instructions/SpecializedLengths.h"
#include "Lowering/Steps.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace SPIRV {

/// A looser bound says little about the size, and would exhaust the stack.
static constexpr uint64_t LargestBoundInBytes = 16384;

static bool isCallOf(const Value &V, Intrinsic::ID ID) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  return Call && Call->getIntrinsicID() == ID;
}

static bool isStackMark(const Instruction &I) {
  return isCallOf(I, Intrinsic::stacksave) ||
         isCallOf(I, Intrinsic::stackrestore);
}

/// The driver knows a size made of specialization constants when it compiles.
static bool hasSpecializedSize(const AllocaInst &Alloca) {
  return Alloca.getParent()->isEntryBlock() &&
         !specializedLength(Alloca).empty();
}

bool usesDynamicStack(const Instruction &I, const Legality &Legal) {
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return !Alloca->isStaticAlloca() && !hasSpecializedSize(*Alloca);
  return !Legal.VariableLengthArrays && isStackMark(I);
}

static std::optional<uint64_t> largestCount(const AllocaInst &Alloca) {
  const Value *Count = Alloca.getArraySize();
  if (const auto *Known = dyn_cast<ConstantInt>(Count))
    return Known->getLimitedValue();
  const DataLayout &Layout = Alloca.getDataLayout();
  uint64_t Bound =
      computeKnownBits(Count, Layout).getMaxValue().getLimitedValue();
  // A range is not followed through a cast.
  const Value *Narrow =
      isa<ZExtInst>(Count) ? cast<User>(Count)->getOperand(0) : Count;
  Bound = computeConstantRange(Narrow, /*ForSigned=*/false)
              .getUnsignedMax()
              .getLimitedValue(Bound);
  TypeSize Size = Layout.getTypeAllocSize(Alloca.getAllocatedType());
  if (Size.isScalable() ||
      SaturatingMultiply(Bound, Size.getFixedValue()) > LargestBoundInBytes)
    return std::nullopt;
  return std::max<uint64_t>(Bound, 1);
}

/// Whether an address from \p Alloca can last until it runs again.
static bool addressSurvives(const AllocaInst &Alloca,
                            const DominatorTree &Tree) {
  if (compat::mayBeCaptured(&Alloca, /*ReturnCaptures=*/false))
    return true;
  SmallVector<const Instruction *> Pending{&Alloca};
  SmallPtrSet<const User *, 16> Seen;
  while (!Pending.empty())
    for (const User *U : Pending.pop_back_val()->users()) {
      const auto *I = cast<Instruction>(U);
      if (isa<PHINode>(I) &&
          !Tree.properlyDominates(Alloca.getParent(), I->getParent()))
        return true;
      if (I->getType()->isPtrOrPtrVectorTy() && !isa<LoadInst>(I) &&
          Seen.insert(I).second)
        Pending.push_back(I);
    }
  return false;
}

/// Whether every way from \p Alloca back to itself releases its memory. The
/// answer is no once the searches of a function have used up \p Allowance.
static bool isAlwaysReleased(const AllocaInst &Alloca,
                             const DominatorTree &Tree, uint64_t &Allowance) {
  auto IsEarlierSave = [&](const Value &V) {
    return isCallOf(V, Intrinsic::stacksave) && Tree.dominates(&V, &Alloca);
  };
  SmallVector<const Instruction *> Pending{Alloca.getNextNode()};
  SmallPtrSet<const BasicBlock *, 16> Seen;
  while (!Pending.empty()) {
    const Instruction *I = Pending.pop_back_val();
    if (Allowance == 0 || I == &Alloca || IsEarlierSave(*I))
      return false;
    --Allowance;
    if (isCallOf(*I, Intrinsic::stackrestore) &&
        IsEarlierSave(*I->getOperand(0)))
      continue;
    if (!I->isTerminator())
      Pending.push_back(I->getNextNode());
    else
      for (const BasicBlock *Next : successors(I))
        if (Seen.insert(Next).second)
          Pending.push_back(&Next->front());
  }
  return true;
}

void hoistAllocas(Function &F, StepContext Context) {
  SmallPtrSet<const BasicBlock *, 16> Repeated;
  for (auto Component = scc_begin(&F); !Component.isAtEnd(); ++Component)
    if (Component.hasCycle())
      Repeated.insert(Component->begin(), Component->end());
  DominatorTree Tree(F);
  bool MayStay = Context.Legal.VariableLengthArrays;
  uint64_t Allowance =
      limits::ExpansionSteps +
      limits::ExpansionStepsPerInstruction * F.getInstructionCount();

  SmallVector<Instruction *> Found =
      findBackwards(F, [&](const Instruction &I) {
        return usesDynamicStack(I, Context.Legal);
      });
  for (Instruction *I : Found) {
    auto *Alloca = dyn_cast<AllocaInst>(I);
    if (!Alloca || (MayStay && !isa<ConstantInt>(Alloca->getArraySize())))
      continue;
    SmallVector<Instruction *> Length = specializedLength(*Alloca);
    std::optional<uint64_t> Count = largestCount(*Alloca);
    if ((!Count && Length.empty()) ||
        (Repeated.contains(I->getParent()) && addressSurvives(*Alloca, Tree) &&
         !isAlwaysReleased(*Alloca, Tree, Allowance)))
      continue;
    if (Length.empty())
      Alloca->setOperand(
          0, ConstantInt::get(Alloca->getArraySize()->getType(), *Count));
    Length.push_back(Alloca);
    for (Instruction *Step : reverse(Length))
      if (Step != &F.getEntryBlock().front())
        Step->moveBefore(F.getEntryBlock(), F.getEntryBlock().begin());
  }

  for (Instruction *I : Found)
    if (isStackMark(*I))
      replace(*I, I->getType()->isVoidTy()
                      ? nullptr
                      : Constant::getNullValue(I->getType()));
}

} // namespace SPIRV
