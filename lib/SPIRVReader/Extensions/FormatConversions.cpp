//===- FormatConversions.cpp - Number formats that LLVM lacks -------------===//

#include "SPIRVReader/Extensions/FormatConversions.h"

#include "Mapping/Extensions/FormatConversions.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRV/Extensions/NumberFormats.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Instructions.h"
#include "SPIRVReader/Declarations/Types.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct ConversionRow {
  Op Opcode;
  /// An integer operand or result has this signedness.
  NumberFormat::Kind Integers = NumberFormat::Signed;
  bool Clamps = false, IsStochastic = false;
};

constexpr ConversionRow Conversions[] = {
    {Op::FConvert},
    {Op::ConvertFToS},
    {Op::ConvertSToF},
    {Op::SConvert},
    {Op::ConvertFToU, NumberFormat::Unsigned},
    {Op::ConvertUToF, NumberFormat::Unsigned},
    {Op::ClampConvertFToFINTEL, NumberFormat::Signed, true, false},
    {Op::ClampConvertFToSINTEL, NumberFormat::Signed, true, false},
    {Op::StochasticRoundFToFINTEL, NumberFormat::Signed, false, true},
    {Op::ClampStochasticRoundFToFINTEL, NumberFormat::Signed, true, true},
    {Op::ClampStochasticRoundFToSINTEL, NumberFormat::Signed, true, true}};

const NumberFormat *formatOf(const SPIRVModule &M, Id Type,
                             NumberFormat::Kind Integers) {
  Id Number = numberTypeOf(M, Type);
  if (const auto *Float = M.find<OpTypeFloat>(Number))
    return NumberFormat::find(NumberFormat::Float, Float->width(),
                              Float->encoding());
  const auto *Int = M.find<OpTypeInt>(Number);
  return Int ? NumberFormat::find(Integers, Int->width(), std::nullopt)
             : nullptr;
}

bool holdsSmallFloats(const SPIRVModule &M, Id Type) {
  const Inst *Number = M.find(numberTypeOf(M, Type));
  return Number && isSmallFloatType(*Number);
}

