//===- Floats.cpp - Float intrinsics without an instruction ---------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/ADT/APSInt.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace SPIRV {

static Value *bitsOf(Expansion &E, Value *Float) {
  Type *Ty = Float->getType();
  return E.CreateBitCast(
      Float, Ty->getWithNewType(E.getIntNTy(Ty->getScalarSizeInBits())));
}

bool needsNoZeroOrder(const IntrinsicInst &Call, const Legality &) {
  return isStandardType(Call.getType()) &&
         (Call.hasNoSignedZeros() || any_of(Call.args(), [](Value *Operand) {
            return PatternMatch::match(Operand, PatternMatch::m_NonZeroFP());
          }));
}

/// OpenCL.std's fmin and fmax may give either of two zeros.
Value *expandMinNumMaxNum(Expansion &E) {
  if (!hasStandardLength(E.type()))
    return splitLanes(E);
  FastMathFlags Flags = E.getFastMathFlags();
  Flags.setNoSignedZeros();
  E.setFastMathFlags(Flags);
  Value *Either = E.CreateBinaryIntrinsic(E.id(), E.arg(0), E.arg(1));
  E.clearFastMathFlags();
  // Two equal numbers differ at most in the sign of a zero.
  Value *Left = bitsOf(E, E.arg(0)), *Right = bitsOf(E, E.arg(1));
  Value *Signed =
      E.CreateBitCast(E.id() == Intrinsic::minnum ? E.CreateOr(Left, Right)
                                                  : E.CreateAnd(Left, Right),
                      E.type());
  return E.CreateSelect(E.CreateFCmpOEQ(E.arg(0), E.arg(1)), Signed, Either);
}

Value *expandMinimumMaximum(Expansion &E) {
  StringRef Name = Intrinsic::getBaseName(E.id());
  bool IsMin = Name.starts_with("llvm.min");
  FastMathFlags Flags = E.getFastMathFlags();
  Value *A = E.arg(0), *B = E.arg(1);
  if (Flags.noNaNs() && Flags.noSignedZeros())
    return IsMin ? E.CreateMinNum(A, B) : E.CreateMaxNum(A, B);

  E.clearFastMathFlags();
  // Of two equal numbers only zeros differ, and there the sign decides.
  Value *IsNegative = E.CreateIsNeg(bitsOf(E, A));
  Value *IsEqual = E.CreateFCmpOEQ(A, B);
  Value *IsBelow = E.CreateSelect(IsEqual, IsNegative, E.CreateFCmpOLT(A, B));
  Value *Result = E.CreateSelect(IsBelow, IsMin ? A : B, IsMin ? B : A);
  if (Flags.noNaNs())
    return Result;

  Value *IsUnordered = E.CreateFCmpUNO(A, B);
  Result = E.CreateSelect(IsUnordered, E.CreateFAdd(A, B), Result);
  if (!Name.ends_with("num"))
    return Result;
  Value *Number = E.CreateSelect(E.CreateFCmpORD(A, A), A, B);
  Value *IsNumber = E.CreateFCmpORD(Number, Number);
  return E.CreateSelect(E.CreateAnd(IsUnordered, IsNumber), Number, Result);
}

Value *expandFloatClass(Expansion &E) {
  auto Test = FPClassTest(E.immediate(1));
  const fltSemantics &Format =
      E.arg(0)->getType()->getScalarType()->getFltSemantics();
  Value *Bits = bitsOf(E, E.arg(0));
  Type *Ty = Bits->getType();
  unsigned Width = Ty->getScalarSizeInBits();
  APInt Infinity = APFloat::getInf(Format).bitcastToAPInt();
  APInt Sign = APInt::getSignMask(Width);

  // Each class is a range of magnitudes, which ends where the next one starts.
  const std::pair<FPClassTest, APInt> Classes[] = {
      {fcZero, APInt(Width, 0)},
      {fcSubnormal, APInt(Width, 1)},
      {fcNormal, APFloat::getSmallestNormalized(Format).bitcastToAPInt()},
      {fcInf, Infinity},
      {fcSNan, Infinity + 1},
      {fcQNan, APFloat::getQNaN(Format).bitcastToAPInt()},
      {fcNone, Sign}};
  Value *Result = nullptr;
  auto TestRanges = [&](Value *Number, FPClassTest Wanted, const APInt &Base) {
    for (const auto *First = Classes; First->first != fcNone; ++First) {
      const auto *End = First;
      while (End->first & Wanted)
        ++End;
      if (End == First)
        continue;
      Value *IsInside = E.CreateICmpULT(
          E.CreateSub(Number, ConstantInt::get(Ty, Base + First->second)),
          ConstantInt::get(Ty, End->second - First->second));
      Result = Result ? E.CreateOr(Result, IsInside) : IsInside;
      First = End - 1;
    }
  };
  if (Test == fneg(Test)) {
    TestRanges(E.CreateAnd(Bits, ~Sign), Test, APInt(Width, 0));
  } else {
    TestRanges(Bits, Test & ~fcNegative, APInt(Width, 0));
    TestRanges(Bits, Test & ~fcPositive, Sign);
  }
  return Result ? Result : ConstantInt::getFalse(E.type());
}

Value *expandRoundToInteger(Expansion &E) {
  bool IsAway = E.id() == Intrinsic::lround || E.id() == Intrinsic::llround;
  return E.CreateFPToSI(
      E.CreateUnaryIntrinsic(IsAway ? Intrinsic::round : Intrinsic::rint,
                             E.arg(0)),
      E.type());
}

