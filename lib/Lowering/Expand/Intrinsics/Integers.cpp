//===- Integers.cpp - Checked and saturating arithmetic -------------------===//

#include "Lowering/Expand/Expansion.h"

using namespace llvm;

namespace SPIRV {

static Constant *limit(Type *Ty, Intrinsic::ID MinOrMax) {
  return MinMaxIntrinsic::getSaturationPoint(MinOrMax, Ty);
}

/// Returns the signed minimum if \p Sign is negative, and else the maximum.
static Value *limitToward(Expansion &E, Value *Sign) {
  Type *Ty = Sign->getType();
  return E.CreateSelect(E.CreateIsNeg(Sign), limit(Ty, Intrinsic::smin),
                        limit(Ty, Intrinsic::smax));
}

/// A type in which products of \p Ty are exact.
static Type *doubled(Type *Ty) {
  return Ty->getWithNewBitWidth(
      std::max(8u, bit_ceil(2 * Ty->getScalarSizeInBits())));
}

Value *expandAbs(Expansion &E) {
  Value *IsNegative = E.CreateIsNeg(E.arg(0));
  return E.CreateSelect(IsNegative, E.CreateNeg(E.arg(0)), E.arg(0));
}

Value *expandMinMax(Expansion &E) {
  auto Predicate = MinMaxIntrinsic::getPredicate(E.id());
  return E.CreateSelect(E.CreateICmp(Predicate, E.arg(0), E.arg(1)), E.arg(0),
                        E.arg(1));
}

Value *expandThreeWayCompare(Expansion &E) {
  auto Below =
      E.id() == Intrinsic::scmp ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT;
  Value *IsBelow = E.CreateICmp(Below, E.arg(0), E.arg(1));
  Value *IsAbove = E.CreateICmp(Below, E.arg(1), E.arg(0));
  return E.CreateSelect(IsBelow, Constant::getAllOnesValue(E.type()),
                        E.CreateZExt(IsAbove, E.type()));
}

/// A sum or a difference, and whether it wrapped.
static std::pair<Value *, Value *> checkedSum(Expansion &E) {
  auto &Sum = cast<BinaryOpIntrinsic>(E.intrinsic());
  Value *A = E.arg(0), *B = E.arg(1);
  bool IsAdd = Sum.getBinaryOp() == Instruction::Add;
  Value *Result = E.CreateBinOp(Sum.getBinaryOp(), A, B);
  if (!Sum.isSigned())
    return {Result, IsAdd ? E.CreateICmpULT(Result, A) : E.CreateICmpULT(A, B)};
  Value *Fell = IsAdd ? E.CreateICmpSLT(Result, A) : E.CreateICmpSLT(A, Result);
  return {Result, E.CreateXor(Fell, E.CreateIsNeg(B))};
}

Value *expandCheckedSum(Expansion &E) {
  auto [Result, Wrapped] = checkedSum(E);
  return E.tuple({Result, Wrapped});
}

Value *expandSaturatingSum(Expansion &E) {
  auto [Result, Wrapped] = checkedSum(E);
  Value *Limit = nullptr;
  if (E.id() == Intrinsic::uadd_sat)
    Limit = limit(E.type(), Intrinsic::umax);
  else if (E.id() == Intrinsic::usub_sat)
    Limit = limit(E.type(), Intrinsic::umin);
  else
    Limit = limitToward(E, E.arg(0));
  return E.CreateSelect(Wrapped, Limit, Result);
}

Value *expandCheckedProduct(Expansion &E) {
  bool IsSigned = E.id() == Intrinsic::smul_with_overflow;
  Value *A = E.arg(0), *B = E.arg(1);
  Type *Ty = A->getType();
  if (Ty->isIntOrIntVectorTy(64)) {
    if (!hasStandardLength(Ty))
      return splitLanes(E);
    Value *Low = E.CreateMul(A, B);
    Value *High =
        E.builtin(IsSigned ? OpenCLStd::SMulHi : OpenCLStd::UMulHi, Ty, {A, B});
    Value *Fitting =
        IsSigned ? E.CreateAShr(Low, 63) : Constant::getNullValue(Ty);
    return E.tuple({Low, E.CreateICmpNE(High, Fitting)});
  }
  Type *Wide = doubled(Ty);
  A = E.CreateIntCast(A, Wide, IsSigned);
  Value *Exact = E.CreateMul(A, E.CreateIntCast(B, Wide, IsSigned));
  Value *Low = E.CreateTrunc(Exact, Ty);
  return E.tuple(
      {Low, E.CreateICmpNE(Exact, E.CreateIntCast(Low, Wide, IsSigned))});
}

Value *expandSaturatingShift(Expansion &E) {
  bool IsSigned = E.id() == Intrinsic::sshl_sat;
  Value *Shifted = E.CreateShl(E.arg(0), E.arg(1));
  Value *Back = E.CreateBinOp(IsSigned ? Instruction::AShr : Instruction::LShr,
                              Shifted, E.arg(1));
  Value *Limit =
      IsSigned ? limitToward(E, E.arg(0)) : limit(E.type(), Intrinsic::umax);
  return E.CreateSelect(E.CreateICmpEQ(Back, E.arg(0)), Shifted, Limit);
}

static Value *divideRoundingDown(Expansion &E, Value *A, Value *B) {
  Value *Quotient = E.CreateSDiv(A, B);
  Value *IsInexact = E.CreateICmpNE(E.CreateMul(Quotient, B), A);
  Value *WentUp = E.CreateAnd(IsInexact, E.CreateIsNeg(E.CreateXor(A, B)));
  return E.CreateSub(Quotient, E.CreateZExt(WentUp, A->getType()));
}

Value *expandFixedPoint(Expansion &E) {
  StringRef Name = Intrinsic::getBaseName(E.id());
  bool IsSigned = Name.starts_with("llvm.s");
  Type *Wide = doubled(E.type());
  Value *A = E.CreateIntCast(E.arg(0), Wide, IsSigned);
  Value *B = E.CreateIntCast(E.arg(1), Wide, IsSigned);
  uint64_t Scale = E.immediate(2);
  Value *Exact = nullptr;
  if (Name.contains("mul"))
    Exact = IsSigned ? E.CreateAShr(E.CreateMul(A, B), Scale)
                     : E.CreateLShr(E.CreateMul(A, B), Scale);
  else
    Exact = IsSigned ? divideRoundingDown(E, E.CreateShl(A, Scale), B)
                     : E.CreateUDiv(E.CreateShl(A, Scale), B);
  Value *Result = E.CreateTrunc(Exact, E.type());
  if (!Name.ends_with(".sat"))
    return Result;
  Value *Limit = limit(E.type(), IsSigned ? Intrinsic::smax : Intrinsic::umax);
  if (IsSigned)
    Limit = E.CreateSelect(E.CreateIsNeg(Exact),
                           limit(E.type(), Intrinsic::smin), Limit);
  Value *Fits = E.CreateICmpEQ(Exact, E.CreateIntCast(Result, Wide, IsSigned));
  return E.CreateSelect(Fits, Result, Limit);
}

} // namespace SPIRV
