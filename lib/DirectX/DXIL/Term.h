//===- Term.h - Scalars and vectors, written as formulas ------------------===//

#ifndef DIRECTX_DXIL_TERM_H
#define DIRECTX_DXIL_TERM_H

#include "llvm/IR/IRBuilder.h"

namespace SPIRV::DXIL {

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
  TERM_OPERATOR(/, FDiv, UDiv)
  TERM_OPERATOR(%, FRem, URem)
  TERM_OPERATOR(<, FCmpOLT, ICmpULT)
  TERM_OPERATOR(>, FCmpOGT, ICmpUGT)
  TERM_OPERATOR(>=, FCmpOGE, ICmpUGE)
  TERM_OPERATOR(==, FCmpOEQ, ICmpEQ)
  TERM_OPERATOR(&, And, And)
  TERM_OPERATOR(|, Or, Or)
  TERM_OPERATOR(^, Xor, Xor)
  TERM_OPERATOR(<<, Shl, Shl)
  TERM_OPERATOR(>>, LShr, LShr)
#undef TERM_OPERATOR
  Term operator~() const { return with(B->CreateNot(V)); }
  Term operator-() const {
    return with(isReal() ? B->CreateFNeg(V) : B->CreateNeg(V));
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
  llvm::IRBuilderBase *B;
  llvm::Value *V;
};

inline Term isNaN(Term X) {
  return X.with(X.builder().CreateFCmpUNO(X.value(), X.value()));
}

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_TERM_H
