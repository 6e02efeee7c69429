//===- Remainders.cpp - Exact remainders, by long division ----------------===//
//
// libclc's compute with reals, and go wrong where a device flushes what lies
// between, or divides with an error.
//
//===----------------------------------------------------------------------===//

#include "IR/CountedLoop.h"
#include "Lowering/Shader/Math/Library/Library.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

/// The exponent is biased, and counts in the lowest bit's weight as a normal
/// number's field does.
struct Scaled {
  Term Significand, Exponent;
};

/// Returns how far the highest bit of \p Bits is below the hidden one.
Term shortfall(Term Bits, const FloatLayout &Layout) {
  Term Zeros = Bits.call(I::ctlz, Bits.with(Bits.builder().getFalse()));
  return Zeros - (Layout.Width - 1 - Layout.Fraction);
}

Scaled normalized(Term Size, const FloatLayout &Layout) {
  Term Field = (Size >> Layout.Fraction).call(I::umax, 1);
  Term Significand = Size - ((Field - 1) << Layout.Fraction);
  Term Shift = shortfall(Significand, Layout);
  return {Significand << Shift, Field - Shift};
}

/// The number must be representable.
Term packed(Scaled Number, const FloatLayout &Layout) {
  auto [Significand, Exponent] = Number;
  Term Field = (Exponent - shortfall(Significand, Layout)).call(I::smax, 1);
  Term Up = (Exponent - Field).call(I::smax, 0);
  Term Down = (Field - Exponent).call(I::smax, 0);
  Term Fraction = Significand << Up >> Down;
  Term Bits = ((Field - 1) << Layout.Fraction) + Fraction;
  return (Significand == 0).pick(Significand, Bits);
}

struct Division {
  Term Rest, Quotient;
};

/// Brings down \p Count zeros, one in each round. The quotient may wrap.
Division divide(Term Dividend, Term Divisor, Term Count) {
  IRBuilderBase &B = Count.builder();
  BasicBlock *Before = B.GetInsertBlock();
  Instruction *End = B.CreateUnreachable();
  B.SetInsertPoint(End);
  insertCountedLoop(B, Count.value());
  BasicBlock *Loop = B.GetInsertBlock();
  auto Carry = [&](Term First) {
    PHINode *Phi = PHINode::Create(First.type(), 2, "", Loop->begin());
    Phi->addIncoming(First.value(), Before);
    return Phi;
  };
  PHINode *Rest = Carry(Dividend), *Quotient = Carry(Count.like(0));
  Term Twice = Count.with(Rest) << 1, Fits = Twice >= Divisor;
  Term Digit = Fits.resized(Count.width(), false);
  Division Next{Twice - Fits.pick(Divisor, 0),
                Count.with(Quotient) << 1 | Digit};
  Rest->addIncoming(Next.Rest.value(), Loop);
  Quotient->addIncoming(Next.Quotient.value(), Loop);
  B.SetInsertPoint(End->getParent());
  End->eraseFromParent();
  return Next;
}

} // namespace

std::pair<Term, Term> defineRemainder(Terms X, bool IsToNearest) {
  FloatLayout Layout(X[0]);
  Term Size = magnitudeBits(X[0]), Modulus = magnitudeBits(X[1]);
  Term IsUnbounded = Size >= Layout.infinity();
  Term IsUndefined = IsUnbounded | (Modulus - 1 >= Layout.infinity());
  Scaled Left = normalized(Size, Layout), Right = normalized(Modulus, Layout);
  // With two more bits, even half the divisor needs a round.
  Term Divisor = Right.Significand << 2, Unit = Right.Exponent - 2;
  Term Count = Left.Exponent - Unit;
  Term IsKept = Count.isSignedBelow(1) | IsUndefined;
  IsKept = IsKept | (Modulus == Layout.infinity());
  Count = IsKept.pick(Count.like(1), Count).resized(32, false);

  auto [Rest, Quotient] = divide(Left.Significand, Divisor, Count);
  Term Sign = signBit(X[0]);
  if (IsToNearest) {
    Term IsOdd = (Quotient & 1).resized(Layout.Width, false);
    Term IsPastHalf = (Rest << 1) + IsOdd > Divisor;
    Rest = IsPastHalf.pick(Divisor - Rest, Rest);
    Sign = IsPastHalf.pick(Sign ^ Layout.sign(), Sign);
    Quotient = Quotient + IsPastHalf.resized(32, false);
  }
  Term Bits = packed({Rest, Unit}, Layout) | Sign;
  Bits = IsKept.pick(X[0].bits(), Bits);
  Bits = IsUndefined.pick(Bits.like(Layout.quietNaN()), Bits);

  // OpenCL asks for the quotient's sign and its lowest seven bits.
  Quotient = IsKept.pick(Quotient.like(0), Quotient & 127);
  Term IsNegative = X[0].hasSign();
  IsNegative = IsNegative ^ X[1].hasSign();
  return {Bits.as(X[0].type()), IsNegative.pick(-Quotient, Quotient)};
}

} // namespace SPIRV
