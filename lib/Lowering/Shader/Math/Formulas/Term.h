//===- Term.h - Scalars and vectors, written as formulas ------------------===//

#ifndef LOWERING_SHADER_MATH_FORMULAS_TERM_H
#define LOWERING_SHADER_MATH_FORMULAS_TERM_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"

namespace SPIRV {

/// OpenCL C allows floats these errors, in ULP.
inline constexpr float QuotientError = 2.5, SquareRootError = 3;

/// A value with the builder that its operators use. A number beside it takes
/// its type. Integers are unsigned, and comparisons of floats are ordered.
class Term {
public:
  Term(llvm::IRBuilderBase &B, llvm::Value *V) : B(&B), V(V) {}

  llvm::Value *value() const { return V; }
  llvm::Type *type() const { return V->getType(); }
  llvm::IRBuilderBase &builder() const { return *B; }
  unsigned width() const { return type()->getScalarSizeInBits(); }
  bool isReal() const { return type()->isFPOrFPVectorTy(); }
  unsigned lanes() const {
    auto *Vector = llvm::dyn_cast<llvm::FixedVectorType>(type());
    return Vector ? Vector->getNumElements() : 1;
  }

  Term like(Term Other) const { return Other; }
  Term like(double Number) const {
    return with(
        isReal() ? llvm::ConstantFP::get(type(), Number)
                 : llvm::ConstantInt::get(type(), int64_t(Number), Number < 0));
  }
  Term like(const llvm::APInt &Bits) const {
    return with(llvm::ConstantInt::get(type(), Bits));
  }
  Term with(llvm::Value *Other) const { return {*B, Other}; }

#define TERM_OPERATOR(Symbol, OnReals, OnIntegers)                             \
  template <typename T> Term operator Symbol(const T &Right) const {           \
    llvm::Value *R = like(Right).V;                                            \
    return with(isReal() ? B->Create##OnReals(V, R)                            \
                         : B->Create##OnIntegers(V, R));                       \
  }
  TERM_OPERATOR(+, FAdd, Add)
  TERM_OPERATOR(-, FSub, Sub)
  TERM_OPERATOR(*, FMul, Mul)
  TERM_OPERATOR(%, FRem, URem)
  TERM_OPERATOR(<, FCmpOLT, ICmpULT)
  TERM_OPERATOR(>, FCmpOGT, ICmpUGT)
  TERM_OPERATOR(>=, FCmpOGE, ICmpUGE)
  TERM_OPERATOR(==, FCmpOEQ, ICmpEQ)
  TERM_OPERATOR(!=, FCmpONE, ICmpNE)
  TERM_OPERATOR(&, And, And)
  TERM_OPERATOR(|, Or, Or)
  TERM_OPERATOR(^, Xor, Xor)
  TERM_OPERATOR(<<, Shl, Shl)
  TERM_OPERATOR(>>, LShr, LShr)
#undef TERM_OPERATOR
  /// Quotients and square roots of reals are as exact as those of OpenCL C.
  template <typename T> Term operator/(const T &Right) const {
    llvm::Value *R = like(Right).V;
    return isReal() ? with(B->CreateFDiv(V, R)).erringBy(QuotientError)
                    : with(B->CreateUDiv(V, R));
  }
  Term squareRoot() const {
    return call(llvm::Intrinsic::sqrt).erringBy(SquareRootError);
  }
  Term operator~() const { return with(B->CreateNot(V)); }
  Term operator-() const {
    return with(isReal() ? B->CreateFNeg(V) : B->CreateNeg(V));
  }
  Term signedShiftRight(unsigned Count) const {
    return with(B->CreateAShr(V, Count));
  }
  template <typename T> Term isSignedBelow(const T &Right) const {
    return with(B->CreateICmpSLT(V, like(Right).V));
  }

  template <typename... Terms>
  Term call(llvm::Intrinsic::ID ID, Terms... Others) const {
    return with(B->CreateIntrinsic(ID, type(), {V, like(Others).V...}));
  }
  /// Selects one of two values, with this term as the condition.
  template <typename T> Term pick(Term IfTrue, const T &IfFalse) const {
    return with(B->CreateSelect(V, IfTrue.V, IfTrue.like(IfFalse).V));
  }
  Term bits() const {
    return as(type()->getWithNewType(B->getIntNTy(width())));
  }
  Term as(llvm::Type *Ty) const { return with(B->CreateBitCast(V, Ty)); }
  Term resized(unsigned Width, bool IsSigned) const {
    return with(
        B->CreateIntCast(V, type()->getWithNewBitWidth(Width), IsSigned));
  }
  /// Converts each lane, a real or a signed integer, to the real \p Element.
  Term toReal(llvm::Type *Element) const {
    llvm::Type *To = type()->getWithNewType(Element->getScalarType());
    return with(isReal() ? B->CreateFPCast(V, To) : B->CreateSIToFP(V, To));
  }
  Term hasSign() const { return with(B->CreateIsNeg(bits().V)); }
  Term lane(unsigned Number) const {
    return type()->isVectorTy() ? with(B->CreateExtractElement(V, Number))
                                : *this;
  }
  /// Repeats this scalar for each lane of \p Shape.
  Term spread(Term Shape) const {
    if (type()->isVectorTy() || !Shape.type()->isVectorTy())
      return *this;
    return with(B->CreateVectorSplat(Shape.lanes(), V));
  }

private:
  Term erringBy(float ULPs) const {
    if (auto *I = llvm::dyn_cast<llvm::Instruction>(V))
      I->setMetadata(llvm::LLVMContext::MD_fpmath,
                     llvm::MDBuilder(B->getContext()).createFPMath(ULPs));
    return *this;
  }

  llvm::IRBuilderBase *B;
  llvm::Value *V;
};

using Terms = llvm::ArrayRef<Term>;

/// The fields of a real's bits.
struct FloatLayout {
  explicit FloatLayout(Term Real)
      : FloatLayout(Real.type()->getScalarType()->getFltSemantics()) {}
  explicit FloatLayout(const llvm::fltSemantics &Format)
      : Width(llvm::APFloat::semanticsSizeInBits(Format)),
        Fraction(llvm::APFloat::semanticsPrecision(Format) - 1),
        Bias(llvm::APFloat::semanticsMaxExponent(Format)) {}

