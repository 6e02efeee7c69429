//===- Images.cpp - Images and samplers -----------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr Word SignOperands =
    ImageOperands::SignExtend | ImageOperands::ZeroExtend;

std::optional<ImageShape> imageOf(const Value *V) {
  if (opaqueOpcodeOf(V->getType()) != Op::TypeImage)
    return std::nullopt;
  return ImageShape::of(V->getType());
}

/// This holds the image operands of an access, and the kind of its texel.
struct TexelAccess {
  const TexelKind *Kind;
  /// The mask lacks its SignExtend, ZeroExtend and Nontemporal bits.
  Word Mask;
  ArrayRef<TypedValue> Parameters;
  bool IsNontemporal;

  /// \p Call may be null.
  CallInst *mark(CallInst *Call) const {
    if (Call && IsNontemporal) {
      LLVMContext &Context = Call->getContext();
      Constant *One = ConstantInt::get(Type::getInt32Ty(Context), 1);
      Call->setMetadata(NontemporalMetadata,
                        MDNode::get(Context, ConstantAsMetadata::get(One)));
    }
    return Call;
  }
  bool is(Word Wanted, size_t Count) const {
    return Mask == Wanted && Parameters.size() == Count;
  }
};

std::optional<TexelAccess> checkAccess(InstructionRaiser &I, unsigned MaskAt,
                                       const Type *Texel,
                                       const ImageShape &Image) {
  std::optional<Word> Mask = MaskAt < I.size() ? I.constant(MaskAt) : 0;
  if (!Mask || !isNumeric(Texel) || !isNumeric(I[1]->getType()) ||
      Texel->getScalarType()->isBFloatTy() ||
      (lanesOf(Texel) != TexelLanes && (Texel->isVectorTy() || !Image.IsDepth)))
    return std::nullopt;
  bool IsUnsigned =
      *Mask & ImageOperands::ZeroExtend && Texel->isIntOrIntVectorTy();
  for (const TexelKind &Kind : TexelKinds)
    if (Kind.IsFloat == Texel->isFPOrFPVectorTy() &&
        Kind.Width == Texel->getScalarSizeInBits() &&
        IsUnsigned == (Kind.Extension == ImageOperands::ZeroExtend))
      return TexelAccess{
          &Kind, *Mask & ~(SignOperands | ImageOperands::Nontemporal),
          ArrayRef(I.Call.Arguments).drop_front(std::min(MaskAt + 1, I.size())),
          bool(*Mask & ImageOperands::Nontemporal)};
  return std::nullopt;
}

/// OpenCL C has four lanes where SPIR-V may have three.
Value *padded(IRBuilderBase &B, Value *V) {
  if (lanesOf(V->getType()) != 3)
    return V;
  return B.CreateShuffleVector(V, Constant::getNullValue(V->getType()),
                               {0, 1, 2, 3});
}

NameParts namedAfter(const TexelAccess &Access) {
  NameParts Parts;
  Parts.Rest = Access.Kind->Suffix;
  return Parts;
}

bool isZero(const Value *V) {
  const auto *Known = dyn_cast<Constant>(V);
  return Known && Known->isZeroValue();
}

/// A depth is a scalar in OpenCL C, and may be a first component in SPIR-V.
Value *readTexel(InstructionRaiser &I, const OpenCLBuiltin &Row,
                 const TexelAccess &Access, const ImageShape &Image,
                 ArrayRef<TypedValue> Arguments) {
  Type *Result = I.resultType();
  Value *Texel = Access.mark(
      I.call(Row, namedAfter(Access), "",
             Image.IsDepth ? Result->getScalarType() : Result, Arguments));
  if (Texel->getType() == Result)
    return Texel;
  return I.B.CreateInsertElement(Constant::getNullValue(Result), Texel,
                                 I.B.getInt32(0));
}

Value *raiseSampledRead(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  CallInst *Pair = asImageWithSampler(I[0], Op::SampledImage);
  std::optional<ImageShape> Image;
  std::optional<TexelAccess> Access;
  Type *Result = I.resultType();
  if (!Pair || !(Image = imageOf(Pair->getArgOperand(0))) ||
      !(Access = checkAccess(I, 2, Result, *Image)) ||
      !(Access->is(ImageOperands::Lod, 1) ||
        Access->is(ImageOperands::Grad, 2)))
    return nullptr;

  SmallVector<TypedValue, 5> Arguments{
      Pair->getArgOperand(0), Pair->getArgOperand(1), padded(I.B, I[1])};
  if (Access->Mask == ImageOperands::Grad || !isZero(Access->Parameters[0].V))
    for (const TypedValue &Parameter : Access->Parameters)
      Arguments.push_back(padded(I.B, Parameter.V));
  return readTexel(I, Row, *Access, *Image, Arguments);
}

