//===- SoftFloat.cpp - IEEE 754 arithmetic in integers --------------------===//
//
// A device may flush subnormals, contract, lack doubles, and divide with an
// error. No float instruction is used here, so none of that matters.
//
// An inexact intermediate has its lowest bit set, and at least two bits more
// than the result. It then rounds as the exact number would, in every mode.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/SoftFloat.h"

#include "IR/Editing.h"
#include "Lowering/Reporter.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// FloatOp indexes this.
constexpr StringLiteral OperationNames[] = {
    "fadd", "fsub",  "fmul",   "fdiv",   "sqrt",
    "fma",  "ldexp", "fpcast", "sitofp", "uitofp"};

/// Scaling by more overflows or underflows every format.
constexpr int LargestScale = 1 << 12;
/// This exponent is below that of any nonzero number or product.
constexpr int ExponentOfZero = -(1 << 20);

struct Format {
  explicit Format(const Type *Float)
      : Width(Float->getScalarSizeInBits()),
        Precision(APFloat::semanticsPrecision(Float->getFltSemantics())) {}

  unsigned fractionBits() const { return Precision - 1; }
  uint64_t hiddenBit() const { return uint64_t(1) << fractionBits(); }
  /// Infinities and NaNs have this exponent field.
  int lastField() const { return (1 << (Width - Precision)) - 1; }
  int bias() const { return lastField() / 2; }
  uint64_t infinity() const { return uint64_t(lastField()) << fractionBits(); }

  unsigned Width, Precision;
};

/// A finite number is its significand times two to the exponent.
struct Number {
  Value *IsNegative, *Significand, *Exponent, *IsInfinite, *IsNaN;
};

/// Builds the body of one function, which takes and returns bits.
class SoftFloat : IRBuilder<> {
public:
  SoftFloat(Function &F, RoundingMode Mode, Type *Result, unsigned WideBits)
      : IRBuilder(BasicBlock::Create(F.getContext(), "", &F)), F(F), Mode(Mode),
        To(Result), Wide(getIntNTy(WideBits)) {}

  void define(FloatOp Does, Type *Source) {
    CreateRet(CreateTrunc(pack(compute(Does, Source)), F.getReturnType()));
  }

private:
  Constant *wide(uint64_t Bits) { return ConstantInt::get(Wide, Bits); }
  Constant *exponent(int Power) {
    return ConstantInt::getSigned(getInt32Ty(), Power);
  }
  Value *larger(Value *Left, int Right) {
    return CreateBinaryIntrinsic(Intrinsic::smax, Left, exponent(Right));
  }
  Value *isZero(const Number &N) { return CreateIsNull(N.Significand); }

  Number unpack(unsigned Parameter, Format From) {
    Value *Bits = CreateZExt(F.getArg(Parameter), Wide);
    Value *Magnitude = CreateAnd(Bits, maxUIntN(From.Width - 1));
    Value *Field =
        CreateTrunc(CreateLShr(Magnitude, From.fractionBits()), getInt32Ty());
    Value *Hidden =
        CreateSelect(CreateIsNull(Field), wide(0), wide(From.hiddenBit()));
    return {CreateICmpNE(Bits, Magnitude),
            CreateOr(CreateAnd(Bits, From.hiddenBit() - 1), Hidden),
            CreateSub(larger(Field, 1),
                      exponent(From.bias() + int(From.fractionBits()))),
            CreateICmpEQ(Magnitude, wide(From.infinity())),
            CreateICmpUGT(Magnitude, wide(From.infinity()))};
  }

  Number unpackInteger(bool IsSigned) {
    Value *Whole = CreateIntCast(F.getArg(0), Wide, IsSigned);
    if (!IsSigned)
      return {getFalse(), Whole, exponent(0), getFalse(), getFalse()};
    Value *IsNegative = CreateIsNeg(Whole);
    return {IsNegative, CreateSelect(IsNegative, CreateNeg(Whole), Whole),
            exponent(0), getFalse(), getFalse()};
  }

  /// This goes word by word, as nothing may be left to expand a wider ctlz.
  Value *leadingZeros(Value *NonZero) {
    unsigned Width = Wide->getBitWidth(), Step = std::min(Width, 64U);
    Value *Count = nullptr;
    for (unsigned Low = 0; Low < Width; Low += Step) {
      Value *Part = CreateTrunc(Low ? CreateLShr(NonZero, Low) : NonZero,
                                getIntNTy(Step));
      Value *Zeros = CreateBinaryIntrinsic(Intrinsic::ctlz, Part, getFalse());
      Zeros = CreateAdd(CreateTrunc(Zeros, getInt32Ty()),
                        getInt32(Width - Low - Step));
      Count = Count ? CreateSelect(CreateIsNull(Part), Count, Zeros) : Zeros;
    }
    return Count;
  }

