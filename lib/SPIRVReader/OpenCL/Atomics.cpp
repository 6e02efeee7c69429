//===- Atomics.cpp - Atomics, barriers and fences -------------------------===//
//
// OpenCL C 1.2 has no scopes. Its atomics are relaxed and reach the device, and
// its barriers and fences reach one group. An instruction that asks for more
// takes the builtin of OpenCL C 2.0, whichever version is wanted (OpenCL C,
// "Atomic Functions" and "Synchronization Functions").
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The operands of this atomic instruction have been checked.
struct AtomicAccess {
  Op Opcode;
  /// The value in memory has this type.
  Type *Ty;
  Value *Operand = nullptr, *Comparator = nullptr;
};

constexpr Word Orderings = MemorySemantics::Acquire | MemorySemantics::Release |
                           MemorySemantics::AcquireRelease |
                           MemorySemantics::SequentiallyConsistent;
constexpr Word SharedMemory =
    MemorySemantics::WorkgroupMemory | MemorySemantics::CrossWorkgroupMemory;

/// Returns whether operand \p At, which is an i32, may have one of \p Bits.
bool mayHave(InstructionRaiser &I, unsigned At, Word Bits) {
  const DataLayout &Layout = I.B.GetInsertBlock()->getModule()->getDataLayout();
  return Bits & ~computeKnownBits(I[At], Layout).Zero.getZExtValue();
}

/// Returns whether operand \p At is known to be no wider a scope than
/// \p Widest. From CrossDevice to Invocation, a narrower scope has a greater
/// number (SPIR-V, "Scope <id>").
bool isWithin(InstructionRaiser &I, unsigned At, Scope Widest) {
  std::optional<Word> Given = I.constant(At);
  return Given >= Word(Widest) && Given <= Word(Scope::Invocation);
}

bool isFlag(Op Opcode) {
  return Opcode == Op::AtomicFlagTestAndSet || Opcode == Op::AtomicFlagClear;
}

std::optional<AtomicAccess> checkAtomic(InstructionRaiser &I,
                                        const OpenCLBuiltin &Row) {
  bool Compares = Row.Does.Signed == Op::AtomicCompareExchange;
  AtomicAccess Atomic{Compares ? Op::AtomicCompareExchange : I.opcode(),
                      I.resultType()};
  unsigned OperandAt = 3 + Compares;
  if (OperandAt < I.size())
    Atomic.Operand = I[OperandAt];
  if (Compares)
    Atomic.Comparator = I[OperandAt + 1];
  if (Atomic.Opcode == Op::AtomicStore)
    Atomic.Ty = Atomic.Operand->getType();
  else if (isFlag(Atomic.Opcode))
    Atomic.Ty = I.B.getInt32Ty();

  Type *Pointer = I[0]->getType();
  bool IsFloat = Atomic.Ty->isFloatingPointTy();
  auto Fits = [&](Value *V) { return !V || V->getType() == Atomic.Ty; };
  if (!Pointer->isPointerTy() ||
      Pointer->getPointerAddressSpace() == AddressSpace::Constant ||
      !I.areInts(1, OperandAt - 1) || !isNumeric(Atomic.Ty) ||
      Atomic.Ty->isVectorTy() || !Fits(Atomic.Operand) ||
      !Fits(Atomic.Comparator) || (IsFloat && Compares) ||
      (Atomic.Opcode == Op::AtomicFlagTestAndSet &&
       !I.resultType()->isIntegerTy(1)))
    return std::nullopt;
  const OperationChoice &Does = Row.Does;
  if (IsFloat ? Does.Float == Atomic.Opcode
              : Does.Signed == Atomic.Opcode || Does.Unsigned == Atomic.Opcode)
    return Atomic;
  return std::nullopt;
}

