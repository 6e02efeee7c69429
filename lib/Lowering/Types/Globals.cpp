//===- Globals.cpp - Variables and initializers of illegal types ----------===//

#include "IR/Editing.h"
#include "IR/Tables.h"
#include "Lowering/Types/Steps.h"
#include "Lowering/Types/Storage.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/ValueHandle.h"

using namespace llvm;

namespace SPIRV {

/// Returns \p Address itself if its offset is not a constant number of bytes.
static Constant *inBytes(Constant *Address, const DataLayout &Layout) {
  auto *GEP = cast<GEPOperator>(Address);
  APInt Offset(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
  if (GEP->getType()->isVectorTy() ||
      !GEP->accumulateConstantOffset(Layout, Offset))
    return Address;
  LLVMContext &Context = Address->getContext();
  return ConstantExpr::getGetElementPtr(
      Type::getInt8Ty(Context), cast<Constant>(GEP->getPointerOperand()),
      ConstantInt::get(Context, Offset), GEP->getNoWrapFlags());
}

void rewriteConstantAddresses(Module &M, TypeScan &Scan) {
  const DataLayout &Layout = M.getDataLayout();
  // Replacing a constant destroys those that are built on it, so they go first.
  SetVector<Constant *> Illegal;
  for (GlobalVariable &Variable : M.globals()) {
    auto Found = illegalAddressesOn(Variable, Scan);
    for (GEPOperator *Address : reverse(Found))
      Illegal.insert(cast<Constant>(Address));
  }
  SmallVector<WeakVH> Remaining(Illegal.begin(), Illegal.end());
  rebuildTables(Illegal.getArrayRef(), [&](Constant *Part) {
    return Illegal.contains(Part) ? inBytes(Part, Layout) : Part;
  });
  for (Value *Next : Remaining)
    if (auto *Old = cast_or_null<Constant>(Next))
      if (Constant *New = inBytes(Old, Layout); New != Old) {
        Old->replaceAllUsesWith(New);
        Old->destroyConstant();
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
