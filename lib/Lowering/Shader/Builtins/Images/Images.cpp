//===- Images.cpp - Reads, writes and queries of images, for Vulkan -------===//

#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Builtins/Images/Descriptors.h"
#include "Lowering/Shader/Builtins/Images/ImageCall.h"
#include "Lowering/Shader/Builtins/Images/Origins.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Mapping/OpenCL/BuiltinTable.h"
#include "Mapping/OpenCL/BuiltinTypes.h"
#include "Mapping/OpenCL/Texels.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// These are bits of a sampler_t.
constexpr Word Normalized = 1, Linear = (Word(SamplerFilterMode::Linear) + 1)
                                        << SamplerBits::FilterShift;

bool repeats(Word Mask) {
  return (Mask >> SamplerBits::AddressingShift & SamplerBits::AddressingMask) >=
         Word(SamplerAddressingMode::Repeat);
}

Value *laneOf(IRBuilderBase &B, Value *V, unsigned Lane) {
  return V->getType()->isVectorTy()
             ? B.CreateExtractElement(V, B.getInt32(Lane))
             : V;
}

/// Drops the last lanes of \p V, or adds zeros.
Value *resize(IRBuilderBase &B, Value *V, unsigned Lanes) {
  unsigned Given = lanesOf(V->getType());
  if (Given == Lanes)
    return V;
  if (Lanes == 1)
    return laneOf(B, V, 0);
  if (Given == 1)
    return B.CreateInsertElement(
        Constant::getNullValue(withLanes(V->getType(), Lanes)), V,
        B.getInt32(0));
  SmallVector<int> Mask;
  for (unsigned Lane : seq(Lanes))
    Mask.push_back(int(std::min(Lane, Given)));
  return B.CreateShuffleVector(V, Constant::getNullValue(V->getType()), Mask);
}

/// Vulkan's texels have four lanes of 32 bits, and OpenCL's may be a depth or
/// halves.
Value *convertTexel(IRBuilderBase &B, Value *Texel, Type *Ty, Word Sign) {
  Texel = resize(B, Texel, lanesOf(Ty));
  return Sign ? B.CreateIntCast(Texel, Ty, Sign == ImageOperands::SignExtend)
              : B.CreateFPCast(Texel, Ty);
}

/// This holds what all uses together tell of an argument.
struct ArgumentFacts {
  /// A query of an image uses the variable of an access, if there is one.
  Type *Sampled = nullptr;
  bool HasLevels = false;
  /// The host binds a normalized twin of this sampler, and gives its mask.
  bool HasTwin = false;
};

class KernelImages {
public:
  KernelImages(Function &Kernel, Descriptors &Variables, StepContext Context)
      : Trace(Kernel, Context), Variables(Variables), Context(Context) {}

  void run() {
    for (CallInst *Call : Trace.uses())
      if (std::optional<ImageCall> Taken = ImageCall::take(*Call, Context))
        add(*Taken);
    if (Context.Report.hasErrors())
      return;
    findTwins();
    for (const Site &Use : reverse(Sites)) {
      BuiltinBuilder B(Use.What.Call, Context);
      replace(*Use.What.Call, Use.Images.branch(B, [&](const Origin &Image) {
        return lower(B, Use, *Image.Parameter);
      }));
    }
    Trace.erase();
  }

private:
  struct Site {
    /// Its operands are values that lowering the other sites may replace, so
    /// those that come later in the code are lowered first.
    ImageCall What;
    Candidates Images, Samplers;
  };

  void add(const ImageCall &What) {
    Value *Resource = What.Call->getArgOperand(0);
    Site Use{What, Trace.imagesOf(Resource), Trace.samplersOf(Resource)};
    if (Use.Images.Origins.empty() ||
        (What.isSampled() && Use.Samplers.Origins.empty())) {
      refuseFeature(Context, *What.Call,
                    "an image or a sampler that is neither an argument of the "
                    "kernel nor a literal");
      return;
    }
    for (const Origin &Image : Use.Images.Origins) {
      ArgumentFacts &Known = Facts[Image.Parameter];
      Known.HasLevels |= What.usesLevels();
      if (!Known.Sampled)
        Known.Sampled = What.Sampled;
    }
    Sites.push_back(std::move(Use));
  }