Value *expandSaturatingConversion(Expansion &E) {
  if (!hasStandardLength(E.type()))
    return splitLanes(E);
  bool IsSigned = E.id() == Intrinsic::fptosi_sat;
  Value *Float = E.arg(0);
  unsigned Width = E.type()->getScalarSizeInBits();
  Value *Result = IsSigned ? E.CreateFPToSI(Float, E.type())
                           : E.CreateFPToUI(Float, E.type());
  auto Clamp = [&](CmpInst::Predicate Beyond, const APSInt &Limit) {
    APFloat Last(Float->getType()->getScalarType()->getFltSemantics());
    Last.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    Result = E.CreateSelect(
        E.CreateFCmp(Beyond, Float, ConstantFP::get(Float->getType(), Last)),
        ConstantInt::get(E.type(), Limit), Result);
  };
  Clamp(CmpInst::FCMP_OLT, APSInt::getMinValue(Width, !IsSigned));
  Clamp(CmpInst::FCMP_OGT, APSInt::getMaxValue(Width, !IsSigned));
  return E.CreateSelect(E.CreateFCmpUNO(Float, Float),
                        Constant::getNullValue(E.type()), Result);
}

Value *expandIntegerExponent(Expansion &E) {
  if (!hasStandardLength(E.type()))
    return splitLanes(E);
  Value *Exponent = E.arg(1);
  Type *Ty = Exponent->getType();
  if (Ty->getScalarSizeInBits() > 32) {
    // For a huge exponent, only its sign and parity affect the result.
    Value *Odd = E.CreateAnd(Exponent, 1);
    Exponent = E.CreateBinaryIntrinsic(Intrinsic::smin, Exponent,
                                       ConstantInt::get(Ty, INT32_MAX - 1));
    Exponent = E.CreateBinaryIntrinsic(Intrinsic::smax, Exponent,
                                       ConstantInt::getSigned(Ty, INT32_MIN));
    Exponent = E.CreateOr(Exponent, Odd);
  }
  Exponent = E.CreateSExtOrTrunc(Exponent, Ty->getWithNewBitWidth(32));
  return E.CreateIntrinsic(E.type(), E.id(), {E.arg(0), Exponent});
}

Value *expandFrexp(Expansion &E) {
  Type *Float = E.arg(0)->getType();
  if (!hasStandardLength(Float))
    return splitLanes(E);
  Type *Int32 = Float->getWithNewType(E.getInt32Ty());
  Value *Parts =
      E.CreateIntrinsic(Intrinsic::frexp, {Float, Int32}, {E.arg(0)});
  return E.tuple({E.CreateExtractValue(Parts, 0),
                  E.CreateSExtOrTrunc(E.CreateExtractValue(Parts, 1),
                                      E.type()->getStructElementType(1))});
}

Value *expandSinCosPi(Expansion &E) {
  Type *Float = E.arg(0)->getType();
  if (!hasStandardLength(Float))
    return splitLanes(E);
  return E.tuple({E.builtin(OpenCLStd::Sinpi, Float, E.arg(0)),
                  E.builtin(OpenCLStd::Cospi, Float, E.arg(0))});
}

/// This works on the bits, as drivers fold a multiplication by one away.
Value *expandCanonicalize(Expansion &E) {
  const fltSemantics &Format = E.type()->getScalarType()->getFltSemantics();
  Value *Bits = bitsOf(E, E.arg(0));
  auto BitsOf = [&](const APFloat &Number) {
    return ConstantInt::get(Bits->getType(), Number.bitcastToAPInt());
  };
  APInt Sign = APInt::getSignMask(E.type()->getScalarSizeInBits());
  Value *Magnitude = E.CreateAnd(Bits, ~Sign);
  Value *IsNaN = E.CreateICmpUGT(Magnitude, BitsOf(APFloat::getInf(Format)));
  Bits = E.CreateSelect(
      IsNaN, E.CreateOr(Bits, BitsOf(APFloat::getQNaN(Format))), Bits);
  DenormalMode Mode = E.intrinsic().getFunction()->getDenormalMode(Format);
  if (Mode.inputsAreZero() || Mode.outputsAreZero()) {
    bool KeepsSign = (Mode.inputsAreZero() ? Mode.Input : Mode.Output) ==
                     DenormalMode::PreserveSign;
    Value *Zero = KeepsSign ? E.CreateAnd(Bits, Sign)
                            : Constant::getNullValue(Bits->getType());
    Value *IsSubnormal = E.CreateICmpULT(
        E.CreateSub(Magnitude, ConstantInt::get(Bits->getType(), 1)),
        ConstantInt::get(
            Bits->getType(),
            APFloat::getSmallestNormalized(Format).bitcastToAPInt() - 1));
    Bits = E.CreateSelect(IsSubnormal, Zero, Bits);
  }
  return E.CreateBitCast(Bits, E.type());
}

Value *expandHalfConversion(Expansion &E) {
  if (E.type()->isIntegerTy())
    return bitsOf(E, E.CreateFPCast(E.arg(0), E.getHalfTy()));
  return E.CreateFPCast(E.CreateBitCast(E.arg(0), E.getHalfTy()), E.type());
}

} // namespace SPIRV
