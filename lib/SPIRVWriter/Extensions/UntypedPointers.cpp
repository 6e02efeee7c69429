//===- UntypedPointers.cpp - Prefetching through untyped pointers ---------===//

#include "Mapping/AddressSpaces.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

bool writeUntypedPrefetch(FunctionWriter &F, const CallInst &Call,
                          ArrayRef<Type *> Parameters) {
  if (!F.W.Types.usesUntypedPointers() || Call.arg_size() != 2 ||
      Parameters.empty() || !Parameters.front())
    return false;
  Type *Element = cast<TypedPointerType>(Parameters.front())->getElementType();
  const Value *Pointer = Call.getArgOperand(0), *Count = Call.getArgOperand(1);
  if (!Element->getScalarSizeInBits() || !Count->getType()->isIntegerTy() ||
      Pointer->getType() != PointerType::get(F.W.Context, AddressSpace::Global))
    return false;
  Id Bytes = F.valueOf(Count);
  if (uint64_t Size = F.W.DL.getTypeAllocSize(Element); Size > 1)
    Bytes = F.B.emit(
        Op::IMul, F.W.Out.typeOf(Bytes),
        {Bytes, F.W.integer(Size, Count->getType()->getIntegerBitWidth())});
  F.B.emit(Op::UntypedPrefetchKHR, 0, {F.plainValueOf(Pointer), Bytes});
  return true;
}

} // namespace SPIRV
