//===- KernelMetadata.cpp - Argument info and execution modes -------------===//

#include "SPIRVReader/Declarations/KernelMetadata.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Mangling/Signature.h"
#include "Mapping/MetadataRules.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Declarations/Globals.h"
#include "SPIRVReader/Extensions/Extensions.h"
#include "SPIRVReader/Extensions/FPGAAttributes.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static std::string structName(StringRef Name) {
  auto [Tag, Rest] = Name.take_front(limits::MangledName).split('.');
  if (!Rest.empty() && (Tag == "struct" || Tag == "union"))
    return (Tag + " " + Rest).str();
  return Name.take_front(limits::MangledName).str();
}

/// Returns the OpenCL C name of \p Type, as far as SPIR-V records it.
static std::string sourceName(ReaderState &R, Id Type, unsigned LevelsLeft) {
  const Inst &I = *R.In.find(Type);
  llvm::Type *Ty = R.findType(Type);
  switch (I.opcode()) {
  case Op::TypePointer:
  case Op::TypeUntypedPointerKHR: {
    Id Pointee = cast<OpTypePointer>(I).pointee();
    // Consumers expect this of an untyped pointer.
    if (!Pointee)
      return "int*";
    return (LevelsLeft ? sourceName(R, Pointee, LevelsLeft - 1) : "void") + "*";
  }
  case Op::TypeVoid:
    return "void";
  case Op::TypeBool:
    return "bool";
  case Op::TypeInt:
    if (Word Width = cast<OpTypeInt>(I).width();
        !is_contained({8U, 16U, 32U, 64U}, Width))
      return "int" + utostr(Width) + "_t";
    [[fallthrough]];
  case Op::TypeFloat:
    return openCLTypeName(Ty, /*IsUnsigned=*/false);
  case Op::TypeVector:
  case Op::TypeMatrix:
    return (LevelsLeft ? sourceName(R, I.operand(0), LevelsLeft - 1) : "") +
           utostr(I.operand(1));
  case Op::TypeArray:
  case Op::TypeRuntimeArray:
    return "array";
  case Op::TypeStruct:
    return structName(R.In.nameOf(Type));
  case Op::TypeOpaque:
    return structName(cast<OpTypeOpaque>(I).name());
  case Op::TypeImage:
    if (std::optional<ImageShape> Shape = ImageShape::of(Ty))
      return Shape->openCLStem() + "_t";
    return "image";
  case Op::TypeSampler:
    return "sampler_t";
  case Op::TypePipe:
    return "pipe";
  case Op::TypeEvent:
    return "event_t";
  case Op::TypeDeviceEvent:
    return "clk_event_t";
  case Op::TypeQueue:
    return "queue_t";
  case Op::TypeReserveId:
    return "reserve_id_t";
  default:
    return "";
  }
}

static StringRef accessName(const Inst &Type) {
  constexpr StringLiteral Names[] = {"read_only", "write_only", "read_write"};
  if (const auto *Image = dyn_cast<OpTypeImage>(&Type))
    return Names[size_t(Image->access())];
  if (Type.opcode() == Op::TypePipe)
    return Names[Type.operand(0)];
  return "none";
}

static unsigned spaceOf(const Inst &Type, const Argument &Parameter) {
  if (isa<OpTypeImage>(Type) || Type.opcode() == Op::TypePipe)
    return AddressSpace::Global;
  return Parameter.getType()->isPointerTy()
             ? Parameter.getType()->getPointerAddressSpace()
             : AddressSpace::Private;
}

static std::string qualifiersOf(ReaderState &R, Id Source,
                                const Argument &Parameter) {
  SmallVector<StringRef> Qualifiers;
  if (R.In.hasDecoration(Source, Decoration::Volatile))
    Qualifiers.push_back("volatile");
  if (Parameter.hasNoAliasAttr())
    Qualifiers.push_back("restrict");
  if (R.In.find(R.In.typeOf(Source))->opcode() == Op::TypePipe)
    Qualifiers.push_back("pipe");
  return join(Qualifiers, " ");
}

