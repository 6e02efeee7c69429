//===- Limbs.cpp - Arithmetic on an integer that is held in limbs ---------===//

#include "Lowering/Types/Limbs.h"

#include "Lowering/Types/Steps.h"

using namespace llvm;

namespace SPIRV {

LimbBuilder::LimbBuilder(PieceBuilder &B, Type *Ty, const TypeScan &Scan)
    : B(B), Width(Ty->getIntegerBitWidth()),
      LimbTy(Width > WideLimbBits ? B.getInt64Ty() : Scan.promotedType(Ty)),
      Count(divideCeil(Width, WideLimbBits)) {}

unsigned LimbBuilder::bitsIn(unsigned Limb) const {
  return std::min(Width - Limb * WideLimbBits, WideLimbBits);
}

Values LimbBuilder::wrap(Values X) {
  if (unsigned Bits = bitsIn(Count - 1); Bits != LimbTy->getBitWidth())
    X.back() = B.CreateAnd(X.back(), maskTrailingOnes<uint64_t>(Bits));
  return X;
}

Values LimbBuilder::signExtend(Limbs X) {
  Values Extended(X);
  if (unsigned Spare = LimbTy->getBitWidth() - bitsIn(Count - 1))
    Extended.back() = B.CreateAShr(B.CreateShl(X.back(), Spare), Spare);
  return Extended;
}

Value *LimbBuilder::signOf(Value *Limb) {
  return B.CreateAShr(Limb, LimbTy->getBitWidth() - 1);
}

Values LimbBuilder::resize(Limbs X, bool IsSigned) {
  Values Resized(X.take_front(Count));
  Resized.back() = B.CreateIntCast(Resized.back(), LimbTy, IsSigned);
  Resized.resize(Count, IsSigned ? signOf(Resized.back()) : limb(0));
  return wrap(Resized);
}

Values LimbBuilder::bitwise(Instruction::BinaryOps Opcode, Limbs X, Limbs Y) {
  Values Result;
  for (auto [Left, Right] : zip_equal(X, Y))
    Result.push_back(B.CreateBinOp(Opcode, Left, Right));
  return Result;
}

Values LimbBuilder::add(Limbs X, Limbs Y) {
  Values Sum;
  Value *Carry = B.getFalse();
  for (auto [Left, Right] : zip_equal(X, Y)) {
    Value *Partial = B.CreateAdd(Left, Right);
    Sum.push_back(B.CreateAdd(Partial, B.CreateZExt(Carry, LimbTy)));
    Carry = B.CreateICmpULT(Partial, Left);
    Carry = B.CreateOr(Carry, B.CreateICmpULT(Sum.back(), Partial));
  }
  return wrap(Sum);
}

Values LimbBuilder::subtract(Limbs X, Limbs Y) {
  Values Difference;
  Value *Borrow = B.getFalse();
  for (auto [Left, Right] : zip_equal(X, Y)) {
    Value *Partial = B.CreateSub(Left, Right);
    Value *Owed = B.CreateZExt(Borrow, LimbTy);
    Difference.push_back(B.CreateSub(Partial, Owed));
    Borrow = B.CreateICmpULT(Left, Right);
    Borrow = B.CreateOr(Borrow, B.CreateICmpULT(Partial, Owed));
  }
  return wrap(Difference);
}

Values LimbBuilder::withSign(Limbs X, Value *Sign) {
  Values Signs(Count, Sign);
  return subtract(bitwise(Instruction::Xor, X, Signs), Signs);
}

/// Works in 32-bit digits, whose products and carries fit in a limb. Drivers do
/// not all have OpUMulExtended.
Values LimbBuilder::multiply(Limbs X, Limbs Y) {
  if (Count == 1)
    return wrap(bitwise(Instruction::Mul, X, Y));
  constexpr unsigned DigitBits = WideLimbBits / 2;
  auto LowDigit = [&](Value *Limb) {
    return B.CreateAnd(Limb, maskTrailingOnes<uint64_t>(DigitBits));
  };
  auto DigitsOf = [&](Limbs Number) {
    Values Digits;
    for (Value *Limb : Number)
      Digits.append({LowDigit(Limb), B.CreateLShr(Limb, DigitBits)});
    return Digits;
  };
  Values Left = DigitsOf(X);
  Values Right = DigitsOf(Y);
  Values Digits(Left.size(), limb(0));
  for (size_t Row : seq(Left.size())) {
    Value *Carry = limb(0);
    for (size_t Place : seq(Row, Digits.size())) {
      Value *Sum = B.CreateMul(Left[Row], Right[Place - Row]);
      Sum = B.CreateAdd(B.CreateAdd(Sum, Digits[Place]), Carry);
      Digits[Place] = LowDigit(Sum);
      Carry = B.CreateLShr(Sum, DigitBits);
    }
  }
  Values Product;
  for (size_t Limb : seq<size_t>(Count))
    Product.push_back(B.CreateOr(Digits[2 * Limb],
                                 B.CreateShl(Digits[2 * Limb + 1], DigitBits)));
  return wrap(Product);
}

Values LimbBuilder::divide(Instruction::BinaryOps Opcode, Limbs X, Limbs Y) {
  if (Opcode == Instruction::UDiv || Opcode == Instruction::URem)
    return bitwise(Opcode, X, Y);
  Values Dividend = signExtend(X);
  return wrap(bitwise(Opcode, Dividend, signExtend(Y)));
}

// The other limb moves in two steps, so that no count reaches 64.
Value *LimbBuilder::shiftPairLeft(Value *High, Value *Low, Value *Bits) {
  Value *Rest = B.CreateXor(Bits, WideLimbBits - 1);
  Value *Carried = isa<ConstantInt>(Bits) && Bits != limb(0)
                       ? B.CreateLShr(Low, B.CreateAdd(Rest, limb(1)))
                       : B.CreateLShr(B.CreateLShr(Low, 1), Rest);
  return B.CreateOr(B.CreateShl(High, Bits), Carried);
}

Value *LimbBuilder::shiftPairRight(Value *High, Value *Low, Value *Bits) {
  Value *Rest = B.CreateXor(Bits, WideLimbBits - 1);
  Value *Carried = isa<ConstantInt>(Bits) && Bits != limb(0)
                       ? B.CreateShl(High, B.CreateAdd(Rest, limb(1)))
                       : B.CreateShl(B.CreateShl(High, 1), Rest);
  return B.CreateOr(B.CreateLShr(Low, Bits), Carried);
}

/// Takes one step for each bit of \p Places.
Values LimbBuilder::shiftByLimbs(Limbs X, Value *Places, bool IsLeft,
                                 Value *Fill) {
  Values Moved(X);
  if (IsLeft)
    std::reverse(Moved.begin(), Moved.end());
  for (unsigned Step = 1; Step < Count; Step *= 2) {
    Value *Moves = B.CreateIsNotNull(B.CreateAnd(Places, Step));
    if (Moves == B.getFalse())
      continue;
    for (unsigned Limb : seq(Count)) {
      Value *Next = Limb + Step < Count ? Moved[Limb + Step] : Fill;
      Moved[Limb] = Moves == B.getTrue()
                        ? Next
                        : B.CreateSelect(Moves, Next, Moved[Limb]);
    }
  }
  if (IsLeft)
    std::reverse(Moved.begin(), Moved.end());
  return Moved;
}

Values LimbBuilder::shift(Instruction::BinaryOps Opcode, Limbs X,
                          Value *Amount) {
  bool IsLeft = Opcode == Instruction::Shl;
  bool IsSigned = Opcode == Instruction::AShr;
  Values Input = IsSigned ? signExtend(X) : Values(X);
  if (Count == 1)
    return wrap(bitwise(Opcode, Input, Amount));

  Value *Fill = IsSigned ? signOf(Input.back()) : limb(0);
  Values Moved = shiftByLimbs(
      Input, B.CreateLShr(Amount, Log2_32(WideLimbBits)), IsLeft, Fill);
  Value *Bits = B.CreateAnd(Amount, WideLimbBits - 1);
  Values Result;
  for (unsigned Limb : seq(Count))
    Result.push_back(
        IsLeft ? shiftPairLeft(Moved[Limb], Limb > 0 ? Moved[Limb - 1] : Fill,
                               Bits)
               : shiftPairRight(Limb + 1 < Count ? Moved[Limb + 1] : Fill,
                                Moved[Limb], Bits));
  return wrap(Result);
}

/// The highest limbs that differ decide, and only the top ones have a sign.
Value *LimbBuilder::compare(CmpInst::Predicate Predicate, Limbs X, Limbs Y) {
  bool IsSigned = ICmpInst::isSigned(Predicate);
  Values Left = IsSigned ? signExtend(X) : Values(X);
  Values Right = IsSigned ? signExtend(Y) : Values(Y);
  Value *Result = nullptr;
  for (unsigned Limb : seq(Count)) {
    Value *Here = B.CreateICmp(IsSigned && Limb + 1 < Count
                                   ? ICmpInst::getUnsignedPredicate(Predicate)
                                   : Predicate,
                               Left[Limb], Right[Limb]);
    if (!Result)
      Result = Here;
    else if (Predicate == CmpInst::ICMP_EQ)
      Result = B.CreateAnd(Result, Here);
    else if (Predicate == CmpInst::ICMP_NE)
      Result = B.CreateOr(Result, Here);
    else
      Result =
          B.CreateSelect(B.CreateICmpEQ(Left[Limb], Right[Limb]), Result, Here);
  }
  return Result;
}

} // namespace SPIRV