  /// Only these may have an unnormalized sampler (Vulkan, VkSamplerCreateInfo).
  bool isPlain(const ImageShape &Shape, Argument &Image) const {
    return Shape.Dimensions != Dim::Dim3D && !Shape.IsArrayed &&
           !Facts.lookup(&Image).HasLevels;
  }

  void findTwins() {
    for (const Site &Use : Sites)
      if (Use.What.isSampled() &&
          !all_of(Use.Images.Origins, [&](const Origin &Image) {
            return isPlain(Use.What.Shape, *Image.Parameter);
          }))
        for (const Origin &Sampler : Use.Samplers.Origins)
          if (Sampler.Parameter)
            Facts[Sampler.Parameter].HasTwin = true;
  }

  Value *lower(BuiltinBuilder &B, const Site &Use, Argument &Image) {
    const ImageCall &What = Use.What;
    Type *Result = What.Call->getType();
    if (!What.Sampled)
      return B.CreateZExtOrTrunc(query(B, What, Image), Result);
    if (What.Texel)
      return write(B, What, Image);
    Value *Texel =
        What.isSampled()
            ? Use.Samplers.branch(B,
                                  [&](const Origin &Sampler) {
                                    return sample(B, What, Image, Sampler);
                                  })
            : read(B, What, Image);
    return convertTexel(B, Texel, Result, What.Sign);
  }

  Value *load(BuiltinBuilder &B, const ImageCall &What, Argument &Image) {
    Type *Sampled = What.Sampled ? What.Sampled : Facts.lookup(&Image).Sampled;
    return Variables.loadImage(B, Image, Sampled ? Sampled : B.getFloatTy());
  }

  Value *sizeOf(BuiltinBuilder &B, const ImageCall &What, Argument &Image,
                Value *Level) {
    Type *Sizes = withLanes(B.getInt32Ty(), What.axes());
    Value *Loaded = load(B, What, Image);
    if (!What.canHaveLevels())
      return B.call(Op::ImageQuerySize, Sizes, Loaded);
    return B.call(Op::ImageQuerySizeLod, Sizes,
                  {Loaded, Level ? B.CreateZExtOrTrunc(Level, B.getInt32Ty())
                                 : B.getInt32(0)});
  }

  Value *query(BuiltinBuilder &B, const ImageCall &What, Argument &Image) {
    if (What.Opcode == Op::ImageQuerySize)
      return sizeOf(B, What, Image, What.Level);
    if (What.Opcode != Op::ImageQueryOrder &&
        What.Opcode != Op::ImageQueryFormat)
      return B.call(What.Opcode, B.getInt32Ty(), load(B, What, Image));
    Value *InOpenCL = readArgumentProperty(
        B,
        What.Opcode == Op::ImageQueryOrder
            ? ReflectionOp::ImageArgumentInfoChannelOrderPushConstant
            : ReflectionOp::ImageArgumentInfoChannelDataTypePushConstant,
        Image.getArgNo());
    return B.CreateSub(InOpenCL, B.word(firstChannelValue(What.Opcode)));
  }

  Value *write(BuiltinBuilder &B, const ImageCall &What, Argument &Image) {
    Value *Place = resize(B, What.Coordinate, What.axes());
    Value *Texel = convertTexel(B, What.Texel,
                                withLanes(What.Sampled, TexelLanes), What.Sign);
    SmallVector<Value *> Operands{load(B, What, Image), Place, Texel};
    if (What.Sign)
      Operands.push_back(B.word(What.Sign));
    return B.call(Op::ImageWrite, B.getVoidTy(), Operands);
  }

  Value *read(BuiltinBuilder &B, const ImageCall &What, Argument &Image) {
    Value *Place = resize(B, What.Coordinate, What.axes());
    SmallVector<Value *> Operands{load(B, What, Image), Place};
    if (What.Sample)
      Operands.append({B.word(What.Sign | ImageOperands::Sample), What.Sample});
    else if (What.canHaveLevels())
      Operands.append({B.word(What.Sign | ImageOperands::Lod),
                       What.Level ? What.Level : B.getInt32(0)});
    else if (What.Sign)
      Operands.push_back(B.word(What.Sign));
    return B.call(What.isReadOnly() ? Op::ImageFetch : Op::ImageRead,
                  withLanes(What.Sampled, TexelLanes), Operands);
  }

