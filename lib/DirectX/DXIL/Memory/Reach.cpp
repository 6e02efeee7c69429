//===- Reach.cpp - The bytes that the uses of a pointer may touch ---------===//

#include "DirectX/DXIL/Memory/Reach.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <numeric>

using namespace llvm;

namespace SPIRV::DXIL {

/// A larger number counts as unknown, so that no sum of them overflows.
constexpr int64_t Largest = INT32_MAX;

bool holdsPointer(Type *Ty) {
  return Ty->isPointerTy() || any_of(Ty->subtypes(), holdsPointer);
}

bool Reach::mayTouch(int64_t Begin, int64_t End) const {
  int64_t First =
      std::max(Starts.getSignedMin().getSExtValue(), Begin - Bytes + 1);
  int64_t Last = std::min(Starts.getSignedMax().getSExtValue(), End - 1);
  return First <= Last &&
         (!Stride || First + mod(Fixed - First, int64_t(Stride)) <= Last);
}

static Reach anywhere(Use *Pointer) {
  return {Pointer, 0, 1, ConstantRange::getFull(64)};
}

/// \p Outer is what the index selects in, or null for a GEP's first.
static ConstantRange rangeOf(Value *Index, Type *Outer) {
  ConstantRange Range =
      computeConstantRange(Index, /*ForSigned=*/true).sextOrTrunc(64);
  if (auto *Widened = dyn_cast<ZExtInst>(Index))
    Range = Range.intersectWith(
        computeConstantRange(Widened->getOperand(0), /*ForSigned=*/false)
            .zextOrTrunc(64));
  // An array of one element or none may stand for a longer one.
  if (Outer && Outer->isArrayTy() && Outer->getArrayNumElements() > 1)
    Range = Range.intersectWith(
        {APInt(64, 0), APInt(64, Outer->getArrayNumElements())});
  return Range;
}

static Reach advance(Reach From, GetElementPtrInst &GEP,
                     const DataLayout &Layout) {
  if (GEP.getType()->isVectorTy() || GEP.getSourceElementType()->isScalableTy())
    return anywhere(From.Pointer);
  Reach To = From;
  APInt Fixed(64, 0);
  Type *Outer = nullptr;
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It) {
    auto *Known = dyn_cast<ConstantInt>(It.getOperand());
    if (StructType *Struct = It.getStructTypeOrNull()) {
      Fixed += Layout.getStructLayout(Struct)->getElementOffset(
          Known->getZExtValue());
    } else if (uint64_t Step = It.getSequentialElementStride(Layout); Known) {
      Fixed += Known->getValue().sextOrTrunc(64) * Step;
    } else {
      To.Stride = std::gcd(To.Stride, Step);
      To.Starts = To.Starts.add(
          rangeOf(It.getOperand(), Outer).multiply(APInt(64, Step)));
    }
    Outer = It.getIndexedType();
  }
  if (Fixed.abs().ugt(Largest) || To.Stride > Largest)
    return anywhere(From.Pointer);
  To.Fixed += Fixed.getSExtValue();
  To.Starts = To.Starts.add(Fixed);
  // An index may pass the end of its array if a later step leads back.
  if (From.Stride && Fixed.uge(From.Stride))
    To.Starts = ConstantRange::getFull(64);
  else if (GEP.hasNoUnsignedWrap() && From.Starts.isAllNonNegative())
    To.Starts = To.Starts.intersectWith(
        {From.Starts.getSignedMin(), APInt::getSignedMinValue(64)},
        ConstantRange::Signed);
  return To;
}

static Reach access(Reach At, const DataLayout &Layout) {
  auto *I = cast<Instruction>(At.Pointer->getUser());
  unsigned Operand = At.Pointer->getOperandNo();
  uint64_t Bytes = UINT64_MAX;
  if (auto *Copy = dyn_cast<MemIntrinsic>(I)) {
    At.Writes = Operand == 0;
    if (std::optional<APInt> Length = Copy->getLengthInBytes())
      Bytes = Length->getLimitedValue();
  } else if (isa<LoadInst>(I) || (isa<StoreInst>(I) && Operand == 1)) {
    At.Writes = isa<StoreInst>(I);
    At.Ty = getLoadStoreType(I);
    Bytes = Layout.getTypeStoreSize(At.Ty).getKnownMinValue();
  } else {
    return anywhere(At.Pointer);
  }
  At.Reads = !At.Writes;
  At.Bytes = int64_t(std::min<uint64_t>(Bytes, Largest));
  return At;
}

SmallVector<Reach> findReaches(Value *Base, const DataLayout &Layout) {
  SmallVector<Reach> Found, Pending;
  auto Follow = [&](Value *Pointer, Reach At) {
    for (Use &U : Pointer->uses()) {
      At.Pointer = &U;
      Pending.push_back(At);
    }
  };
  Follow(Base, {nullptr, 0, 0, APInt(64, 0)});
  while (!Pending.empty()) {
    Reach At = Pending.pop_back_val();
    User *Next = At.Pointer->getUser();
    if (isa<AddrSpaceCastInst, BitCastInst>(Next))
      Follow(Next, At);
    else if (auto *GEP = dyn_cast<GetElementPtrInst>(Next))
      Follow(GEP, advance(At, *GEP, Layout));
    else if (!isa<LifetimeIntrinsic>(Next))
      Found.push_back(access(At, Layout));
  }
  return Found;
}

} // namespace SPIRV::DXIL
