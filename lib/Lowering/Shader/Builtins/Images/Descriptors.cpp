//===- Descriptors.cpp - The variables of images and samplers -------------===//

#include "Lowering/Shader/Builtins/Images/Descriptors.h"

#include "IR/Editing.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

Value *Descriptors::load(IRBuilderBase &B, Argument &Parameter, Type *Ty) {
  GlobalVariable *&Variable = Arguments[{&Parameter, Ty}];
  if (!Variable)
    Variable = createShaderVariable(M, Ty, ShaderSpace::Resource,
                                    Parameter.hasName() ? Parameter.getName()
                                                        : "resource");
  return B.CreateLoad(Ty, Variable);
}

/// Vulkan ignores whether the type says that the image holds depths.
Value *Descriptors::loadImage(IRBuilderBase &B, Argument &Image,
                              Type *Sampled) {
  enum : unsigned { NoDepth = 0, WithSampler = 1, ForStorage = 2 };
  ImageShape Shape = *ImageShape::of(Image.getType());
  unsigned Parameters[] = {
      Word(Shape.Dimensions),
      NoDepth,
      Shape.IsArrayed,
      Shape.IsMultisampled,
      Shape.Access == AccessQualifier::ReadOnly ? WithSampler : ForStorage,
      Word(ImageFormat::Unknown)};
  return load(B, Image,
              TargetExtType::get(M.getContext(), opaqueTypeName(Op::TypeImage),
                                 Sampled, Parameters));
}

Value *Descriptors::loadSampler(IRBuilderBase &B, Argument &Sampler) {
  return load(B, Sampler, Sampler.getType());
}

Value *Descriptors::loadLiteral(IRBuilderBase &B, Word Mask) {
  constexpr Word LiteralSet = 0;
  Type *Ty = getOpaqueType(M.getContext(), Op::TypeSampler);
  Word Binding = Literals.size();
  GlobalVariable *&Variable = Literals[Mask];
  if (!Variable) {
    Variable = createShaderVariable(M, Ty, ShaderSpace::Resource, "sampler");
    bindResource(*Variable, LiteralSet, Binding);
    reflect(M, ReflectionOp::LiteralSampler, {LiteralSet, Binding, Mask});
  }
  return B.CreateLoad(Ty, Variable);
}

static std::optional<ReflectionOp> descriptorOf(const Type *Ty) {
  if (opaqueOpcodeOf(Ty) == Op::TypeSampler)
    return ReflectionOp::ArgumentSampler;
  std::optional<ImageShape> Shape = ImageShape::of(Ty);
  if (!Shape || opaqueOpcodeOf(Ty) != Op::TypeImage)
    return std::nullopt;
  bool IsWritten = Shape->Access != AccessQualifier::ReadOnly;
  if (Shape->Dimensions == Dim::Buffer)
    return IsWritten ? ReflectionOp::ArgumentStorageTexelBuffer
                     : ReflectionOp::ArgumentUniformTexelBuffer;
  return IsWritten ? ReflectionOp::ArgumentStorageImage
                   : ReflectionOp::ArgumentSampledImage;
}

/// A device that cannot read an image of unknown format must be told that none
/// is read (VUID-RuntimeSpirv-apiVersion-07955).
static void forbidReading(GlobalVariable &Variable) {
  constexpr StringLiteral Kind = "spirv.Decorations";
  LLVMContext &Context = Variable.getContext();
  Metadata *NonReadable = MDNode::get(
      Context, Reflected(Word(Decoration::NonReadable)).get(Context));
  Variable.setMetadata(Kind,
                       MDNode::concatenate(Variable.getMetadata(Kind),
                                           MDNode::get(Context, NonReadable)));
}

void Descriptors::bindArguments() {
  Word Set = argumentSetOf(M);
  for (auto [Key, Variable] : Arguments) {
    bindResource(*Variable, Set, Key.first->getArgNo());
    if (std::optional<ImageShape> Shape = ImageShape::of(Key.first->getType());
        Shape && Shape->Access == AccessQualifier::WriteOnly)
      forbidReading(*Variable);
  }
  for (Function &F : M)
    if (isKernel(F) && !F.isDeclaration())
      for (Argument &Parameter : F.args())
        if (std::optional<ReflectionOp> Kind =
                descriptorOf(Parameter.getType()))
          reflectArgument(Parameter, *Kind, {Set, Parameter.getArgNo()});
}

} // namespace SPIRV
