//===- ImplicitNeeds.cpp - Requirements that the grammar cannot see -------===//

#include "SPIRV/ImplicitNeeds.h"

#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/FloatAtomics.h"
#include "SPIRV/Extensions/NumberFormats.h"
#include "SPIRV/Extensions/RoundedDivideSqrt.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isHalf(const SPIRVModule &M, Id Type) {
  const auto *Float = M.find<OpTypeFloat>(M.scalarTypeOf(Type));
  return Float && Float->width() == 16 && !Float->encoding();
}

void addInteger(const OpTypeInt &Int, ImplicitNeeds &Needs) {
  switch (Int.width()) {
  case 8:
    return Needs.add(Capability::Int8);
  case 16:
    return Needs.add(Capability::Int16);
  case 32:
    return;
  case 64:
    return Needs.add(Capability::Int64);
  default:
    break;
  }
  // Fewer drivers support Int4TypeINTEL than support integers of any width.
  const Target &Allowed = Needs.Allowed;
  bool IsInt4 = Int.width() == 4 && Allowed.allows(Capability::Int4TypeINTEL) &&
                (Allowed.allowsByName(ExtensionID::SPV_INTEL_int4) ||
                 !Allowed.allows(Capability::ArbitraryPrecisionIntegersINTEL));
  Needs.add(IsInt4 ? Capability::Int4TypeINTEL
                   : Capability::ArbitraryPrecisionIntegersINTEL);
}

void addFloat(const OpTypeFloat &Float, ImplicitNeeds &Needs) {
  if (Float.width() == 64)
    Needs.add(Capability::Float64);
  else if (Float.width() == 16 && !Float.encoding())
    Needs.add(Needs.Allowed.environment().isForShaders()
                  ? Capability::Float16
                  : Capability::Float16Buffer);
}

void addImage(const SPIRVModule &M, const OpTypeImage &Image,
              ImplicitNeeds &Needs) {
  constexpr Word SampledAt = 5, ForStorage = 2;
  if (!Needs.Allowed.environment().isForShaders())
    Needs.add(Capability::ImageBasic);
  else if (Image.operand(SampledAt) == ForStorage && Image.dim() == Dim::Dim1D)
    Needs.add(Capability::Image1D);
  else if (Image.operand(SampledAt) == ForStorage && Image.dim() == Dim::Buffer)
    Needs.add(Capability::ImageBuffer);
  if (const auto *Texel = M.find<OpTypeInt>(Image.sampledType());
      Texel && Texel->width() == 64)
    Needs.add(Capability::Int64ImageEXT);
  if (Image.access() == AccessQualifier::ReadWrite)
    Needs.add(Capability::ImageReadWrite);
}

void addFloatAtomic(Op Opcode, const OpTypeFloat &Float, bool IsVector,
                    ImplicitNeeds &Needs) {
  AtomicFloat Type = IsVector              ? AtomicFloat::HalfVector
                     : Float.encoding()    ? AtomicFloat::BFloat
                     : Float.width() == 16 ? AtomicFloat::Half
                     : Float.width() == 32 ? AtomicFloat::Single
                                           : AtomicFloat::Double;
  if (is_contained({Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT},
                   Opcode)) {
    auto [ForType, ForInstruction] = needsOfFloatAtomic(Opcode, Type);
    Needs.add(ForType);
    Needs.add(ForInstruction);
  } else if (Type == AtomicFloat::HalfVector) {
    Needs.add(Capability::AtomicFloat16VectorNV);
  } else if (Type == AtomicFloat::BFloat) {
    Needs.add(Capability::AtomicBFloat16LoadStoreINTEL);
  }
}

void addAtomic(const SPIRVModule &M, const Inst &I, ImplicitNeeds &Needs) {
  Id Type = I.opcode() == Op::AtomicStore ? M.typeOf(I.operand(3)) : I.type();
  if (const auto *Float = M.find<OpTypeFloat>(M.scalarTypeOf(Type)))
    return addFloatAtomic(I.opcode(), *Float, Float->result() != Type, Needs);
  const auto *Int = M.find<OpTypeInt>(Type);
  if (Int && Int->width() == 64)
    Needs.add(Capability::Int64Atomics);
  else if (Int && Int->width() == 16)
    Needs.addIfAllowed(I.opcode() <= Op::AtomicCompareExchangeWeak
                           ? Capability::AtomicInt16CompareExchangeINTEL
                           : Capability::Int16AtomicsINTEL);
}

/// The grammar lets either capability stand for the other.
void addNonUniformArithmetic(const Inst &I, ImplicitNeeds &Needs) {
  bool Clustered =
      GroupOperation(I.operand(1)) == GroupOperation::ClusteredReduce;
  Needs.add(Clustered ? Capability::GroupNonUniformClustered
                      : Capability::GroupNonUniformArithmetic);
}

