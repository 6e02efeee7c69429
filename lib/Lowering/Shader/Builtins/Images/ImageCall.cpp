//===- ImageCall.cpp - The operands of an operation on an image -----------===//

#include "Lowering/Shader/Builtins/Images/ImageCall.h"

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpenCL/BuiltinTypes.h"
#include "Mapping/OpenCL/Texels.h"

using namespace llvm;

namespace SPIRV {

static constexpr Word Signs =
    ImageOperands::SignExtend | ImageOperands::ZeroExtend;

static bool isAccess(Op Opcode) {
  return is_contained({Op::ImageSampleExplicitLod, Op::ImageFetch,
                       Op::ImageRead, Op::ImageWrite},
                      Opcode);
}

static bool isQuery(Op Opcode) {
  return is_contained({Op::ImageQuerySize, Op::ImageQuerySizeLod,
                       Op::ImageQueryLevels, Op::ImageQuerySamples,
                       Op::ImageQueryOrder, Op::ImageQueryFormat},
                      Opcode);
}

static Value *takeFirst(ArrayRef<Use> &Operands) {
  return Operands.empty()
             ? nullptr
             : std::exchange(Operands, Operands.drop_front()).front().get();
}

/// Returns false unless \p Rest is a mask of known bits, and their operands.
static bool takeImageOperands(ImageCall &Taken, ArrayRef<Use> Rest) {
  if (Rest.empty())
    return true;
  constexpr Word Known = Signs | ImageOperands::Lod | ImageOperands::Grad |
                         ImageOperands::Sample | ImageOperands::Nontemporal;
  Word Mask = enumerantIn<Word>(takeFirst(Rest)).value_or(UINT32_MAX);
  size_t Count = bool(Mask & ImageOperands::Lod) +
                 2 * bool(Mask & ImageOperands::Grad) +
                 bool(Mask & ImageOperands::Sample);
  if (Mask & ~Known || Rest.size() != Count || (Mask & Signs) == Signs)
    return false;
  Taken.Sign = Mask & Signs;
  if (Mask & ImageOperands::Lod)
    Taken.Level = takeFirst(Rest);
  if (Mask & ImageOperands::Grad)
    Taken.Gradients = {takeFirst(Rest), takeFirst(Rest)};
  Taken.Sample = takeFirst(Rest);
  return true;
}

/// Finds the sampled type and the sign. Returns false if there are none.
static bool takeTexelType(ImageCall &Taken, const OperationInst &Typed) {
  constexpr unsigned TexelAt = 2;
  Type *Ty = Taken.Texel ? Taken.Texel->getType() : Taken.Call->getType();
  if (!isNumeric(Ty) || lanesOf(Ty) > TexelLanes ||
      Ty->getScalarSizeInBits() > 32 ||
      (Taken.Texel && !Taken.Call->getType()->isVoidTy()))
    return false;
  if (Ty->isFPOrFPVectorTy()) {
    Taken.Sampled = Type::getFloatTy(Ty->getContext());
    Taken.Sign = 0;
    return true;
  }
  Taken.Sampled = Type::getInt32Ty(Ty->getContext());
  std::optional<bool> IsUnsigned =
      Taken.Texel ? Typed.isOperandUnsigned(TexelAt) : Typed.isResultUnsigned();
  if (!Taken.Sign)
    Taken.Sign = IsUnsigned.value_or(false) ? ImageOperands::ZeroExtend
                                            : ImageOperands::SignExtend;
  return true;
}

static bool fitsAccess(const ImageCall &Taken) {
  Type *Place = Taken.Coordinate->getType();
  auto IsGradient = [&](const Value *Gradient) {
    Type *Ty = Gradient->getType();
    return Ty->getScalarType()->isFloatTy() && isNumeric(Ty) &&
           lanesOf(Ty) == Taken.Shape.rank();
  };
  if (!isNumeric(Place) || lanesOf(Place) < Taken.axes() ||
      bool(Taken.Sample) != Taken.Shape.IsMultisampled ||
      (Taken.Sample && !Taken.Sample->getType()->isIntegerTy(32)))
    return false;
  if (!Taken.isSampled())
    return Place->isIntOrIntVectorTy(32) && Taken.Gradients.empty() &&
           (!Taken.Level || Taken.Level->getType()->isIntegerTy(32));
  return Place->getScalarSizeInBits() == 32 &&
         all_of(Taken.Gradients, IsGradient) &&
         (!Taken.Level ||
          (Taken.Level->getType()->isFloatTy() && Taken.Gradients.empty()));
}

static bool fitsQuery(const ImageCall &Taken) {
  Type *Result = Taken.Call->getType();
  if (Taken.Opcode != Op::ImageQuerySize)
    return Result->isIntegerTy();
  return isNumeric(Result) && Result->isIntOrIntVectorTy() &&
         lanesOf(Result) == Taken.axes() &&
         (!Taken.Level || Taken.Level->getType()->isIntegerTy());
}

/// Says what Vulkan lacks for the call. The result is empty if it has all.
static StringRef obstacleTo(const ImageCall &Taken) {
  const ImageShape &Shape = Taken.Shape;
  bool Is2D = Shape.Dimensions == Dim::Dim2D;
  if (!is_contained({Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Buffer},
                    Shape.Dimensions) ||
      (Shape.IsArrayed && !Is2D && Shape.Dimensions != Dim::Dim1D) ||
      (Shape.IsMultisampled && !(Is2D && Taken.isReadOnly())))
    return "an image of this kind";
  if (Taken.Texel && Taken.isReadOnly())
    return "writing a read-only image";
  if (Taken.Sampled && !Taken.Texel &&
      Shape.Access == AccessQualifier::WriteOnly)
    return "reading a write-only image";
  if (Taken.isSampled() && !Taken.canHaveLevels())
    return "a sampler on a buffer, or on a writable or multisampled image,";
  if (Taken.usesLevels() && !Taken.canHaveLevels())
    return "a mipmap level of a buffer, or of a writable or multisampled "
           "image,";
  if (Taken.Opcode == Op::ImageQuerySamples && !Shape.IsMultisampled)
    return "counting the samples of an image that is not multisampled";
  return "";
}

static bool takeOperands(ImageCall &Taken, const OperationInst &Typed) {
  ArrayRef<Use> Rest = Typed.operands().drop_front();
  if (isQuery(Taken.Opcode)) {
    Taken.Level = takeFirst(Rest);
    return fitsQuery(Taken);
  }
  Taken.Coordinate = takeFirst(Rest);
  if (Taken.Opcode == Op::ImageWrite)
    Taken.Texel = takeFirst(Rest);
  return takeImageOperands(Taken, Rest) && takeTexelType(Taken, Typed) &&
         fitsAccess(Taken);
}

std::optional<ImageCall> ImageCall::take(CallInst &Call, StepContext Context) {
  Operation What = *Context.Operations.calledBy(Call);
  if (!isAccess(What.Opcode) && !isQuery(What.Opcode)) {
    refuseFeature(Context, Call, "the builtin " + What.token().name());
    return std::nullopt;
  }
  OperationInst Typed(Call, What);
  Type *Image = Call.getArgOperand(0)->getType();
  std::optional<ImageShape> Shape = ImageShape::of(Image);
  ImageCall Taken{&Call,
                  What.Opcode == Op::ImageFetch          ? Op::ImageRead
                  : What.Opcode == Op::ImageQuerySizeLod ? Op::ImageQuerySize
                                                         : What.Opcode,
                  Shape.value_or(ImageShape{})};
  if (!Shape || !Typed.fitsGrammar() ||
      opaqueOpcodeOf(Image) !=
          (Taken.isSampled() ? Op::TypeSampledImage : Op::TypeImage) ||
      !takeOperands(Taken, Typed)) {
    refuseArguments(Context, Call, What);
    return std::nullopt;
  }
  if (auto *Known = dyn_cast_if_present<Constant>(Taken.Level);
      Known && Known->isNullValue())
    Taken.Level = nullptr;
  if (StringRef Obstacle = obstacleTo(Taken); !Obstacle.empty()) {
    refuseFeature(Context, Call, Obstacle);
    return std::nullopt;
  }
  return Taken;
}

} // namespace SPIRV
