//===- ReflectedArguments.cpp - A kernel that does its host's part --------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/Mangling/Signature.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/BuiltinTable.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Vulkan/Handlers.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

using Reflected = ReflectionOp;

static bool isArgument(const ReflectedFact &Fact) {
  return tokenOf(Fact.What).name().starts_with("Argument");
}

static bool isDescriptor(const ReflectedFact &Fact) {
  return Fact.Binding && !Fact.Size;
}

/// Returns the number or vector that OpenCL C calls \p Name, or null.
static Type *typeNamed(IRBuilderBase &B, StringRef Name) {
  for (Type *Scalar : std::initializer_list<Type *>{
           B.getInt8Ty(), B.getInt16Ty(), B.getInt32Ty(), B.getInt64Ty(),
           B.getHalfTy(), B.getFloatTy(), B.getDoubleTy()})
    for (bool IsUnsigned : {false, true}) {
      StringRef Rest = Name;
      unsigned Lanes = 0;
      if (!Rest.consume_front(openCLTypeName(Scalar, IsUnsigned)))
        continue;
      if (Rest.empty())
        return Scalar;
      if (to_integer(Rest, Lanes) && is_contained({2U, 3U, 4U, 8U, 16U}, Lanes))
        return FixedVectorType::get(Scalar, Lanes);
    }
  return nullptr;
}

/// Returns the resource on \p Binding that \p Kernel uses, or null.
static const Resource *findUsed(ShaderState &S, Id Kernel,
                                std::pair<Word, Word> Binding) {
  ArrayRef<Resource> All = S.Resources.All;
  for (const Resource *Next =
           partition_point(All,
                           [&](const Resource &Of) {
                             return std::pair(Of.Set, Of.Binding) < Binding;
                           });
       Next != All.end() && std::pair(Next->Set, Next->Binding) == Binding;
       ++Next)
    if (!Next->IsBuffer &&
        binary_search(S.implicitsOf(Kernel), Next->FirstImplicit))
      return Next;
  return nullptr;
}

KernelArgument Reflection::describeArgument(Id Kernel,
                                            const ReflectedFact &Fact) {
  // The numbers are those that clGetKernelArgInfo returns.
  constexpr size_t NameAt = 0, TypeAt = 1, AccessAt = 3;
  constexpr uint64_t WriteOnly = 0x11A1, ReadWrite = 0x11A2;
  const auto *Info = R.In.find<OpExtInst>(Fact.Info);
  auto OperandAt = [&](size_t At) {
    return Info && At < Info->arguments().size() ? Info->arguments()[At] : 0;
  };
  auto TextAt = [&](size_t At) {
    const auto *String = R.In.find<OpString>(OperandAt(At));
    return String ? String->text().take_front(limits::MangledName).str() : "";
  };
  KernelArgument Made{R.B.getPtrTy(AddressSpace::Global), TextAt(NameAt),
                      TextAt(TypeAt)};
  std::string Otherwise = "void*";

  switch (Fact.What) {
  case Reflected::ArgumentPointerPushConstant:
  case Reflected::ArgumentPointerUniform:
    break;
  case Reflected::ArgumentWorkgroup:
    Made.Ty = R.B.getPtrTy(AddressSpace::Local);
    break;
  case Reflected::ArgumentSampler:
    Made.Ty = getOpaqueType(R.Context, Op::TypeSampler);
    Otherwise = opaqueNameOf(Made.Ty);
    break;
  case Reflected::ArgumentPodPushConstant:
  case Reflected::ArgumentPodUniform:
  case Reflected::ArgumentPodStorageBuffer:
    // Where the name does not tell the type, its size is all that a host needs.
    Made.Ty = typeNamed(R.B, Made.TypeName);
    if (!Made.Ty || R.layout().getTypeAllocSize(Made.Ty) != Fact.Size)
      Made.Ty = is_contained({1U, 2U, 4U, 8U}, Fact.Size)
                    ? R.B.getIntNTy(CHAR_BIT * Fact.Size)
                    : nullptr;
    Otherwise = Made.Ty ? openCLTypeName(Made.Ty, true) : "struct";
    if (!Made.Ty) {
      Made.Ty = R.B.getPtrTy(AddressSpace::Private);
      Made.ByValue =
          StructType::get(ArrayType::get(R.B.getInt8Ty(), Fact.Size));
    }
    break;
  default:
    if (const Resource *Used = findUsed(S, Kernel, *Fact.Binding);
        Used && Used->Image) {
      Made.Ty = S.Implicits[Used->FirstImplicit].Ty;
    } else {
      std::optional<uint64_t> Access = R.In.integerValueOf(OperandAt(AccessAt));
      StringRef Stem = Made.TypeName;
      StringRef Suffix =
          Access == ReadWrite ? "_rw"
          : Access == WriteOnly || Fact.What == Reflected::ArgumentStorageImage
              ? "_wo"
              : "_ro";
      Made.Ty = Stem.consume_back("_t")
                    ? imageFromOpenCLName(R.Context, (Stem + Suffix).str())
                    : nullptr;
      if (!Made.Ty)
        Made.Ty = imageFromOpenCLName(R.Context, ("image2d" + Suffix).str());
    }
    Otherwise = opaqueNameOf(Made.Ty);
  }
  if (Made.TypeName.empty())
    Made.TypeName = Otherwise;
  return Made;
}

