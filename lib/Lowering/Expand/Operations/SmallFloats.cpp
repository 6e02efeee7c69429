//===- SmallFloats.cpp - Format conversions in core code ------------------===//
//
// Each conversion goes through float, which holds its source exactly, so there
// is one rounding. No step needs a subnormal float, which a device may flush.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Operations/SmallFloats.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

constexpr unsigned FloatFraction = 23, FloatBias = 127, FloatSignAt = 31;
constexpr uint32_t FloatInfinity = 0x7F800000, FloatNaN = 0x7FC00000;

/// A float format. Its bit patterns omit the sign, and are zero if absent.
struct SmallFloat {
  FPEncoding Encoding;
  unsigned Width, Fraction;
  uint32_t Largest, Infinity = 0, NaN = 0;

  int bias() const { return (1 << (Width - Fraction - 2)) - 1; }
  /// The value of the lowest bit of a subnormal number.
  double unit() const { return std::ldexp(1, 1 - bias() - int(Fraction)); }
  unsigned droppedBits() const { return FloatFraction - Fraction; }
  /// What a normal number's exponent field gains in a float.
  uint32_t rebias() const { return (FloatBias - bias()) << FloatFraction; }
};

constexpr SmallFloat SmallFloats[] = {
    {FPEncoding::Float8E4M3EXT, 8, 3, 0x7E, 0, 0x7F},
    {FPEncoding::Float8E5M2EXT, 8, 2, 0x7B, 0x7C, 0x7E},
    {FPEncoding::Float6E2M3EXT, 6, 3, 0x1F},
    {FPEncoding::Float6E3M2EXT, 6, 2, 0x1F},
    {FPEncoding::Float4E2M1EXT, 4, 1, 0x7},
    {FPEncoding::Float4E2M1INTEL, 4, 1, 0x7}};

const SmallFloat *layoutOf(const NumberFormat &Format) {
  for (const SmallFloat &Row : SmallFloats)
    if (Row.Encoding == Format.Encoding)
      return &Row;
  return nullptr;
}

class Converter {
public:
  Converter(IRBuilderBase &B, Type *Shape)
      : B(B), Words(Shape->getWithNewType(B.getInt32Ty())),
        Floats(Shape->getWithNewType(B.getFloatTy())) {}

  Value *toFloat(const NumberFormat &Format, Value *Number) {
    if (const SmallFloat *Layout = layoutOf(Format))
      return decode(*Layout, Number);
    if (Format.isFloat())
      return B.CreateFPExt(Number, Floats);
    return Format.Class == NumberFormat::Signed
               ? B.CreateSIToFP(Number, Floats)
               : B.CreateUIToFP(Number, Floats);
  }

  Value *encode(const SmallFloat &Layout, Value *Float, bool Clamps,
                Type *Result) {
    Value *Bits = B.CreateBitCast(Float, Words);
    Value *Magnitude = B.CreateAnd(Bits, INT32_MAX);

    // The sum's lowest bit is worth one unit, so the addition rounds.
    Constant *Aligner =
        ConstantFP::get(Floats, std::ldexp(Layout.unit(), FloatFraction));
    Value *Aligned = B.CreateFAdd(B.CreateBitCast(Magnitude, Floats), Aligner);
    Value *Subnormal = B.CreateSub(B.CreateBitCast(Aligned, Words),
                                   ConstantExpr::getBitCast(Aligner, Words));

    unsigned Dropped = Layout.droppedBits();
    Value *IsOdd = B.CreateAnd(B.CreateLShr(Magnitude, Dropped), 1);
    uint32_t Offset = (1U << (Dropped - 1)) - 1 - Layout.rebias();
    Value *Normal = B.CreateLShr(
        B.CreateAdd(B.CreateAdd(Magnitude, IsOdd), word(Offset)), Dropped);

    uint32_t SmallestNormal = Layout.rebias() + (1U << FloatFraction);
    Value *Code = B.CreateSelect(
        B.CreateICmpULT(Magnitude, word(SmallestNormal)), Subnormal, Normal);
    uint32_t Overflow = Clamps || !Layout.NaN ? Layout.Largest
                        : Layout.Infinity     ? Layout.Infinity
                                              : Layout.NaN;
    Code = B.CreateSelect(B.CreateICmpUGT(Code, word(Layout.Largest)),
                          word(Overflow), Code);
    if (Layout.NaN)
      Code = B.CreateSelect(B.CreateICmpUGT(Magnitude, word(FloatInfinity)),
                            word(Layout.NaN), Code);
    Value *Sign =
        B.CreateShl(B.CreateLShr(Bits, FloatSignAt), Layout.Width - 1);
    return B.CreateTrunc(B.CreateOr(Code, Sign), Result);
  }

private:
  Constant *word(uint32_t Number) { return ConstantInt::get(Words, Number); }

