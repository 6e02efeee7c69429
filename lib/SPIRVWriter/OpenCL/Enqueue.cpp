//===- Enqueue.cpp - Device-side enqueue and its blocks -------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

using OperandList = SmallVector<TypedValue, 12>;

/// Consumers take the range by pointer, as clang passes it.
TypedValue rangeOperand(CallRewriter &Call, unsigned Index) {
  Type *Range = Call.Call.getParamByValType(Index);
  if (auto *Slot = dyn_cast<AllocaInst>(Call[Index]); Slot && !Range)
    Range = Slot->getAllocatedType();
  if (!Range || !Range->isStructTy()) {
    Type *Sizes = ArrayType::get(Call.sizeType(), 3);
    Range = StructType::get(Call.B.getInt32Ty(), Sizes, Sizes, Sizes);
  }
  return pointerTo(Range, Call[Index]);
}

Function *kernelOf(CallRewriter &Call, unsigned Index) {
  auto *Kernel = dyn_cast<Function>(Call[Index]->stripPointerCasts());
  if (!Kernel)
    Call.fail("the function of an enqueued block must be known");
  return Kernel;
}

/// Appends Invoke, Param, Param Size and Param Align.
void appendBlock(CallRewriter &Call, Function *Kernel, Value *Literal,
                 OperandList &Operands) {
  IRBuilder<> &B = Call.B;
  Operands.append({Kernel, pointerTo(B.getInt8Ty(), Literal)});
  const DataLayout &Layout = Call.Call.getModule()->getDataLayout();
  const Value *Object = Literal->stripPointerCasts();
  Type *Ty = nullptr;
  if (const auto *Slot = dyn_cast<AllocaInst>(Object))
    Ty = Slot->isArrayAllocation() ? nullptr : Slot->getAllocatedType();
  else if (const auto *Global = dyn_cast<GlobalVariable>(Object))
    Ty = Global->getValueType();
  if (Ty && Ty->isSized() && !Ty->isScalableTy()) {
    Operands.append({Call.word(Layout.getTypeStoreSize(Ty).getFixedValue()),
                     Call.word(Object->getPointerAlignment(Layout).value())});
    return;
  }
  // Every literal starts with its size and alignment.
  Type *Int = B.getInt32Ty();
  for (unsigned Field : {0, 1})
    Operands.push_back(
        B.CreateLoad(Int, B.CreateConstInBoundsGEP1_32(Int, Literal, Field)));
}

bool callsThroughGenericPointer(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    const auto *Call = dyn_cast<CallInst>(&I);
    return Call && Call->isIndirectCall() &&
           Call->getCalledOperand()->getType()->getPointerAddressSpace() ==
               AddressSpace::Generic;
  });
}

} // namespace

Value *lowerNDRange(CallRewriter &Call, const KnownBuiltin &Builtin) {
  IRBuilder<> &B = Call.B;
  StringRef Suffix = Builtin.Name.Rest;
  if (!is_contained({"1D", "2D", "3D"}, Suffix))
    return nullptr;
  unsigned Rank = Suffix.front() - '0';
  Type *InMemory = Call.Call.getParamStructRetType(0);
  Type *Range = InMemory ? InMemory : Call.resultType();
  SmallVector<Value *, 3> Given(drop_begin(Call.Call.args(), !!InMemory));
  auto IsSizes = [&](const Value *V) {
    return Rank == 1 ? V->getType()->isIntegerTy()
                     : V->getType()->isPointerTy();
  };
  if (!Range->isStructTy() || (InMemory && !Call.resultType()->isVoidTy()) ||
      Given.empty() || Given.size() > 3 || !all_of(Given, IsSizes))
    return nullptr;

  Type *Size = Call.sizeType();
  Type *Sizes = Rank == 1 ? Size : ArrayType::get(Size, Rank);
  for (Value *&V : Given)
    V = Rank == 1 ? B.CreateZExtOrTrunc(V, Size) : B.CreateLoad(Sizes, V);
  // The offset, if there is one, comes first in OpenCL C and last in SPIR-V.
  if (Given.size() == 3)
    std::rotate(Given.begin(), Given.begin() + 1, Given.end());
  Given.resize(3, Constant::getNullValue(Sizes));
  Value *Built =
      Call.emit(Builtin.operation(), Range, {Given[0], Given[1], Given[2]});
  return InMemory ? B.CreateStore(Built, Call[0]) : Built;
}