/// The table has a row of each form that the callers ask for.
Value *callAtomic(InstructionRaiser &I, Shape Form, const AtomicAccess &Atomic,
                  StringRef Signature, Type *Result,
                  ArrayRef<TypedValue> Arguments) {
  const OpenCLBuiltin *Row =
      *find_if(findOpenCLBuiltins(Atomic.Opcode),
               [&](const OpenCLBuiltin *Row) { return Row->Form == Form; });
  NameParts Parts;
  describeInName(Parts, Atomic.Ty);
  return I.call(*Row, Parts, Signature, Result, Arguments);
}

bool isUnsigned(Op Opcode) {
  return Opcode == Op::AtomicUMin || Opcode == Op::AtomicUMax;
}

/// Before OpenCL C 2.0 there may be no generic address space, and 3.0 has
/// overloads for the others. Each of those orders only its own kind of memory.
bool keepsAddressSpace(InstructionRaiser &I) {
  unsigned Space = I[0]->getType()->getPointerAddressSpace();
  return !I.HasOpenCL20 &&
         (Space == AddressSpace::Global || Space == AddressSpace::Local) &&
         !mayHave(I, 2, SharedMemory & ~storageSemanticsOf(Space));
}

Value *raiseToOpenCL20(InstructionRaiser &I, AtomicAccess Atomic) {
  IRBuilderBase &B = I.B;
  if (Atomic.Opcode == Op::AtomicIIncrement ||
      Atomic.Opcode == Op::AtomicIDecrement) {
    Atomic.Opcode =
        Atomic.Opcode == Op::AtomicIIncrement ? Op::AtomicIAdd : Op::AtomicISub;
    Atomic.Operand = ConstantInt::get(Atomic.Ty, 1);
  }
  bool KeepsSpace = keepsAddressSpace(I);
  auto Pass = [&](Value *Pointer) {
    return pointerTo(Atomic.Ty, KeepsSpace ? Pointer : I.toGeneric(Pointer));
  };
  TypedValue Object = Pass(I[0]);
  Value *Order = orderFromSemantics(B, I[2]), *Where = scopeToOpenCL(B, I[1]);
  if (!Atomic.Operand)
    return callAtomic(I, Shape::Atomic, Atomic, "VA,o,s", I.resultType(),
                      {Object, Order, Where});
  if (!Atomic.Comparator)
    return callAtomic(I, Shape::Atomic, Atomic,
                      isUnsigned(Atomic.Opcode) ? "uVA,u,o,s" : "VA,,o,s",
                      I.resultType(), {Object, Atomic.Operand, Order, Where});

  // Whether or not the exchange succeeds, the slot ends up with the old value.
  Value *Expected = I.createSlot(Atomic.Ty);
  B.CreateStore(Atomic.Comparator, Expected);
  callAtomic(I, Shape::Atomic, Atomic, "VA,,,o,o,s", B.getInt1Ty(),
             {Object, Pass(Expected), Atomic.Operand, Order,
              orderFromSemantics(B, I[3]), Where});
  return B.CreateLoad(Atomic.Ty, Expected);
}

/// Rewrites as an exchange or an addition what OpenCL C 1.2 has no name for.
void reduceToOpenCL12(IRBuilderBase &B, AtomicAccess &Atomic) {
  if (isFlag(Atomic.Opcode))
    Atomic.Operand = B.getInt32(Atomic.Opcode == Op::AtomicFlagTestAndSet);
  if (isFlag(Atomic.Opcode) || Atomic.Opcode == Op::AtomicStore)
    Atomic.Opcode = Op::AtomicExchange;
  Type *Bits = B.getIntNTy(Atomic.Ty->getScalarSizeInBits());
  if (Atomic.Opcode == Op::AtomicLoad)
    Atomic = {Op::AtomicIAdd, Bits, ConstantInt::get(Bits, 0)};
  else if (Atomic.Opcode == Op::AtomicExchange && Atomic.Ty->isDoubleTy())
    Atomic = {Op::AtomicExchange, Bits, B.CreateBitCast(Atomic.Operand, Bits)};
}

