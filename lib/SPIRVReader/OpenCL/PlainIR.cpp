//===- PlainIR.cpp - Instructions that OpenCL C has no overload for -------===//
//
// A library for OpenCL C defines no __spirv_ function, so a call of one would
// not link.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/OpenCL/PlainIR.h"

#include "llvm/ADT/FloatingPointMode.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool haveSameLanes(const Type *Left, const Type *Right) {
  return Left->isVectorTy() == Right->isVectorTy() &&
         lanesOf(Left) == lanesOf(Right);
}

Value *countBits(InstructionRaiser &I) {
  Type *From = I[0]->getType(), *To = I.resultType();
  if (!From->isIntOrIntVectorTy() || !To->isIntOrIntVectorTy() ||
      !haveSameLanes(From, To))
    return nullptr;
  return I.B.CreateZExtOrTrunc(I.B.CreateUnaryIntrinsic(Intrinsic::ctpop, I[0]),
                               To);
}

Value *multiplyExtended(InstructionRaiser &I, bool IsSigned) {
  IRBuilderBase &B = I.B;
  Type *Ty = I[0]->getType();
  auto *Pair = dyn_cast<StructType>(I.resultType());
  if (!Ty->isIntOrIntVectorTy() || I[1]->getType() != Ty || !Pair ||
      Pair->elements() != ArrayRef({Ty, Ty}))
    return nullptr;
  Value *High = nullptr;
  unsigned Width = Ty->getScalarSizeInBits();
  // Not every device has integers of twice the width.
  if (isNumeric(Ty)) {
    High = I.call("mul_hi", IsSigned ? "" : "u*", Ty, {I[0], I[1]});
  } else {
    Type *Wide = Ty->getWithNewBitWidth(2 * Width);
    Value *Left = B.CreateIntCast(I[0], Wide, IsSigned);
    Value *Product = B.CreateMul(Left, B.CreateIntCast(I[1], Wide, IsSigned));
    High = B.CreateTrunc(B.CreateLShr(Product, Width), Ty);
  }
  Value *Low = B.CreateMul(I[0], I[1]);
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Pair), Low, 0), High, 1);
}

Value *floatDot(InstructionRaiser &I) {
  Type *Ty = I[0]->getType();
  if (!Ty->isVectorTy() || !Ty->isFPOrFPVectorTy() || I[1]->getType() != Ty ||
      I.resultType() != Ty->getScalarType())
    return nullptr;
  return I.B.CreateFAddReduce(ConstantFP::getNegativeZero(I.resultType()),
                              I.B.CreateFMul(I[0], I[1]));
}

Value *integerDot(InstructionRaiser &I) {
  IRBuilderBase &B = I.B;
  bool Accumulates = I.opcode() >= Op::SDotAccSat;
  bool IsUnsigned = I.opcode() == Op::UDot || I.opcode() == Op::UDotAccSat;
  bool IsSigned = I.opcode() == Op::SDot || I.opcode() == Op::SDotAccSat;
  Type *Given = I[0]->getType(), *Result = I.resultType();
  // The only packed format has four bytes.
  Type *Vector = Given->isIntegerTy(32) ? withLanes(B.getInt8Ty(), 4) : Given;
  if (!Vector->isVectorTy() || !Vector->isIntOrIntVectorTy() ||
      I[1]->getType() != Given || !Result->isIntegerTy() ||
      (Accumulates && I[2]->getType() != Result))
    return nullptr;
  Type *Wide = Vector->getWithNewType(Result);
  Value *Left =
      B.CreateIntCast(B.CreateBitCast(I[0], Vector), Wide, !IsUnsigned);
  Value *Right = B.CreateIntCast(B.CreateBitCast(I[1], Vector), Wide, IsSigned);
  Value *Sum = B.CreateAddReduce(B.CreateMul(Left, Right));
  if (!Accumulates)
    return Sum;
  return B.CreateBinaryIntrinsic(
      IsUnsigned ? Intrinsic::uadd_sat : Intrinsic::sadd_sat, Sum, I[2]);
}

Value *reduceBools(InstructionRaiser &I) {
  Type *Ty = I[0]->getType();
  if (!Ty->isVectorTy() || !Ty->isIntOrIntVectorTy(1) ||
      !I.resultType()->isIntegerTy(1))
    return nullptr;
  return I.opcode() == Op::Any ? I.B.CreateOrReduce(I[0])
                               : I.B.CreateAndReduce(I[0]);
}

