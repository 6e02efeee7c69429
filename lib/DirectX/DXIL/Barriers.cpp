//===- Barriers.cpp - Barriers that are asked to order buffers ------------===//

#include "DirectX/DXIL/Barriers.h"

#include "IR/Editing.h"

#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

using StoreTest = function_ref<bool(const Instruction &)>;

/// A load is over by the next barrier if a store to group-shared memory, which
/// that barrier does order, has had to wait for its value.
static bool isSettled(const Instruction &Load, StoreTest IsSharedStore) {
  SmallPtrSet<const Value *, 8> Dependent{&Load};
  for (const Instruction *I = Load.getNextNode(); I; I = I->getNextNode()) {
    if (auto *Call = dyn_cast<CallInst>(I); Call && Call->isConvergent())
      return false;
    if (isa<StoreInst>(I) && Dependent.contains(I->getOperand(0)) &&
        IsSharedStore(*I))
      return true;
    if (isa<BinaryOperator, CastInst>(I) &&
        any_of(I->operands(), [&](Value *V) { return Dependent.contains(V); }))
      Dependent.insert(I);
  }
  return false;
}

/// Whether a write and another access lie on either side of \p Barrier.
static bool liesBetween(const Instruction &Barrier,
                        ArrayRef<Instruction *> Accesses,
                        StoreTest IsSharedStore) {
  bool Before[2] = {}, After[2] = {};
  for (Instruction *Access : Accesses) {
    bool Writes = Access->getType()->isVoidTy();
    if (!Before[Writes] && (Writes || !isSettled(*Access, IsSharedStore)))
      Before[Writes] = isPotentiallyReachable(Access, &Barrier);
    if (!After[Writes])
      After[Writes] = isPotentiallyReachable(&Barrier, Access);
  }
  return (Before[true] && (After[false] || After[true])) ||
         (Before[false] && After[true]);
}

Error lowerBufferBarriers(Function &Entry, ArrayRef<DeviceAccesses> Resources,
                          StoreTest IsSharedStore) {
  Function *StandIn = Entry.getParent()->getFunction(BufferBarrierName);
  if (!StandIn)
    return Error::success();
  for (CallInst *Barrier : directCalls(*StandIn)) {
    for (const DeviceAccesses &Resource : Resources)
      if (liesBetween(*Barrier, Resource.All, IsSharedStore))
        return cannotExpress(
            *Barrier, "the barrier orders accesses to '" + Resource.Name +
                          "', and the DirectX back end has no barrier "
                          "on device memory");
    IRBuilder<>(Barrier).CreateIntrinsic(
        Intrinsic::dx_group_memory_barrier_with_group_sync, {});
    replace(*Barrier, nullptr);
  }
  return Error::success();
}

} // namespace SPIRV::DXIL