Expected<std::vector<KernelArgument>> Reflection::argumentsOf(Id Kernel) {
  const ReflectedKernel &Own = Kernels[Kernel];
  if (Error E = R.charge(Own.Arguments))
    return E;
  // An unused argument needs no instruction.
  KernelArgument Pointer{R.B.getPtrTy(AddressSpace::Global), "", "void*"};
  std::vector<KernelArgument> Arguments(Own.Arguments, Pointer);
  BitVector IsDescribed(Own.Arguments);
  for (const ReflectedFact &Fact : Own.Facts) {
    if (!isArgument(Fact))
      continue;
    if (IsDescribed[Fact.Ordinal])
      return invalid("the reflection describes an argument twice");
    IsDescribed.set(Fact.Ordinal);
    Arguments[Fact.Ordinal] = describeArgument(Kernel, Fact);
  }
  // The code writes records, which only the host can print.
  if (Own.Prints)
    Arguments.emplace_back(Pointer).Name = "printf.buffer";
  return Arguments;
}

/// Makes the global for the constants or the variables, with their addresses.
Expected<Constant *> Reflection::dataOf(const ReflectedFact &Fact) {
  if (Constant *Known = Data.lookup(&Fact))
    return Known;
  std::string Bytes;
  if (Error E = R.charge(Fact.Data.size() / sizeof(Word) + Relocations.size()))
    return E;
  if (!tryGetFromHex(Fact.Data, Bytes))
    return invalid("the data in the reflection is not hexadecimal");
  bool IsConstant = Fact.What == Reflected::ConstantDataPointerPushConstant;
  Type *Pointer = R.B.getPtrTy(AddressSpace::Global);
  SmallVector<Constant *> Parts;
  size_t Done = 0;
  auto AddBytes = [&](size_t End) {
    if (Done < End)
      Parts.push_back(ConstantDataArray::getString(
          R.Context, StringRef(Bytes).slice(Done, End), /*AddNull=*/false));
  };
  SmallVector<std::pair<size_t, Word>> Targets;
  for (auto [At, Target] : IsConstant ? decltype(Relocations)() : Relocations) {
    if (At < Done || At + sizeof(uint64_t) > Bytes.size())
      return invalid("a relocation overlaps another, or is outside its data");
    AddBytes(At);
    Targets.emplace_back(Parts.size(), Target);
    Parts.push_back(Constant::getNullValue(Pointer));
    Done = At + sizeof(uint64_t);
  }
  AddBytes(Bytes.size());

  constexpr uint64_t BufferAlignment = 128;
  StructType *Ty =
      ConstantStruct::getTypeForElements(R.Context, Parts, /*Packed=*/true);
  auto *Made = new GlobalVariable(
      R.Out, Ty, IsConstant, GlobalValue::InternalLinkage, nullptr,
      IsConstant ? "constants" : "variables", nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Global);
  Made->setAlignment(Align(BufferAlignment));
  for (auto [At, Target] : Targets)
    Parts[At] = ConstantExpr::getGetElementPtr(R.B.getInt8Ty(), Made,
                                               R.B.getInt64(Target));
  Made->setInitializer(ConstantStruct::get(Ty, Parts));
  return Data[&Fact] = Made;
}

/// Returns what the host would write for \p Fact, if the range took one
/// dispatch.
ValueOrError Reflection::valueOf(Function &Kernel, const ReflectedFact &Fact) {
  IRBuilderBase &B = R.B;
  auto Axes = [&](BuiltIn Which) {
    Value *All = PoisonValue::get(ArrayType::get(B.getInt32Ty(), 3));
    for (unsigned Axis = 0; Axis < 3; ++Axis)
      All = B.CreateInsertValue(
          All,
          B.CreateTrunc(emitKernelBuiltin(R, Which, B.getInt32(Axis)),
                        B.getInt32Ty()),
          Axis);
    return All;
  };
  auto Query = [&](Op Opcode) -> ValueOrError {
    Value *Image = Kernel.getArg(Fact.Ordinal);
    if (!ImageShape::of(Image->getType()))
      return invalid("the reflection asks for the channels of no image");
    return B.CreateAdd(emitOperation(R, {Opcode, B.getInt32Ty(), {Image}}),
                       B.getInt32(firstChannelValue(Opcode)));
  };
  switch (Fact.What) {
  case Reflected::PushConstantGlobalOffset:
  case Reflected::PushConstantRegionOffset:
    return Axes(BuiltIn::GlobalOffset);
  case Reflected::PushConstantEnqueuedLocalSize:
    return Axes(BuiltIn::EnqueuedWorkgroupSize);
  case Reflected::PushConstantGlobalSize:
    return Axes(BuiltIn::GlobalSize);
  case Reflected::PushConstantNumWorkgroups:
    return Axes(BuiltIn::NumWorkgroups);
  case Reflected::PushConstantRegionGroupOffset:
    return B.getInt32(0);
  case Reflected::ImageArgumentInfoChannelOrderPushConstant:
    return Query(Op::ImageQueryOrder);
  case Reflected::ImageArgumentInfoChannelDataTypePushConstant:
    return Query(Op::ImageQueryFormat);
  // The kernel has the real sampler, and not a normalized twin. So the code
  // must leave the coordinates as they are, as it does for a normalized one.
  case Reflected::NormalizedSamplerMaskPushConstant:
    return B.getInt32(1);
  case Reflected::ConstantDataPointerPushConstant:
  case Reflected::ProgramScopeVariablePointerPushConstant:
    return dataOf(Fact);
  case Reflected::PrintfBufferPointerPushConstant:
    return Kernel.getArg(Kernel.arg_size() - 1);
  default:
    return Kernel.getArg(Fact.Ordinal);
  }
}

