//===- Conversions.cpp - Saturation, and the bits of halves ---------------===//
//
// Without Legality::RoundedConversions, legalization has emulated every
// conversion that names a rounding mode.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"
#include "Mapping/ListedDecorations.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

Value *convert(Expansion &E, Term X) {
  Operation What = E.operation();
  Type *To = E.type();
  bool Saturates =
      What.IsSaturated ||
      findListedDecoration(E.call(), Decoration::SaturatedConversion);
  if (X.type()->getWithNewType(To->getScalarType()) != To)
    return nullptr;
  auto Resize = [&](bool FromSigned, bool ToSigned) {
    return X.isReal() || !To->isIntOrIntVectorTy()
               ? nullptr
               : resizeInteger(X, To->getScalarSizeInBits(), FromSigned,
                               ToSigned, Saturates || FromSigned != ToSigned)
                     .value();
  };
  auto Cast = [&](Instruction::CastOps Opcode,
                  I::ID Saturating = I::not_intrinsic) -> Value * {
    if (What.Rounding || !CastInst::castIsValid(Opcode, X.type(), To))
      return nullptr;
    if (Saturates)
      return Saturating ? E.CreateIntrinsic(To, Saturating, X.value())
                        : nullptr;
    return E.CreateCast(Opcode, X.value(), To);
  };
  switch (What.Opcode) {
  case Op::SConvert:
    return Resize(true, true);
  case Op::UConvert:
    return Resize(false, false);
  case Op::SatConvertSToU:
    return Resize(true, false);
  case Op::SatConvertUToS:
    return Resize(false, true);
  case Op::ConvertFToS:
    return Cast(Instruction::FPToSI, I::fptosi_sat);
  case Op::ConvertFToU:
    return Cast(Instruction::FPToUI, I::fptoui_sat);
  case Op::ConvertSToF:
    return Cast(Instruction::SIToFP);
  case Op::ConvertUToF:
    return Cast(Instruction::UIToFP);
  default:
    return Cast(To->getScalarSizeInBits() < X.width() ? Instruction::FPTrunc
                                                      : Instruction::FPExt);
  }
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("SConvert UConvert SatConvertSToU SatConvertUToS ConvertFToS "
                "ConvertFToU ConvertSToF ConvertUToF FConvert",
                "a", X[0].with(convert(E, X[0]))),
    numberRule("llvm.fptosi.sat llvm.fptoui.sat", "",
               expandSaturatingConversion)};

} // namespace

Term resizeInteger(Term X, unsigned Width, bool FromSigned, bool ToSigned,
                   bool Saturates) {
  APInt Most =
      ToSigned ? APInt::getSignedMaxValue(Width) : APInt::getMaxValue(Width);
  if (Saturates && FromSigned && (!ToSigned || Width < X.width()))
    X = X.call(I::smax, (~Most).sextOrTrunc(X.width()));
  if (Saturates && Width - ToSigned < X.width() - FromSigned)
    X = X.call(FromSigned ? I::smin : I::umin, Most.zext(X.width()));
  return X.resized(Width, FromSigned);
}

Term toHalfBits(Term X, FPRoundingMode Mode) {
  FloatLayout From(X), To(APFloat::IEEEhalf());
  auto Half = [&](const APInt &Bits) { return Bits.zext(From.Width); };
  // A half is normal from this exponent field on.
  unsigned Least = From.Bias - To.Bias + 1;
  Term Size = magnitudeBits(X), Field = Size >> From.Fraction;
  Term Significand =
      Size.call(I::umin, (Size & (From.hiddenBit() - 1)) | From.hiddenBit());
  Term Exact = (Field < Least).pick(Significand, Size - From.field(Least - 1));
  // A number that is smaller yet rounds as if it were shifted by the most.
  Term Dropped = (Field.like(Least) - Field)
                     .call(I::smax, 0)
                     .call(I::smin, To.Fraction + 2) +
                 (From.Fraction - To.Fraction);
  Term Rest = (Size.like(1) << Dropped) - 1;

  Term IsOutwards = Mode == FPRoundingMode::RTP   ? ~X.hasSign()
                    : Mode == FPRoundingMode::RTN ? X.hasSign()
                                                  : X.hasSign().like(0);
  bool IsNearest = Mode == FPRoundingMode::RTE;
  Term Increment = IsNearest ? (Rest >> 1) + (Exact >> Dropped & 1)
                             : IsOutwards.pick(Rest, 0);
  Term Infinity = Size.like(Half(To.infinity()));
  Term Limit = IsNearest ? Infinity
                         : (IsOutwards | (Size == From.infinity()))
                               .pick(Infinity, Infinity - 1);
  Term Rounded = ((Exact + Increment) >> Dropped).call(I::umin, Limit);
  Rounded =
      (Size > From.infinity()).pick(Size.like(Half(To.quietNaN())), Rounded);
  return (Rounded | signBit(X) >> (From.Width - To.Width))
      .resized(To.Width, false);
}

Term floatFromHalfBits(Term Bits) {
  FloatLayout From(APFloat::IEEEhalf()), To(APFloat::IEEEsingle());
  Type *Float = Bits.builder().getFloatTy();
  Term Wide = Bits.resized(To.Width, false);
  auto Half = [&](const APInt &Pattern) { return Pattern.zext(To.Width); };
  Term Size = Wide & Half(~From.sign());
  APInt Rebias = To.field(To.Bias - From.Bias);
  Term Large =
      (Size << (To.Fraction - From.Fraction)) +
      (Size < Half(From.infinity())).pick(Size.like(Rebias), 2 * Rebias);
  Term Small = Size.toReal(Float) * 0x1p-24;
  Term Sign = (Wide ^ Size) << (To.Width - From.Width);
  return ((Size < Half(From.hiddenBit())).pick(Small.bits(), Large) | Sign)
      .as(Small.type());
}

ArrayRef<ExpansionRule> conversionRules() { return Rules; }

} // namespace SPIRV