  /// Returns the coordinates that give a normalized twin the texels which a
  /// sampler with \p Mask finds at \p Place.
  Value *normalize(BuiltinBuilder &B, const ImageCall &What, Argument &Image,
                   Value *Place, Value *Mask) {
    auto Has = [&](Word Bit) {
      return B.CreateIsNotNull(B.CreateAnd(Mask, Bit));
    };
    Type *Ty = Place->getType();
    // Rounding must not carry a place on the edge of a texel into the next.
    Value *Centre =
        B.CreateFAdd(B.CreateUnaryIntrinsic(Intrinsic::floor, Place),
                     ConstantFP::get(Ty, 0.5));
    Value *InTexels = B.CreateSelect(Has(Linear), Place, Centre);
    Value *Size = resize(B, sizeOf(B, What, Image, nullptr), lanesOf(Ty));
    Value *Scaled = B.CreateFDiv(InTexels, B.CreateUIToFP(Size, Ty));
    return B.CreateSelect(Has(Normalized), Place, Scaled);
  }

  /// A fetch has no addressing mode, so integers name the centre of a texel.
  /// \p Mask is null unless the sampler is replaced by its twin.
  Value *placeToSample(BuiltinBuilder &B, const ImageCall &What,
                       Argument &Image, Value *Mask) {
    unsigned Rank = What.Shape.rank();
    bool IsExact = What.Coordinate->getType()->isIntOrIntVectorTy();
    Value *Place = resize(B, What.Coordinate, Rank);
    if (IsExact) {
      Type *Ty = withLanes(B.getFloatTy(), Rank);
      Place = B.CreateFAdd(B.CreateSIToFP(Place, Ty), ConstantFP::get(Ty, 0.5));
    }
    if (Mask)
      Place = normalize(B, What, Image, Place, Mask);
    if (!What.Shape.IsArrayed)
      return Place;
    // OpenCL rounds a layer to even, and Vulkan may round it up.
    Value *Layer = laneOf(B, What.Coordinate, Rank);
    Layer = IsExact ? B.CreateSIToFP(Layer, B.getFloatTy())
                    : B.CreateUnaryIntrinsic(Intrinsic::roundeven, Layer);
    return B.CreateInsertElement(resize(B, Place, Rank + 1), Layer,
                                 B.getInt32(Rank));
  }

  Value *sample(BuiltinBuilder &B, const ImageCall &What, Argument &Image,
                const Origin &Sampler) {
    Value *Mask = nullptr;
    if (Facts.lookup(Sampler.Parameter).HasTwin)
      Mask = readArgumentProperty(
          B, ReflectionOp::NormalizedSamplerMaskPushConstant,
          Sampler.Parameter->getArgNo());
    else if (!Sampler.Parameter && !(Sampler.Mask & Normalized) &&
             (!isPlain(What.Shape, Image) || repeats(Sampler.Mask)))
      Mask = B.word(Sampler.Mask);
    Value *Place = placeToSample(B, What, Image, Mask);

    Value *Loaded = load(B, What, Image);
    Value *Filter =
        Sampler.Parameter
            ? Variables.loadSampler(B, *Sampler.Parameter)
            : Variables.loadLiteral(B, Sampler.Mask | (Mask ? Normalized : 0));
    Type *Pair = rewrapImage(*cast<TargetExtType>(Loaded->getType()),
                             Op::TypeSampledImage);
    SmallVector<Value *> Operands{
        B.call(Op::SampledImage, Pair, {Loaded, Filter}), Place};
    if (What.Gradients.empty())
      Operands.append(
          {B.word(What.Sign | ImageOperands::Lod),
           What.Level ? What.Level : ConstantFP::get(B.getFloatTy(), 0)});
    else
      Operands.append({B.word(What.Sign | ImageOperands::Grad),
                       What.Gradients[0], What.Gradients[1]});
    return B.call(Op::ImageSampleExplicitLod,
                  withLanes(What.Sampled, TexelLanes), Operands);
  }

  OriginTrace Trace;
  Descriptors &Variables;
  StepContext Context;
  std::vector<Site> Sites;
  DenseMap<const Argument *, ArgumentFacts> Facts;
};

} // namespace

void lowerImages(Module &M, StepContext Context) {
  Descriptors Variables(M);
  for (Function &F : M)
    if (isKernel(F) && !F.isDeclaration())
      KernelImages(F, Variables, Context).run();
  Variables.bindArguments();
}

} // namespace SPIRV
