//===- Images.cpp - Images and samplers -----------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/GlobalVariable.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The table has checked that the first argument is an image.
ImageShape imageOf(CallRewriter &Call) {
  return ImageShape::of(Call[0]->getType()).value_or(ImageShape{});
}

/// Returns the kind that \p Suffix names, if \p Texel is of that kind.
const TexelKind *findTexelKind(StringRef Suffix, const Type *Texel,
                               const ImageShape &Image) {
  if (!isNumeric(Texel) ||
      (lanesOf(Texel) != TexelLanes && (Texel->isVectorTy() || !Image.IsDepth)))
    return nullptr;
  for (const TexelKind &Kind : TexelKinds)
    if (Kind.Suffix == Suffix)
      return &Kind;
  return nullptr;
}

/// The emitter leaves this out where the version or a driver rules it out.
Word extensionOperand(const TexelKind &Kind, const Type *Texel) {
  return Texel->isIntOrIntVectorTy() ? Kind.Extension : 0;
}

bool isCoordinate(const Value *V, const ImageShape &Image, bool MayBeFloat) {
  const Type *Ty = V->getType(), *Element = Ty->getScalarType();
  return isNumeric(Ty) && lanesOf(Ty) >= Image.rank() + Image.IsArrayed &&
         (Element->isIntegerTy(32) || (MayBeFloat && Element->isFloatTy()));
}

/// A gradient of a 3D image has a fourth lane in OpenCL C only.
Value *trimGradient(IRBuilderBase &B, Value *Gradient, unsigned Rank) {
  if (lanesOf(Gradient->getType()) == Rank)
    return Gradient;
  if (Rank == 1)
    return B.CreateExtractElement(Gradient, B.getInt32(0));
  return B.CreateShuffleVector(Gradient, to_vector(seq<int>(0, Rank)));
}

/// The arguments are an image, a sampler, a coordinate, and then a level of
/// detail, two gradients or nothing.
Value *lowerSampledRead(CallRewriter &Call, const ImageShape &Image,
                        Word Extension) {
  IRBuilder<> &B = Call.B;
  auto IsGradient = [&](const Value *V) {
    const Type *Ty = V->getType();
    return isNumeric(Ty) && Ty->getScalarType()->isFloatTy() &&
           lanesOf(Ty) >= Image.rank();
  };
  bool HasLevel = Call.size() == 4, HasGradients = Call.size() == 5;
  if (opaqueOpcodeOf(Call[1]->getType()) != Op::TypeSampler ||
      Image.IsMultisampled || !isCoordinate(Call[2], Image, true) ||
      (HasLevel && !Call[3]->getType()->isFloatTy()) ||
      (HasGradients && !(IsGradient(Call[3]) && IsGradient(Call[4]))))
    return nullptr;

  Type *Sampled = rewrapImage(*cast<TargetExtType>(Call[0]->getType()),
                              Op::TypeSampledImage);
  SmallVector<TypedValue, 5> Operands{
      Call.emit(Op::SampledImage, Sampled, {Call[0], Call[1]}), Call[2],
      Call.word(Extension |
                (HasGradients ? ImageOperands::Grad : ImageOperands::Lod))};
  if (HasGradients)
    Operands.append({trimGradient(B, Call[3], Image.rank()),
                     trimGradient(B, Call[4], Image.rank())});
  else
    Operands.push_back(HasLevel ? Call[3] : ConstantFP::get(B.getFloatTy(), 0));

  // Sampling gives four components, even for a depth.
  Type *Result = Call.resultType();
  Value *Texel =
      Call.emit(Op::ImageSampleExplicitLod,
                withLanes(Result->getScalarType(), TexelLanes), Operands);
  cast<Instruction>(Texel)->setMetadata(
      NontemporalMetadata, Call.Call.getMetadata(NontemporalMetadata));
  return Result->isVectorTy() ? Texel
                              : B.CreateExtractElement(Texel, B.getInt32(0));
}

Value *querySize(CallRewriter &Call, const ImageShape &Image, Type *Element) {
  Type *Result = withLanes(Element, Image.rank() + Image.IsArrayed);
  // Buffers and multisampled images have no mipmap levels.
  if (Image.Dimensions == Dim::Buffer || Image.IsMultisampled)
    return Call.emit(Op::ImageQuerySize, Result, {Call[0]});
  return Call.emit(Op::ImageQuerySizeLod, Result, {Call[0], Call.word(0)});
}

const ConstantInt *constantBitsOf(const Value *V) {
  if (const auto *Load = dyn_cast<LoadInst>(V))
    if (const auto *Global = dyn_cast<GlobalVariable>(
            Load->getPointerOperand()->stripPointerCasts());
        Global && Global->isConstant() && Global->hasDefinitiveInitializer() &&
        Global->getValueType() == V->getType())
      V = Global->getInitializer();
  return dyn_cast<ConstantInt>(V);
}

} // namespace

