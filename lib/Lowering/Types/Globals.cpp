//===- Globals.cpp - Variables and initializers of illegal types ----------===//

#include "IR/Editing.h"
#include "Lowering/Types/Steps.h"
#include "Lowering/Types/Storage.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/ValueHandle.h"

using namespace llvm;

namespace SPIRV {

void rewriteConstantAddresses(GlobalVariable &Variable, TypeScan &Scan) {
  const DataLayout &Layout = Variable.getDataLayout();
  LLVMContext &Context = Variable.getContext();
  // Replacing a constant destroys those that are built on it, so they go first.
  auto Found = illegalAddressesOn(Variable, Scan);
  for (Value *Address : SmallVector<WeakVH>(Found.rbegin(), Found.rend())) {
    auto *GEP = cast_or_null<GEPOperator>(Address);
    if (!GEP || GEP->getType()->isVectorTy())
      continue;
    APInt Offset(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
    if (!GEP->accumulateConstantOffset(Layout, Offset))
      continue;
    GEP->replaceAllUsesWith(ConstantExpr::getGetElementPtr(
        Type::getInt8Ty(Context), cast<Constant>(GEP->getPointerOperand()),
        ConstantInt::get(Context, Offset), GEP->getNoWrapFlags()));
    cast<Constant>(GEP)->destroyConstant();
  }
}

/// Returns null if the bits of \p Initializer are known only when the program
/// is loaded.
static Constant *packInitializer(Constant *Initializer, Type *Ty,
                                 const DataLayout &Layout, Storage &Stored) {
  PieceBuilder B(Ty->getContext(), Layout);
  auto *Packed = dyn_cast<Constant>(Stored.pack(B, Initializer, Ty));
  for (Instruction *Unfolded : reverse(B.created()))
    Unfolded->deleteValue();
  return Packed;
}

GlobalVariable *retypeVariable(GlobalVariable &Variable, Storage &Stored,
                               Reporter &Report) {
  const DataLayout &Layout = Variable.getDataLayout();
  Type *Ty = Stored.ofObject(Variable.getValueType());
  Constant *Initializer = nullptr;
  if (Variable.hasInitializer()) {
    Initializer =
        packInitializer(Variable.getInitializer(), Ty, Layout, Stored);
    if (!Initializer) {
      Report.error(&Variable, "the initializer holds an address in an integer "
                              "of a width that SPIR-V lacks");
      Initializer = UndefValue::get(Ty);
    }
  }
  GlobalVariable *Retyped =
      redeclareVariable(Variable.getAddressSpace(), Variable, Ty);
  Retyped->setInitializer(Initializer);
  Retyped->setAlignment(Layout.getValueOrABITypeAlignment(
      Variable.getAlign(), Variable.getValueType()));
  return Retyped;
}

} // namespace SPIRV