/// Returns nothing if no builtin name describes the conversion \p I.
std::optional<FormatConversion> conversionOf(const SPIRVModule &M,
                                             const Inst &I) {
  const ConversionRow *Row =
      find_if(Conversions, [&](const ConversionRow &Candidate) {
        return Candidate.Opcode == I.opcode();
      });
  if (Row == std::end(Conversions) ||
      M.hasDecoration(I.result(), Decoration::SaturatedConversion))
    return std::nullopt;
  FormatConversion Does{formatOf(M, M.typeOf(I.operand(0)), Row->Integers),
                        formatOf(M, I.type(), Row->Integers), Row->Clamps,
                        Row->IsStochastic, roundingOf(M, I)};
  if (!Does.From || !Does.To)
    return std::nullopt;
  // Builtin names have no suffix for the default rounding mode.
  if (Does.To->isFloat() && Does.Rounding == FPRoundingMode::RTE)
    Does.Rounding.reset();
  // A decoration has replaced the clamping opcodes of the draft extension.
  bool IsDraft = Does.From->isFloat() && Does.To->isFloat() &&
                 is_contained({Op::ClampConvertFToFINTEL,
                               Op::ClampStochasticRoundFToFINTEL},
                              I.opcode());
  if (!IsDraft && Does.opcode() != I.opcode())
    return std::nullopt;
  Does.Clamps |=
      Does.To->isFloat8() &&
      M.hasDecoration(I.result(),
                      Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  return Does;
}

/// In a module with integers of any width, these conversions are plain casts.
bool namesInt4Conversions(const ReaderState &R) {
  return R.uses(ExtensionID::SPV_INTEL_int4) &&
         !R.uses(ExtensionID::SPV_INTEL_arbitrary_precision_integers) &&
         !R.uses(ExtensionID::SPV_ALTERA_arbitrary_precision_integers);
}

/// LLVM has a cast for most of these, but their consumers know them by name.
bool isInt4Builtin(const ReaderState &R, const Inst &I) {
  std::optional<FormatConversion> Does = conversionOf(R.In, I);
  if (!Does || Does->Rounding || !(Does->Clamps || namesInt4Conversions(R)))
    return false;
  auto IsInt4 = [](const NumberFormat *Of) { return Of->Name == "Int4"; };
  auto IsShortFloat = [](const NumberFormat *Of) {
    return Of->isFloat() && Of->Width == 16;
  };
  return IsInt4(Does->From) ? IsShortFloat(Does->To) || Does->To->Name == "Int8"
                            : IsInt4(Does->To) && IsShortFloat(Does->From);
}

Expected<Value *> readFormatConversion(ReaderState &R, const ResolvedInst &I) {
  std::optional<FormatConversion> Does = conversionOf(R.In, I.Source);
  if (!Does ||
      withNumberType(I.typeOf(0), Does->To->typeIn(R.Context)) != I.Result)
    return invalid("no such conversion leads from the operand's type to the "
                   "result's");
  SmallVector<TypedValue, 3> Arguments;
  for (auto [Operand, Known] : zip(I.Source.operands(), I.Operands)) {
    if (Known->getType() != R.findType(R.In.typeOf(Operand)))
      return invalid("a variable's type has the wrong storage class");
    Arguments.emplace_back(Known, typedTypeOf(R, R.In.typeOf(Operand)));
  }
  return Does->call(R.B, R.Builtins, I.Result, Arguments);
}

Expected<Value *> readBitcastExtract(ReaderState &R, const ResolvedInst &I) {
  if (Value *Field = extractBits(R.B, I[0], I[1], I.Result))
    return Field;
  return invalid(
      "the result must be numbers that are narrower than the base's, "
      "and as many");
}

Expected<Value *> readOperand(ReaderState &, const ResolvedInst &I) {
  return I[0];
}

/// nan(ushort) gives a half, so the overload for bfloat takes a bfloat.
Expected<Value *> readBFloatNan(ReaderState &R, const Inst &I) {
  Expected<Value *> Code = R.value(cast<OpExtInst>(I).arguments().front());
  Type *Result = R.findType(I.type());
  if (!Code)
    return Code;
  if (!CastInst::castIsValid(Instruction::BitCast, (*Code)->getType(), Result))
    return invalid("the code of a NaN must be as wide as the result");
  return R.Builtins.call(R.B, {"nan", "", Effects::None}, Result,
                         {R.B.CreateBitCast(*Code, Result)});
}

bool isBFloatNan(const SPIRVModule &M, const OpExtInst &I) {
  return I.instruction() == Word(OpenCLStd::Nan) &&
         M.find<OpExtInstImport>(I.set())->set() == InstructionSet::OpenCL &&
         encodingOf(M, I.type()) == FPEncoding::BFloat16KHR;
}

/// The call would be mistaken for a product of integer matrices.
Expected<Value *> refuseMatrixProduct(ReaderState &, const Inst &) {
  return makeError(
      ErrorCode::UnimplementedOpCode,
      "LLVM IR has no spelling for a product of matrices of floats "
      "of 8 bits or less");
}

template <ResolvedReader Read>
Expected<Value *> resolved(ReaderState &R, const Inst &I) {
  return readResolved(R, I, Read);
}

} // namespace

bool isSmallFloatType(const Inst &I) {
  const auto *Float = dyn_cast<OpTypeFloat>(&I);
  return Float && Float->width() <= 8 &&
         NumberFormat::find(NumberFormat::Float, Float->width(),
                            Float->encoding());
}

Expected<Type *> readSmallFloatType(ReaderState &R, const Inst &I) {
  return R.B.getIntNTy(cast<OpTypeFloat>(I).width());
}

InstReader findFormatConversionReader(const ReaderState &R, const Inst &I) {
  const SPIRVModule &M = R.In;
  auto IsSmall = [&](Id Value) { return holdsSmallFloats(M, M.typeOf(Value)); };
  switch (I.opcode()) {
  case Op::BitcastExtractEXT:
    return resolved<readBitcastExtract>;
  case Op::Bitcast:
    return M.find<OpTypeCooperativeMatrix>(I.type()) &&
                   R.findType(I.type()) == R.findType(M.typeOf(I.operand(0)))
               ? resolved<readOperand>
               : nullptr;
  case Op::CooperativeMatrixMulAddKHR:
    return IsSmall(I.result()) || any_of(leadingIds(I), IsSmall)
               ? refuseMatrixProduct
               : nullptr;
  case Op::ExtInst:
    return !R.wantsFriendlyIR() && isBFloatNan(M, cast<OpExtInst>(I))
               ? readBFloatNan
               : nullptr;
  default:
    break;
  }
  if (I.token().Class != InstClass::Conversion || I.operands().empty())
    return nullptr;
  // A call cannot be folded, so constants keep the plain cast.
  if (holdsSmallFloats(M, I.type()) || IsSmall(I.operand(0)) ||
      (!R.IsFolding && isInt4Builtin(R, I)))
    return resolved<readFormatConversion>;
  return nullptr;
}

} // namespace SPIRV
