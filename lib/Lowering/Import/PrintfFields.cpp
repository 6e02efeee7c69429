//===- PrintfFields.cpp - Conversions that no literal format can state ----===//
//
// Drivers read a format, and each %s, when they compile the kernel. Where a
// width, a precision or a string is known only at run time, a function works
// out the padding (C11, 7.21.6.1), and prints the field in pieces.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Import/PrintfFormat.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Each precision of a float takes a call of its own. More digits are cut off.
static constexpr unsigned MaxFloatPrecision = 40;

namespace {

/// Builds a function of the value, the width and the precision.
class FieldWriter : IRBuilder<> {
public:
  FieldWriter(Function &F, PrintfBuilder &Printer,
              const PrintfConversion &Field)
      : IRBuilder(BasicBlock::Create(F.getContext(), "", &F)), F(F),
        Printer(Printer), Field(Field), Width(F.getArg(1)),
        Precision(F.getArg(2)) {}

  void write() {
    if (Field.Letter == 's')
      writeString(F.getArg(0));
    else if (Field.Letter == 'c')
      writePadded(getInt32(1), [&] { print("%c", F.getArg(0)); });
    else if (F.getArg(0)->getType()->isFloatingPointTy())
      writeFloat(F.getArg(0));
    else
      writeInteger(F.getArg(0));
    CreateRetVoid();
  }

private:
  using State = SmallVector<Value *, 2>;

  /// Builds "while (Continues(S)) S = Step(S)", and returns the last state.
  State iterate(const State &Start,
                function_ref<Value *(const State &)> Continues,
                function_ref<State(const State &)> Step) {
    BasicBlock *Before = GetInsertBlock();
    BasicBlock *Head = addBlock(), *Body = addBlock(), *Done = addBlock();
    CreateBr(Head);
    SetInsertPoint(Head);
    State Current;
    for (Value *First : Start) {
      PHINode *Phi = CreatePHI(First->getType(), 2);
      Phi->addIncoming(First, Before);
      Current.push_back(Phi);
    }
    CreateCondBr(Continues(Current), Body, Done);
    SetInsertPoint(Body);
    for (auto [Phi, Next] : zip(Current, Step(Current)))
      cast<PHINode>(Phi)->addIncoming(Next, GetInsertBlock());
    CreateBr(Head);
    SetInsertPoint(Done);
    return Current;
  }

  /// Runs \p Body for each index below \p Count, which may be negative or i1.
  void repeat(Value *Count, function_ref<void(Value *Index)> Body) {
    Count = CreateZExt(Count, getInt32Ty());
    iterate(
        {getInt32(0)}, [&](auto &S) { return CreateICmpSLT(S[0], Count); },
        [&](auto &S) -> State {
          Body(S[0]);
          return {plus(S[0], 1)};
        });
  }

  BasicBlock *addBlock() { return BasicBlock::Create(Context, "", &F); }
  Value *plus(Value *Count, int More) {
    return CreateAdd(Count, ConstantInt::getSigned(getInt32Ty(), More));
  }
  Value *plusOneIf(Value *Count, Value *Condition) {
    return CreateAdd(Count, CreateZExt(Condition, getInt32Ty()));
  }
  Value *atLeast(Value *Count, unsigned Least) {
    return CreateBinaryIntrinsic(Intrinsic::smax, Count, getInt32(Least));
  }
  Value *atMost(Value *Count, unsigned Most) {
    return CreateBinaryIntrinsic(Intrinsic::smin, Count, getInt32(Most));
  }
  Value *countIf(Value *Condition, Value *Count) {
    return CreateSelect(Condition, Count, getInt32(0));
  }
  /// A negative precision is taken as if it were omitted.
  Value *precisionOr(unsigned Default) {
    return CreateSelect(CreateIsNeg(Precision), getInt32(Default), Precision);
  }

  void print(StringRef Format, ArrayRef<Value *> Values = {}) {
    SmallVector<Value *, 2> Arguments{Printer.literal(Format)};
    append_range(Arguments, Values);
    Printer.call(*this, Arguments);
  }
  void printTimes(StringRef Text, Value *Count) {
    repeat(Count, [&](Value *) { print(Text); });
  }

  /// This is a sign, or "0x", that is printed on a condition.
  struct Prefix {
    StringRef Text;
    Value *Applies;
  };