Value *testFloat(InstructionRaiser &I) {
  IRBuilderBase &B = I.B;
  Type *Ty = I[0]->getType();
  if (!Ty->isFPOrFPVectorTy() ||
      I.resultType() != CmpInst::makeCmpResultType(Ty))
    return nullptr;
  switch (I.opcode()) {
  case Op::IsNan:
    return B.CreateFCmpUNO(I[0], I[0]);
  case Op::IsInf:
    return B.createIsFPClass(I[0], fcInf);
  case Op::IsFinite:
    return B.createIsFPClass(I[0], fcFinite);
  case Op::IsNormal:
    return B.createIsFPClass(I[0], fcNormal);
  default:
    return B.CreateIsNeg(B.CreateBitCast(
        I[0], Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits()))));
  }
}

Value *saturateInteger(InstructionRaiser &I, bool FromSigned, bool ToSigned) {
  IRBuilderBase &B = I.B;
  Type *From = I[0]->getType(), *To = I.resultType();
  if (!From->isIntOrIntVectorTy() || !To->isIntOrIntVectorTy() ||
      !haveSameLanes(From, To))
    return nullptr;
  unsigned FromWidth = From->getScalarSizeInBits(),
           ToWidth = To->getScalarSizeInBits();
  Value *V = I[0];
  auto Clamp = [&](Intrinsic::ID Which, const APInt &Bound) {
    V = B.CreateBinaryIntrinsic(Which, V, ConstantInt::get(From, Bound));
  };
  if (FromSigned && !ToSigned)
    Clamp(Intrinsic::smax, APInt::getZero(FromWidth));
  else if (FromSigned && ToWidth < FromWidth)
    Clamp(Intrinsic::smax, APInt::getSignedMinValue(ToWidth).sext(FromWidth));
  if (ToWidth - ToSigned < FromWidth - FromSigned)
    Clamp(FromSigned ? Intrinsic::smin : Intrinsic::umin,
          APInt::getLowBitsSet(FromWidth, ToWidth - ToSigned));
  return B.CreateIntCast(V, To, FromSigned);
}

Value *floatToInteger(InstructionRaiser &I, bool IsSigned) {
  IRBuilderBase &B = I.B;
  Type *From = I[0]->getType(), *To = I.resultType();
  if (!From->isFPOrFPVectorTy() || !To->isIntOrIntVectorTy() ||
      !haveSameLanes(From, To))
    return nullptr;
  // The index is an FPRoundingMode.
  constexpr Intrinsic::ID Roundings[] = {Intrinsic::roundeven, Intrinsic::trunc,
                                         Intrinsic::ceil, Intrinsic::floor};
  Value *V = I[0];
  if (std::optional<FPRoundingMode> Mode = I.Call.What.Rounding) {
    if (Word(*Mode) >= std::size(Roundings))
      return nullptr;
    V = B.CreateUnaryIntrinsic(Roundings[Word(*Mode)], V);
  }
  if (!I.Call.What.IsSaturated)
    return IsSigned ? B.CreateFPToSI(V, To) : B.CreateFPToUI(V, To);
  return B.CreateIntrinsic(IsSigned ? Intrinsic::fptosi_sat
                                    : Intrinsic::fptoui_sat,
                           {To, From}, {V});
}

Value *convert(InstructionRaiser &I) {
  Op Opcode = I.opcode();
  if (Opcode == Op::ConvertFToS || Opcode == Op::ConvertFToU)
    return floatToInteger(I, Opcode == Op::ConvertFToS);
  if (Opcode == Op::SatConvertSToU || Opcode == Op::SatConvertUToS)
    return saturateInteger(I, Opcode == Op::SatConvertSToU,
                           Opcode == Op::SatConvertUToS);
  if ((Opcode == Op::SConvert || Opcode == Op::UConvert) &&
      I.Call.What.IsSaturated)
    return saturateInteger(I, Opcode == Op::SConvert, Opcode == Op::SConvert);
  return nullptr;
}

} // namespace

Value *raiseToPlainIR(InstructionRaiser &I) {
  if (Value *Converted = convert(I))
    return Converted;
  if (I.Call.What.IsSaturated || I.Call.What.Rounding)
    return nullptr;
  switch (I.opcode()) {
  case Op::BitCount:
    return countBits(I);
  case Op::UMulExtended:
  case Op::SMulExtended:
    return multiplyExtended(I, I.opcode() == Op::SMulExtended);
  case Op::Dot:
    return floatDot(I);
  case Op::SDot:
  case Op::UDot:
  case Op::SUDot:
  case Op::SDotAccSat:
  case Op::UDotAccSat:
  case Op::SUDotAccSat:
    return integerDot(I);
  case Op::Any:
  case Op::All:
    return reduceBools(I);
  case Op::IsNan:
  case Op::IsInf:
  case Op::IsFinite:
  case Op::IsNormal:
  case Op::SignBitSet:
    return testFloat(I);
  default:
    return nullptr;
  }
}

} // namespace SPIRV