  /// Moves the highest bit of the significand up to bit \p Top.
  Number normalize(Number N, unsigned Top) {
    Value *Shift = CreateSub(leadingZeros(CreateOr(N.Significand, 1)),
                             getInt32(Wide->getBitWidth() - 1 - Top));
    Value *Lowered = CreateSub(N.Exponent, Shift);
    N.Exponent = CreateSelect(isZero(N), exponent(ExponentOfZero), Lowered);
    N.Significand = CreateShl(N.Significand, CreateZExt(Shift, Wide));
    return N;
  }

  Value *markInexact(Value *Bits, Value *IsInexact) {
    return CreateOr(Bits, CreateZExt(IsInexact, Wide));
  }

  Value *shiftRight(Value *Bits, Value *Amount) {
    Amount =
        CreateZExt(CreateBinaryIntrinsic(Intrinsic::umin, Amount,
                                         getInt32(Wide->getBitWidth() - 1)),
                   Wide);
    Value *Kept = CreateLShr(Bits, Amount);
    return markInexact(Kept, CreateICmpNE(CreateShl(Kept, Amount), Bits));
  }

  Number sum(Number A, Number B) {
    // The highest bit is left for the carry.
    A = normalize(A, Wide->getBitWidth() - 2);
    B = normalize(B, Wide->getBitWidth() - 2);
    Value *Lead = CreateSub(A.Exponent, B.Exponent);
    Value *HasLower = CreateIsNeg(Lead);
    Value *HasLess = CreateICmpULT(A.Significand, B.Significand);
    Value *IsSmaller = CreateSelect(CreateIsNull(Lead), HasLess, HasLower);
    Value *Large = CreateSelect(IsSmaller, B.Significand, A.Significand);
    Value *Small = CreateSelect(IsSmaller, A.Significand, B.Significand);
    Small = shiftRight(Small, CreateSelect(HasLower, CreateNeg(Lead), Lead));
    Value *Opposes = CreateXor(A.IsNegative, B.IsNegative);
    Value *Total =
        CreateAdd(Large, CreateSelect(Opposes, CreateNeg(Small), Small));

    // IEEE 754, 6.3, gives the sign of a sum that cancels.
    Value *Sign = CreateSelect(IsSmaller, B.IsNegative, A.IsNegative);
    Sign = CreateSelect(CreateAnd(Opposes, CreateIsNull(Total)),
                        getInt1(Mode == RoundingMode::TowardNegative), Sign);
    Sign = CreateSelect(B.IsInfinite, B.IsNegative, Sign);
    return {CreateSelect(A.IsInfinite, A.IsNegative, Sign), Total,
            CreateSelect(IsSmaller, B.Exponent, A.Exponent),
            CreateOr(A.IsInfinite, B.IsInfinite),
            CreateOr({A.IsNaN, B.IsNaN,
                      CreateAnd({A.IsInfinite, B.IsInfinite, Opposes})})};
  }

  Number product(const Number &A, const Number &B) {
    Value *Exact = CreateMul(A.Significand, B.Significand);
    Value *IsInfinite = CreateOr(A.IsInfinite, B.IsInfinite);
    return {CreateXor(A.IsNegative, B.IsNegative), Exact,
            CreateAdd(A.Exponent, B.Exponent), IsInfinite,
            CreateOr({A.IsNaN, B.IsNaN,
                      CreateAnd(IsInfinite, CreateIsNull(Exact))})};
  }

  Number quotient(Number A, Number B) {
    A = normalize(A, 2 * To.Precision + 1);
    B = normalize(B, To.fractionBits());
    Value *Divisor = CreateOr(B.Significand, To.hiddenBit());
    Value *Whole = CreateUDiv(A.Significand, Divisor);
    Whole = markInexact(Whole,
                        CreateICmpNE(CreateMul(Whole, Divisor), A.Significand));
    Value *ByZero = isZero(B);
    return {CreateXor(A.IsNegative, B.IsNegative),
            CreateSelect(B.IsInfinite, wide(0), Whole),
            CreateSub(A.Exponent, B.Exponent), CreateOr(A.IsInfinite, ByZero),
            CreateOr({A.IsNaN, B.IsNaN, CreateAnd(A.IsInfinite, B.IsInfinite),
                      CreateAnd(isZero(A), ByZero)})};
  }

