//===- OpaqueTypes.cpp - Images, events and other target types ------------===//

#include "Mapping/OpaqueTypes.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace SPIRV {

/// These are an image's integer parameters, in the order of OpTypeImage.
enum ImageParameter {
  ImageDim,
  ImageDepth,
  ImageArrayed,
  ImageMultisampled,
  ImageSampled,
  ImageTexelFormat,
  ImageAccess,
  ImageParameterCount
};

/// LLVM has its own types for these, so they are never target types.
static constexpr Op NativeTypes[] = {
    Op::TypeVoid,    Op::TypeBool,           Op::TypeInt,
    Op::TypeFloat,   Op::TypeVector,         Op::TypeMatrix,
    Op::TypeArray,   Op::TypeRuntimeArray,   Op::TypeStruct,
    Op::TypeOpaque,  Op::TypeFunction,       Op::TypeUntypedPointerKHR,
    Op::TypePointer, Op::TypeForwardPointer, Op::TypeStructContinuedINTEL};

std::optional<Op> opaqueOpcodeOf(const Type *Ty) {
  const auto *Target = dyn_cast<TargetExtType>(Ty);
  StringRef Name = Target ? Target->getName() : "";
  if (!Name.consume_front("spirv."))
    return std::nullopt;
  // Each access of an image asks for these, so they are spared the search.
  if (Name == "Image")
    return Op::TypeImage;
  if (Name == "Sampler")
    return Op::TypeSampler;
  if (Name == "SampledImage")
    return Op::TypeSampledImage;
  SmallString<64> OpcodeName({"Type", Name});
  std::optional<Op> Opcode = enumNamed<Op>(OpcodeName);
  if (!Opcode || is_contained(NativeTypes, *Opcode))
    return std::nullopt;
  return Opcode;
}

std::string opaqueTypeName(Op Opcode) {
  StringRef Name = tokenOf(Opcode).name();
  Name.consume_front("Type");
  return ("spirv." + Name).str();
}

TargetExtType *getOpaqueType(LLVMContext &Context, Op Opcode) {
  return TargetExtType::get(Context, opaqueTypeName(Opcode));
}

bool wrapsImage(Op Opcode) {
  return Opcode == Op::TypeSampledImage || Opcode == Op::TypeVmeImageINTEL;
}

std::optional<ImageShape> ImageShape::of(const Type *Ty) {
  std::optional<Op> Opcode = opaqueOpcodeOf(Ty);
  if (!Opcode || (*Opcode != Op::TypeImage && !wrapsImage(*Opcode)))
    return std::nullopt;
  const auto *Image = cast<TargetExtType>(Ty);
  ArrayRef<unsigned> Words = Image->int_params();
  if (Image->getNumTypeParameters() != 1 || Words.size() < ImageAccess ||
      Words.size() > ImageParameterCount)
    return std::nullopt;
  Word Access = Words.size() > ImageAccess ? Words[ImageAccess] : 0;
  if (!findToken(OperandKind::Dim, Words[ImageDim]) ||
      !findToken(OperandKind::AccessQualifier, Access))
    return std::nullopt;
  return ImageShape{Dim(Words[ImageDim]), Words[ImageDepth] == 1,
                    Words[ImageArrayed] != 0, Words[ImageMultisampled] != 0,
                    AccessQualifier(Access)};
}

unsigned ImageShape::rank() const {
  if (Dimensions == Dim::Dim1D || Dimensions == Dim::Buffer)
    return 1;
  return Dimensions == Dim::Dim3D ? 3 : 2;
}

std::string ImageShape::openCLStem() const {
  return ("image" + Twine(rank()) + "d" +
          (Dimensions == Dim::Buffer ? "_buffer" : "") +
          (IsArrayed ? "_array" : "") + (IsMultisampled ? "_msaa" : "") +
          (IsDepth ? "_depth" : ""))
      .str();
}

TargetExtType *imageFromOpenCLName(LLVMContext &Context, StringRef Name) {
  unsigned Words[ImageParameterCount] = {};
  if (Name.consume_front("image1d_buffer"))
    Words[ImageDim] = Word(Dim::Buffer);
  else if (Name.consume_front("image2d"))
    Words[ImageDim] = Word(Dim::Dim2D);
  else if (Name.consume_front("image3d"))
    Words[ImageDim] = Word(Dim::Dim3D);
  else if (!Name.consume_front("image1d"))
    return nullptr;
  Words[ImageArrayed] = Name.consume_front("_array");
  Words[ImageMultisampled] = Name.consume_front("_msaa");
  Words[ImageDepth] = Name.consume_front("_depth");
  if (Name == "_wo")
    Words[ImageAccess] = Word(AccessQualifier::WriteOnly);
  else if (Name == "_rw")
    Words[ImageAccess] = Word(AccessQualifier::ReadWrite);
  else if (Name != "_ro" && !Name.empty())
    return nullptr;
  return TargetExtType::get(Context, opaqueTypeName(Op::TypeImage),
                            Type::getVoidTy(Context), Words);
}

TargetExtType *rewrapImage(const TargetExtType &Image, Op Opcode) {
  return TargetExtType::get(Image.getContext(), opaqueTypeName(Opcode),
                            Image.type_params(), Image.int_params());
}

} // namespace SPIRV