  Value *decode(const SmallFloat &Layout, Value *Number) {
    unsigned SignAt = Layout.Width - 1;
    Value *Bits = B.CreateZExt(Number, Words);
    Value *Code = B.CreateAnd(Bits, (1U << SignAt) - 1);
    Value *Subnormal = B.CreateFMul(B.CreateUIToFP(Code, Floats),
                                    ConstantFP::get(Floats, Layout.unit()));
    Value *Normal = B.CreateAdd(B.CreateShl(Code, Layout.droppedBits()),
                                word(Layout.rebias()));
    Value *IsSubnormal = B.CreateICmpULT(Code, word(1U << Layout.Fraction));
    Value *Magnitude =
        B.CreateSelect(IsSubnormal, B.CreateBitCast(Subnormal, Words), Normal);
    if (Layout.NaN)
      Magnitude = B.CreateSelect(B.CreateICmpUGT(Code, word(Layout.Largest)),
                                 word(FloatNaN), Magnitude);
    if (Layout.Infinity)
      Magnitude = B.CreateSelect(B.CreateICmpEQ(Code, word(Layout.Infinity)),
                                 word(FloatInfinity), Magnitude);
    Value *Sign = B.CreateShl(B.CreateLShr(Bits, SignAt), FloatSignAt);
    return B.CreateBitCast(B.CreateOr(Magnitude, Sign), Floats);
  }

  IRBuilderBase &B;
  Type *Words, *Floats;
};

bool canEmulate(const FormatConversion &Does) {
  for (const NumberFormat *Format : {Does.From, Does.To})
    if (Format->isSmallFloat() && !layoutOf(*Format))
      return false;
  bool RoundsAsUsual =
      !Does.Rounding ||
      (Does.Rounding == FPRoundingMode::RTE && Does.To->isFloat());
  if (Does.IsStochastic || !RoundsAsUsual ||
      (Does.Clamps && Does.To->isFloat() && !Does.To->isSmallFloat()))
    return false;
  // An integer that float rounds is past the range of every small float.
  return Does.From->isFloat()
             ? Does.From->Width <= 32
             : Does.From->Width <= 16 || Does.To->isSmallFloat();
}

} // namespace

Value *roundAndClamp(IRBuilderBase &B, Value *Float, Type *Result) {
  return B.CreateIntrinsic(
      Result, Intrinsic::fptosi_sat,
      {B.CreateUnaryIntrinsic(Intrinsic::roundeven, Float)});
}

Value *emulateFormatConversion(IRBuilderBase &B, const FormatConversion &Does,
                               Value *Source, Type *Result) {
  if (Result->isTargetExtTy() || !canEmulate(Does))
    return nullptr;
  const NumberFormat &From = *Does.From, &To = *Does.To;
  if (!From.isFloat() && !To.isFloat())
    return B.CreateIntCast(Source, Result, From.Class == NumberFormat::Signed);

  IRBuilderBase::FastMathFlagGuard Exact(B);
  B.clearFastMathFlags();
  Converter Through(B, Result);
  Value *Float = Through.toFloat(From, Source);
  if (const SmallFloat *Layout = layoutOf(To))
    return Through.encode(*Layout, Float, Does.Clamps, Result);
  if (To.isFloat())
    return B.CreateFPCast(Float, Result);
  if (Does.Clamps)
    return roundAndClamp(B, Float, Result);
  return To.Class == NumberFormat::Signed ? B.CreateFPToSI(Float, Result)
                                          : B.CreateFPToUI(Float, Result);
}

} // namespace SPIRV