ValueOrError
Reflection::fillBlock(Id Kernel, unsigned Index,
                      std::optional<std::pair<Word, Word>> Binding) {
  IRBuilderBase &B = R.B;
  const ReflectedKernel &Own = Kernels[Kernel];
  const Implicit &Block = S.Implicits[Index];
  SmallVector<std::pair<const ReflectedFact *, Value *>> Fields;
  uint64_t Bytes = 0;
  for (const ReflectedFact &Fact :
       concat<const ReflectedFact>(Common, Own.Facts)) {
    if (!Fact.Size || Fact.Binding != Binding ||
        Fact.What == Reflected::ArgumentWorkgroup ||
        (Fact.What == Reflected::PrintfBufferPointerPushConstant &&
         !Own.Prints))
      continue;
    Value *Field = nullptr;
    if (Error E = valueOf(*R.findFunction(Kernel), Fact).moveInto(Field))
      return E;
    // The code takes an address for a number.
    if (Field->getType() == B.getPtrTy(AddressSpace::Global))
      Field = B.CreatePtrToInt(Field, B.getInt64Ty());
    Fields.emplace_back(&Fact, Field);
    Bytes = std::max(Bytes, uint64_t(Fact.Offset) + Fact.Size);
  }
  if (Fields.empty())
    return invalid("the reflection does not say what is in '" + Block.Name +
                   "'");
  auto [Largest, IsNew] = DeclaredBytes.try_emplace(Index);
  for (Id Variable : IsNew ? ArrayRef(Block.Variables) : ArrayRef<Id>()) {
    const auto &Declared = *R.In.find<OpVariable>(Variable);
    if (!R.isWanted(Variable))
      continue;
    Expected<const Layout *> Contents =
        S.Layouts.get(Declared.dataType(R.In), Declared.storage());
    if (!Contents)
      return Contents.takeError();
    Largest->second = std::max(Largest->second, (*Contents)->Size);
  }

  constexpr uint64_t RowBytes = 16;
  Bytes = alignTo(std::max(Bytes, Largest->second), RowBytes);
  AllocaInst *Copy = R.createAlloca(ArrayType::get(B.getInt8Ty(), Bytes));
  Copy->setName(Block.Name);
  Copy->setAlignment(Align(RowBytes));
  B.CreateMemSet(Copy, B.getInt8(0), Bytes, Copy->getAlign());
  for (auto [Fact, Field] : Fields) {
    Value *At = B.CreatePtrAdd(Copy, B.getInt64(Fact->Offset));
    Align Alignment = commonAlignment(Copy->getAlign(), Fact->Offset);
    if (Field->getType()->isPointerTy())
      B.CreateMemCpy(At, Alignment, Field, Align(1), Fact->Size);
    else
      B.CreateAlignedStore(Field, At, Alignment);
  }
  return Copy;
}

ValueOrError Reflection::provide(Id Kernel, unsigned Index) {
  const ReflectedKernel &Own = Kernels[Kernel];
  // A field takes a few instructions.
  if (Error E = R.charge(4 * (Common.size() + Own.Facts.size())))
    return E;
  const Implicit &Wanted = S.Implicits[Index];
  if (Wanted.From == Implicit::Source::LocalArgument)
    return provideLocal(Kernel, Index);
  if (Index == S.Resources.PushConstants)
    return fillBlock(Kernel, Index, std::nullopt);

  const Resource &Of =
      *std::prev(partition_point(S.Resources.All, [&](const Resource &Next) {
        return Next.FirstImplicit <= Index;
      }));
  std::pair Binding(Of.Set, Of.Binding);
  if (Of.IsBuffer && Index == Of.FirstImplicit)
    return fillBlock(Kernel, Index, Binding);
  for (const ReflectedFact &Fact :
       concat<const ReflectedFact>(Common, Own.Facts)) {
    if (Of.Count != 1 || !isDescriptor(Fact) || Fact.Binding != Binding)
      continue;
    Value *Given = Fact.What == Reflected::LiteralSampler
                       ? emitLiteralSampler(R, Fact.Number)
                       : R.findFunction(Kernel)->getArg(Fact.Ordinal);
    if (Given->getType() == Wanted.Ty)
      return Given;
  }
  return invalid("no argument in the reflection suits '" + Wanted.Name + "'");
}

} // namespace SPIRV
