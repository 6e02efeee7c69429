//===- Images.cpp - Reading, writing and measuring images -----------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Types.h"

using namespace llvm;

namespace SPIRV {

Value *pairHandles(ReaderState &R, Value *Image, Value *Sampler) {
  if (isa<Constant>(Image) && isa<Constant>(Sampler))
    return ConstantVector::get(
        {cast<Constant>(Image), cast<Constant>(Sampler)});
  Value *Half = R.B.CreateInsertElement(
      PoisonValue::get(FixedVectorType::get(Image->getType(), 2)), Image,
      uint64_t(Part::Object));
  return R.B.CreateInsertElement(Half, Sampler, uint64_t(Part::Companion));
}

static Value *laneOf(IRBuilderBase &B, Value *V, unsigned At) {
  if (!V->getType()->isVectorTy())
    return V;
  if (auto *Known = dyn_cast<Constant>(V))
    if (Constant *Lane = Known->getAggregateElement(At))
      return Lane;
  return B.CreateExtractElement(V, B.getInt32(At));
}

static ValueOrError joinOrSplit(ReaderState &R, const ResolvedInst &I) {
  auto Is = [&](size_t At, Op Type) {
    return R.In.find(R.In.typeOf(I.Source.operand(At)))->opcode() == Type;
  };
  if (I.opcode() == Op::Image && Is(0, Op::TypeSampledImage))
    return laneOf(R.B, I[0], unsigned(Part::Object));
  if (I.opcode() == Op::SampledImage && Is(0, Op::TypeImage) &&
      Is(1, Op::TypeSampler))
    return pairHandles(R, I[0], I[1]);
  return invalid("the operands are not the images or samplers that the opcode "
                 "takes");
}

ValueOrError readImagePair(ReaderState &R, const Inst &I) {
  return readResolved(R, I, joinOrSplit);
}

namespace {

unsigned lanesIn(const Type *Ty) {
  return Ty->isVectorTy() ? countMembers(Ty) : 1;
}

Type *withLanes(Type *Scalar, unsigned Lanes) {
  return Lanes == 1 ? Scalar : FixedVectorType::get(Scalar, Lanes);
}

bool isZero(const Value *V) {
  return !V || (isa<Constant>(V) && cast<Constant>(V)->isZeroValue());
}

class ImageReader {
public:
  ImageReader(ShaderState &S, const Inst &I) : S(S), R(S.R), B(R.B), I(I) {}

  ValueOrError run();

private:
  using Emitter = function_ref<ValueOrError(Value *)>;

  bool isWrite() const { return I.opcode() == Op::ImageWrite; }
  bool isQuery() const {
    return is_contained(
        {Op::ImageQuerySize, Op::ImageQuerySizeLod, Op::ImageQueryLevels},
        I.opcode());
  }
  unsigned rank() const {
    return Declared->dim() == Dim::Dim3D   ? 3
           : Declared->dim() == Dim::Dim2D ? 2
                                           : 1;
  }
  unsigned coordinates() const { return rank() + Declared->isArrayed(); }

  Value *resize(Value *V, unsigned Lanes, Constant *Filler = nullptr);
  Value *convert(Value *V, Type *Scalar, bool IsSigned = true);
  ValueOrError take(Id Operand, bool IsFloat, unsigned Lanes);
  Error readImageOperands(ArrayRef<Word> Rest);
  Error readAccess();
  ValueOrError forEachChoice(Part Which, Type *Result, Emitter Emit);
  Value *sizeOf(Value *Image, Value *Level);
  Value *inverseScaleOf(Value *Image, Value *Level);
  Value *sampledLevelOf(Value *Image);
  Value *emitAccess(Op Opcode, ArrayRef<Value *> Leading, Word Mask,
                    ArrayRef<Value *> Parameters);
  Value *sample(Value *Image, Value *Sampler, Value *At, Value *Level);
  Value *fetchFromLevel(Value *Image);
  ValueOrError access(Value *Image);

