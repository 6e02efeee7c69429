//===- Rounding.cpp - The execution mode RoundingModeRTZ ------------------===//
//
// LLVM rounds to nearest, and OpenCL runtimes pass over the mode. So what
// Vulkan wants correctly rounded ("Precision of Individual Operations") is
// rounded to nearest, and then takes a step back if that has led away from
// zero.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Extensions/CooperativeMatrix.h"

using namespace llvm;

namespace SPIRV {

static Value *magnitudeOf(IRBuilderBase &B, Value *V) {
  return B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
}

static Value *bitsOf(IRBuilderBase &B, Value *V) {
  Type *Ty = V->getType();
  return B.CreateBitCast(
      V, Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits())));
}

/// The step from an infinity leads to the largest number.
static Value *stepBackIf(IRBuilderBase &B, Value *Overshoots, Value *Nearest) {
  Value *Bits = bitsOf(B, Nearest);
  return B.CreateBitCast(
      B.CreateSub(Bits, B.CreateZExt(Overshoots, Bits->getType())),
      Nearest->getType());
}

/// Taking the larger term from the sum is exact (Dekker's Fast2Sum).
static Value *add(IRBuilderBase &B, Value *Left, Value *Right) {
  Value *Sum = B.CreateFAdd(Left, Right);
  Value *LeftSize = magnitudeOf(B, Left);
  Value *IsOrdered = B.CreateFCmpOGE(LeftSize, magnitudeOf(B, Right));
  Value *Added = B.CreateFSub(Sum, B.CreateSelect(IsOrdered, Left, Right));
  Value *Smaller = B.CreateSelect(IsOrdered, Right, Left);
  Value *IsAbove = B.CreateFCmpOGT(Added, Smaller);
  Value *IsBelow = B.CreateFCmpOLT(Added, Smaller);
  Value *IsNegative = B.CreateIsNeg(bitsOf(B, Sum));
  return stepBackIf(B, B.CreateSelect(IsNegative, IsBelow, IsAbove), Sum);
}

/// The error keeps its sign even if it underflows.
static Value *multiply(IRBuilderBase &B, Value *Left, Value *Right) {
  Value *Product = B.CreateFMul(Left, Right);
  Value *Shortfall =
      B.CreateIntrinsic(Intrinsic::fma, {Product->getType()},
                        {magnitudeOf(B, Left), magnitudeOf(B, Right),
                         B.CreateFNeg(magnitudeOf(B, Product))});
  Value *IsNumber = B.CreateFCmpORD(Shortfall, Shortfall);
  return stepBackIf(
      B, B.CreateAnd(IsNumber, B.CreateIsNeg(bitsOf(B, Shortfall))), Product);
}

/// Floats of one sign are ordered as their bits are, and a quiet NaN is still a
/// NaN after a step. This needs no arithmetic on halves, which a device may
/// lack.
Value *narrowTowardsZero(IRBuilderBase &B, Value *Wide, Type *Ty) {
  Value *Nearest = B.CreateFPTrunc(Wide, Ty);
  Value *Back = bitsOf(B, B.CreateFPExt(Nearest, Wide->getType()));
  return stepBackIf(B, B.CreateICmpUGT(Back, bitsOf(B, Wide)), Nearest);
}

/// This and the next two functions return null if the types do not fit.
static Value *scale(IRBuilderBase &B, Value *Vector, Value *Factor) {
  Type *Ty = Vector->getType();
  if (!Ty->isVectorTy() || !Factor->getType()->isFloatingPointTy() ||
      Ty->getScalarType() != Factor->getType())
    return nullptr;
  return multiply(B, Vector, B.CreateVectorSplat(countMembers(Ty), Factor));
}

static Value *emitMatrix(IRBuilderBase &B, const ResolvedInst &I) {
  bool IsOuter = I.opcode() == Op::OuterProduct;
  uint64_t Columns = countMembers(I.Result);
  if (!I.Result->isArrayTy() ||
      (IsOuter ? I.typeOf(0) != I.Result->getArrayElementType() ||
                     !I.typeOf(1)->isVectorTy() ||
                     countMembers(I.typeOf(1)) != Columns
               : I.typeOf(0) != I.Result))
    return nullptr;
  Value *Whole = PoisonValue::get(I.Result);
  for (unsigned At = 0; At < Columns; ++At) {
    Value *Column =
        IsOuter ? scale(B, I[0], B.CreateExtractElement(I[1], B.getInt32(At)))
                : scale(B, B.CreateExtractValue(I[0], At), I[1]);
    if (!Column)
      return nullptr;
    Whole = B.CreateInsertValue(Whole, Column, At);
  }
  return Whole;
}