Value *lowerSamplerConstant(CallRewriter &Call, const KnownBuiltin &) {
  const ConstantInt *Known = constantBitsOf(Call[0]);
  if (!Known)
    return Call.fail("a sampler must be a constant or a parameter");
  uint64_t Bits = Known->getLimitedValue();
  uint64_t Addressing =
      Bits >> SamplerBits::AddressingShift & SamplerBits::AddressingMask;
  uint64_t Filter = std::max<uint64_t>(Bits >> SamplerBits::FilterShift, 1) - 1;
  if (Addressing > Word(SamplerAddressingMode::RepeatMirrored) ||
      Filter > Word(SamplerFilterMode::Linear))
    return Call.fail(Twine(Bits) + " is not the value of any sampler");
  return Call.emit(
      Op::ConstantSampler, Call.resultType(),
      {Call.word(Addressing), Call.word(Bits & 1), Call.word(Filter)});
}

Value *lowerImageRead(CallRewriter &Call, const KnownBuiltin &Builtin) {
  ImageShape Image = imageOf(Call);
  Type *Result = Call.resultType();
  const TexelKind *Kind = findTexelKind(Builtin.Name.Rest, Result, Image);
  if (!Kind)
    return nullptr;
  Word Mask = extensionOperand(*Kind, Result);
  if (Call.size() > 2U + Image.IsMultisampled)
    return lowerSampledRead(Call, Image, Mask);
  if (!isCoordinate(Call[1], Image, false) ||
      (Image.IsMultisampled &&
       (Call.size() != 3 || !Call[2]->getType()->isIntegerTy(32))))
    return nullptr;

  SmallVector<TypedValue, 4> Operands{Call[0], Call[1]};
  if (Image.IsMultisampled)
    Operands.append({Call.word(Mask | ImageOperands::Sample), Call[2]});
  else if (Mask)
    Operands.push_back(Call.word(Mask));
  return Call.emit(Op::ImageRead, Result, Operands);
}

Value *lowerImageWrite(CallRewriter &Call, const KnownBuiltin &Builtin) {
  ImageShape Image = imageOf(Call);
  bool HasLevel = Call.size() == 4;
  Value *Texel = Call[Call.size() - 1];
  const TexelKind *Kind =
      findTexelKind(Builtin.Name.Rest, Texel->getType(), Image);
  if (!Kind || Image.IsMultisampled || !isCoordinate(Call[1], Image, false) ||
      (HasLevel && !Call[2]->getType()->isIntegerTy(32)))
    return nullptr;

  Word Mask = extensionOperand(*Kind, Texel->getType());
  SmallVector<TypedValue, 5> Operands{Call[0], Call[1], Texel};
  if (HasLevel)
    Operands.append({Call.word(Mask | ImageOperands::Lod), Call[2]});
  else if (Mask)
    Operands.push_back(Call.word(Mask));
  return Call.emit(Op::ImageWrite, Call.resultType(), Operands);
}

Value *lowerImageSize(CallRewriter &Call, const KnownBuiltin &Builtin) {
  IRBuilder<> &B = Call.B;
  ImageShape Image = imageOf(Call);
  unsigned Rank = Image.rank();
  Type *Result = Call.resultType();
  if (Result->isVectorTy()) {
    if (Rank == 1 || lanesOf(Result) != PowerOf2Ceil(Rank))
      return nullptr;
    Value *Sizes = querySize(Call, Image, Result->getScalarType());
    if (Sizes->getType() == Result)
      return Sizes;
    // This drops the layers of an array, or pads three sizes with a zero.
    return B.CreateShuffleVector(Sizes,
                                 Constant::getNullValue(Sizes->getType()),
                                 to_vector(seq<int>(0, lanesOf(Result))));
  }

  bool WantsLayers = Builtin.row().Result.Kind == SlotKind::Size;
  unsigned Lane = StringSwitch<unsigned>(Builtin.row().Name)
                      .EndsWith("width", 0)
                      .EndsWith("height", 1)
                      .EndsWith("depth", 2)
                      .Default(Rank);
  if (WantsLayers ? !Image.IsArrayed : Lane >= Rank)
    return nullptr;
  Value *Sizes = querySize(Call, Image, Result);
  return Sizes->getType()->isVectorTy()
             ? B.CreateExtractElement(Sizes, B.getInt32(Lane))
             : Sizes;
}

Value *lowerImageChannel(CallRewriter &Call, const KnownBuiltin &Builtin) {
  Operation What = Builtin.operation();
  return Call.B.CreateAdd(Call.emit(What, Call.resultType(), {Call[0]}),
                          Call.word(firstChannelValue(What.Opcode)));
}

} // namespace SPIRV
