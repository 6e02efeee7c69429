//===- Resources.cpp - Descriptors, and the arguments that they become ----===//

#include "SPIRVReader/Vulkan/Resources.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Bindings.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Vulkan/ShaderState.h"

#include <map>

using namespace llvm;

namespace SPIRV {

using AnyArray = Entry<Op::TypeArray, Op::TypeRuntimeArray>;

/// Returns what \p Type is an array of, through any number of levels.
static Id innermostOf(const SPIRVModule &M, Id Type) {
  for (unsigned LevelsLeft = limits::TypeDepth; LevelsLeft; --LevelsLeft) {
    const auto *Array = M.find<AnyArray>(Type);
    if (!Array)
      break;
    Type = Array->operand(0);
  }
  return Type;
}

static bool isBufferStorage(StorageClass Storage) {
  return Storage == StorageClass::Uniform ||
         Storage == StorageClass::StorageBuffer;
}

bool isResource(const OpVariable &Variable) {
  return isBufferStorage(Variable.storage()) ||
         Variable.storage() == StorageClass::UniformConstant;
}

bool isBound(const SPIRVModule &M, const OpVariable &Variable) {
  return M.hasDecoration(Variable.result(), Decoration::DescriptorSet) &&
         M.hasDecoration(Variable.result(), Decoration::Binding);
}

bool pointsToDescriptors(const SPIRVModule &M, const OpTypePointer &Pointer) {
  if (!isBufferStorage(Pointer.storage()))
    return Pointer.storage() == StorageClass::UniformConstant;
  Id Block = innermostOf(M, Pointer.pointee());
  return Block != Pointer.pointee() &&
         (M.hasDecoration(Block, Decoration::Block) ||
          M.hasDecoration(Block, Decoration::BufferBlock));
}

static Error tooManyDescriptors() {
  return invalid("the number of descriptors is above the limit of " +
                 Twine(limits::MaxGlobalVariables));
}

Expected<uint64_t> countDescriptors(ReaderState &R, Id &Type) {
  uint64_t Count = 1;
  for (Id Last = innermostOf(R.In, Type); Type != Last;) {
    const auto *Array = R.In.find<OpTypeArray>(Type);
    if (!Array)
      return inexpressible("an array of resources without a length");
    ConstantInt *Length = R.findInteger(Array->length());
    if (!Length || Length->isZero())
      return needsSpecialization("an array of resources has no length");
    Count = SaturatingMultiply(Count, Length->getLimitedValue());
    Type = Array->element();
  }
  if (Count > limits::MaxGlobalVariables)
    return tooManyDescriptors();
  return Count;
}

Error checkImageType(const SPIRVModule &M, const OpTypeImage &Image) {
  if (!is_contained({Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Buffer},
                    Image.dim()))
    return inexpressible("an image of the dimension " + describe(Image.dim()));
  if (Image.isMultisampled())
    return inexpressible("a multisampled image");
  if (Image.isArrayed() && Image.dim() != Dim::Dim1D &&
      Image.dim() != Dim::Dim2D)
    return invalid("only an image of one or two dimensions can be arrayed");
  const Inst *Texel = M.find(Image.sampledType());
  if (!isa_and_present<OpTypeInt, OpTypeFloat>(Texel))
    return invalid("the sampled type must be a number");
  if (Texel->operand(0) > 32)
    return inexpressible("an image of 64-bit texels");
  return Error::success();
}

StringRef nameOfVariable(const SPIRVModule &M, const OpVariable &Variable) {
  StringRef Name = M.nameOf(Variable.result());
  return Name.empty() ? M.nameOf(innermostOf(M, Variable.dataType(M))) : Name;
}

/// Returns whether \p Variable has \p Kind, or all members of its \p Block do.
static bool isWholly(const SPIRVModule &M, const OpVariable &Variable, Id Block,
                     Decoration Kind) {
  if (M.hasDecoration(Variable.result(), Kind))
    return true;
  const auto *Struct = M.find<OpTypeStruct>(Block);
  if (!Struct)
    return false;
  BitVector Decorated(Struct->members().size());
  for (const Inst *I : M.annotationsOf(Block))
    if (const auto *Decorate = dyn_cast<OpMemberDecorate>(I);
        Decorate && Decorate->kind() == Kind &&
        Decorate->member() < Decorated.size())
      Decorated.set(Decorate->member());
  return Decorated.all();
}

/// Returns the resource that \p Variable would be on its own.
static Expected<Resource> describeVariable(ReaderState &R,
                                           const OpVariable &Variable) {
  const SPIRVModule &M = R.In;
  Id Self = Variable.result(), Whole = Variable.dataType(M), Type = Whole;
  Resource Made{*M.decorationValue(Self, Decoration::DescriptorSet),
                *M.decorationValue(Self, Decoration::Binding),
                {&Variable}};
  if (Error E = countDescriptors(R, Type).moveInto(Made.Count))
    return E;
  if (Error E = R.charge(M.annotationsOf(Type).size()))
    return E;
  Made.IsArray = Type != Whole;
  Made.IsBuffer = isBufferStorage(Variable.storage());

  const Inst *Definition = M.find(Type);
  const auto *Combined = M.find<OpTypeSampledImage>(Type);
  Made.Image = M.find<OpTypeImage>(Combined ? Combined->image() : Type);
  if (Made.IsBuffer) {
    Made.Image = nullptr;
    Made.IsStorage = Variable.storage() == StorageClass::StorageBuffer ||
                     M.hasDecoration(Type, Decoration::BufferBlock);
  } else if (Made.Image) {
    if (Error E = checkImageType(M, *Made.Image))
      return E;
    constexpr size_t SampledAt = 5;
    Made.IsStorage = Made.Image->operand(SampledAt) == 2;
    Made.HasSampler = Combined && Made.Image->dim() != Dim::Buffer;
  } else if (Definition && Definition->opcode() == Op::TypeSampler) {
    Made.HasSampler = true;
  } else {
    return inexpressible(
        "a resource of " +
        (Definition ? describe(Definition->opcode()) : "no type"));
  }
  auto Is = [&](Decoration Kind) { return isWholly(M, Variable, Type, Kind); };
  Made.IsWritten = Made.IsStorage && !Is(Decoration::NonWritable);
  Made.IsRead = Made.has(Part::Object) && !Is(Decoration::NonReadable);
  Made.IsRestrict = Is(Decoration::Restrict);
  Made.IsVolatile = M.hasDecoration(Self, Decoration::Volatile) ||
                    M.hasDecoration(Self, Decoration::Coherent);
  return Made;
}

static Error merge(Resource &Into, const Resource &Other) {
  bool ImagesDiffer = Into.Image && Other.Image &&
                      (Into.IsStorage != Other.IsStorage ||
                       Into.Image->dim() != Other.Image->dim() ||
                       Into.Image->isArrayed() != Other.Image->isArrayed());
  if (Into.IsBuffer != Other.IsBuffer || ImagesDiffer)
    return inexpressible("different kinds of resource on set " +
                         Twine(Into.Set) + ", binding " + Twine(Into.Binding));
  append_range(Into.Variables, Other.Variables);
  Into.Count = std::max(Into.Count, Other.Count);
  Into.IsArray |= Other.IsArray;
  Into.HasSampler |= Other.HasSampler;
  Into.IsStorage |= Other.IsStorage;
  Into.IsRead |= Other.IsRead;
  Into.IsWritten |= Other.IsWritten;
  Into.IsRestrict &= Other.IsRestrict;
  Into.IsVolatile |= Other.IsVolatile;
  Into.Image = Into.Image ? Into.Image : Other.Image;
  return Error::success();
}

/// This is the type that OpenCL C gives the image.
static Type *imageTypeOf(ReaderState &R, const Resource &Of) {
  return TargetExtType::get(R.Context, opaqueTypeName(Op::TypeImage),
                            R.B.getVoidTy(),
                            {Word(Of.Image->dim()), 0, Of.Image->isArrayed(), 0,
                             0, 0, Word(Of.access())});
}

static Type *typeOfPart(ShaderState &S, const Resource &Of, Part Which) {
  ReaderState &R = S.R;
  if (Of.IsBuffer && Which == Part::Companion)
    return R.B.getInt64Ty();
  if (Of.IsBuffer)
    return R.B.getPtrTy(S.Reflected ? AddressSpace::Private
                                    : AddressSpace::Global);
  return Which == Part::Object ? imageTypeOf(R, Of)
                               : getOpaqueType(R.Context, Op::TypeSampler);
}

static Error groupByBinding(ShaderState &S) {
  ReaderState &R = S.R;
  // With reflection, each kernel has its own use for a binding.
  std::map<std::tuple<Word, Word, Type *>, Resource> Bindings;
  auto Add = [&](const OpVariable &Variable) -> Error {
    Expected<Resource> Own = describeVariable(R, Variable);
    if (!Own)
      return Own.takeError();
    Part First = Own->has(Part::Object) ? Part::Object : Part::Companion;
    auto [Found, IsNew] = Bindings.try_emplace(
        {Own->Set, Own->Binding,
         S.Reflected ? typeOfPart(S, *Own, First) : nullptr},
        *Own);
    return IsNew ? Error::success() : merge(Found->second, *Own);
  };
  // What is used only by code that is not read gives way, if it does not fit.
  for (bool IsOptional : {false, true})
    for (const Inst *I : R.In.section(Section::Globals)) {
      const auto *Variable = dyn_cast<OpVariable>(I);
      if (!Variable || !isResource(*Variable) || !isBound(R.In, *Variable) ||
          IsOptional == R.isWanted(I->result()))
        continue;
      Error E = Add(*Variable);
      if (E && !IsOptional)
        return atInst(std::move(E), *I);
      consumeError(std::move(E));
    }
  std::vector<Resource> &All = S.Resources.All;
  for (auto &[Key, Next] : Bindings)
    All.push_back(std::move(Next));
  // The addresses of types must not decide the order.
  llvm::sort(All, [](const Resource &Left, const Resource &Right) {
    return std::tuple(Left.Set, Left.Binding, Left.Variables[0]->result()) <
           std::tuple(Right.Set, Right.Binding, Right.Variables[0]->result());
  });
  return Error::success();
}

static void addImplicits(ShaderState &S, Resource &Of) {
  ReaderState &R = S.R;
  constexpr size_t LongestName = 256;
  std::string Stem =
      nameOfVariable(R.In, *Of.Variables.front()).take_front(LongestName).str();
  if (Stem.empty())
    Stem = ("set" + Twine(Of.Set) + ".binding" + Twine(Of.Binding)).str();
  Of.FirstImplicit = S.Implicits.size();
  for (unsigned Element = 0; Element < Of.Count; ++Element) {
    std::string Name = Of.IsArray ? Stem + "." + std::to_string(Element) : Stem;
    if (Of.has(Part::Object))
      S.add({Implicit::Source::Host, typeOfPart(S, Of, Part::Object), Name});
    if (Of.has(Part::Companion))
      S.add({Implicit::Source::Host, typeOfPart(S, Of, Part::Companion),
             Name + (Of.IsBuffer ? ".size"
                     : Of.Image  ? ".sampler"
                                 : "")});
  }

  for (const OpVariable *Variable : Of.Variables) {
    Id Self = Variable->result(), Type = Variable->dataType(R.In);
    S.Resources.OfVariable[Self] = &Of;
    if (Of.IsBuffer) {
      auto &Buffers = S.Resources.OfBlock[innermostOf(R.In, Type)];
      if (Buffers.empty() || Buffers.back() != &Of)
        Buffers.push_back(&Of);
    }
    if (!Of.IsBuffer || R.In.find<AnyArray>(Type)) {
      R.define(Self, R.B.getInt32(Of.FirstHandle));
    } else {
      S.Implicits[Of.FirstImplicit].Variables.push_back(Self);
      S.ImplicitOf[Self] = Of.FirstImplicit;
    }
  }
}

Error listResources(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  if (Error E = groupByBinding(S))
    return E;
  unsigned Handles = 0;
  for (Resource &Next : S.Resources.All) {
    Next.FirstHandle = Handles;
    Handles += Next.Count;
    if (Handles > limits::MaxGlobalVariables)
      return atInst(tooManyDescriptors(), *Next.Variables.front());
    addImplicits(S, Next);
  }

  Implicit Push{
      Implicit::Source::Host,
      R.B.getPtrTy(S.Reflected ? AddressSpace::Private : AddressSpace::Global),
      ""};
  for (const Inst *I : R.In.section(Section::Globals))
    if (const auto *Variable = dyn_cast<OpVariable>(I);
        Variable && Variable->storage() == StorageClass::PushConstant) {
      Push.Variables.push_back(I->result());
      if (Push.Name.empty())
        Push.Name = nameOfVariable(R.In, *Variable);
    }
  if (Push.Name.empty())
    Push.Name = "push_constants";
  if (!Push.Variables.empty())
    S.Resources.PushConstants = S.add(std::move(Push));
  return Error::success();
}

ArrayRef<const Resource *> ResourceTable::candidatesFor(Id Value,
                                                        Part Which) const {
  if (OfClass.empty())
    return {};
  auto Found = OfClass.find(Flows[nodeOf(Value, Which)]);
  return Found == OfClass.end() ? ArrayRef<const Resource *>() : Found->second;
}

ArrayRef<const Resource *> ResourceTable::buffersAt(Id Pointer,
                                                    Id Block) const {
  if (auto Direct = OfVariable.find(Pointer); Direct != OfVariable.end())
    return Direct->second->IsBuffer ? ArrayRef(Direct->second)
                                    : ArrayRef<const Resource *>();
  auto Found = OfBlock.find(Block);
  return Found == OfBlock.end() ? ArrayRef<const Resource *>() : Found->second;
}

Expected<SmallVector<Choice, 1>>
listChoices(ReaderState &R, ArrayRef<const Resource *> Candidates,
            Value *Handle) {
  if (Candidates.empty())
    return invalid("the operand leads to no resource that allows this");
  if (Error E = R.charge(Candidates.size() - 1))
    return E;
  SmallVector<Choice, 1> Choices;
  if (const auto *Known = dyn_cast_if_present<ConstantInt>(Handle)) {
    // An index may be out of bounds in code that never runs.
    Choices.push_back({Candidates.front(), 0});
    for (const Resource *Next : Candidates)
      if (uint64_t At = Known->getZExtValue() - Next->FirstHandle;
          At < Next->Count)
        Choices.front() = {Next, unsigned(At)};
    return Choices;
  }
  for (const Resource *Next : Candidates) {
    // Each choice costs a few instructions.
    if (Error E = R.charge(4 * Next->Count))
      return E;
    for (unsigned At = 0; At < Next->Count; ++At)
      Choices.push_back({Next, At});
  }
  return Choices;
}

std::string opaqueNameOf(const Type *Ty) {
  std::optional<ImageShape> Shape = ImageShape::of(Ty);
  return Shape ? Shape->openCLStem() + "_t" : "sampler_t";
}

static DescriptorType descriptorTypeOf(const Resource &Of) {
  using Type = DescriptorType;
  if (Of.IsBuffer)
    return Of.IsStorage ? Type::StorageBuffer : Type::UniformBuffer;
  if (Of.HasSampler)
    return Of.Image ? Type::CombinedImageSampler : Type::Sampler;
  if (Of.Image->dim() == Dim::Buffer)
    return Of.IsStorage ? Type::StorageTexelBuffer : Type::UniformTexelBuffer;
  return Of.IsStorage ? Type::StorageImage : Type::SampledImage;
}

static KernelArgument argumentFor(ShaderState &S, Choice Descriptor,
                                  Part Which) {
  ReaderState &R = S.R;
  const Resource &Of = *Descriptor.Of;
  const Implicit &Passed = S.Implicits[Of.implicit(Descriptor.Element, Which)];
  SmallVector<Metadata *, 4> Origin{
      MDString::get(R.Context, DescriptorNames[size_t(descriptorTypeOf(Of))]),
      R.wordAsMetadata(Of.Set), R.wordAsMetadata(Of.Binding)};
  if (Of.IsArray)
    Origin.push_back(R.wordAsMetadata(Descriptor.Element));
  KernelArgument Made{Passed.Ty, Passed.Name, "ulong",
                      MDNode::get(R.Context, Origin)};
  if (!Of.IsBuffer) {
    Made.TypeName = opaqueNameOf(Passed.Ty);
  } else if (Which == Part::Object) {
    Made.TypeName = "void*";
    // OpenCL C 1.2 loads atomically by adding zero.
    Made.IsReadOnly = !Of.IsWritten && !(Of.IsStorage && S.LoadsAtomically);
    // LLVM moves a noalias access over a barrier, though other work-items may
    // write the buffer.
    Made.IsRestrict = Of.IsRestrict && (!Of.IsWritten || !S.Synchronizes);
  }
  return Made;
}

std::vector<KernelArgument> listArguments(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  std::vector<KernelArgument> Arguments;
  for (const Resource &Next : S.Resources.All)
    for (unsigned Element = 0; Element < Next.Count; ++Element)
      for (Part Which : {Part::Object, Part::Companion})
        if (Next.has(Which))
          Arguments.push_back(argumentFor(S, {&Next, Element}, Which));
  if (S.Resources.PushConstants) {
    const Implicit &Push = S.Implicits[*S.Resources.PushConstants];
    Arguments.push_back(
        {Push.Ty, Push.Name, "void*",
         MDNode::get(R.Context, MDString::get(R.Context, PushConstantsName)),
         /*IsReadOnly=*/true, /*IsRestrict=*/true});
  }
  return Arguments;
}

} // namespace SPIRV