Value *lowerEnqueue(CallRewriter &Call, const KnownBuiltin &Builtin) {
  IRBuilder<> &B = Call.B;
  constexpr unsigned MaxLocalSizes = 255;
  bool HasEvents = Builtin.row().Name.contains("events");
  unsigned BlockAt = HasEvents ? 6 : 3, CountAt = BlockAt + 2;
  uint64_t LocalSizes = 0;
  if (CountAt < Call.size()) {
    auto *Count = dyn_cast<ConstantInt>(Call[CountAt]);
    if (!Count || Count->getZExtValue() > MaxLocalSizes)
      return Call.fail("the number of a block's local pointers must be a "
                       "constant of at most " +
                       Twine(MaxLocalSizes));
    LocalSizes = Count->getZExtValue();
  }
  Function *Kernel = kernelOf(Call, BlockAt);
  if (!Kernel)
    return nullptr;

  Type *Event = getOpaqueType(B.getContext(), Op::TypeDeviceEvent);
  Value *None = ConstantPointerNull::get(B.getPtrTy(AddressSpace::Generic));
  OperandList Operands{Call[0],
                       Call[1],
                       rangeOperand(Call, 2),
                       HasEvents ? Call[3] : Call.word(0),
                       pointerTo(Event, HasEvents ? Call[4] : None),
                       pointerTo(Event, HasEvents ? Call[5] : None)};
  appendBlock(Call, Kernel, Call[BlockAt + 1], Operands);
  // Consumers take each size by pointer, and expect them side by side.
  Type *Size = Call.sizeType();
  for (unsigned Index = 0; Index < LocalSizes; ++Index)
    Operands.push_back(
        pointerTo(Size, B.CreateConstGEP1_32(Size, Call[CountAt + 1], Index)));
  return Call.emit(Builtin.operation(), Call.resultType(), Operands);
}

Value *lowerKernelQuery(CallRewriter &Call, const KnownBuiltin &Builtin) {
  unsigned BlockAt = Call.size() - 2;
  Function *Kernel = kernelOf(Call, BlockAt);
  if (!Kernel)
    return nullptr;
  OperandList Operands;
  if (BlockAt)
    Operands.push_back(rangeOperand(Call, 0));
  appendBlock(Call, Kernel, Call[BlockAt + 1], Operands);
  return Call.emit(Builtin.operation(), Call.resultType(), Operands);
}

void removeBlockInvokePointers(llvm::Module &M) {
  SmallVector<Constant *> Pointers;
  for (Function &F : M) {
    if (F.isDeclaration() || !F.getName().contains("_block_invoke"))
      continue;
    F.removeDeadConstantUsers();
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      continue;
    for (User *U : F.users())
      if (isa<ConstantExpr>(U) && isa<AddrSpaceCastOperator>(U))
        Pointers.push_back(cast<Constant>(U));
  }
  // Such a call may be of a block, and then its pointer is needed after all.
  if (Pointers.empty() || any_of(M, callsThroughGenericPointer))
    return;
  for (Constant *Pointer : Pointers) {
    Pointer->replaceUsesWithIf(
        Constant::getNullValue(Pointer->getType()),
        [](const Use &U) { return !isa<CallBase>(U.getUser()); });
    cast<Function>(Pointer->getOperand(0))->removeDeadConstantUsers();
  }
}

} // namespace SPIRV
