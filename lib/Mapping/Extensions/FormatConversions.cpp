//===- FormatConversions.cpp - Conversions of formats that LLVM lacks -----===//

#include "Mapping/Extensions/FormatConversions.h"

#include "Mapping/Mangling/Mangling.h"
#include "Mapping/OpaqueTypes.h"

using namespace llvm;

namespace SPIRV {

using Format = NumberFormat;

static constexpr StringLiteral Prefix = "__builtin_spirv_";
/// The index is the FPRoundingMode.
static constexpr StringLiteral RoundingSuffixes[] = {"_rte", "_rtz", "_rtp",
                                                     "_rtn"};

static constexpr Format Formats[] = {
    {"FP64", Format::Float, 64},
    {"FP32", Format::Float, 32},
    {"FP16", Format::Float, 16},
    {"BF16", Format::Float, 16, FPEncoding::BFloat16KHR},
    {"E4M3", Format::Float, 8, FPEncoding::Float8E4M3EXT},
    {"E5M2", Format::Float, 8, FPEncoding::Float8E5M2EXT},
    {"E8M0", Format::Float, 8, FPEncoding::Float8UnsignedE8M0EXT},
    {"MXInt8", Format::Float, 8, FPEncoding::MXInt8EXT},
    {"E2M3", Format::Float, 6, FPEncoding::Float6E2M3EXT},
    {"E3M2", Format::Float, 6, FPEncoding::Float6E3M2EXT},
    // This format has two encodings, which a name's suffix tells apart.
    {"E2M1", Format::Float, 4, FPEncoding::Float4E2M1EXT},
    {"E2M1", Format::Float, 4, FPEncoding::Float4E2M1INTEL},
    {"Int64", Format::Signed, 64},
    {"Int32", Format::Signed, 32},
    {"Int16", Format::Signed, 16},
    {"Int8", Format::Signed, 8},
    {"Int4", Format::Signed, 4},
    {"UInt64", Format::Unsigned, 64},
    {"UInt32", Format::Unsigned, 32},
    {"UInt16", Format::Unsigned, 16},
    {"UInt8", Format::Unsigned, 8},
    {"UInt4", Format::Unsigned, 4}};

const Format *Format::find(Kind Class, unsigned Width,
                           std::optional<FPEncoding> Encoding) {
  for (const Format &Row : Formats)
    if (Row.Class == Class && Row.Width == Width && Row.Encoding == Encoding)
      return &Row;
  return nullptr;
}

Type *Format::typeIn(LLVMContext &Context) const {
  if (!isFloat() || isSmallFloat())
    return Type::getIntNTy(Context, Width);
  if (Width == 16)
    return Encoding ? Type::getBFloatTy(Context) : Type::getHalfTy(Context);
  return Width == 32 ? Type::getFloatTy(Context) : Type::getDoubleTy(Context);
}

static const Format *consumeFormat(StringRef &Name, bool IsIntel) {
  FPEncoding Other =
      IsIntel ? FPEncoding::Float4E2M1EXT : FPEncoding::Float4E2M1INTEL;
  for (const Format &Row : Formats)
    if (Row.Encoding != Other && Name.consume_front(Row.Name))
      return &Row;
  return nullptr;
}

std::optional<FormatConversion> FormatConversion::parse(StringRef Name) {
  Name = Name.starts_with("_Z") ? mangledIdentifier(Name)
                                : Name.take_front(Name.find('.'));
  if (!Name.consume_front(Prefix))
    return std::nullopt;
  FormatConversion Parsed{};
  for (auto [Mode, Suffix] : enumerate(RoundingSuffixes))
    if (Name.consume_back(Suffix))
      Parsed.Rounding = FPRoundingMode(Mode);
  bool IsIntel = Name.consume_back("INTEL");
  Parsed.Clamps = Name.consume_front("Clamp");
  Parsed.IsStochastic = Name.consume_front("StochasticRound");
  if ((!IsIntel && !Name.consume_back("EXT")) ||
      (!Parsed.IsStochastic && !Name.consume_front("Convert")))
    return std::nullopt;
  Parsed.From = consumeFormat(Name, IsIntel);
  Parsed.To = Name.consume_front("To") ? consumeFormat(Name, IsIntel) : nullptr;
  if (!Parsed.From || !Parsed.To || !Name.empty() || Parsed.opcode() == Op::Nop)
    return std::nullopt;
  return Parsed;
}

std::string FormatConversion::name() const {
  auto IsIntels = [](const Format *Of) {
    return Of->Width == 4 && Of->Encoding != FPEncoding::Float4E2M1EXT;
  };
  bool IsIntel = Clamps || IsStochastic || IsIntels(From) || IsIntels(To);
  return (Prefix + (Clamps ? "Clamp" : "") +
          (IsStochastic ? "StochasticRound" : "Convert") + From->Name + "To" +
          To->Name + (IsIntel ? "INTEL" : "EXT") +
          (Rounding ? StringRef(RoundingSuffixes[Word(*Rounding)]) : ""))
      .str();
}

Op FormatConversion::opcode() const {
  if (From == To || (IsStochastic && !From->isFloat()))
    return Op::Nop;
  if (!To->isFloat() && (Clamps || IsStochastic)) {
    if (!From->isFloat() || !Clamps || To->Class != Format::Signed)
      return Op::Nop;
    return IsStochastic ? Op::ClampStochasticRoundFToSINTEL
                        : Op::ClampConvertFToSINTEL;
  }
  // Intel's 4-bit floats always clamp. The opcodes that do are from a draft.
  bool OpcodeClamps = Clamps && !needsSaturation() && To->Width != 4;
  if (IsStochastic)
    return OpcodeClamps ? Op::ClampStochasticRoundFToFINTEL
                        : Op::StochasticRoundFToFINTEL;
  if (OpcodeClamps)
    return From->isFloat() ? Op::ClampConvertFToFINTEL : Op::Nop;
  if (From->isFloat())
    return To->isFloat()                 ? Op::FConvert
           : To->Class == Format::Signed ? Op::ConvertFToS
                                         : Op::ConvertFToU;
  if (To->isFloat())
    return From->Class == Format::Signed ? Op::ConvertSToF : Op::ConvertUToF;
  if (From->Width == To->Width)
    return Op::Nop;
  return From->Class == Format::Signed ? Op::SConvert : Op::UConvert;
}

CallInst *FormatConversion::call(IRBuilderBase &B,
                                 BuiltinDeclarations &Declarations,
                                 Type *Result,
                                 ArrayRef<TypedValue> Arguments) const {
  std::string Name = name();
  return Declarations.call(
      B, {Name, "", IsStochastic ? Effects::Any : Effects::None}, Result,
      Arguments);
}

static TargetExtType *asMatrix(Type *Ty) {
  auto *Matrix = dyn_cast<TargetExtType>(Ty);
  return opaqueOpcodeOf(Ty) == Op::TypeCooperativeMatrixKHR &&
                 Matrix->getNumTypeParameters() == 1
             ? Matrix
             : nullptr;
}

Type *numberTypeOf(Type *Ty) {
  TargetExtType *Matrix = asMatrix(Ty);
  return Matrix ? Matrix->getTypeParameter(0) : Ty->getScalarType();
}

Type *withNumberType(Type *Shape, Type *Number) {
  if (TargetExtType *Matrix = asMatrix(Shape))
    return TargetExtType::get(Shape->getContext(), Matrix->getName(), Number,
                              Matrix->int_params());
  return Shape->getWithNewType(Number);
}

Value *extractBits(IRBuilderBase &B, Value *Base, Value *Offset, Type *Result) {
  Type *From = Base->getType();
  auto HoldsNumbers = [](const Type *Ty) {
    return Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy();
  };
  if (!HoldsNumbers(From) || !HoldsNumbers(Result) ||
      !Offset->getType()->isIntegerTy() ||
      From->getWithNewType(Result->getScalarType()) != Result ||
      From->getScalarSizeInBits() <= Result->getScalarSizeInBits())
    return nullptr;
  Type *Wide = B.getIntNTy(From->getScalarSizeInBits());
  Value *Shift = B.CreateZExtOrTrunc(Offset, Wide);
  if (auto *Vector = dyn_cast<VectorType>(From))
    Shift = B.CreateVectorSplat(Vector->getElementCount(), Shift);
  Value *Field =
      B.CreateLShr(B.CreateBitCast(Base, From->getWithNewType(Wide)), Shift);
  Type *Narrow = B.getIntNTy(Result->getScalarSizeInBits());
  return B.CreateBitCast(B.CreateTrunc(Field, From->getWithNewType(Narrow)),
                         Result);
}

bool FormatConversion::takes(const CallInst &Call) const {
  ArrayRef<Type *> Types = Call.getFunctionType()->params();
  if (Types.size() != Call.arg_size() || !IsStochastic)
    return Types.size() == 1 && Call.arg_size() == 1;
  return Types.size() >= 2 && Types[1]->isIntegerTy(32) &&
         (Types.size() == 2 || (Types.size() == 3 && Types[2]->isPointerTy()));
}

} // namespace SPIRV