  SmallVector<Prefix, 2> signs(Value *IsNegative) {
    SmallVector<Prefix, 2> Signs{{"-", IsNegative}};
    if (Field.hasFlag('+') || Field.hasFlag(' '))
      Signs.push_back({Field.hasFlag('+') ? "+" : " ", CreateNot(IsNegative)});
    return Signs;
  }

  /// \p Length counts what \p Body prints.
  void writePadded(Value *Length, function_ref<void()> Body,
                   ArrayRef<Prefix> Prefixes = {},
                   Value *AllowsZeros = nullptr) {
    for (auto [Text, Applies] : Prefixes)
      Length = CreateAdd(Length, countIf(Applies, getInt32(Text.size())));
    Value *Room = CreateBinaryIntrinsic(Intrinsic::abs, Width, getFalse());
    Value *Padding = CreateSub(Room, Length);
    Value *After =
        Field.hasFlag('-') ? Padding : countIf(CreateIsNeg(Width), Padding);
    Value *Before = CreateSub(Padding, After);
    Value *Zeros = AllowsZeros && Field.hasFlag('0')
                       ? countIf(AllowsZeros, Before)
                       : nullptr;
    printTimes(" ", Zeros ? CreateSub(Before, Zeros) : Before);
    for (auto [Text, Applies] : Prefixes)
      printTimes(Text, Applies);
    if (Zeros)
      printTimes("0", Zeros);
    Body();
    printTimes(" ", After);
  }

  void writeString(Value *Text) {
    auto CharacterAt = [&](Value *Index) {
      return CreateLoad(getInt8Ty(), CreatePtrAdd(Text, Index));
    };
    // The character at the precision may not exist, so it is never read.
    State End = iterate(
        {getInt32(0), Precision},
        [&](auto &S) { return CreateICmpULT(S[0], S[1]); },
        [&](auto &S) -> State {
          Value *Goes = CreateIsNotNull(CharacterAt(S[0]));
          return {plusOneIf(S[0], Goes), countIf(Goes, S[1])};
        });
    writePadded(End[0], [&] {
      repeat(End[0], [&](Value *Index) {
        print("%c", CreateZExt(CharacterAt(Index), getInt32Ty()));
      });
    });
  }

  void writeInteger(Value *Number) {
    bool IsPointer = Number->getType()->isPointerTy();
    if (IsPointer)
      Number = CreatePtrToInt(
          Number, F.getDataLayout().getIntPtrType(Number->getType()));
    if (Field.Length.starts_with("h"))
      Number = CreateZExtOrTrunc(Number, getIntNTy(16 / Field.Length.size()));
    bool IsSigned = Field.isOneOf("di");
    bool IsLong = Number->getType()->getIntegerBitWidth() > 32;
    Type *Ty = getIntNTy(IsLong ? 64 : 32);
    Number = CreateIntCast(Number, Ty, IsSigned);
    char Letter = IsPointer ? 'x' : IsSigned ? 'u' : Field.Letter;

    Value *IsNonZero = CreateIsNotNull(Number);
    SmallVector<Prefix, 2> Prefixes;
    if (IsSigned) {
      Prefixes = signs(CreateIsNeg(Number));
      Number = CreateBinaryIntrinsic(Intrinsic::abs, Number, getFalse());
    } else if (IsPointer || (Field.hasFlag('#') && Field.isOneOf("xX"))) {
      Prefixes.push_back({Letter == 'X' ? "0X" : "0x", IsNonZero});
    }
    Value *Base = ConstantInt::get(Ty, Letter == 'u'   ? 10
                                       : Letter == 'o' ? 8
                                                       : 16);
    Value *Digits = iterate(
        {getInt32(0), Number}, [&](auto &S) { return CreateIsNotNull(S[1]); },
        [&](auto &S) -> State {
          return {plus(S[0], 1), CreateUDiv(S[1], Base)};
        })[0];
    Value *Zeros = atLeast(CreateSub(precisionOr(1), Digits),
                           Letter == 'o' && Field.hasFlag('#'));
    auto Body = [&] {
      printTimes("0", Zeros);
      repeat(IsNonZero, [&](Value *) {
        print(std::string(IsLong ? "%l" : "%") + Letter, Number);
      });
    };
    Value *Length = CreateAdd(Digits, Zeros);
    writePadded(Length, Body, Prefixes, CreateIsNeg(Precision));
  }