static void describeArguments(ReaderState &R, const InstList &Code,
                              Function &F) {
  SmallVector<Metadata *> Spaces, Accesses, Types, Qualifiers, Names;
  auto Text = [&](StringRef String) {
    return MDString::get(R.Context, String);
  };
  for (auto [Source, Parameter] : zip(parametersOf(Code), F.args())) {
    const Inst &Type = *R.In.find(R.In.typeOf(Source));
    const auto *Pointer = dyn_cast<OpTypePointer>(&Type);
    Id Spelled = Pointer && Pointer->pointee() && Parameter.hasByValAttr()
                     ? Pointer->pointee()
                     : Type.result();
    Spaces.push_back(R.wordAsMetadata(spaceOf(Type, Parameter)));
    Accesses.push_back(Text(accessName(Type)));
    bool IsUnsigned = Parameter.hasZExtAttr() && isa<OpTypeInt>(Type);
    Types.push_back(
        Text(IsUnsigned ? openCLTypeName(Parameter.getType(), IsUnsigned)
                        : sourceName(R, Spelled, limits::NamedPointerLevels)));
    Qualifiers.push_back(Text(qualifiersOf(R, Source, Parameter)));
    Names.push_back(Text(R.In.nameOf(Source)));
  }
  auto Attach = [&](StringRef Kind, ArrayRef<Metadata *> List) {
    F.setMetadata(Kind, MDNode::get(R.Context, List));
  };
  Attach("kernel_arg_addr_space", Spaces);
  Attach("kernel_arg_access_qual", Accesses);
  Attach("kernel_arg_type", Types);
  Attach("kernel_arg_type_qual", Qualifiers);
  Attach("kernel_arg_base_type", Types);
  if (R.Opts.isGenArgNameMDEnabled())
    Attach("kernel_arg_name", Names);
  readFPGAParameters(R, parametersOf(Code), F);
}

/// Each item ends in a comma, but a template's arguments have commas too.
static MDNode *splitTypeList(LLVMContext &Context, StringRef List) {
  SmallVector<Metadata *> Items;
  int Depth = 0;
  size_t Start = 0;
  for (auto [At, Character] : enumerate(List)) {
    Depth += (Character == '<') - (Character == '>');
    if (Character == ',' && Depth == 0) {
      Items.push_back(MDString::get(Context, List.slice(Start, At)));
      Start = At + 1;
    }
  }
  return MDNode::get(Context, Items);
}

/// Reads "<metadata kind>.<kernel>.<list>". Kernels and types may both have
/// dots in their names, so the longest kernel name counts.
static void readTypeString(ReaderState &R, StringRef Text) {
  auto [Kind, Rest] = Text.split('.');
  if (Kind != "kernel_arg_type" && Kind != "kernel_arg_type_qual")
    return;
  StringRef Name = Rest.take_until([](char Next) { return Next == ','; });
  constexpr unsigned MaxDots = 64;
  for (unsigned Tries = 0; Tries < MaxDots && Name.contains('.'); ++Tries) {
    Name = Name.rsplit('.').first;
    Function *F = R.Out.getFunction(Name);
    if (F && F->getCallingConv() == CallingConv::SPIR_KERNEL)
      return F->setMetadata(
          Kind, splitTypeList(R.Context, Rest.drop_front(Name.size() + 1)));
  }
}

static Error readVecTypeHint(ReaderState &R, Word Hint, Function &F) {
  unsigned Kind = Hint & 0xFFFF, Lanes = Hint >> 16;
  if (Kind >= std::size(VecTypeHintWidths) || Lanes > limits::VectorLength)
    return invalid("VecTypeHint names no type");
  unsigned Width = VecTypeHintWidths[Kind];
  Type *Ty = Kind < FirstFloatVecTypeHint ? R.B.getIntNTy(Width)
             : Width == 16                ? R.B.getHalfTy()
             : Width == 32                ? R.B.getFloatTy()
                                          : R.B.getDoubleTy();
  if (Lanes > 1)
    Ty = FixedVectorType::get(Ty, Lanes);
  Metadata *IsSigned = R.wordAsMetadata(1);
  F.setMetadata(
      "vec_type_hint",
      MDNode::get(R.Context,
                  {ConstantAsMetadata::get(PoisonValue::get(Ty)), IsSigned}));
  return Error::success();
}

