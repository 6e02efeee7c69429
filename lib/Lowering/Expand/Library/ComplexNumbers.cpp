//===- ComplexNumbers.cpp - Complex products and quotients ----------------===//
//
// These follow Annex G of the C standard: where the plain formula gives NaN in
// both parts, an infinite operand or a zero divisor still gives an infinity.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"

using namespace llvm;

namespace SPIRV {

namespace {

struct Complex {
  Value *Real;
  Value *Imaginary;
};

class ComplexArithmetic {
public:
  explicit ComplexArithmetic(Expansion &E)
      : E(E), First(E.size() - 4), Float(E.arg(First)->getType()),
        Infinity(ConstantFP::getInfinity(Float)),
        Zero(ConstantFP::getZero(Float)) {}

  Value *multiply() {
    Complex X = operand(0), Y = operand(1);
    Complex Plain = product(X, Y);
    // Once one factor counts as infinite, a NaN in the other counts as zero.
    Value *Overflowed = E.getFalse();
    for (Value *Left : {X.Real, X.Imaginary})
      for (Value *Right : {Y.Real, Y.Imaginary})
        Overflowed =
            E.CreateOr(isInfinite(E.CreateFMul(Left, Right)), Overflowed);
    Value *XIsInfinite = isInfinite(X), *YIsInfinite = isInfinite(Y);
    Complex FiniteX = withoutNaN(X), FiniteY = withoutNaN(Y);
    X = select(XIsInfinite, direction(X), FiniteX);
    Y = select(YIsInfinite, direction(Y), FiniteY);
    Value *IsInfinite = E.CreateOr({XIsInfinite, YIsInfinite, Overflowed});
    Value *Recovers = E.CreateAnd(isLost(Plain), IsInfinite);
    return deliver(select(Recovers, scale(product(X, Y), Infinity), Plain));
  }

  Value *divide() {
    Complex X = operand(0), Y = operand(1);
    // A divisor near one cannot overflow or underflow when it is squared.
    Value *Shift = E.CreateNeg(exponentOf(Y));
    Complex Near = timesPowerOfTwo(Y, Shift);
    Value *Norm = product(Near, conjugate(Near)).Real;
    Complex Plain = timesPowerOfTwo(
        each(product(X, conjugate(Near)),
             [&](Value *Part) { return E.CreateFDiv(Part, Norm); }),
        Shift);

    Value *Vanishes = E.CreateAnd({isInfinite(Y), isFinite(X)});
    Value *Overflows = E.CreateAnd({isInfinite(X), isFinite(Y)});
    Value *IsByZero = E.CreateFCmpOEQ(Norm, Zero);
    Complex Heading = direction(X);
    Complex Special = select(
        Vanishes, scale(product(X, conjugate(direction(Y))), Zero), Plain);
    Special = select(
        Overflows, scale(product(Heading, conjugate(Near)), Infinity), Special);
    Special =
        select(IsByZero, scale(X, E.CreateCopySign(Infinity, Y.Real)), Special);
    return deliver(select(isLost(Plain), Special, Plain));
  }

private:
  Complex operand(unsigned Index) {
    return {E.arg(First + 2 * Index), E.arg(First + 2 * Index + 1)};
  }

  Value *deliver(Complex Z) {
    Type *Result = E.type();
    if (Result->isVectorTy())
      return E.CreateInsertElement(E.CreateVectorSplat(2, Z.Real), Z.Imaginary,
                                   1);
    Value *Pair = PoisonValue::get(StructType::get(Float, Float));
    Pair = E.CreateInsertValue(E.CreateInsertValue(Pair, Z.Real, 0),
                               Z.Imaginary, 1);
    if (!Result->isVoidTy())
      return Pair;
    E.CreateStore(Pair, E.arg(0));
    return nullptr;
  }

  static Complex each(Complex Z, function_ref<Value *(Value *)> Change) {
    return {Change(Z.Real), Change(Z.Imaginary)};
  }

  Complex select(Value *Condition, Complex X, Complex Y) {
    return {E.CreateSelect(Condition, X.Real, Y.Real),
            E.CreateSelect(Condition, X.Imaginary, Y.Imaginary)};
  }

  Complex scale(Complex Z, Value *Factor) {
    return each(Z, [&](Value *Part) { return E.CreateFMul(Part, Factor); });
  }

  Complex conjugate(Complex Z) { return {Z.Real, E.CreateFNeg(Z.Imaginary)}; }

  Complex product(Complex X, Complex Y) {
    Complex ByReal = scale(X, Y.Real), ByImaginary = scale(X, Y.Imaginary);
    return {E.CreateFSub(ByReal.Real, ByImaginary.Imaginary),
            E.CreateFAdd(ByImaginary.Real, ByReal.Imaginary)};
  }

  Complex timesPowerOfTwo(Complex Z, Value *Exponent) {
    return each(Z, [&](Value *Part) { return E.CreateLdexp(Part, Exponent); });
  }

  /// Returns the exponent of the larger part, or zero if that is not finite.
  Value *exponentOf(Complex Z) {
    Complex Size = each(Z, [&](Value *Part) {
      return E.CreateUnaryIntrinsic(Intrinsic::fabs, Part);
    });
    Value *Larger = E.CreateMaxNum(Size.Real, Size.Imaginary);
    Larger = E.CreateSelect(E.CreateFCmpOLT(Larger, Infinity), Larger, Zero);
    return E.CreateExtractValue(
        E.CreateIntrinsic(Intrinsic::frexp, {Float, E.getInt32Ty()}, {Larger}),
        1);
  }

  /// One for each infinite part and zero for any other, with its sign.
  Complex direction(Complex Z) {
    return each(Z, [&](Value *Part) {
      return E.CreateCopySign(E.CreateUIToFP(isInfinite(Part), Float), Part);
    });
  }

  Complex withoutNaN(Complex Z) {
    return each(Z, [&](Value *Part) {
      return E.CreateSelect(isNaN(Part), Zero, Part);
    });
  }

  Value *isNaN(Value *Part) { return E.CreateFCmpUNO(Part, Part); }
  Value *isInfinite(Value *Part) { return E.createIsFPClass(Part, fcInf); }

  Value *isInfinite(Complex Z) {
    Complex Is = each(Z, [&](Value *Part) { return isInfinite(Part); });
    return E.CreateOr(Is.Real, Is.Imaginary);
  }

  Value *isFinite(Complex Z) {
    Complex Is =
        each(Z, [&](Value *Part) { return E.createIsFPClass(Part, fcFinite); });
    return E.CreateAnd(Is.Real, Is.Imaginary);
  }

  Value *isLost(Complex Z) {
    Complex Is = each(Z, [&](Value *Part) { return isNaN(Part); });
    return E.CreateAnd(Is.Real, Is.Imaginary);
  }

  Expansion &E;
  /// The first parameter that is a number.
  unsigned First;
  Type *Float;
  Constant *Infinity;
  Constant *Zero;
};

} // namespace

Value *defineComplexProduct(Expansion &E) {
  return ComplexArithmetic(E).multiply();
}

Value *defineComplexQuotient(Expansion &E) {
  return ComplexArithmetic(E).divide();
}

} // namespace SPIRV
