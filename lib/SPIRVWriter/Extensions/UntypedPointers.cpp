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
      Count->getType()->isIntegerTy(1) ||
      Pointer->getType() != PointerType::get(F.W.Context, AddressSpace::Global))
    return false;
  Id Bytes = F.valueOf(Count);
  if (uint64_t Size = F.W.DL.getTypeAllocSize(Element); Size > 1) {
    // The bytes may be too many for the type that counts the elements.
    unsigned Width = F.W.DL.getPointerSizeInBits(AddressSpace::Global);
    Id SizeType = F.W.Types.integer(Width);
    if (!Count->getType()->isIntegerTy(Width))
      Bytes = F.B.emit(Op::UConvert, SizeType, {Bytes});
    Bytes = F.B.emit(Op::IMul, SizeType, {Bytes, F.W.integer(Size, Width)});
  }
  F.B.emit(Op::UntypedPrefetchKHR, 0, {F.plainValueOf(Pointer), Bytes});
  return true;
}

} // namespace SPIRV
