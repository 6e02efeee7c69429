//===- Synchronization.cpp - Atomics, barriers and fences -----------------===//
//
// OpenCL has no steps for availability and visibility: a release and an acquire
// that meet order all accesses to the memory that they name.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/NativeOps.h"
#include "SPIRVReader/Code/Calls.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

using Semantics = MemorySemantics;

static Expected<Scope> readScope(ReaderState &R, Id Operand) {
  Expected<Word> Given = R.word(Operand);
  if (!Given)
    return Given.takeError();
  if (Scope(*Given) == Scope::QueueFamily)
    return Scope::Device;
  if (*Given > Word(Scope::Invocation))
    return inexpressible("the scope " + describe(Scope(*Given)));
  return Scope(*Given);
}

/// Returns the kinds of memory that \p Given names, as OpenCL names them.
static Word memoryIn(Word Given) {
  Word Memory = Given & (Semantics::WorkgroupMemory | Semantics::ImageMemory |
                         Semantics::CrossWorkgroupMemory);
  return Given & Semantics::UniformMemory
             ? Memory | Semantics::CrossWorkgroupMemory
             : Memory;
}

/// Vulkan takes sequential consistency for an acquire and a release.
static Word orderIn(Word Given, Access Kind) {
  bool Both =
      Given & (Semantics::AcquireRelease | Semantics::SequentiallyConsistent);
  bool Acquires = Kind != Access::Store && (Both || Given & Semantics::Acquire);
  bool Releases = Kind != Access::Load && (Both || Given & Semantics::Release);
  return Acquires && Releases ? Semantics::AcquireRelease
         : Acquires           ? Semantics::Acquire
         : Releases           ? Semantics::Release
                              : Semantics::Relaxed;
}

/// Local memory is not seen outside its group, whatever the scope.
static Scope narrow(Scope Where, Word Memory) {
  return Where < Scope::Workgroup && !(Memory & ~Semantics::WorkgroupMemory)
             ? Scope::Workgroup
             : Where;
}

static ValueOrError readAtomic(ReaderState &R, const ResolvedInst &I) {
  Op Opcode = I.opcode();
  bool Compares = Opcode == Op::AtomicCompareExchange;
  ArrayRef<Value *> Values = I.Operands.drop_front(3 + Compares);
  Type *Ty = Opcode == Op::AtomicStore ? Values[0]->getType() : I.Result;
  bool NeedsFloats = is_contained(
      {Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT}, Opcode);
  bool Moves = is_contained(
      {Op::AtomicLoad, Op::AtomicStore, Op::AtomicExchange}, Opcode);
  bool Suits = Ty->isFPOrFPVectorTy() ? NeedsFloats || Moves
                                      : Ty->isIntegerTy() && !NeedsFloats;
  unsigned Space =
      I.typeOf(0)->isPointerTy() ? I.typeOf(0)->getPointerAddressSpace() : 0;
  if (!Suits || !isPowerOf2_64(R.layout().getTypeSizeInBits(Ty) / 8) ||
      (Space != AddressSpace::Global && Space != AddressSpace::Local) ||
      any_of(Values, [&](Value *V) { return V->getType() != Ty; }))
    return invalid("the operands must be a pointer to shared memory, and "
                   "numbers of the kind that the opcode takes");

  Expected<Scope> Where = readScope(R, I.Source.operand(1));
  if (!Where)
    return Where.takeError();
  Word Own = storageSemanticsOf(Space), Memory = Own;
  SmallVector<Word, 2> Orders;
  for (Id Operand : I.Source.operands().slice(2, 1 + Compares)) {
    Expected<Word> Given = R.word(Operand);
    if (!Given)
      return Given.takeError();
    Orders.push_back(orderIn(
        *Given, !Orders.empty() || Opcode == Op::AtomicLoad ? Access::Load
                : Opcode == Op::AtomicStore                 ? Access::Store
                                                            : Access::Both));
    // A relaxed atomic orders nothing, whatever memory it names.
    if (Orders.back())
      Memory |= memoryIn(*Given) & ~Semantics::ImageMemory;
  }
  Scope Reach = narrow(*Where, Own);

  // OpenCL C has these only with an extension, and the writer can emulate them.
  if (NeedsFloats && !R.wantsFriendlyIR())
    return R.B.CreateAtomicRMW(*nativeFor(ReadModifyWrites, Opcode), I[0],
                               Values[0], MaybeAlign(), orderingOf(Orders[0]),
                               syncScopeOf(R.Context, Reach));
  OperationCall Call{Opcode, I.Result, {}};
  Call.Arguments.emplace_back(I[0], TypedPointerType::get(Ty, Space));
  Call.Arguments.emplace_back(R.B.getInt32(Word(Reach)));
  for (Word Order : Orders)
    Call.Arguments.emplace_back(R.B.getInt32(Order ? Order | Memory : 0));
  append_range(Call.Arguments, Values);
  return emitOperation(R, Call);
}

ValueOrError readShaderAtomic(ReaderState &R, const Inst &I) {
  return readResolved(R, I, readAtomic);
}

static Value *emitBarrier(ReaderState &R, Scope Group, Scope Where,
                          Word Memory) {
  IRBuilderBase &B = R.B;
  return emitOperation(
      R, {Op::ControlBarrier,
          B.getVoidTy(),
          {B.getInt32(Word(Group)), B.getInt32(Word(narrow(Where, Memory))),
           B.getInt32(Memory ? Memory | Semantics::AcquireRelease : 0)}});
}

void emitLocalBarrier(ReaderState &R) {
  emitBarrier(R, Scope::Workgroup, Scope::Workgroup,
              Semantics::WorkgroupMemory);
}

ValueOrError readShaderBarrier(ReaderState &R, const Inst &I) {
  Expected<Scope> Where = readScope(R, I.operands().drop_back().back());
  if (!Where)
    return Where.takeError();
  Expected<Word> Given = R.word(I.operands().back());
  if (!Given)
    return Given.takeError();
  Word Memory = memoryIn(*Given);
  bool HasOldModel = OpMemoryModel::of(R.In).memory() != MemoryModel::Vulkan;

  if (I.opcode() == Op::MemoryBarrier) {
    Word Order = orderIn(*Given, Access::Both);
    if (!Memory || (!Order && !HasOldModel))
      return nullptr;
    // Early versions of glslang named the memory, but no order.
    return emitOperation(
        R,
        {Op::MemoryBarrier,
         R.B.getVoidTy(),
         {R.B.getInt32(Word(narrow(*Where, Memory))),
          R.B.getInt32(Memory | (Order ? Order : Semantics::AcquireRelease))}});
  }

  Expected<Scope> Group = readScope(R, I.operand(0));
  if (!Group)
    return Group.takeError();
  if (*Group != Scope::Workgroup && *Group != Scope::Subgroup)
    return inexpressible("a barrier of the scope " + describe(*Group));
  // They also left out that GLSL's barrier orders shared memory.
  if (HasOldModel && !Memory)
    Memory = Semantics::WorkgroupMemory;
  // In Vulkan, any barrier lets the fences around it meet. In OpenCL, only one
  // that names their memory does.
  return emitBarrier(R, *Group, std::min(*Where, *Group),
                     Memory | memoryIn(ShaderState::of(R).FencedMemory));
}

} // namespace SPIRV