static Value *emitTowardsZero(ReaderState &R, const ResolvedInst &I) {
  IRBuilderBase &B = R.B;
  Type *From = I.typeOf(0);
  bool AreAlike = I.Result->isFPOrFPVectorTy() && I.operandsHaveResultType();
  bool HasShape = I.Result->isFPOrFPVectorTy() &&
                  countMembers(From) == countMembers(I.Result);
  switch (I.opcode()) {
  case Op::FAdd:
    return AreAlike ? add(B, I[0], I[1]) : nullptr;
  case Op::FSub:
    return AreAlike ? add(B, I[0], B.CreateFNeg(I[1])) : nullptr;
  case Op::FMul:
    return AreAlike ? multiply(B, I[0], I[1]) : nullptr;
  case Op::VectorTimesScalar:
    return scale(B, I[0], I[1]);
  case Op::MatrixTimesScalar:
  case Op::OuterProduct:
    return emitMatrix(B, I);
  case Op::FConvert: {
    if (!HasShape || !From->isFPOrFPVectorTy())
      return nullptr;
    // LLVM has no direct cast from bfloat to half.
    Type *Scalar = From->getScalarType();
    Type *Wide = Scalar->isBFloatTy() ? B.getFloatTy() : Scalar;
    return narrowTowardsZero(B, B.CreateFPExt(I[0], From->getWithNewType(Wide)),
                             I.Result);
  }
  default: {
    if (!HasShape || !From->isIntOrIntVectorTy())
      return nullptr;
    OperationCall Call{I.opcode(), I.Result, {I[0]}};
    Call.What.Rounding = FPRoundingMode::RTZ;
    return emitOperation(R, Call);
  }
  }
}

static ValueOrError readResolvedTowardsZero(ReaderState &R,
                                            const ResolvedInst &I) {
  if (I.Result->isTargetExtTy())
    return inexpressible("a cooperative matrix that is rounded towards zero");
  // A column takes about this many instructions.
  if (Error E = R.charge(20 * (1 + countMembers(I.Result))))
    return E;
  IRBuilderBase::FastMathFlagGuard Guard(R.B);
  R.B.clearFastMathFlags();
  if (Value *Made = emitTowardsZero(R, I))
    return Made;
  return invalid("the operands or the result have the wrong type");
}

ValueOrError readTowardsZero(ReaderState &R, const Inst &I) {
  return readResolved(R, I, readResolvedTowardsZero);
}

/// Returns the number that \p Type consists of.
static Type *scalarOf(const ReaderState &R, Id Type) {
  llvm::Type *Ty = R.findType(Type);
  if (Ty && Ty->isTargetExtTy())
    return componentOfMatrix(Ty);
  if (Ty && Ty->isArrayTy())
    Ty = Ty->getArrayElementType();
  return Ty ? Ty->getScalarType() : nullptr;
}

bool roundsTowardsZero(const ShaderState &S, const Inst &I) {
  if (!is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::VectorTimesScalar,
                     Op::MatrixTimesScalar, Op::OuterProduct, Op::FConvert,
                     Op::ConvertSToF, Op::ConvertUToF},
                    I.opcode()))
    return false;
  Type *To = scalarOf(S.R, I.type());
  if (!To || !To->isFloatingPointTy() || To->isBFloatTy() ||
      !(S.WidthsTowardsZero & To->getScalarSizeInBits()) ||
      roundingOf(S.R.In, I))
    return false;
  if (I.opcode() != Op::FConvert)
    return true;
  // Any other conversion of floats is exact.
  Type *From = scalarOf(S.R, S.R.In.typeOf(I.operand(0)));
  return From && From->isFloatingPointTy() &&
         (From->getScalarSizeInBits() > To->getScalarSizeInBits() ||
          (From->isBFloatTy() && To->isHalfTy()));
}

} // namespace SPIRV
