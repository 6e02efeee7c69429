//===- AtomicLock.cpp - Atomics of a size that no device has --------------===//
//
// As in a host's libatomic, they take a lock. A program has just one, since the
// address of an object differs from one address space to another.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/Atomics.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OwnAtomics.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

static constexpr Align WordAlignment = Align::Constant<4>();

static GlobalVariable &lockOf(Module &M, StepContext Context) {
  constexpr StringLiteral Name = "spirv.atomic.lock";
  Type *Ty = Type::getInt32Ty(M.getContext());
  GlobalVariable *Lock = M.getNamedGlobal(Name);
  if (Lock && Lock->getValueType() == Ty &&
      Lock->getAddressSpace() == AddressSpace::Global)
    return *Lock;
  Context.Report.warn("an atomic of more than 8 bytes, or of an odd size or "
                      "alignment, takes a lock that only this program sees");
  // Modules that are linked later must share it.
  Lock = new GlobalVariable(M, Ty, /*isConstant=*/false,
                            Context.Legal.WholeProgram
                                ? GlobalValue::InternalLinkage
                                : GlobalValue::LinkOnceODRLinkage,
                            Constant::getNullValue(Ty), Name, nullptr,
                            GlobalValue::NotThreadLocal, AddressSpace::Global);
  Lock->setAlignment(WordAlignment);
  return *Lock;
}

Value *underLock(Instruction &At, StepContext Context,
                 function_ref<Value *(IRBuilderBase &)> Access) {
  constexpr auto Order = AtomicOrdering::SequentiallyConsistent;
  Function &F = *At.getFunction();
  GlobalVariable *Lock = &lockOf(*F.getParent(), Context);
  SyncScope::ID Device = ownScope(F.getContext());
  IRBuilder<> B(&At);
  // Work-items that run in lockstep would wait forever for one that has left
  // the loop with the lock. So the access is inside the loop, and a volatile
  // flag keeps the driver from moving it out.
  Value *IsDone = createLocal(F, B.getInt32Ty(), WordAlignment, "atomic.done");
  B.CreateStore(B.getInt32(0), IsDone, /*isVolatile=*/true);
  BasicBlock *Loop = At.getParent()->splitBasicBlock(&At, "atomic.lock");
  BasicBlock *After = Loop->splitBasicBlock(&At, "atomic.unlocked");
  Loop->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Loop);
  Value *IsFree = B.CreateIsNull(B.CreateAtomicRMW(
      AtomicRMWInst::Xchg, Lock, B.getInt32(1), WordAlignment, Order, Device));
  LoadInst *Flag = B.CreateLoad(B.getInt32Ty(), IsDone, /*isVolatile=*/true);
  B.CreateCondBr(B.CreateIsNull(Flag), Loop, After);

  Instruction *Held = SplitBlockAndInsertIfThen(IsFree, Flag->getIterator(),
                                                /*Unreachable=*/false);
  B.SetInsertPoint(Held);
  Value *Result = Access(B);
  B.SetInsertPoint(Held);
  Value *Slot = nullptr;
  if (Result) {
    Type *Ty = Result->getType();
    Slot = createLocal(F, Ty, F.getDataLayout().getABITypeAlign(Ty), "atomic");
    B.CreateStore(Result, Slot);
  }
  B.CreateAtomicRMW(AtomicRMWInst::Xchg, Lock, B.getInt32(0), WordAlignment,
                    Order, Device);
  B.CreateStore(B.getInt32(1), IsDone, /*isVolatile=*/true);
  B.SetInsertPoint(&At);
  return Result ? B.CreateLoad(Result->getType(), Slot) : nullptr;
}

} // namespace SPIRV