bool fitsOpenCL12(InstructionRaiser &I, const AtomicAccess &Atomic) {
  // No scope takes local memory beyond its work-group.
  bool IsLocal =
      I[0]->getType()->getPointerAddressSpace() == AddressSpace::Local;
  return (IsLocal || isWithin(I, 1, Scope::Device)) &&
         !mayHave(I, 2, Orderings) &&
         !(Atomic.Comparator && mayHave(I, 3, Orderings));
}

Value *raiseToOpenCL12(InstructionRaiser &I, AtomicAccess Atomic) {
  IRBuilderBase &B = I.B;
  reduceToOpenCL12(B, Atomic);
  SmallVector<TypedValue, 3> Arguments{pointerTo(Atomic.Ty, I[0])};
  for (Value *V : {Atomic.Comparator, Atomic.Operand})
    if (V)
      Arguments.push_back(V);
  Value *Old = callAtomic(I, Shape::LegacyAtomic, Atomic,
                          isUnsigned(Atomic.Opcode) ? "uV,u" : "V", Atomic.Ty,
                          Arguments);
  if (I.resultType()->isVoidTy())
    return Old;
  return isFlag(I.opcode()) ? B.CreateIsNotNull(Old)
                            : B.CreateBitCast(Old, I.resultType());
}

} // namespace

Value *raiseAtomic(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  std::optional<AtomicAccess> Atomic = checkAtomic(I, Row);
  if (!Atomic)
    return nullptr;
  return I.HasOpenCL20 || !fitsOpenCL12(I, *Atomic)
             ? raiseToOpenCL20(I, *Atomic)
             : raiseToOpenCL12(I, *Atomic);
}

Value *raiseLegacyAtomic(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  return raiseAtomic(I, Row);
}

Value *raiseBarrier(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  NameParts Parts;
  Parts.Group = Scope(I.constant(0).value_or(Word(Scope::CrossDevice)));
  bool IsSubgroup = Parts.Group == Scope::Subgroup && Row.Name.contains("{G}");
  bool NeedsScope = I.HasOpenCL20 || !isWithin(I, 1, Parts.Group);
  if (!I.areInts(0, 3) || (Parts.Group != Scope::Workgroup && !IsSubgroup) ||
      (NeedsScope && Row.NumParameters == 1))
    return nullptr;
  SmallVector<TypedValue, 2> Arguments{fenceFlagsFromSemantics(I.B, I[2])};
  if (NeedsScope)
    Arguments.push_back(scopeToOpenCL(I.B, I[1]));
  return I.call(Row, Parts, "u,s", I.resultType(), Arguments);
}

Value *raiseFence(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  if (!I.areInts(0, 2))
    return nullptr;
  bool NeedsScope = I.HasOpenCL20 || !isWithin(I, 0, Scope::Workgroup) ||
                    mayHave(I, 1, MemorySemantics::SequentiallyConsistent);
  if (NeedsScope != (Row.NumParameters > 1))
    return nullptr;
  // The Khronos translator names no memory for LLVM's fence, which orders all.
  std::optional<Word> Semantics = I.constant(1);
  bool OrdersAll = Semantics > 0U && !(*Semantics & ~Orderings);
  SmallVector<TypedValue, 3> Arguments{fenceFlagsFromSemantics(
      I.B, OrdersAll ? I.B.getInt32(SharedMemory) : I[1])};
  if (NeedsScope)
    Arguments.append({orderFromSemantics(I.B, I[1]), scopeToOpenCL(I.B, I[0])});
  return I.call(Row.Name, "u,o,s", I.resultType(), Arguments);
}

Value *raiseGetFence(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  if (I[0]->getType() != I.B.getPtrTy(AddressSpace::Generic) ||
      !I.resultType()->isIntegerTy(32))
    return nullptr;
  return semanticsFromFenceFlags(
      I.B, I.call(Row.Name, "Kv", I.resultType(), {I[0]}));
}

} // namespace SPIRV