  /// Finds one bit of the root in each round.
  Number root(Number A) {
    unsigned Top = 2 * To.Precision + 2;
    A = normalize(A, Top);
    Value *Radicand =
        CreateShl(A.Significand, CreateZExt(CreateAnd(A.Exponent, 1), Wide));
    BasicBlock *Before = GetInsertBlock();
    auto *Loop = BasicBlock::Create(Context, "", &F);
    auto *After = BasicBlock::Create(Context, "", &F);
    CreateBr(Loop);

    SetInsertPoint(Loop);
    auto Carry = [&](Value *First) {
      PHINode *Phi = CreatePHI(Wide, 2);
      Phi->addIncoming(First, Before);
      return Phi;
    };
    PHINode *Rest = Carry(Radicand), *Root = Carry(wide(0));
    PHINode *Bit = Carry(getInt(APInt::getOneBitSet(Wide->getBitWidth(), Top)));
    Value *Trial = CreateOr(Root, Bit);
    Value *Fits = CreateICmpUGE(Rest, Trial);
    Value *NextRest = CreateSub(Rest, CreateSelect(Fits, Trial, wide(0)));
    Value *Found = CreateSelect(Fits, Bit, wide(0));
    Value *NextRoot = CreateOr(CreateLShr(Root, 1), Found);
    Value *NextBit = CreateLShr(Bit, 2);
    Rest->addIncoming(NextRest, Loop);
    Root->addIncoming(NextRoot, Loop);
    Bit->addIncoming(NextBit, Loop);
    CreateCondBr(CreateIsNull(NextBit), After, Loop);

    SetInsertPoint(After);
    return {
        A.IsNegative, markInexact(NextRoot, CreateIsNotNull(NextRest)),
        CreateAShr(A.Exponent, 1), A.IsInfinite,
        CreateOr(A.IsNaN, CreateAnd(A.IsNegative, CreateIsNotNull(Radicand)))};
  }

  Number scaled(Number A) {
    Value *Power = F.getArg(1);
    Power = CreateSExt(
        Power,
        getIntNTy(std::max(Power->getType()->getIntegerBitWidth(), 32U)));
    for (auto [Beyond, Bound] : {std::pair(CmpInst::ICMP_SGT, LargestScale),
                                 std::pair(CmpInst::ICMP_SLT, -LargestScale)}) {
      Constant *Limit = ConstantInt::getSigned(Power->getType(), Bound);
      Power = CreateSelect(CreateICmp(Beyond, Power, Limit), Limit, Power);
    }
    A.Exponent = CreateAdd(A.Exponent, CreateTrunc(Power, getInt32Ty()));
    return A;
  }

  Number compute(FloatOp Does, Type *Source) {
    if (Source->isIntegerTy())
      return unpackInteger(Does == FloatOp::FromSigned);
    Number A = unpack(0, Format(Source));
    if (Does == FloatOp::FromFloat)
      return A;
    if (Does == FloatOp::SquareRoot)
      return root(A);
    if (Does == FloatOp::Scale)
      return scaled(A);
    Number B = unpack(1, To);
    if (Does == FloatOp::Divide)
      return quotient(A, B);
    if (Does == FloatOp::Subtract)
      B.IsNegative = CreateNot(B.IsNegative);
    if (Does == FloatOp::Add || Does == FloatOp::Subtract)
      return sum(A, B);
    A = product(A, B);
    return Does == FloatOp::Multiply ? A : sum(A, unpack(2, To));
  }

  /// Whether a magnitude that is too large for the format becomes infinite.
  Value *mayRoundOutwards(Value *IsNegative) {
    if (Mode == RoundingMode::TowardPositive)
      return CreateNot(IsNegative);
    return Mode == RoundingMode::TowardNegative
               ? IsNegative
               : getInt1(Mode != RoundingMode::TowardZero);
  }

  /// Returns an addend that carries out of the two extra bits to round up.
  Value *increment(Value *Extended, Value *Outwards) {
    Type *Ty = Extended->getType();
    if (Mode == RoundingMode::NearestTiesToEven)
      return CreateAdd(CreateAnd(CreateLShr(Extended, 2), 1),
                       ConstantInt::get(Ty, 1));
    if (Mode == RoundingMode::NearestTiesToAway)
      return ConstantInt::get(Ty, 2);
    return CreateSelect(Outwards, ConstantInt::get(Ty, 3),
                        ConstantInt::get(Ty, 0));
  }

