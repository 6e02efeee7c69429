//===- PointerValues.cpp - Pointers as numbers ----------------------------===//

#include "DirectX/DXIL/Memory/PointerValues.h"

#include "DirectX/DXIL/Entry.h"
#include "DirectX/DXIL/SharedSteps.h"
#include "Lowering/Shader/Memory/ConstantWriter.h"
#include "Lowering/Types/Types.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

using llvm::Function;

/// These are the arrays of words, their elements, and the names of resources.
static bool isRealAddress(const Value *Pointer) {
  if (auto *GEP = dyn_cast<GEPOperator>(Pointer))
    Pointer = GEP->getPointerOperand();
  return isa<AllocaInst, GlobalVariable>(Pointer);
}

static bool isPointerValue(const Value *V) {
  return V->getType()->isPointerTy() && !isRealAddress(V);
}

static bool hasPointerValue(const Instruction &I) {
  return !isa<CallInst>(I) &&
         (isPointerValue(&I) || any_of(I.operands(), isPointerValue));
}

namespace {

class PointerLowering {
public:
  explicit PointerLowering(Function &Entry)
      : Entry(Entry), Layout(Entry.getDataLayout()), B(Entry.getContext()),
        Ty(B.getIntPtrTy(Layout)) {}

  Error run() {
    SmallVector<Instruction *> Old;
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&Entry))
      for (Instruction &I : *Block)
        if (hasPointerValue(I))
          Old.push_back(&I);
    for (Instruction *I : Old) {
      B.SetInsertPoint(I);
      Value *New = rewrite(*I);
      if (!New || HasFailed)
        return cannotExpress(*I, "DXIL has no pointers as values");
      if (I->getType()->isPointerTy())
        Numbers[I] = New;
      else
        I->replaceAllUsesWith(New);
    }
    for (Instruction *I : Old)
      if (auto *Phi = dyn_cast<PHINode>(I)) {
        for (auto [Pointer, From] : zip(Phi->incoming_values(), Phi->blocks()))
          cast<PHINode>(Numbers[Phi])->addIncoming(number(Pointer), From);
        if (HasFailed)
          return cannotExpress(*I, "DXIL has no pointers as values");
      }
    for (Instruction *I : Old)
      replace(*I, nullptr);
    return Error::success();
  }

private:
  Value *number(Value *Pointer) {
    if (Value *Known = Numbers.lookup(Pointer))
      return Known;
    auto *C = dyn_cast<Constant>(Pointer);
    std::optional<Relocatable> Bits =
        C ? ConstantWriter{Layout}.evaluate(*C) : std::nullopt;
    HasFailed |= !Bits;
    return Bits ? B.getInt(Bits->Number) : Constant::getNullValue(Ty);
  }

  Value *rewrite(Instruction &I) {
    if (isa<PHINode>(I))
      return B.CreatePHI(Ty, I.getNumOperands());
    if (isa<IntToPtrInst>(I))
      return B.CreateZExtOrTrunc(I.getOperand(0), Ty);
    if (isa<SelectInst>(I)) {
      Value *IfTrue = number(I.getOperand(1));
      return B.CreateSelect(I.getOperand(0), IfTrue, number(I.getOperand(2)));
    }
    if (!isa<CastInst, FreezeInst, GetElementPtrInst, ICmpInst>(I))
      return nullptr;
    Value *First = number(I.getOperand(0));
    if (auto *Compare = dyn_cast<ICmpInst>(&I))
      return B.CreateICmp(Compare->getPredicate(), First,
                          number(I.getOperand(1)));
    if (isa<GetElementPtrInst>(I))
      return B.CreateAdd(
          First,
          B.CreateSExtOrTrunc(
              emitGEPOffset(&B, Layout, &I, /*NoAssumptions=*/true), Ty));
    return I.getType()->isPointerTy() ? First
                                      : B.CreateZExtOrTrunc(First, I.getType());
  }

  Function &Entry;
  const DataLayout &Layout;
  IRBuilder<> B;
  Type *Ty;
  /// A number may be a cast of a pointer, which is replaced in its turn.
  DenseMap<Value *, WeakTrackingVH> Numbers;
  bool HasFailed = false;
};

} // namespace

Error lowerPointerValues(Function &Entry) {
  // This takes the pointers out of structs and constants.
  Legality Legal = kernelLegality();
  Legal.AggregateValues = false;
  if (Error E = runSteps(*Entry.getParent(), Legal, [&](StepContext Context) {
        legalizeTypes(*Entry.getParent(), Legal, Context.Report);
        expandConstantExpressions(Entry, Context);
      }))
    return E;
  return PointerLowering(Entry).run();
}

} // namespace SPIRV::DXIL