  ShaderState &S;
  ReaderState &R;
  IRBuilderBase &B;
  const Inst &I;
  const OpTypeImage *Declared = nullptr;
  Value *Handles = nullptr;
  /// A kernel's texel has four lanes of 32 bits.
  Type *TexelType = nullptr;
  bool IsUnsigned = false;
  Value *Coordinate = nullptr, *Texel = nullptr;
  Value *Lod = nullptr, *Offset = nullptr;
  SmallVector<Value *, 2> Gradients;
};

/// Cuts \p V to \p Lanes, or fills it up with \p Filler or zero.
Value *ImageReader::resize(Value *V, unsigned Lanes, Constant *Filler) {
  unsigned Given = lanesIn(V->getType());
  if (Lanes == 1)
    return laneOf(B, V, 0);
  if (Given == Lanes && V->getType()->isVectorTy())
    return V;
  if (!Filler)
    Filler = Constant::getNullValue(V->getType()->getScalarType());
  auto Fill = [&](unsigned Count) {
    return ConstantVector::getSplat(ElementCount::getFixed(Count), Filler);
  };
  if (!V->getType()->isVectorTy())
    return B.CreateInsertElement(Fill(Lanes), V, B.getInt32(0));
  SmallVector<int, TexelLanes> Mask;
  for (unsigned At = 0; At < Lanes; ++At)
    Mask.push_back(int(std::min(At, Given)));
  return B.CreateShuffleVector(V, Fill(Given), Mask);
}

Value *ImageReader::convert(Value *V, Type *Scalar, bool IsSigned) {
  Type *Ty = V->getType()->getWithNewType(Scalar);
  if (Scalar->isIntegerTy())
    return B.CreateIntCast(V, Ty, IsSigned);
  return V->getType()->isIntOrIntVectorTy() ? B.CreateSIToFP(V, Ty)
                                            : B.CreateFPCast(V, Ty);
}

/// Returns the first \p Lanes of \p Operand, as floats or integers of 32 bits.
ValueOrError ImageReader::take(Id Operand, bool IsFloat, unsigned Lanes) {
  ValueOrError V = R.value(Operand);
  if (!V)
    return V;
  Type *Ty = (*V)->getType();
  if (!(IsFloat ? Ty->isFPOrFPVectorTy() : Ty->isIntOrIntVectorTy()) ||
      lanesIn(Ty) < Lanes)
    return invalid("id " + Twine(Operand) + " must have " + Twine(Lanes) +
                   (IsFloat ? " floats" : " integers"));
  return convert(resize(*V, Lanes), IsFloat ? B.getFloatTy() : B.getInt32Ty());
}

Error ImageReader::readImageOperands(ArrayRef<Word> Rest) {
  MaskOperand Mask = MaskOperand::take(OperandKind::ImageOperands, Rest);
  bool Samples = usesSampler(I.opcode());
  for (Word Bits = Mask.bits(); Bits; Bits &= Bits - 1) {
    Word Bit = Bits & -Bits;
    SmallVector<Word, 2> Parameters = Mask.parametersOf(Bit);
    switch (Bit) {
    case ImageOperands::Lod:
      if (Error E = take(Parameters[0], Samples, 1).moveInto(Lod))
        return E;
      break;
    case ImageOperands::Grad:
      for (Id Gradient : Parameters)
        if (Error E = take(Gradient, /*IsFloat=*/true, rank())
                          .moveInto(Gradients.emplace_back()))
          return E;
      break;
    case ImageOperands::ConstOffset:
    case ImageOperands::Offset:
      if (Error E =
              take(Parameters[0], /*IsFloat=*/false, rank()).moveInto(Offset))
        return E;
      break;
    case ImageOperands::SignExtend:
    case ImageOperands::ZeroExtend:
      IsUnsigned = Bit == ImageOperands::ZeroExtend;
      break;
    // The fences around an access do the work of these.
    case ImageOperands::MakeTexelAvailable:
    case ImageOperands::MakeTexelVisible:
    case ImageOperands::NonPrivateTexel:
    case ImageOperands::VolatileTexel:
    case ImageOperands::Nontemporal:
      break;
    default:
      return inexpressible("the image operand " +
                           describeToken(OperandKind::ImageOperands, Bit));
    }
  }
  if (Samples ? (Lod != nullptr) == !Gradients.empty() : !Gradients.empty())
    return invalid("a sample takes either Lod or Grad, and nothing else takes "
                   "Grad");
  return Error::success();
}

Error ImageReader::readAccess() {
  const auto *Integer = R.In.find<OpTypeInt>(Declared->sampledType());
  IsUnsigned = Integer && !Integer->operand(1);
  TexelType = withLanes(Integer ? B.getInt32Ty() : B.getFloatTy(), TexelLanes);
  bool IsProjective = I.opcode() == Op::ImageSampleProjExplicitLod;
  if (Error E = take(I.operand(1), usesSampler(I.opcode()),
                     coordinates() + IsProjective)
                    .moveInto(Coordinate))
    return E;
  if (Error E = readImageOperands(I.operandsFrom(isWrite() ? 3 : 2)))
    return E;
  if (isWrite())
    if (Error E = R.value(I.operand(2)).moveInto(Texel))
      return E;
  Type *Given = isWrite() ? Texel->getType() : R.findType(I.type());
  if (!(Integer ? Given->isIntOrIntVectorTy() : Given->isFPOrFPVectorTy()) ||
      lanesIn(Given) > TexelLanes ||
      (Given->isVectorTy() && lanesIn(Given) == 1))
    return invalid(
        "the texel must have up to four numbers of the image's kind");
  IsUnsigned &= Integer != nullptr;
  if (isWrite())
    Texel = resize(convert(Texel, TexelType->getScalarType(), !IsUnsigned),
                   TexelLanes);

  if (IsProjective) {
    Value *Divisor = laneOf(B, Coordinate, coordinates());
    if (coordinates() > 1)
      Divisor = B.CreateVectorSplat(coordinates(), Divisor);
    Coordinate = B.CreateFDiv(resize(Coordinate, coordinates()), Divisor);
  }
  if (isZero(Offset))
    Offset = nullptr;
  else if (!usesSampler(I.opcode()))
    Coordinate = B.CreateAdd(
        Coordinate, resize(std::exchange(Offset, nullptr), coordinates()));
  // Between two levels, an offset is two different distances.
  const auto *Level = dyn_cast_if_present<ConstantFP>(Lod);
  if (Offset && !isa_and_present<SIToFPInst, UIToFPInst>(Lod) &&
      !(Level && Level->getValueAPF().isInteger()))
    return inexpressible("an offset in texels at a level of detail that may "
                         "not be whole");
  return Error::success();
}

/// Emits code for each image or sampler that the handle may be, and a switch if
/// there are several. The code returns null if \p Result is void.
ValueOrError ImageReader::forEachChoice(Part Which, Type *Result,
                                        Emitter Emit) {
  SmallVector<const Resource *, 1> Suitable;
  for (const Resource *Next : S.Resources.candidatesFor(I.operand(0), Which)) {
    bool Suits = Next->HasSampler;
    if (Which == Part::Object)
      Suits = Next->Image && Next->Image->dim() == Declared->dim() &&
              Next->Image->isArrayed() == Declared->isArrayed() &&
              (isQuery() ||
               (isWrite() ? Next->IsWritten
                          : Next->access() != AccessQualifier::WriteOnly));
    if (Suits)
      Suitable.push_back(Next);
  }
  Value *Handle = laneOf(B, Handles, unsigned(Which));
  Expected<SmallVector<Choice, 1>> Choices = listChoices(R, Suitable, Handle);
  if (!Choices)
    return Choices.takeError();
  auto EmitFor = [&](Choice Next) -> ValueOrError {
    ValueOrError Own = S.current(Next.Of->implicit(Next.Element, Which));
    return Own ? Emit(*Own) : std::move(Own);
  };
  if (Choices->size() == 1)
    return EmitFor(Choices->front());

  Function *F = B.GetInsertBlock()->getParent();
  BasicBlock *After = BasicBlock::Create(R.Context, "descriptor.end", F);
  SwitchInst *Switch = B.CreateSwitch(Handle, After, Choices->size());
  B.SetInsertPoint(After);
  PHINode *Merged =
      Result->isVoidTy() ? nullptr : B.CreatePHI(Result, Choices->size());
  for (Choice Next : *Choices) {
    B.SetInsertPoint(BasicBlock::Create(R.Context, "descriptor", F, After));
    if (Switch->getDefaultDest() == After)
      Switch->setDefaultDest(B.GetInsertBlock());
    else
      Switch->addCase(B.getInt32(Next.handle()), B.GetInsertBlock());
    BasicBlock &Case = *B.GetInsertBlock();
    ValueOrError Made = EmitFor(Next);
    if (!Made)
      return Made;
    // The optimizer would merge the cases into a choice between images.
    for (Instruction &Emitted : Case)
      if (auto *Call = dyn_cast<CallInst>(&Emitted))
        Call->setCannotMerge();
    if (Merged)
      Merged->addIncoming(*Made, B.GetInsertBlock());
    B.CreateBr(After);
  }
  B.SetInsertPoint(After);
  return Merged;
}

/// Returns the extents at \p Level, and then any number of layers.
Value *ImageReader::sizeOf(Value *Image, Value *Level) {
  Type *Ty = withLanes(B.getInt32Ty(), coordinates());
  Value *Size =
      Declared->dim() == Dim::Buffer
          ? emitOperation(R, {Op::ImageQuerySize, Ty, {Image}})
          : emitOperation(R,
                          {Op::ImageQuerySizeLod, Ty, {Image, B.getInt32(0)}});
  if (isZero(Level))
    return Size;
  // Each level halves the extents, and needs no support from the device.
  Value *Shifts = rank() == 1 ? Level : B.CreateVectorSplat(rank(), Level);
  Value *Halved = B.CreateLShr(Size, resize(Shifts, coordinates()));
  return B.CreateBinaryIntrinsic(Intrinsic::umax, Halved,
                                 ConstantInt::get(Ty, 1));
}

/// Returns what a distance in texels is divided by to normalize it. A layer is
/// never normalized.
Value *ImageReader::inverseScaleOf(Value *Image, Value *Level) {
  Value *Extents = resize(sizeOf(Image, Level), rank());
  return resize(convert(Extents, B.getFloatTy()), coordinates(),
                ConstantFP::get(B.getFloatTy(), 1.0));
}

/// A level of detail that the image lacks means the nearest one that it has.
Value *ImageReader::sampledLevelOf(Value *Image) {
  Value *Levels =
      emitOperation(R, {Op::ImageQueryLevels, B.getInt32Ty(), {Image}});
  Value *Last = convert(B.CreateSub(Levels, B.getInt32(1)), B.getFloatTy());
  Value *Level = B.CreateMaxNum(B.CreateMinNum(Lod, Last),
                                ConstantFP::getZero(B.getFloatTy()));
  return B.CreateFPToUI(Level, B.getInt32Ty());
}

Value *ImageReader::emitAccess(Op Opcode, ArrayRef<Value *> Leading, Word Mask,
                               ArrayRef<Value *> Parameters) {
  OperationCall Call{Opcode,
                     isWrite() ? B.getVoidTy() : TexelType,
                     {Leading.begin(), Leading.end()}};
  // OpenCL has four coordinates where a shader has three.
  auto Pad = [&](Value *V) {
    return lanesIn(V->getType()) == 3 ? resize(V, TexelLanes) : V;
  };
  Call.Arguments[1] = Pad(Leading[1]);
  if (IsUnsigned)
    Mask |= ImageOperands::ZeroExtend;
  if (Mask)
    Call.Arguments.push_back(B.getInt32(Mask));
  append_range(Call.Arguments, map_range(Parameters, Pad));
  return emitOperation(R, Call);
}

Value *ImageReader::sample(Value *Image, Value *Sampler, Value *At,
                           Value *Level) {
  Type *Pair =
      rewrapImage(*cast<TargetExtType>(Image->getType()), Op::TypeSampledImage);
  Value *Both = emitOperation(R, {Op::SampledImage, Pair, {Image, Sampler}});
  return emitAccess(Op::ImageSampleExplicitLod, {Both, At},
                    Level ? ImageOperands::Lod : ImageOperands::Grad,
                    Level ? ArrayRef(Level) : ArrayRef(Gradients));
}

/// OpenCL reaches the other levels only through a sampler, with normalized
/// coordinates (cl_khr_mipmap_image).
Value *ImageReader::fetchFromLevel(Value *Image) {
  Value *Half = ConstantFP::get(withLanes(B.getFloatTy(), rank()), 0.5);
  Value *Corner = convert(Coordinate, B.getFloatTy());
  Value *Centre = B.CreateFAdd(Corner, resize(Half, coordinates()));
  Value *At = B.CreateFDiv(Centre, inverseScaleOf(Image, Lod));
  constexpr Word NormalizedAndNearest = 1 | 1 << SamplerBits::FilterShift;
  Value *Nearest = emitLiteralSampler(R, NormalizedAndNearest);
  return sample(Image, Nearest, At, convert(Lod, B.getFloatTy()));
}

ValueOrError ImageReader::access(Value *Image) {
  if (usesSampler(I.opcode())) {
    Value *At = Coordinate;
    if (Offset) {
      Value *Level = isZero(Lod) ? nullptr : sampledLevelOf(Image);
      Value *Texels = resize(convert(Offset, B.getFloatTy()), coordinates());
      At = B.CreateFAdd(At, B.CreateFDiv(Texels, inverseScaleOf(Image, Level)));
    }
    return forEachChoice(Part::Companion, TexelType, [&](Value *Sampler) {
      return sample(Image, Sampler, At, Lod);
    });
  }
  AccessQualifier Allowed = ImageShape::of(Image->getType())->Access;
  if (!isZero(Lod) && (isWrite() || Allowed != AccessQualifier::ReadOnly))
    return inexpressible("a level of detail of a storage image");
  if (!isWrite())
    return isZero(Lod) ? emitAccess(Op::ImageRead, {Image, Coordinate}, 0, {})
                       : fetchFromLevel(Image);

  emitAccess(Op::ImageWrite, {Image, Coordinate, Texel}, 0, {});
  // A work-item sees its own write only after a fence (OpenCL C, "Fences").
  if (Allowed == AccessQualifier::ReadWrite)
    emitOperation(R, {Op::MemoryBarrier,
                      B.getVoidTy(),
                      {B.getInt32(Word(Scope::Invocation)),
                       B.getInt32(MemorySemantics::AcquireRelease |
                                  MemorySemantics::ImageMemory)}});
  return nullptr;
}

ValueOrError ImageReader::run() {
  Id Type = R.In.typeOf(I.operand(0));
  const auto *Pair = R.In.find<OpTypeSampledImage>(Type);
  Declared = R.In.find<OpTypeImage>(Pair ? Pair->image() : Type);
  if (!Declared || (usesSampler(I.opcode()) && !Pair))
    return invalid("the first operand must be an image, and have a sampler if "
                   "it is sampled");
  if (Error E = checkImageType(R.In, *Declared))
    return E;
  if (Error E = R.value(I.operand(0)).moveInto(Handles))
    return E;
  Expected<llvm::Type *> Result = resultTypeOf(R, I);
  if (!Result)
    return Result.takeError();

  if (isQuery()) {
    bool CountsLevels = I.opcode() == Op::ImageQueryLevels;
    llvm::Type *Ty =
        withLanes(B.getInt32Ty(), CountsLevels ? 1 : coordinates());
    if (!(*Result)->isIntOrIntVectorTy())
      return invalid("the result must be integers");
    if (I.opcode() == Op::ImageQuerySizeLod)
      if (Error E = take(I.operand(1), /*IsFloat=*/false, 1).moveInto(Lod))
        return E;
    ValueOrError Size = forEachChoice(Part::Object, Ty, [&](Value *Image) {
      return CountsLevels ? emitOperation(R, {I.opcode(), Ty, {Image}})
                          : sizeOf(Image, Lod);
    });
    return Size ? convert(*Size, (*Result)->getScalarType()) : std::move(Size);
  }

  if (Error E = readAccess())
    return E;
  ValueOrError Made =
      forEachChoice(Part::Object, isWrite() ? *Result : TexelType,
                    [&](Value *Image) { return access(Image); });
  if (!Made || isWrite())
    return Made;
  return convert(resize(*Made, lanesIn(*Result)), (*Result)->getScalarType(),
                 !IsUnsigned);
}

} // namespace

ValueOrError readImageOperation(ReaderState &R, const Inst &I) {
  return ImageReader(ShaderState::of(R), I).run();
}

} // namespace SPIRV
