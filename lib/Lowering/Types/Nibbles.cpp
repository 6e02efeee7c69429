//===- Nibbles.cpp - Arithmetic on i4, done in i8 -------------------------===//
//
// SPV_INTEL_int4 lets a value be held and converted, but not computed with.
// Outside private memory, it must be in a vector that fills whole bytes.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Types/Steps.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {

bool computesWithNibbles(const Instruction &I) {
  // LLVM 19 has these accessors for a mutable instruction only.
  auto *Access = const_cast<Instruction *>(&I);
  if (isa<LoadInst, StoreInst>(I))
    return getLoadStoreType(Access)->isIntegerTy(4) &&
           getLoadStoreAddressSpace(Access) != 0;
  // SPIR-V finds the low bit by arithmetic.
  bool Computes = isa<BinaryOperator, ICmpInst, SwitchInst>(I) ||
                  (isa<TruncInst>(I) && I.getType()->isIntOrIntVectorTy(1));
  return Computes && I.getOperand(0)->getType()->isIntOrIntVectorTy(4);
}

static bool needsSign(const Instruction &I) {
  if (const auto *Compare = dyn_cast<ICmpInst>(&I))
    return Compare->isSigned();
  return is_contained({Instruction::SDiv, Instruction::SRem, Instruction::AShr},
                      I.getOpcode());
}

static void widen(Instruction &I) {
  IRBuilder<> B(&I);
  bool IsSigned = needsSign(I);
  for (Use &Operand : I.operands())
    if (Type *Ty = Operand->getType(); Ty->isIntOrIntVectorTy(4))
      Operand = B.CreateIntCast(Operand, Ty->getWithNewBitWidth(8), IsSigned);
  Type *Result = I.getType();
  if (!Result->isIntOrIntVectorTy(4))
    return;
  Instruction *Wide = I.clone();
  Wide->mutateType(Result->getWithNewBitWidth(8));
  Wide->dropUnknownNonDebugMetadata();
  Wide->dropPoisonGeneratingFlags();
  replace(I, B.CreateTrunc(B.Insert(Wide), Result));
}

void widenNibbles(Function &F) {
  for (Instruction *I : findBackwards(F, computesWithNibbles)) {
    if (auto *Switch = dyn_cast<SwitchInst>(I))
      for (auto Case : Switch->cases())
        Case.setValue(ConstantInt::get(
            F.getContext(), Case.getCaseValue()->getValue().zext(8)));
    if (!I->getType()->isIntOrIntVectorTy(4))
      I->dropPoisonGeneratingFlags();
    widen(*I);
  }
}

} // namespace SPIRV
