//===- Atomics.cpp - Atomics, barriers and fences -------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// SPIR-V's operands for an atomic's scope and order.
struct Synchronization {
  Value *MemoryScope, *Semantics;
  /// These semantics apply when a compare-exchange fails.
  Value *UnequalSemantics = nullptr;
};

Value *semanticsOf(CallRewriter &Call, Value *Order, Access Kind) {
  Value *Ordering = semanticsFromOrder(Call.B, Order, Kind);
  if (auto *Known = dyn_cast<ConstantInt>(Ordering); Known && Known->isZero())
    return Ordering;
  return Call.B.CreateOr(
      Ordering,
      storageSemanticsOf(Call[0]->getType()->getPointerAddressSpace()));
}

Access accessOf(Op Opcode) {
  if (Opcode == Op::AtomicLoad)
    return Access::Load;
  return Opcode == Op::AtomicStore || Opcode == Op::AtomicFlagClear
             ? Access::Store
             : Access::Both;
}

/// SPIR-V wants success to be ordered at least as strongly as failure.
Value *orderOfSuccess(CallRewriter &Call, Value *Success, Value *Failure) {
  const auto *Least =
      dyn_cast<ConstantInt>(semanticsFromOrder(Call.B, Failure, Access::Load));
  if (!Least || Least->isZero())
    return Success;
  if (!isa<ConstantInt>(Success))
    return Call.word(MemoryOrder::SequentiallyConsistent);
  return orderFromSemantics(Call.B,
                            Call.B.CreateOr(semanticsFromOrder(Call.B, Success),
                                            Least->getZExtValue()));
}

/// Emits any atomic but a compare-exchange. \p Operand may be null.
Value *emitAtomic(CallRewriter &Call, const KnownBuiltin &Builtin,
                  const Synchronization &Sync, Value *Operand) {
  Operation What = Builtin.operation();
  Type *Gen = Builtin.Types.gen();
  SmallVector<TypedValue, 4> Operands{
      pointerTo(Gen ? Gen : Call.B.getInt32Ty(), Call[0]), Sync.MemoryScope,
      Sync.Semantics};
  bool IsFloatSubtraction = What.Opcode == Op::AtomicFAddEXT &&
                            Builtin.row().Does.Signed == Op::AtomicISub;
  if (Operand)
    Operands.push_back(IsFloatSubtraction ? Call.B.CreateFNeg(Operand)
                                          : Operand);
  return Call.emit(What, Call.resultType(), Operands);
}

Value *bitsOf(IRBuilderBase &B, Value *V) {
  return B.CreateBitCast(V, B.getIntNTy(V->getType()->getScalarSizeInBits()));
}

/// The instruction is for integers only, and so are its operands here.
Value *emitCompareExchange(CallRewriter &Call, const Synchronization &Sync,
                           Value *Expected, Value *Desired) {
  return Call.emit(Op::AtomicCompareExchange, Desired->getType(),
                   {pointerTo(Desired->getType(), Call[0]), Sync.MemoryScope,
                    Sync.Semantics, Sync.UnequalSemantics, Desired, Expected});
}

/// OpenCL C 2.0's form, which tells whether it stored, and otherwise updates
/// the expected value.
Value *lowerCompareExchange(CallRewriter &Call, const Synchronization &Sync) {
  IRBuilder<> &B = Call.B;
  Type *Gen = Call[2]->getType();
  Value *Expected = bitsOf(B, B.CreateLoad(Gen, Call[1]));
  Value *Old = emitCompareExchange(Call, Sync, Expected, bitsOf(B, Call[2]));
  Value *Succeeded = B.CreateICmpEQ(Old, Expected);
  // After a success, another work-item may already own the shared memory.
  if (!isa<AllocaInst>(Call[1]->stripInBoundsOffsets()))
    B.SetInsertPoint(SplitBlockAndInsertIfThen(B.CreateNot(Succeeded),
                                               Call.Call.getIterator(), false));
  B.CreateStore(B.CreateBitCast(Old, Gen), Call[1]);
  return Succeeded;
}

Value *fenceSemantics(CallRewriter &Call, Value *Order) {
  Value *Storage = semanticsFromFenceFlags(Call.B, Call[0]);
  return Call.B.CreateOr(Storage, semanticsFromOrder(Call.B, Order));
}

} // namespace

