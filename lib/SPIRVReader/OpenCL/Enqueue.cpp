//===- Enqueue.cpp - Device-side enqueue ----------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"

using namespace llvm;

namespace SPIRV {
namespace {

using ArgumentList = SmallVector<TypedValue, 10>;

/// These are the positions of the operands of OpEnqueueKernel.
enum EnqueueOperand : unsigned {
  Queue,
  Flags,
  Range,
  NumEvents,
  WaitEvents,
  ReturnedEvent,
  Invoke,
  FirstLocalSize = Invoke + 4
};

bool canBeGeneric(const Value *V) {
  return V->getType()->isPointerTy() &&
         V->getType()->getPointerAddressSpace() != AddressSpace::Constant;
}

/// SPIR-V's "Device-Side Enqueue Instructions" take a range by value, but some
/// producers pass a pointer.
bool isRange(const Value *V) {
  return V->getType()->isPointerTy() ||
         (V->getType()->isStructTy() && V->getType()->isSized());
}

Value *inMemory(InstructionRaiser &I, Value *V) {
  if (V->getType()->isPointerTy())
    return V;
  Value *Slot = I.createSlot(V->getType());
  I.B.CreateStore(V, Slot);
  return Slot;
}

bool isBlock(InstructionRaiser &I, unsigned At) {
  return isa<Function>(I[At]) && canBeGeneric(I[At + 1]);
}

/// Clang's helpers find the size and alignment in the literal.
void appendBlock(InstructionRaiser &I, unsigned At, ArgumentList &Arguments) {
  Arguments.append({I.toGeneric(I[At]), I.toGeneric(I[At + 1])});
}

/// A local size may also be passed by value or by pointer.
Value *gatherLocalSizes(InstructionRaiser &I, ArrayRef<TypedValue> Sizes) {
  IRBuilderBase &B = I.B;
  Type *Size = I.sizeType();
  Type *Array = ArrayType::get(Size, Sizes.size());
  Value *Slot = I.createSlot(Array);
  for (auto [Index, Given] : enumerate(Sizes)) {
    Value *Bytes = Given.V->getType()->isPointerTy()
                       ? B.CreateLoad(Size, Given.V)
                       : B.CreateZExtOrTrunc(Given.V, Size);
    B.CreateStore(Bytes, B.CreateConstInBoundsGEP2_32(Array, Slot, 0, Index));
  }
  return Slot;
}

} // namespace

Value *raiseNDRange(InstructionRaiser &I, const OpenCLBuiltin &) {
  Type *Sizes = I[0]->getType(), *Result = I.resultType();
  uint64_t Rank = Sizes->isArrayTy() ? Sizes->getArrayNumElements() : 1;
  Type *Size = Sizes->isArrayTy() ? Sizes->getArrayElementType() : Sizes;
  if (!Result->isStructTy() || !Result->isSized() || !Size->isIntegerTy() ||
      Rank > 3 || Sizes->isArrayTy() != (Rank > 1) ||
      I[1]->getType() != Sizes || I[2]->getType() != Sizes)
    return nullptr;

  Value *Slot = I.createSlot(Result);
  ArgumentList Arguments{Slot};
  // The offset comes last in SPIR-V, and first in OpenCL C.
  for (Value *V : {I[2], I[0], I[1]})
    Arguments.push_back(Rank == 1 ? V : pointerTo(Size, inMemory(I, V)));
  std::string Name = ("ndrange_" + Twine(Rank) + "D").str();
  I.Declarations.call(I.B,
                      {Name, "uK*", Effects::Any, Dialect::OpenCL,
                       /*IsMangled=*/true, /*ReturnsInMemory=*/true},
                      Result, Arguments);
  return I.B.CreateLoad(Result, Slot);
}

Value *raiseEnqueue(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  ArrayRef<TypedValue> Sizes =
      ArrayRef(I.Call.Arguments).drop_front(FirstLocalSize);
  bool HasEvents = I.constant(NumEvents) != 0U ||
                   !isa<ConstantPointerNull>(I[ReturnedEvent]);
  auto IsSize = [](const TypedValue &Size) {
    return Size.V->getType()->isIntOrPtrTy();
  };
  if (HasEvents != Row.Name.contains("events") ||
      Sizes.empty() == Row.Name.contains("varargs") || !I.areInts(Flags) ||
      !isRange(I[Range]) || !I.areInts(NumEvents) ||
      !canBeGeneric(I[WaitEvents]) || !canBeGeneric(I[ReturnedEvent]) ||
      !isBlock(I, Invoke) || !all_of(Sizes, IsSize))
    return nullptr;

  ArgumentList Arguments{I[Queue], I[Flags], inMemory(I, I[Range])};
  if (HasEvents)
    Arguments.append({I[NumEvents], I.toGeneric(I[WaitEvents]),
                      I.toGeneric(I[ReturnedEvent])});
  appendBlock(I, Invoke, Arguments);
  if (!Sizes.empty())
    Arguments.append({I.B.getInt32(Sizes.size()), gatherLocalSizes(I, Sizes)});
  return I.call(Row, {}, "", I.resultType(), Arguments);
}

Value *raiseKernelQuery(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  bool HasRange = Row.NumParameters > 2;
  if (!isBlock(I, HasRange) || (HasRange && !isRange(I[0])))
    return nullptr;
  ArgumentList Arguments;
  if (HasRange)
    Arguments.push_back(inMemory(I, I[0]));
  appendBlock(I, HasRange, Arguments);
  return I.call(Row, {}, "", I.resultType(), Arguments);
}

} // namespace SPIRV
