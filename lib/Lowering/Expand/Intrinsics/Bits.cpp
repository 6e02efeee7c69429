//===- Bits.cpp - Counting and moving bits --------------------------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace SPIRV {

/// Zero-extends \p Bits to a whole number of words of one standard width, and
/// returns those, lowest first.
static SmallVector<Value *, 4> wordsOf(Expansion &E, Value *Bits) {
  unsigned Width = Bits->getType()->getScalarSizeInBits();
  unsigned WordWidth = std::clamp(bit_ceil(Width), 8u, 64u);
  Type *WordTy = Bits->getType()->getWithNewBitWidth(WordWidth);
  SmallVector<Value *, 4> Words;
  for (unsigned Low = 0; Low < Width; Low += WordWidth)
    Words.push_back(
        E.CreateZExtOrTrunc(Low ? E.CreateLShr(Bits, Low) : Bits, WordTy));
  return Words;
}

Value *expandPopulationCount(Expansion &E) {
  if (!hasStandardLength(E.type()))
    return splitLanes(E);
  Value *Sum = nullptr;
  for (Value *Word : wordsOf(E, E.arg(0))) {
    Value *Count = E.CreateUnaryIntrinsic(Intrinsic::ctpop, Word);
    Sum = Sum ? E.CreateAdd(Sum, Count) : Count;
  }
  return E.CreateZExtOrTrunc(Sum, E.type());
}

Value *expandZeroCount(Expansion &E) {
  if (!hasStandardLength(E.type()))
    return splitLanes(E);
  SmallVector<Value *, 4> Words = wordsOf(E, E.arg(0));
  Type *WordTy = Words[0]->getType();
  unsigned Width = E.type()->getScalarSizeInBits();
  unsigned WordWidth = WordTy->getScalarSizeInBits();
  unsigned Padding = Words.size() * WordWidth - Width;
  bool IsLeading = E.id() == Intrinsic::ctlz;
  if (!IsLeading) {
    // Ones in the padding stop the count there.
    Words.back() =
        E.CreateOr(Words.back(), APInt::getHighBitsSet(WordWidth, Padding));
    std::reverse(Words.begin(), Words.end());
  }
  // An all-zero word adds to the count so far; any other word restarts it.
  Value *Count = nullptr;
  for (Value *Word : Words) {
    Value *Own = E.CreateBinaryIntrinsic(E.id(), Word, E.getFalse());
    if (Count) {
      Value *IsEmpty = E.CreateIsNull(Word);
      Own = E.CreateSelect(IsEmpty, E.CreateAdd(Count, Own), Own);
    }
    Count = Own;
  }
  if (IsLeading)
    Count = E.CreateSub(Count, ConstantInt::get(WordTy, Padding));
  return E.CreateZExtOrTrunc(Count, E.type());
}

Value *expandReversal(Expansion &E) {
  unsigned Width = E.type()->getScalarSizeInBits();
  unsigned Padded = std::max(8u, bit_ceil(Width));
  unsigned Unit = E.id() == Intrinsic::bswap ? 8 : 1;
  Value *Bits = E.CreateZExt(E.arg(0), E.type()->getWithNewBitWidth(Padded));
  // Swaps the halves, then the halves of each half, down to the unit.
  for (unsigned Half = Padded / 2; Half >= Unit; Half /= 2) {
    APInt Low = APInt::getSplat(Padded, APInt::getLowBitsSet(2 * Half, Half));
    Value *Up = E.CreateShl(E.CreateAnd(Bits, Low), Half);
    Bits = E.CreateOr(Up, E.CreateAnd(E.CreateLShr(Bits, Half), Low));
  }
  if (Padded != Width)
    Bits = E.CreateLShr(Bits, Padded - Width);
  return E.CreateTrunc(Bits, E.type());
}

Value *expandFunnelShift(Expansion &E) {
  bool IsLeft = E.id() == Intrinsic::fshl;
  Value *High = E.arg(0), *Low = E.arg(1), *Count = E.arg(2);
  Type *Ty = E.type();
  unsigned Width = Ty->getScalarSizeInBits();
  if (High == Low && E.legality().PrefersOpenCLStd && isStandardType(Ty))
    return E.builtin(OpenCLStd::Rotate, Ty,
                     {High, IsLeft ? Count : E.CreateNeg(Count)});

  const APInt *Known = nullptr;
  if (Width == 1 || match(Count, PatternMatch::m_APInt(Known))) {
    unsigned Shift = Known ? Known->urem(Width) : 0;
    if (Shift == 0)
      return IsLeft ? High : Low;
    Value *Up = E.CreateShl(High, IsLeft ? Shift : Width - Shift);
    return E.CreateOr(Up, E.CreateLShr(Low, IsLeft ? Width - Shift : Shift));
  }

  Count = isPowerOf2_32(Width)
              ? E.CreateAnd(Count, Width - 1)
              : E.CreateURem(Count, ConstantInt::get(Ty, Width));
  // The other side moves in two steps, as a shift by the width is undefined.
  Value *Rest = E.CreateSub(ConstantInt::get(Ty, Width - 1), Count);
  Value *Up = IsLeft ? E.CreateShl(High, Count)
                     : E.CreateShl(E.CreateShl(High, 1), Rest);
  return E.CreateOr(Up, IsLeft ? E.CreateLShr(E.CreateLShr(Low, 1), Rest)
                               : E.CreateLShr(Low, Count));
}

Value *expandCarrylessProduct(Expansion &E) {
  unsigned Width = E.type()->getScalarSizeInBits();
  Value *Result = Constant::getNullValue(E.type());
  for (unsigned Bit : seq(Width)) {
    Value *Power = E.CreateAnd(E.arg(1), APInt::getOneBitSet(Width, Bit));
    Result = E.CreateXor(Result, E.CreateMul(E.arg(0), Power));
  }
  return Result;
}

} // namespace SPIRV