Value *lowerLegacyAtomic(CallRewriter &Call, const KnownBuiltin &Builtin) {
  if (Builtin.Name.Width == 8)
    return nullptr;
  Value *Relaxed = Call.word(MemorySemantics::Relaxed);
  // These are atomic for all work-items that can reach the memory (OpenCL C
  // 1.2, 6.12.11).
  bool IsLocal =
      Call[0]->getType()->getPointerAddressSpace() == AddressSpace::Local;
  Synchronization Sync{Call.word(IsLocal ? Scope::Workgroup : Scope::Device),
                       Relaxed, Relaxed};
  if (Builtin.operation().Opcode != Op::AtomicCompareExchange)
    return emitAtomic(Call, Builtin, Sync, Call.size() > 1 ? Call[1] : nullptr);
  return emitCompareExchange(Call, Sync, Call[1], Call[2]);
}

Value *lowerAtomic(CallRewriter &Call, const KnownBuiltin &Builtin) {
  Op Opcode = Builtin.operation().Opcode;
  if (Opcode == Op::Store)
    return Call.B.CreateStore(Call[1], Call[0]);
  if (Builtin.Name.Width == 8)
    return nullptr;

  unsigned Required = count_if(Builtin.row().slots(), [](Slot Where) {
    return !Where.has(Slot::Optional);
  });
  unsigned Next = Required;
  auto TakeOr = [&](auto Default) {
    return Next < Call.size() ? Call[Next++] : Call.word(Default);
  };
  Value *Order = TakeOr(MemoryOrder::SequentiallyConsistent);
  Value *Unequal = nullptr;
  if (Opcode == Op::AtomicCompareExchange) {
    Value *Failure = TakeOr(MemoryOrder::SequentiallyConsistent);
    Order = orderOfSuccess(Call, Order, Failure);
    Unequal = semanticsOf(Call, Failure, Access::Load);
  }
  Synchronization Sync{scopeFromOpenCL(Call.B, TakeOr(MemoryScope::Device)),
                       semanticsOf(Call, Order, accessOf(Opcode)), Unequal};
  if (Opcode == Op::AtomicCompareExchange)
    return lowerCompareExchange(Call, Sync);
  return emitAtomic(Call, Builtin, Sync, Required > 1 ? Call[1] : nullptr);
}

Value *lowerBarrier(CallRewriter &Call, const KnownBuiltin &Builtin) {
  IRBuilder<> &B = Call.B;
  Operation What = Builtin.operation();
  Value *Group = Call.word(Builtin.Name.Group);
  Value *Memory = Call.size() > 1 ? scopeFromOpenCL(B, Call[1])
                                  : Call.word(Scope::Workgroup);
  MemoryOrder Order = MemoryOrder::SequentiallyConsistent;
  if (What.Opcode == Op::ControlBarrierArriveINTEL)
    Order = MemoryOrder::Release;
  else if (What.Opcode == Op::ControlBarrierWaitINTEL)
    Order = MemoryOrder::Acquire;
  // Without flags, a barrier orders no memory.
  if (auto *Flags = dyn_cast<ConstantInt>(Call[0]); Flags && Flags->isZero())
    Order = MemoryOrder::Relaxed;
  return Call.emit(What, Call.resultType(),
                   {Group, Memory, fenceSemantics(Call, Call.word(Order))});
}

Value *lowerFence(CallRewriter &Call, const KnownBuiltin &Builtin) {
  Slot Order = Builtin.row().slots()[1];
  Value *Memory = Order.isImplied() ? Call.word(Scope::Workgroup)
                                    : scopeFromOpenCL(Call.B, Call[2]);
  Value *Semantics = fenceSemantics(
      Call, Order.isImplied() ? Call.word(Order.Value) : Call[1]);
  return Call.emit(Builtin.operation(), Call.resultType(), {Memory, Semantics});
}

Value *lowerGetFence(CallRewriter &Call, const KnownBuiltin &Builtin) {
  return fenceFlagsFromSemantics(
      Call.B, Call.emit(Builtin.operation(), Call.resultType(), {Call[0]}));
}

} // namespace SPIRV
