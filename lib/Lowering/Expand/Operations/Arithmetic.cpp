//===- Arithmetic.cpp - Bit fields, dot products, bfloat16 ----------------===//

#include "Lowering/Expand/Operations/Emulation.h"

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

Value *emulateExtendedArithmetic(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  Type *Slot = Call.Call.getParamStructRetType(0);
  auto *Pair = dyn_cast<StructType>(Slot ? Slot : Call.resultType());
  Value *X = Call[Call.size() - 2], *Y = Call[Call.size() - 1];
  Type *Ty = X->getType();
  if (!Pair || !isIntegral(Ty) || Y->getType() != Ty ||
      Pair->elements() != ArrayRef<Type *>{Ty, Ty})
    return nullptr;
  Value *Low, *High;
  if (Opcode == Op::IAddCarry) {
    Low = B.CreateAdd(X, Y);
    High = B.CreateZExt(B.CreateICmpULT(Low, X), Ty);
  } else if (Opcode == Op::ISubBorrow) {
    Low = B.CreateSub(X, Y);
    High = B.CreateZExt(B.CreateICmpULT(X, Y), Ty);
  } else {
    Low = B.CreateMul(X, Y);
    High = Call.emit(Opcode == Op::UMulExtended ? OpenCLStd::UMulHi
                                                : OpenCLStd::SMulHi,
                     Ty, {X, Y});
  }
  Value *Half = B.CreateInsertValue(PoisonValue::get(Pair), Low, 0);
  Value *Both = B.CreateInsertValue(Half, High, 1);
  return Slot ? B.CreateStore(Both, Call[0]) : Both;
}

Value *emulateBitField(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  Type *Ty = Call.resultType();
  bool Inserts = Opcode == Op::BitFieldInsert;
  Value *Base = Call[0], *Offset = Call[1 + Inserts],
        *Count = Call[2 + Inserts];
  if (!isIntegral(Ty) || Base->getType() != Ty ||
      Call[Inserts]->getType() != Ty || !Offset->getType()->isIntegerTy() ||
      !Count->getType()->isIntegerTy())
    return nullptr;

  // An empty field would be shifted by the whole width.
  Value *IsEmpty = B.CreateIsNull(Count);
  for (Value **Amount : {&Offset, &Count}) {
    *Amount = B.CreateZExtOrTrunc(*Amount, Ty->getScalarType());
    if (Ty->isVectorTy())
      *Amount = B.CreateVectorSplat(lanesOf(Ty), *Amount);
  }
  Value *Spare =
      B.CreateSub(ConstantInt::get(Ty, Ty->getScalarSizeInBits()), Count);
  if (Inserts) {
    Value *Mask =
        B.CreateShl(B.CreateLShr(Constant::getAllOnesValue(Ty), Spare), Offset);
    Value *Changes = B.CreateXor(Base, B.CreateShl(Call[1], Offset));
    return B.CreateSelect(IsEmpty, Base,
                          B.CreateXor(Base, B.CreateAnd(Changes, Mask)));
  }
  Value *AtTop = B.CreateShl(Base, B.CreateSub(Spare, Offset));
  return B.CreateSelect(IsEmpty, Constant::getNullValue(Ty),
                        Opcode == Op::BitFieldSExtract
                            ? B.CreateAShr(AtTop, Spare)
                            : B.CreateLShr(AtTop, Spare));
}

Value *emulateBitReverse(CallRewriter &Call, Op) {
  if (!isIntegral(Call.resultType()) || Call[0]->getType() != Call.resultType())
    return nullptr;
  return Call.B.CreateUnaryIntrinsic(Intrinsic::bitreverse, Call[0]);
}

Value *emulateDotProduct(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  Type *Ty = Call.resultType(), *Factors = Call[0]->getType();
  bool Accumulates =
      is_contained({Op::SDotAccSat, Op::UDotAccSat, Op::SUDotAccSat}, Opcode);
  bool IsUnsigned = Opcode == Op::UDot || Opcode == Op::UDotAccSat;
  bool IsSigned = Opcode == Op::SDot || Opcode == Op::SDotAccSat;
  if (!isIntegral(Ty) || Ty->isVectorTy() || !isIntegral(Factors) ||
      Call[1]->getType() != Factors ||
      !(Factors->isVectorTy() || Factors->isIntegerTy(32)) ||
      (Accumulates && Call[2]->getType() != Ty))
    return nullptr;

  Value *Sum = nullptr;
  unsigned Lanes = Factors->isVectorTy() ? lanesOf(Factors) : 4;
  for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
    Value *Left = B.CreateIntCast(laneOf(B, Call[0], Lane), Ty, !IsUnsigned);
    Value *Right = B.CreateIntCast(laneOf(B, Call[1], Lane), Ty, IsSigned);
    Value *Product = B.CreateMul(Left, Right);
    Sum = Sum ? B.CreateAdd(Sum, Product) : Product;
  }
  // Only the last addition saturates; an earlier overflow is undefined.
  if (!Accumulates)
    return Sum;
  return B.CreateBinaryIntrinsic(
      IsUnsigned ? Intrinsic::uadd_sat : Intrinsic::sadd_sat, Sum, Call[2]);
}

Value *emulateNarrowFloat(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  constexpr unsigned BFloatDrops = 16, TensorFloatDrops = 13;
  Type *From = Call[0]->getType(), *To = Call.resultType();
  Type *Floats = From->getWithNewType(B.getFloatTy());
  Type *Shorts = From->getWithNewType(B.getInt16Ty());
  if (!isNumeric(From))
    return nullptr;
  if (Opcode == Op::ConvertBF16ToFINTEL && From == Shorts && To == Floats)
    return B.CreateBitCast(
        B.CreateShl(B.CreateZExt(Call[0], From->getWithNewBitWidth(32)),
                    BFloatDrops),
        To);
  if (Opcode == Op::ConvertFToBF16INTEL && From == Floats && To == Shorts)
    return B.CreateTrunc(
        B.CreateLShr(roundFloatBits(B, Call[0], BFloatDrops), BFloatDrops), To);
  if (Opcode == Op::RoundFToTF32INTEL && From == Floats && To == Floats)
    return B.CreateBitCast(
        B.CreateAnd(roundFloatBits(B, Call[0], TensorFloatDrops),
                    ~0U << TensorFloatDrops),
        To);
  return nullptr;
}

} // namespace SPIRV
