//===- Memory.cpp - Copies, fills and pointer arithmetic ------------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Expand/Expansion.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;

namespace SPIRV {

/// A memset becomes a copy from a constant of the same size, up to this limit.
static constexpr uint64_t LargestConstantFill = 4096;
/// A memmove may go through a private buffer of at most this many bytes.
static constexpr uint64_t LargestBufferedMove = 128;

static std::optional<uint64_t> knownLength(const IntrinsicInst &Call) {
  if (auto *Length = dyn_cast<ConstantInt>(Call.getArgOperand(2)))
    return Length->getLimitedValue();
  return std::nullopt;
}

bool isPlainCopy(const IntrinsicInst &Call, const Legality &Legal) {
  if (!Legal.SizedCopies)
    return true;
  return Call.getIntrinsicID() == Intrinsic::memcpy &&
         knownLength(Call) != 0u &&
         isStandardType(Call.getArgOperand(2)->getType());
}

bool isSmallConstantFill(const IntrinsicInst &Call, const Legality &Legal) {
  if (!Legal.SizedCopies)
    return true;
  uint64_t Length = knownLength(Call).value_or(0);
  return Call.getIntrinsicID() == Intrinsic::memset && Length != 0 &&
         Length <= LargestConstantFill &&
         isa<ConstantInt>(Call.getArgOperand(1)) &&
         isStandardType(Call.getArgOperand(2)->getType());
}

static Value *lengthOf(Expansion &E) {
  return E.CreateZExtOrTrunc(E.arg(2),
                             E.layout().getIndexType(E.arg(0)->getType()));
}

Value *expandMemCpy(Expansion &E) {
  auto &Copy = cast<MemTransferInst>(E.intrinsic());
  if (knownLength(Copy) != 0u)
    E.CreateMemCpy(E.arg(0), Copy.getDestAlign(), E.arg(1),
                   Copy.getSourceAlign(), lengthOf(E), Copy.isVolatile());
  return nullptr;
}

static bool mayOverlap(unsigned Space, unsigned Other) {
  auto Memory = [](unsigned Of) -> unsigned {
    return Of == AddressSpace::GlobalDevice || Of == AddressSpace::GlobalHost
               ? AddressSpace::Global
               : Of;
  };
  if (Space == AddressSpace::Constant || Other == AddressSpace::Constant)
    return false;
  return Memory(Space) == Memory(Other) || Space == AddressSpace::Generic ||
         Other == AddressSpace::Generic;
}

Value *expandMemMove(Expansion &E) {
  auto &Move = cast<MemMoveInst>(E.intrinsic());
  std::optional<uint64_t> Length = knownLength(Move);
  if (Length == 0u ||
      !mayOverlap(Move.getDestAddressSpace(), Move.getSourceAddressSpace()))
    return expandMemCpy(E);

  if (Length && *Length <= LargestBufferedMove) {
    Align Alignment = Move.getSourceAlign().valueOrOne();
    Value *Buffer =
        createLocal(*Move.getFunction(), ArrayType::get(E.getInt8Ty(), *Length),
                    Alignment, "moved");
    E.CreateMemCpy(Buffer, Alignment, E.arg(1), Alignment, *Length,
                   Move.isVolatile());
    E.CreateMemCpy(E.arg(0), Move.getDestAlign(), Buffer, Alignment, *Length,
                   Move.isVolatile());
    return nullptr;
  }

  // The loop compares the two pointers, so they must be in one space.
  Value *To = E.arg(0), *From = E.arg(1);
  if (To->getType() != From->getType()) {
    To = E.CreateAddrSpaceCast(To, E.getPtrTy(AddressSpace::Generic));
    From = E.CreateAddrSpaceCast(From, To->getType());
  }
  CallInst *Comparable =
      E.CreateMemMove(To, Move.getDestAlign(), From, Move.getSourceAlign(),
                      lengthOf(E), Move.isVolatile());
  expandMemMoveAsLoop(cast<MemMoveInst>(Comparable),
                      TargetTransformInfo(E.layout()));
  Comparable->eraseFromParent();
  return nullptr;
}

Value *expandMemSet(Expansion &E) {
  auto &Fill = cast<MemSetInst>(E.intrinsic());
  if (knownLength(Fill) != 0u)
    expandMemSetAsLoop(&Fill);
  return nullptr;
}

Value *expandMemSetPattern(Expansion &E) {
  compat::expandMemSetPattern(E.intrinsic());
  return nullptr;
}

Value *expandPointerMask(Expansion &E) {
  Value *Address = E.CreatePtrToInt(E.arg(0), E.arg(1)->getType());
  return E.CreatePtrAdd(E.arg(0),
                        E.CreateSub(E.CreateAnd(Address, E.arg(1)), Address));
}

Value *expandRelativeLoad(Expansion &E) {
  Value *Entry = E.CreatePtrAdd(E.arg(0), E.arg(1));
  return E.CreatePtrAdd(E.arg(0), E.CreateLoad(E.getInt32Ty(), Entry));
}

Value *expandObjectSize(Expansion &E) {
  return lowerObjectSizeCall(&E.intrinsic(), E.layout(), /*TLI=*/nullptr,
                             /*MustSucceed=*/true);
}

} // namespace SPIRV