  Value *pack(Number N) {
    int Top = int(Wide->getBitWidth()) - 1;
    IntegerType *Ty = getIntNTy(std::max(To.Width, 32U));
    auto Bits = [&](uint64_t Pattern) { return ConstantInt::get(Ty, Pattern); };
    N = normalize(N, Top);
    Value *Field = CreateAdd(N.Exponent, exponent(Top + To.bias()));
    Value *Clamped = larger(Field, 1);
    Value *Dropped = CreateAdd(CreateSub(Clamped, Field),
                               exponent(Top - int(To.Precision) - 1));
    Value *Extended = CreateTrunc(shiftRight(N.Significand, Dropped), Ty);
    Value *Outwards = mayRoundOutwards(N.IsNegative);
    Value *Rounded =
        CreateLShr(CreateAdd(Extended, increment(Extended, Outwards)), 2);

    // The hidden bit, and a carry out of the fraction, add to the field.
    Value *Below = CreateZExt(CreateSub(Clamped, exponent(1)), Ty);
    Value *Magnitude = CreateAdd(CreateShl(Below, To.fractionBits()), Rounded);
    Value *Overflow =
        CreateSelect(Outwards, Bits(To.infinity()), Bits(To.infinity() - 1));
    Magnitude = CreateSelect(CreateICmpSGE(Field, exponent(To.lastField())),
                             Overflow, Magnitude);
    Magnitude = CreateSelect(N.IsInfinite, Bits(To.infinity()), Magnitude);
    Value *Sign = CreateShl(CreateZExt(N.IsNegative, Ty), To.Width - 1);
    return CreateSelect(N.IsNaN, Bits(To.infinity() + To.hiddenBit() / 2),
                        CreateOr(Magnitude, Sign));
  }

  Function &F;
  RoundingMode Mode;
  Format To;
  /// Significands have this type.
  IntegerType *Wide;
};

Type *bitsType(Type *Ty) {
  return IntegerType::get(Ty->getContext(), Ty->getScalarSizeInBits());
}

unsigned significandBits(FloatOp Does, Type *Result, Type *Source) {
  unsigned Width =
      std::max(Result->getScalarSizeInBits(), Source->getScalarSizeInBits());
  if (is_contained({FloatOp::Multiply, FloatOp::Divide, FloatOp::SquareRoot,
                    FloatOp::MultiplyAdd},
                   Does))
    Width *= 2;
  return Width <= 32 ? 32 : alignTo(Width, 64);
}

Function &functionFor(Module &M, FloatOp Does, RoundingMode Mode, Type *Result,
                      ArrayRef<Type *> Parameters) {
  std::string Name = ("spirv.rounded." + OperationNames[unsigned(Does)] + "." +
                      spell(Mode) + "." + printed(*Result))
                         .str();
  if (Parameters.back() != Result)
    Name += "." + printed(*Parameters.back());
  auto *Signature = FunctionType::get(
      bitsType(Result), map_to_vector(Parameters, bitsType), false);
  Function *F = M.getFunction(Name);
  if (F && F->hasLocalLinkage() && F->getFunctionType() == Signature)
    return *F;
  F = Function::Create(Signature, GlobalValue::InternalLinkage, Name, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  F->setDoesNotThrow();
  SoftFloat(*F, Mode, Result, significandBits(Does, Result, Parameters[0]))
      .define(Does, Parameters[0]);
  return *F;
}

} // namespace

Value *emitSoftFloat(IRBuilderBase &B, FloatOp Does, RoundingMode Mode,
                     Type *Result, ArrayRef<Value *> Operands) {
  Type *Scalar = Result->getScalarType();
  Function &Callee =
      functionFor(*B.GetInsertBlock()->getModule(), Does, Mode, Scalar,
                  map_to_vector(Operands, [](Value *Operand) {
                    return Operand->getType()->getScalarType();
                  }));
  auto OnLane = [&](unsigned Lane) {
    SmallVector<Value *, 3> Arguments;
    for (Value *Operand : Operands) {
      if (Operand->getType()->isVectorTy())
        Operand = B.CreateExtractElement(Operand, Lane);
      Arguments.push_back(
          B.CreateBitCast(Operand, bitsType(Operand->getType())));
    }
    return B.CreateBitCast(createCallOf(B, Callee, Arguments), Scalar);
  };
  if (!Result->isVectorTy())
    return OnLane(0);
  Value *Lanes = PoisonValue::get(Result);
  for (unsigned Lane : seq(lanesOf(Result)))
    Lanes = B.CreateInsertElement(Lanes, OnLane(Lane), Lane);
  return Lanes;
}

Value *roundFloatBits(IRBuilderBase &B, Value *Float, unsigned Dropped) {
  constexpr uint32_t QuietBit = 1 << 22, Magnitude = 0x7FFFFFFF,
                     Infinity = 0x7F800000;
  Type *Ty = Float->getType()->getWithNewType(B.getInt32Ty());
  Value *Bits = B.CreateBitCast(Float, Ty);
  Value *IsOdd = B.CreateAnd(B.CreateLShr(Bits, Dropped), 1);
  Value *Bias =
      B.CreateAdd(IsOdd, ConstantInt::get(Ty, (1U << (Dropped - 1)) - 1));
  Value *IsNaN = B.CreateICmpUGT(B.CreateAnd(Bits, Magnitude),
                                 ConstantInt::get(Ty, Infinity));
  Value *Quiet = B.CreateOr(Bits, QuietBit);
  return B.CreateSelect(IsNaN, Quiet, B.CreateAdd(Bits, Bias));
}

} // namespace SPIRV
