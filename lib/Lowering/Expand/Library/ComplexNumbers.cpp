//===- ComplexNumbers.cpp - Complex products and quotients ----------------===//
//
// These follow Annex G of the C standard: where the plain formula gives NaN in
// both parts, an infinite operand or a zero divisor still gives an infinity.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Library/Library.h"

using namespace llvm;

namespace SPIRV {

namespace {

struct Complex {
  Value *Real;
  Value *Imaginary;
};

class ComplexArithmetic {
public:
  explicit ComplexArithmetic(LibraryBody &B)
      : B(B), First(B.F.arg_size() - 4), Float(B.arg(First)->getType()),
        Infinity(ConstantFP::getInfinity(Float)),
        Zero(ConstantFP::getZero(Float)) {}

  Value *multiply() {
    Complex X = operand(0), Y = operand(1);
    Complex Plain = product(X, Y);
    // Once one factor counts as infinite, a NaN in the other counts as zero.
    Value *Overflowed = B.getFalse();
    for (Value *Left : {X.Real, X.Imaginary})
      for (Value *Right : {Y.Real, Y.Imaginary})
        Overflowed =
            B.CreateOr(isInfinite(B.CreateFMul(Left, Right)), Overflowed);
    Value *XIsInfinite = isInfinite(X), *YIsInfinite = isInfinite(Y);
    Complex FiniteX = withoutNaN(X), FiniteY = withoutNaN(Y);
    X = select(XIsInfinite, direction(X), FiniteX);
    Y = select(YIsInfinite, direction(Y), FiniteY);
    Value *IsInfinite = B.CreateOr({XIsInfinite, YIsInfinite, Overflowed});
    Value *Recovers = B.CreateAnd(isLost(Plain), IsInfinite);
    return deliver(select(Recovers, scale(product(X, Y), Infinity), Plain));
  }

  Value *divide() {
    Complex X = operand(0), Y = operand(1);
    // A divisor near one cannot overflow or underflow when it is squared.
    Value *Shift = B.CreateNeg(exponentOf(Y));
    Complex Near = timesPowerOfTwo(Y, Shift);
    Value *Norm = product(Near, conjugate(Near)).Real;
    Complex Plain = timesPowerOfTwo(
        each(product(X, conjugate(Near)),
             [&](Value *Part) { return B.CreateFDiv(Part, Norm); }),
        Shift);

    Value *Vanishes = B.CreateAnd({isInfinite(Y), isFinite(X)});
    Value *Overflows = B.CreateAnd({isInfinite(X), isFinite(Y)});
    Value *IsByZero = B.CreateFCmpOEQ(Norm, Zero);
    Complex Heading = direction(X);
    Complex Special = select(
        Vanishes, scale(product(X, conjugate(direction(Y))), Zero), Plain);
    Special = select(
        Overflows, scale(product(Heading, conjugate(Near)), Infinity), Special);
    Special =
        select(IsByZero, scale(X, B.CreateCopySign(Infinity, Y.Real)), Special);
    return deliver(select(isLost(Plain), Special, Plain));
  }

private:
  Complex operand(unsigned Index) {
    return {B.arg(First + 2 * Index), B.arg(First + 2 * Index + 1)};
  }

  Value *deliver(Complex Z) {
    Type *Result = B.F.getReturnType();
    if (Result->isVectorTy())
      return B.CreateInsertElement(B.CreateVectorSplat(2, Z.Real), Z.Imaginary,
                                   1);
    Value *Pair = PoisonValue::get(StructType::get(Float, Float));
    Pair = B.CreateInsertValue(B.CreateInsertValue(Pair, Z.Real, 0),
                               Z.Imaginary, 1);
    if (!Result->isVoidTy())
      return Pair;
    B.CreateStore(Pair, B.arg(0));
    return nullptr;
  }

  static Complex each(Complex Z, function_ref<Value *(Value *)> Change) {
    return {Change(Z.Real), Change(Z.Imaginary)};
  }

  Complex select(Value *Condition, Complex X, Complex Y) {
    return {B.CreateSelect(Condition, X.Real, Y.Real),
            B.CreateSelect(Condition, X.Imaginary, Y.Imaginary)};
  }

  Complex scale(Complex Z, Value *Factor) {
    return each(Z, [&](Value *Part) { return B.CreateFMul(Part, Factor); });
  }

  Complex conjugate(Complex Z) { return {Z.Real, B.CreateFNeg(Z.Imaginary)}; }

  Complex product(Complex X, Complex Y) {
    Complex ByReal = scale(X, Y.Real), ByImaginary = scale(X, Y.Imaginary);
    return {B.CreateFSub(ByReal.Real, ByImaginary.Imaginary),
            B.CreateFAdd(ByImaginary.Real, ByReal.Imaginary)};
  }

  Complex timesPowerOfTwo(Complex Z, Value *Exponent) {
    return each(Z, [&](Value *Part) { return B.CreateLdexp(Part, Exponent); });
  }

  /// Returns the exponent of the larger part, or zero if that is not finite.
  Value *exponentOf(Complex Z) {
    Complex Size = each(Z, [&](Value *Part) {
      return B.CreateUnaryIntrinsic(Intrinsic::fabs, Part);
    });
    Value *Larger = B.CreateMaxNum(Size.Real, Size.Imaginary);
    Larger = B.CreateSelect(B.CreateFCmpOLT(Larger, Infinity), Larger, Zero);
    return B.CreateExtractValue(
        B.CreateIntrinsic(Intrinsic::frexp, {Float, B.getInt32Ty()}, {Larger}),
        1);
  }

  /// One for each infinite part and zero for any other, with its sign.
  Complex direction(Complex Z) {
    return each(Z, [&](Value *Part) {
      return B.CreateCopySign(B.CreateUIToFP(isInfinite(Part), Float), Part);
    });
  }

  Complex withoutNaN(Complex Z) {
    return each(Z, [&](Value *Part) {
      return B.CreateSelect(isNaN(Part), Zero, Part);
    });
  }

  Value *isNaN(Value *Part) { return B.CreateFCmpUNO(Part, Part); }
  Value *isInfinite(Value *Part) { return B.createIsFPClass(Part, fcInf); }

  Value *isInfinite(Complex Z) {
    Complex Is = each(Z, [&](Value *Part) { return isInfinite(Part); });
    return B.CreateOr(Is.Real, Is.Imaginary);
  }

  Value *isFinite(Complex Z) {
    Complex Is =
        each(Z, [&](Value *Part) { return B.createIsFPClass(Part, fcFinite); });
    return B.CreateAnd(Is.Real, Is.Imaginary);
  }

  Value *isLost(Complex Z) {
    Complex Is = each(Z, [&](Value *Part) { return isNaN(Part); });
    return B.CreateAnd(Is.Real, Is.Imaginary);
  }

  LibraryBody &B;
  /// The first parameter that is a number.
  unsigned First;
  Type *Float;
  Constant *Infinity;
  Constant *Zero;
};

} // namespace

Value *defineComplexProduct(LibraryBody &B) {
  return ComplexArithmetic(B).multiply();
}

Value *defineComplexQuotient(LibraryBody &B) {
  return ComplexArithmetic(B).divide();
}

} // namespace SPIRV