  /// Returns the bits of the number that has only this exponent field.
  llvm::APInt field(unsigned Biased) const {
    return llvm::APInt(Width, Biased) << Fraction;
  }
  /// These are also the bits of the smallest normal number.
  llvm::APInt hiddenBit() const { return field(1); }
  llvm::APInt one() const { return field(Bias); }
  llvm::APInt infinity() const { return field(2 * Bias + 1); }
  llvm::APInt quietNaN() const { return infinity() | hiddenBit().lshr(1); }
  llvm::APInt sign() const { return llvm::APInt::getSignMask(Width); }

  unsigned Width, Fraction;
  int Bias;
};

inline Term isNaN(Term X) {
  return X.with(X.builder().CreateFCmpUNO(X.value(), X.value()));
}
inline Term magnitude(Term X) { return X.call(llvm::Intrinsic::fabs); }
/// Unlike arithmetic, these keep subnormal numbers on every device.
inline Term magnitudeBits(Term X) { return X.bits() & ~FloatLayout(X).sign(); }
inline Term signBit(Term X) { return X.bits() & FloatLayout(X).sign(); }
inline Term copySign(Term Size, Term Sign) {
  return (magnitudeBits(Size) | signBit(Sign)).as(Size.type());
}
inline Term isInfinite(Term X) {
  return magnitudeBits(X) == FloatLayout(X).infinity();
}
inline Term isNormal(Term X) {
  FloatLayout Layout(X);
  return magnitudeBits(X) - Layout.hiddenBit() <
         Layout.infinity() - Layout.hiddenBit();
}

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_FORMULAS_TERM_H