Error keepExecutionMode(ReaderState &R, const OpExecutionMode &Mode,
                        Function &F) {
  SmallVector<Metadata *> Parts{ConstantAsMetadata::get(&F)};
  if (Error E = operandsAsMetadata(R, Mode, 1, Parts))
    return E;
  if (is_contained(Parts, nullptr))
    return invalid("a parameter of the mode is not a constant");
  R.addNamed("spirv.ExecutionMode", MDNode::get(R.Context, Parts));
  return Error::success();
}

/// Returns the mode that takes literals where \p Mode takes constants.
static ExecutionMode literalFormOf(ExecutionMode Mode) {
  if (Mode == ExecutionMode::LocalSizeId)
    return ExecutionMode::LocalSize;
  return Mode == ExecutionMode::LocalSizeHintId ? ExecutionMode::LocalSizeHint
                                                : Mode;
}

static Error readExecutionMode(ReaderState &R, const OpExecutionMode &Mode,
                               Function &F) {
  if (ModeReader Read = findExtensionModeReader(R, Mode))
    return Read(R, Mode, F);
  if (Mode.mode() == ExecutionMode::VecTypeHint)
    return readVecTypeHint(R, Mode.parameters().front(), F);
  // ContractionOff becomes module metadata instead.
  if (Mode.mode() == ExecutionMode::ContractionOff)
    return Error::success();

  ExecutionMode Literal = literalFormOf(Mode.mode());
  const auto *Rule = ruleFor(ExecutionModeRules, Literal);
  if (!Rule)
    return keepExecutionMode(R, Mode, F);
  SmallVector<Word> Numbers;
  for (Word Parameter : Mode.parameters()) {
    Expected<Word> Number =
        Literal == Mode.mode() ? Expected<Word>(Parameter) : R.word(Parameter);
    if (!Number)
      return Number.takeError();
    Numbers.push_back(*Number);
  }
  F.setMetadata(Rule->Name, R.wordsAsNode(Numbers));
  return Error::success();
}

static Error readExecutionModes(ReaderState &R) {
  SmallVector<Constant *> Constructors, Destructors;
  auto RowFor = [&](Function *F) {
    constexpr unsigned DefaultPriority = 65535;
    return ConstantStruct::getAnon({R.B.getInt32(DefaultPriority), F,
                                    Constant::getNullValue(R.B.getPtrTy())});
  };
  for (const Inst *I : R.In.section(Section::ExecutionModes)) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    if (!R.isWanted(Mode.function()))
      continue;
    Function *F = R.findFunction(Mode.function());
    if (!F)
      return atInst(invalid("the mode's target is not a function"), Mode);
    if (Mode.mode() == ExecutionMode::Initializer)
      Constructors.push_back(RowFor(F));
    else if (Mode.mode() == ExecutionMode::Finalizer)
      Destructors.push_back(RowFor(F));
    else if (Error E = readExecutionMode(R, Mode, *F))
      return atSymbol(std::move(E), Mode, *F);
  }
  if (!Constructors.empty())
    createAppendingList(R.Out, "llvm.global_ctors", Constructors);
  if (!Destructors.empty())
    createAppendingList(R.Out, "llvm.global_dtors", Destructors);
  return Error::success();
}

Error readKernelMetadata(ReaderState &R) {
  DenseSet<Id> Bodies;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Bodies.insert(Kernel.Body);
  for (const InstList &Code : R.In.Functions)
    if (Id Result = Code.front()->result(); Bodies.contains(Result))
      describeArguments(R, Code, *R.findFunction(Result));
  if (R.Opts.shouldPreserveOCLKernelArgTypeMetadataThroughString())
    for (const Inst *I : R.In.section(Section::Sources))
      if (const auto *String = dyn_cast<OpString>(I))
        readTypeString(R, String->text());
  return readExecutionModes(R);
}

} // namespace SPIRV