/// Returns the width, height and depth at level 0, as far as \p Image has them.
SmallVector<Value *, 4> queryExtents(InstructionRaiser &I,
                                     const ImageShape &Image) {
  Type *Int = I.B.getInt32Ty();
  unsigned Rank = Image.rank();
  if (Rank == 1)
    return {I.call("get_image_width", "", Int, {I[0]})};
  Value *All =
      I.call("get_image_dim", "", withLanes(Int, PowerOf2Ceil(Rank)), {I[0]});
  SmallVector<Value *, 4> Extents;
  for (unsigned Lane = 0; Lane < Rank; ++Lane)
    Extents.push_back(I.B.CreateExtractElement(All, I.B.getInt32(Lane)));
  return Extents;
}

} // namespace

Value *raiseSamplerConstant(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  auto Addressing = I.constant(0), IsNormalized = I.constant(1),
       Filter = I.constant(2);
  if (!Addressing || !IsNormalized || !Filter)
    return nullptr;
  Word Bits = (*Filter + 1) << SamplerBits::FilterShift |
              *Addressing << SamplerBits::AddressingShift | !!*IsNormalized;
  return I.call(Row, {}, "", I.resultType(), {I.B.getInt32(Bits)});
}

Value *raiseImageRead(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  if (I.opcode() == Op::ImageSampleExplicitLod)
    return raiseSampledRead(I, Row);
  std::optional<ImageShape> Image = imageOf(I[0]);
  std::optional<TexelAccess> Access;
  Type *Result = I.resultType();
  if (!Image || !(Access = checkAccess(I, 2, Result, *Image)))
    return nullptr;
  // A read without a sampler takes no level, and reads the first.
  if (Access->Mask & ImageOperands::Lod && !Access->Parameters.empty() &&
      isZero(Access->Parameters.front().V)) {
    Access->Mask &= ~Word(ImageOperands::Lod);
    Access->Parameters = Access->Parameters.drop_front();
  }
  if (!Access->is(0, 0) && !Access->is(ImageOperands::Sample, 1))
    return nullptr;
  SmallVector<TypedValue, 3> Arguments{I[0], padded(I.B, I[1])};
  append_range(Arguments, Access->Parameters);
  return readTexel(I, Row, *Access, *Image, Arguments);
}

Value *raiseImageWrite(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  std::optional<ImageShape> Image = imageOf(I[0]);
  std::optional<TexelAccess> Access;
  Value *Texel = I[2];
  if (!Image || !(Access = checkAccess(I, 3, Texel->getType(), *Image)) ||
      !(Access->is(0, 0) || Access->is(ImageOperands::Lod, 1)))
    return nullptr;
  if (Image->IsDepth && Texel->getType()->isVectorTy())
    Texel = I.B.CreateExtractElement(Texel, I.B.getInt32(0));
  SmallVector<TypedValue, 4> Arguments{I[0], padded(I.B, I[1])};
  append_range(Arguments, Access->Parameters);
  std::string Signature(Arguments.size(), ',');
  if (Access->Kind->Extension == ImageOperands::ZeroExtend)
    Signature += 'u';
  Arguments.push_back(Texel);
  return Access->mark(
      I.call(Row, namedAfter(*Access), Signature, I.resultType(), Arguments));
}

Value *raiseImageSize(InstructionRaiser &I, const OpenCLBuiltin &) {
  IRBuilderBase &B = I.B;
  std::optional<ImageShape> Image = imageOf(I[0]);
  Type *Result = I.resultType();
  bool HasLevel = I.size() > 1 && !isZero(I[1]);
  if (!Image || !Result->isIntOrIntVectorTy() ||
      lanesOf(Result) != Image->rank() + Image->IsArrayed ||
      (HasLevel && !I[1]->getType()->isIntegerTy()))
    return nullptr;

  SmallVector<Value *, 4> Sizes = queryExtents(I, *Image);
  if (HasLevel)
    for (Value *&Size : Sizes) {
      Size = B.CreateLShr(Size, B.CreateZExtOrTrunc(I[1], Size->getType()));
      Size = B.CreateSelect(B.CreateIsNull(Size), B.getInt32(1), Size);
    }
  if (Image->IsArrayed)
    Sizes.push_back(I.call("get_image_array_size", "", I.sizeType(), {I[0]}));
  if (!Result->isVectorTy())
    return B.CreateZExtOrTrunc(Sizes[0], Result);
  Value *All = PoisonValue::get(Result);
  for (auto [Lane, Size] : enumerate(Sizes))
    All = B.CreateInsertElement(
        All, B.CreateZExtOrTrunc(Size, Result->getScalarType()),
        B.getInt32(Lane));
  return All;
}

Value *raiseImageChannel(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  if (!imageOf(I[0]) || !I.resultType()->isIntegerTy(32))
    return nullptr;
  return I.B.CreateSub(I.call(Row.Name, "", I.resultType(), {I[0]}),
                       I.B.getInt32(firstChannelValue(I.opcode())));
}

} // namespace SPIRV