  void writeFloat(Value *Number) {
    if (!Field.RunTimeWidth)
      return printWithPrecision(Field, Number);
    Type *Ty = Number->getType();
    Value *Bits = CreateBitCast(Number, getIntNTy(Ty->getScalarSizeInBits()));
    Value *Size = CreateUnaryIntrinsic(Intrinsic::fabs, Number);
    Value *IsFinite = CreateFCmpOLT(Size, ConstantFP::getInfinity(Ty));
    Value *Length = floatLength(CreateSelect(IsFinite, Size, real(0)));
    Length = CreateSelect(IsFinite, Length, getInt32(StringRef("inf").size()));
    PrintfConversion Bare = Field;
    Bare.Flags = Field.hasFlag('#') ? "#" : "";
    writePadded(
        Length, [&] { printWithPrecision(Bare, Size); },
        signs(CreateIsNeg(Bits)), IsFinite);
  }

  void printWithPrecision(PrintfConversion Format, Value *Number) {
    if (!Format.RunTimePrecision)
      return print(Format.spelling(), Number);
    BasicBlock *Omitted = addBlock(), *Done = addBlock();
    SwitchInst *Switch =
        CreateSwitch(atMost(Precision, MaxFloatPrecision), Omitted);
    auto PrintIn = [&](BasicBlock *Case) {
      SetInsertPoint(Case);
      print(Format.spelling(), Number);
      CreateBr(Done);
    };
    PrintIn(Omitted);
    for (unsigned Digits = 0; Digits <= MaxFloatPrecision; ++Digits) {
      Format.Precision = Digits;
      PrintIn(addBlock());
      Switch->addCase(getInt32(Digits), GetInsertBlock());
    }
    SetInsertPoint(Done);
  }

  Constant *real(double Number) {
    return ConstantFP::get(F.getArg(0)->getType(), Number);
  }

  /// Multiplication is exact for as long as the power fits, and pown is not.
  Value *power(double Base, Value *Exponent) {
    return iterate(
        {real(1), Exponent},
        [&](auto &S) { return CreateICmpSGT(S[1], getInt32(0)); },
        [&](auto &S) -> State {
          return {CreateFMul(S[0], real(Base)), plus(S[1], -1)};
        })[0];
  }

  /// Counts \p Whole digits, a point if one is due, and \p Fraction digits.
  Value *withFraction(Value *Whole, Value *Fraction) {
    Value *HasPoint =
        Field.hasFlag('#') ? getTrue() : CreateIsNotNull(Fraction);
    return plusOneIf(CreateAdd(Whole, Fraction), HasPoint);
  }

  Value *withExponent(Value *Fraction, Value *Exponent) {
    Value *Length = withFraction(getInt32(StringRef("1e+00").size()), Fraction);
    Value *Size = CreateBinaryIntrinsic(Intrinsic::abs, Exponent, getFalse());
    return plusOneIf(Length, CreateICmpSGE(Size, getInt32(100)));
  }

  /// This is a number that is rounded to some significant digits.
  struct Decimal {
    Value *Exponent;
    /// This counts the significant digits, without trailing zeros.
    Value *Digits;
  };

