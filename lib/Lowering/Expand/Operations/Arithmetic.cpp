//===- Arithmetic.cpp - Bit fields, dot products, bfloat16 ----------------===//

#include "Lowering/Expand/Expansion.h"

#include "Lowering/Instructions/SoftFloat.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isIntegral(const Type *Ty) {
  return isNumeric(Ty) && Ty->isIntOrIntVectorTy();
}

/// Lane \p Lane of a vector, or of the four bytes of an integer.
Value *laneOf(IRBuilderBase &B, Value *V, unsigned Lane) {
  if (V->getType()->isVectorTy())
    return B.CreateExtractElement(V, B.getInt32(Lane));
  return B.CreateTrunc(B.CreateLShr(V, uint64_t(Lane) * CHAR_BIT),
                       B.getInt8Ty());
}

} // namespace

Value *emulateExtendedArithmetic(Expansion &E) {
  Type *Slot = E.call().getParamStructRetType(0);
  auto *Pair = dyn_cast<StructType>(Slot ? Slot : E.type());
  Value *X = E.arg(E.size() - 2), *Y = E.arg(E.size() - 1);
  Type *Ty = X->getType();
  if (!Pair || !isIntegral(Ty) || Y->getType() != Ty ||
      Pair->elements() != ArrayRef<Type *>{Ty, Ty})
    return nullptr;
  Value *Low, *High;
  if (E.opcode() == Op::IAddCarry) {
    Low = E.CreateAdd(X, Y);
    High = E.CreateZExt(E.CreateICmpULT(Low, X), Ty);
  } else if (E.opcode() == Op::ISubBorrow) {
    Low = E.CreateSub(X, Y);
    High = E.CreateZExt(E.CreateICmpULT(X, Y), Ty);
  } else {
    Low = E.CreateMul(X, Y);
    High = E.builtin(E.opcode() == Op::UMulExtended ? OpenCLStd::UMulHi
                                                    : OpenCLStd::SMulHi,
                     Ty, {X, Y});
  }
  Value *Half = E.CreateInsertValue(PoisonValue::get(Pair), Low, 0);
  Value *Both = E.CreateInsertValue(Half, High, 1);
  return Slot ? E.CreateStore(Both, E.arg(0)) : Both;
}

Value *emulateBitField(Expansion &E) {
  Type *Ty = E.type();
  bool Inserts = E.opcode() == Op::BitFieldInsert;
  Value *Base = E.arg(0), *Offset = E.arg(1 + Inserts),
        *Count = E.arg(2 + Inserts);
  if (!isIntegral(Ty) || Base->getType() != Ty ||
      E.arg(Inserts)->getType() != Ty || !Offset->getType()->isIntegerTy() ||
      !Count->getType()->isIntegerTy())
    return nullptr;

  // An empty field would be shifted by the whole width.
  Value *IsEmpty = E.CreateIsNull(Count);
  for (Value **Amount : {&Offset, &Count}) {
    *Amount = E.CreateZExtOrTrunc(*Amount, Ty->getScalarType());
    if (Ty->isVectorTy())
      *Amount = E.CreateVectorSplat(lanesOf(Ty), *Amount);
  }
  Value *Spare =
      E.CreateSub(ConstantInt::get(Ty, Ty->getScalarSizeInBits()), Count);
  if (Inserts) {
    Value *Mask =
        E.CreateShl(E.CreateLShr(Constant::getAllOnesValue(Ty), Spare), Offset);
    Value *Changes = E.CreateXor(Base, E.CreateShl(E.arg(1), Offset));
    return E.CreateSelect(IsEmpty, Base,
                          E.CreateXor(Base, E.CreateAnd(Changes, Mask)));
  }
  Value *AtTop = E.CreateShl(Base, E.CreateSub(Spare, Offset));
  return E.CreateSelect(IsEmpty, Constant::getNullValue(Ty),
                        E.opcode() == Op::BitFieldSExtract
                            ? E.CreateAShr(AtTop, Spare)
                            : E.CreateLShr(AtTop, Spare));
}

Value *emulateBitReverse(Expansion &E) {
  if (!isIntegral(E.type()) || E.arg(0)->getType() != E.type())
    return nullptr;
  return E.CreateUnaryIntrinsic(Intrinsic::bitreverse, E.arg(0));
}

Value *emulateDotProduct(Expansion &E) {
  Type *Ty = E.type(), *Factors = E.arg(0)->getType();
  bool Accumulates = is_contained(
      {Op::SDotAccSat, Op::UDotAccSat, Op::SUDotAccSat}, E.opcode());
  bool IsUnsigned = E.opcode() == Op::UDot || E.opcode() == Op::UDotAccSat;
  bool IsSigned = E.opcode() == Op::SDot || E.opcode() == Op::SDotAccSat;
  if (!isIntegral(Ty) || Ty->isVectorTy() || !isIntegral(Factors) ||
      E.arg(1)->getType() != Factors ||
      !(Factors->isVectorTy() || Factors->isIntegerTy(32)) ||
      (Accumulates && E.arg(2)->getType() != Ty))
    return nullptr;

  Value *Sum = nullptr;
  unsigned Lanes = Factors->isVectorTy() ? lanesOf(Factors) : 4;
  for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
    Value *Left = E.CreateIntCast(laneOf(E, E.arg(0), Lane), Ty, !IsUnsigned);
    Value *Right = E.CreateIntCast(laneOf(E, E.arg(1), Lane), Ty, IsSigned);
    Value *Product = E.CreateMul(Left, Right);
    Sum = Sum ? E.CreateAdd(Sum, Product) : Product;
  }
  // Only the last addition saturates; an earlier overflow is undefined.
  if (!Accumulates)
    return Sum;
  return E.CreateBinaryIntrinsic(
      IsUnsigned ? Intrinsic::uadd_sat : Intrinsic::sadd_sat, Sum, E.arg(2));
}

Value *emulateNarrowFloat(Expansion &E) {
  constexpr unsigned BFloatDrops = 16, TensorFloatDrops = 13;
  Type *From = E.arg(0)->getType(), *To = E.type();
  Type *Floats = From->getWithNewType(E.getFloatTy());
  Type *Shorts = From->getWithNewType(E.getInt16Ty());
  if (!isNumeric(From))
    return nullptr;
  if (E.opcode() == Op::ConvertBF16ToFINTEL && From == Shorts && To == Floats)
    return E.CreateBitCast(
        E.CreateShl(E.CreateZExt(E.arg(0), From->getWithNewBitWidth(32)),
                    BFloatDrops),
        To);
  if (E.opcode() == Op::ConvertFToBF16INTEL && From == Floats && To == Shorts)
    return E.CreateTrunc(
        E.CreateLShr(roundFloatBits(E, E.arg(0), BFloatDrops), BFloatDrops),
        To);
  if (E.opcode() == Op::RoundFToTF32INTEL && From == Floats && To == Floats)
    return E.CreateBitCast(
        E.CreateAnd(roundFloatBits(E, E.arg(0), TensorFloatDrops),
                    ~0U << TensorFloatDrops),
        To);
  return nullptr;
}

} // namespace SPIRV