void addImageAccess(const SPIRVModule &M, const Inst &I, size_t MaskAt,
                    ImplicitNeeds &Needs) {
  // The images of a shader that we write have no format.
  if (Needs.Allowed.environment().isForShaders()) {
    if (I.opcode() == Op::ImageRead)
      Needs.add(Capability::StorageImageReadWithoutFormat);
    else if (I.opcode() == Op::ImageWrite)
      Needs.add(Capability::StorageImageWriteWithoutFormat);
    return;
  }
  ArrayRef<Word> Rest = I.operandsFrom(MaskAt);
  MaskOperand Mask = MaskOperand::take(OperandKind::ImageOperands, Rest);
  std::optional<Id> Level = Mask.valueOf(ImageOperands::Lod);
  const auto *Constant = M.find<OpConstant>(Level.value_or(0));
  bool IsBaseLevel =
      !Level || M.find<OpConstantNull>(*Level) ||
      (Constant && Constant->opcode() == Op::Constant && !Constant->lowBits());
  // Sampling must name a level, so level 0 is the plain case there.
  bool IsSample = I.opcode() == Op::ImageSampleExplicitLod;
  if (Mask.has(ImageOperands::Grad) || (IsSample ? !IsBaseLevel : !!Level))
    Needs.add(Capability::ImageMipmap);
}

void addDotProduct(const SPIRVModule &M, const Inst &I, ImplicitNeeds &Needs) {
  Id Factors = M.typeOf(I.operand(0));
  const auto *Vector = M.find<OpTypeVector>(Factors);
  const auto *Lane = M.find<OpTypeInt>(M.scalarTypeOf(Factors));
  if (!Vector)
    Needs.add(Capability::DotProductInput4x8BitPacked);
  else if (Vector->length() == 4 && Lane && Lane->width() == 8)
    Needs.add(Capability::DotProductInput4x8Bit);
  else
    Needs.add(Capability::DotProductInputAll);
}

void addExtended(const SPIRVModule &M, const OpExtInst &I,
                 ImplicitNeeds &Needs) {
  if (I.instruction() != Word(OpenCLStd::Printf) || I.arguments().empty())
    return;
  const auto *Set = M.find<OpExtInstImport>(I.set());
  const auto *Format = M.findTypeOf<OpTypePointer>(I.arguments().front());
  if (Set && Set->name() == OpenCLSetName && Format &&
      Format->storage() != StorageClass::UniformConstant)
    Needs.add(ExtensionID::SPV_EXT_relaxed_printf_string_address_space);
}

/// The RAW10 and RAW12 channel types appear only in comparisons with a query's
/// result, to which OpenCL C adds an offset.
void addComparison(const SPIRVModule &M, Id Compared,
                   std::optional<uint64_t> With, ImplicitNeeds &Needs) {
  const Inst *Query = With ? M.find(Compared) : nullptr;
  if (Query && Query->opcode() == Op::IAdd) {
    *With -= M.integerValueOf(Query->operand(1)).value_or(0);
    Query = M.find(Query->operand(0));
  }
  if (Query && Query->opcode() == Op::ImageQueryFormat &&
      (With == Word(ImageChannelDataType::UnsignedIntRaw10EXT) ||
       With == Word(ImageChannelDataType::UnsignedIntRaw12EXT)))
    Needs.Welcome = ExtensionID::SPV_EXT_image_raw10_raw12;
}

} // namespace

/// This must cover all that findImplicitNeeds reads of these instructions.
std::optional<InstShape> shapeOf(const SPIRVModule &M, const Inst &I) {
  auto With = [&](Word Detail) {
    return InstShape{I.opcode(), I.type(), Detail};
  };
  // A mask with any other bit has other parameters, which may be malformed.
  auto IfOnlyAligned = [&](size_t MaskAt) {
    return I.operands().size() == MaskAt + 2 &&
                   I.operand(MaskAt) == MemoryAccess::Aligned
               ? std::optional(With(0))
               : std::nullopt;
  };
  switch (I.opcode()) {
  case Op::Load:
    return IfOnlyAligned(1);
  case Op::Store:
    return IfOnlyAligned(2);
  case Op::Variable:
    return With(I.operand(0));
  case Op::Decorate:
    if (I.operands().size() != 3)
      return std::nullopt;
    if (is_contained({Decoration::Alignment, Decoration::FuncParamAttr,
                      Decoration::FPFastMathMode,
                      Decoration::FPMaxErrorDecorationINTEL},
                     cast<OpDecorate>(I).kind()))
      return InstShape{I.opcode(), 0, I.operand(2), I.operand(1)};
    return std::nullopt;
  case Op::ExtInst:
    if (const auto &Call = cast<OpExtInst>(I);
        Call.instruction() != Word(OpenCLStd::Printf) &&
        !Call.arguments().empty())
      return InstShape{I.opcode(), I.type(), M.typeOf(Call.arguments().front()),
                       Call.set()};
    return std::nullopt;
  case Op::Name:
  case Op::Undef:
  case Op::TypeFunction:
  case Op::FunctionEnd:
  case Op::Line:
  case Op::NoLine:
  case Op::Constant:
  case Op::FunctionParameter:
  case Op::FunctionCall:
  case Op::Label:
  case Op::Branch:
  case Op::BranchConditional:
  case Op::Return:
  case Op::ReturnValue:
  case Op::Phi:
  case Op::Select:
  case Op::PtrAccessChain:
  case Op::InBoundsPtrAccessChain:
  case Op::Bitcast:
  case Op::UConvert:
  case Op::SConvert:
  case Op::CompositeExtract:
  case Op::CompositeInsert:
  case Op::VectorShuffle:
    return With(0);
  case Op::IEqual:
  case Op::INotEqual:
    return std::nullopt;
  default:
    if ((I.opcode() >= Op::SNegate && I.opcode() <= Op::FMod) ||
        (I.opcode() >= Op::LogicalEqual && I.opcode() <= Op::Not))
      return With(M.typeOf(I.operand(0)));
    return std::nullopt;
  }
}