  Decimal roundTo(Value *Size, Value *Significant) {
    State Small = iterate(
        {Size, getInt32(0)},
        [&](auto &S) {
          Value *IsSmall = CreateFCmpOLT(S[0], real(1));
          return CreateAnd(IsSmall, CreateFCmpOGT(S[0], real(0)));
        },
        [&](auto &S) -> State {
          return {CreateFMul(S[0], real(10)), plus(S[1], -1)};
        });
    State Large = iterate(
        {real(1), Small[1]},
        [&](auto &S) {
          return CreateFCmpOGE(Small[0], CreateFMul(S[0], real(10)));
        },
        [&](auto &S) -> State {
          return {CreateFMul(S[0], real(10)), plus(S[1], 1)};
        });
    // The type has only so many digits to compute with.
    Value *Reliable =
        atMost(Significant, Size->getType()->isDoubleTy() ? 15 : 6);
    Value *Unit = power(10, plus(Reliable, -1));
    Value *Rounded = CreateUnaryIntrinsic(
        Intrinsic::rint, CreateFMul(CreateFDiv(Small[0], Large[0]), Unit));
    Value *Carries = CreateFCmpOGE(Rounded, CreateFMul(Unit, real(10)));
    Value *Exponent = plusOneIf(Large[1], Carries);
    Value *Digits = iterate(
        {Reliable, CreateFPToUI(Rounded, getInt64Ty())},
        [&](auto &S) {
          Value *IsZero = CreateIsNull(CreateURem(S[1], getInt64(10)));
          return CreateAnd(IsZero, CreateICmpSGT(S[0], getInt32(1)));
        },
        [&](auto &S) -> State {
          return {plus(S[0], -1), CreateUDiv(S[1], getInt64(10))};
        })[0];
    // A float that ends after N decimal places ends after N binary ones. Any
    // other goes on past the reliable digits.
    Value *Shifted =
        CreateFMul(Size, power(2, CreateSub(plus(Digits, -1), Exponent)));
    Value *Ends =
        CreateFCmpOEQ(CreateUnaryIntrinsic(Intrinsic::rint, Shifted), Shifted);
    Ends = CreateOr(Ends, CreateICmpEQ(Reliable, Significant));
    return {Exponent, CreateSelect(Ends, Digits, Significant)};
  }

  /// Counts the characters of \p Size, which is finite and not negative.
  Value *floatLength(Value *Size) {
    Value *Places = precisionOr(6);
    if (Field.RunTimePrecision)
      Places = atMost(Places, MaxFloatPrecision);
    if (Field.isOneOf("fF")) {
      Value *HalfPlace = CreateFDiv(real(0.5), power(10, Places));
      State Whole = iterate(
          {getInt32(1), real(10)},
          [&](auto &S) {
            return CreateFCmpOLE(CreateFSub(S[1], Size), HalfPlace);
          },
          [&](auto &S) -> State {
            return {plus(S[0], 1), CreateFMul(S[1], real(10))};
          });
      return withFraction(Whole[0], Places);
    }
    if (Field.isOneOf("eE"))
      return withExponent(Places, roundTo(Size, plus(Places, 1)).Exponent);

    Value *Significant = atLeast(Places, 1);
    Decimal Rounded = roundTo(Size, Significant);
    Value *Exponent = Rounded.Exponent;
    Value *Fraction =
        plus(Field.hasFlag('#') ? Significant : Rounded.Digits, -1);
    Value *Scientific = withExponent(Fraction, Exponent);
    Value *Whole = plus(atLeast(Exponent, 0), 1);
    Value *Plain =
        withFraction(Whole, atLeast(CreateSub(Fraction, Exponent), 0));
    Value *IsPlain = CreateIsNotNeg(plus(Exponent, 4));
    IsPlain = CreateAnd(IsPlain, CreateICmpSLT(Exponent, Significant));
    return CreateSelect(IsPlain, Plain, Scientific);
  }

  Function &F;
  PrintfBuilder &Printer;
  const PrintfConversion &Field;
  Value *Width, *Precision;
};

} // namespace

void PrintfBuilder::printField(IRBuilderBase &B,
                               const PrintfConversion &Field) {
  Type *Int = B.getInt32Ty(), *Ty = Field.Printed->getType();
  std::string Key = Field.spelling() + (Field.RunTimeWidth ? "*" : "") +
                    (Field.RunTimePrecision ? ".*" : "");
  Function *&Printer = Fields[Key][Ty];
  if (!Printer) {
    Printer = Function::Create(
        FunctionType::get(B.getVoidTy(), {Ty, Int, Int}, /*isVarArg=*/false),
        GlobalValue::InternalLinkage, "printf.field", M);
    Printer->setCallingConv(CallingConv::SPIR_FUNC);
    FieldWriter(*Printer, *this, Field).write();
  }
  auto Amount = [&](Value *AtRunTime, unsigned Known) {
    return AtRunTime ? B.CreateSExtOrTrunc(AtRunTime, Int) : B.getInt32(Known);
  };
  Value *Width = Amount(Field.RunTimeWidth, Field.Width.value_or(0));
  Value *Precision =
      Amount(Field.RunTimePrecision, Field.Precision.value_or(~0U));
  createCallOf(B, *Printer, {Field.Printed, Width, Precision});
}

} // namespace SPIRV