void findImplicitNeeds(const SPIRVModule &M, const Inst &I,
                       ImplicitNeeds &Needs) {
  if (I.wordCount() > MaxWordCount && continuationOf(I.opcode()))
    Needs.add(Capability::LongCompositesINTEL);
  // Float16Buffer covers only pointers to half, not values of it.
  if (I.type() && isHalf(M, I.type()))
    Needs.add(Capability::Float16);
  findNumberFormatNeeds(M, I, Needs);

  switch (I.opcode()) {
  case Op::TypeInt:
    return addInteger(cast<OpTypeInt>(I), Needs);
  case Op::TypeFloat:
    return addFloat(cast<OpTypeFloat>(I), Needs);
  case Op::TypeVector:
    if (Word Length = cast<OpTypeVector>(I).length();
        Length == 8 || Length == 16)
      Needs.add(Capability::Vector16);
    else if (Length < 2 || Length > 4)
      Needs.add(Capability::VectorAnyINTEL);
    if (M.find<OpTypePointer>(cast<OpTypeVector>(I).element()))
      Needs.add(Capability::MaskedGatherScatterINTEL);
    return;
  case Op::ExecutionMode:
    // The grammar names only RoundToInfinityINTEL, and validators follow it.
    if (is_contained({ExecutionMode::FloatingPointModeALTINTEL,
                      ExecutionMode::FloatingPointModeIEEEINTEL},
                     cast<OpExecutionMode>(I).mode()))
      Needs.add(Capability::FloatingPointModeINTEL);
    return;
  case Op::TypeImage:
    return addImage(M, cast<OpTypeImage>(I), Needs);
  case Op::ImageRead:
  case Op::ImageSampleExplicitLod:
    return addImageAccess(M, I, 2, Needs);
  case Op::ImageWrite:
    return addImageAccess(M, I, 3, Needs);
  case Op::ImageQueryLevels:
    return Needs.addIfAllowed(Capability::ImageMipmap);
  case Op::CopyMemory:
  case Op::CopyMemorySized: {
    ArrayRef<Word> Rest = I.operandsFrom(cast<OpCopyMemory>(I).isSized() + 2);
    MaskOperand::take(OperandKind::MemoryAccess, Rest);
    if (!Rest.empty())
      Needs.add(VersionNumber::SPIRV_1_4);
    return;
  }
  case Op::ControlBarrier:
    // A scope that is not known may be the device.
    if (M.integerValueOf(I.operand(0)).value_or(Word(Scope::Device)) ==
        Word(Scope::Device))
      Needs.addIfAllowed(Capability::DeviceBarrierINTEL);
    return;
  case Op::Decorate:
    if (const auto &Decorate = cast<OpDecorate>(I);
        Decorate.kind() == Decoration::FPRoundingMode &&
        isDivideOrSqrt(M, Decorate.target()))
      Needs.add(Capability::RoundedDivideSqrtINTEL);
    return;
  case Op::GroupNonUniformBroadcast:
    if (!M.integerValueOf(I.operand(2)))
      Needs.add(VersionNumber::SPIRV_1_5);
    return;
  case Op::IEqual:
  case Op::INotEqual:
    return addComparison(M, I.operand(0), M.integerValueOf(I.operand(1)),
                         Needs);
  case Op::Switch:
    for (size_t At = 2; At < I.operands().size(); At += 2)
      addComparison(M, I.operand(0), I.operand(At), Needs);
    return;
  case Op::ExtInst:
    return addExtended(M, cast<OpExtInst>(I), Needs);
  case Op::ExtInstImport:
    if (cast<OpExtInstImport>(I).name().starts_with("NonSemantic."))
      Needs.add(ExtensionID::SPV_KHR_non_semantic_info);
    return;
  default:
    break;
  }
  if (I.token().Class == InstClass::Atomic)
    addAtomic(M, I, Needs);
  else if (I.opcode() >= Op::GroupNonUniformIAdd &&
           I.opcode() <= Op::GroupNonUniformLogicalXor)
    addNonUniformArithmetic(I, Needs);
  else if (I.opcode() >= Op::SDot && I.opcode() <= Op::SUDotAccSat)
    addDotProduct(M, I, Needs);
  else if (
      I.opcode() >=
          Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL &&
      I.opcode() <= Op::SubgroupAvcSicGetInterRawSadsINTEL)
    // Here the grammar lists all that is needed, and not alternatives.
    append_range(Needs.Capabilities, I.token().capabilities());
}

} // namespace SPIRV
