//===- Functions.cpp - Kernels, and the implicits that they pass down -----===//

#include "SPIRVReader/Declarations/Functions.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Bindings.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/NameClashes.h"
#include "SPIRVReader/Declarations/Linkage.h"
#include "SPIRVReader/Vulkan/Handlers.h"

using namespace llvm;

namespace SPIRV {

/// Gives \p F the metadata that clang would, and the origin of each argument.
static void describeArguments(ReaderState &R, Function &F,
                              ArrayRef<KernelArgument> Arguments) {
  constexpr StringLiteral AccessNames[] = {"read_only", "write_only",
                                           "read_write"};
  auto Attach = [&](StringRef Kind, auto Describe) {
    SmallVector<Metadata *> List;
    for (const KernelArgument &Next : Arguments)
      List.push_back(Describe(Next));
    F.setMetadata(Kind, MDNode::get(R.Context, List));
  };
  auto Text = [&](StringRef String) {
    return MDString::get(R.Context, String);
  };
  Attach("kernel_arg_addr_space", [&](const KernelArgument &Next) {
    return R.wordAsMetadata(Next.Ty->isPointerTy()
                                ? Next.Ty->getPointerAddressSpace()
                            : ImageShape::of(Next.Ty) ? AddressSpace::Global
                                                      : AddressSpace::Private);
  });
  Attach("kernel_arg_access_qual", [&](const KernelArgument &Next) {
    std::optional<ImageShape> Image = ImageShape::of(Next.Ty);
    return Text(Image ? AccessNames[size_t(Image->Access)] : "none");
  });
  for (StringRef Kind : {"kernel_arg_type", "kernel_arg_base_type"})
    Attach(Kind,
           [&](const KernelArgument &Next) { return Text(Next.TypeName); });
  Attach("kernel_arg_type_qual", [&](const KernelArgument &Next) {
    return Text(!Next.IsRestrict  ? (Next.IsReadOnly ? "const" : "")
                : Next.IsReadOnly ? "restrict const"
                                  : "restrict");
  });
  if (R.Opts.isGenArgNameMDEnabled())
    Attach("kernel_arg_name",
           [&](const KernelArgument &Next) { return Text(Next.Name); });
  if (!ShaderState::of(R).Reflected)
    Attach(BindingsKind,
           [](const KernelArgument &Next) { return Next.Origin; });
}

static Expected<Function *> declareKernel(ShaderState &S,
                                          const OpEntryPoint &Entry) {
  ReaderState &R = S.R;
  Expected<std::vector<KernelArgument>> Arguments =
      S.Reflected ? S.Reflected->argumentsOf(Entry.function())
                  : listArguments(R);
  if (!Arguments)
    return Arguments.takeError();
  if (Error E = R.charge(Arguments->size()))
    return E;
  SmallVector<Type *> Types;
  for (const KernelArgument &Next : *Arguments)
    Types.push_back(Next.Ty);
  Function *F = Function::Create(
      FunctionType::get(R.B.getVoidTy(), Types, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, "", R.Out);
  F->setCallingConv(CallingConv::SPIR_KERNEL);
  SmallVector<AttributeSet> Sets;
  for (auto [Parameter, Next] : zip(F->args(), *Arguments)) {
    Parameter.setName(Next.Name);
    AttrBuilder Attributes(R.Context);
    if (Next.IsReadOnly)
      Attributes.addAttribute(Attribute::ReadOnly);
    if (Next.IsRestrict)
      Attributes.addAttribute(Attribute::NoAlias);
    if (Next.ByValue)
      Attributes.addByValAttr(Next.ByValue);
    Sets.push_back(AttributeSet::get(R.Context, Attributes));
  }
  F->setAttributes(AttributeList::get(R.Context, {}, {}, Sets));
  describeArguments(R, *F, *Arguments);
  return F;
}

static Function *declareHelper(ShaderState &S, const InstList &Code) {
  ReaderState &R = S.R;
  const auto &Header = *cast<OpFunction>(Code.front());
  auto *Declared = cast<FunctionType>(R.findType(Header.signature()));
  SmallVector<Type *> Types(Declared->params());
  SmallVector<StringRef> Names;
  for (Id Parameter : parametersOf(Code))
    Names.push_back(R.In.nameOf(Parameter));
  for (unsigned Index : S.implicitsOf(Header.result()))
    if (const Implicit &Next = S.Implicits[Index]; Next.isPassed()) {
      Types.push_back(Next.Ty);
      Names.push_back(Next.Name);
    }
  Function *F = Function::Create(
      FunctionType::get(Declared->getReturnType(), Types, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, "", R.Out);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  for (auto [Parameter, Name] : zip(F->args(), Names))
    Parameter.setName(Name);
  for (auto [Source, Parameter] : zip(parametersOf(Code), F->args()))
    if (R.In.hasDecoration(Source, Decoration::Volatile) ||
        R.In.hasDecoration(Source, Decoration::Coherent))
      R.VolatileObjects.insert(&Parameter);
  return F;
}

Error declareShaderFunctions(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  DenseMap<Id, const OpEntryPoint *> Entries;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Entries.try_emplace(Kernel.Body, Kernel.Entry);
  for (const InstList &Code : R.In.Functions) {
    const auto &Header = *cast<OpFunction>(Code.front());
    Id Self = Header.result();
    if (!R.isWanted(Self))
      continue;
    const OpEntryPoint *Entry = Entries.lookup(Self);
    Expected<Function *> F =
        Entry ? declareKernel(S, *Entry) : declareHelper(S, Code);
    if (!F)
      return atInst(F.takeError(), Header);
    // A function that is pure in a shader may still use its implicits.
    Word Control =
        Header.control() & ~(FunctionControl::Pure | FunctionControl::Const);
    (*F)->addFnAttrs(AttrBuilder(
        R.Context, readFunctionControl(R, Control, /*IsDefined=*/true)));
    BasicBlock::Create(R.Context, "", *F);
    if (Error E = nameSymbol(R, **F, Entry ? Entry->name() : R.In.nameOf(Self)))
      return atInst(std::move(E), Header);
    R.Functions[Self] = *F;
  }
  findLinkedNames(R);
  return Error::success();
}

Expected<Value *> ShaderState::current(unsigned Index) const {
  if (Value *Known = Implicits[Index].Current)
    return Known;
  return invalid("the resource is not available here");
}

/// Each kernel may have a variable of its own for the push constants. So those
/// are left out here, and a function looks for the ones that it names.
static ArrayRef<Id> variablesOf(const ShaderState &S, const Implicit &Of) {
  std::optional<unsigned> Push = S.Resources.PushConstants;
  return Push && &Of == &S.Implicits[*Push] ? ArrayRef<Id>() : Of.Variables;
}

/// Gives the variables of push constants in \p Code their implicit's value,
/// which is null outside a function.
static void definePushConstants(ShaderState &S, const InstList &Code) {
  std::optional<unsigned> Push = S.Resources.PushConstants;
  if (!Push)
    return;
  for (const Inst *I : Code)
    for (Word Operand : I->operands())
      if (const auto *Variable = S.R.In.find<OpVariable>(Operand);
          Variable && Variable->storage() == StorageClass::PushConstant)
        S.R.define(Operand, S.Implicits[*Push].Current);
}

static void setCurrent(ReaderState &R, Implicit &Changed, Value *V) {
  Changed.Current = V;
  for (Id Variable : variablesOf(ShaderState::of(R), Changed))
    R.define(Variable, V);
}

/// The work-items of a group share the work.
static Error zeroLocalMemory(ReaderState &R, GlobalVariable &Variable) {
  IRBuilderBase &B = R.B;
  uint64_t Bytes = R.layout().getTypeAllocSize(Variable.getValueType());
  Align Step = commonAlignment(Align(sizeof(Word)), Bytes);
  Variable.setAlignment(std::max(Step, Variable.getAlign().valueOrOne()));
  Type *Unit = B.getIntNTy(CHAR_BIT * Step.value());
  Value *GroupSize = nullptr;
  for (unsigned Lane = 0; Lane < 3; ++Lane) {
    Value *Extent =
        emitKernelBuiltin(R, BuiltIn::WorkgroupSize, B.getInt32(Lane));
    GroupSize = GroupSize ? B.CreateMul(GroupSize, Extent) : Extent;
  }
  return emitLoop(R, emitKernelBuiltin(R, BuiltIn::LocalInvocationIndex),
                  Bytes / Step.value(), GroupSize, [&](Value *At) {
                    B.CreateAlignedStore(Constant::getNullValue(Unit),
                                         B.CreateGEP(Unit, &Variable, At),
                                         Step);
                    return Error::success();
                  });
}

static Error beginKernel(ShaderState &S, Id Self, Function &Kernel) {
  ReaderState &R = S.R;
  // The host's implicits follow those of the variables that were read first.
  size_t FirstFromHost = S.Implicits.size() - Kernel.arg_size();
  SmallVector<const OpVariable *> Initialized;
  SmallVector<GlobalVariable *> Zeroed;
  for (unsigned Index : S.implicitsOf(Self)) {
    Implicit &Next = S.Implicits[Index];
    if (Next.From == Implicit::Source::Zeroed) {
      Zeroed.push_back(cast<GlobalVariable>(R.findValue(Next.Variables[0])));
    } else if (Next.From == Implicit::Source::Private) {
      const auto *Variable = R.In.find<OpVariable>(Next.Variables[0]);
      const Layout *Contents = cantFail(
          S.Layouts.get(Variable->dataType(R.In), StorageClass::Private));
      setCurrent(R, Next,
                 R.B.CreateAlloca(Contents->Natural, nullptr, Next.Name));
      if (Variable->initializer())
        Initialized.push_back(Variable);
    } else if (S.Reflected) {
      Expected<Value *> Made = S.Reflected->provide(Self, Index);
      if (!Made)
        return Made.takeError();
      setCurrent(R, Next, *Made);
    } else {
      setCurrent(R, Next, Kernel.getArg(Index - FirstFromHost));
    }
  }

  if (!S.Reflected)
    for (const Resource &Next : S.Resources.All)
      for (unsigned At = 0; Next.IsBuffer && Next.IsVolatile && At < Next.Count;
           ++At)
        R.VolatileObjects.insert(
            Kernel.getArg(Next.implicit(At, Part::Object) - FirstFromHost));
  for (const OpVariable *Variable : Initialized) {
    Expected<Value *> First = R.value(Variable->initializer());
    if (!First)
      return First.takeError();
    if (Error E =
            emitStore(S, Variable->result(), Variable->dataType(R.In), *First))
      return E;
  }
  for (GlobalVariable *Variable : Zeroed)
    if (Error E = zeroLocalMemory(R, *Variable))
      return E;
  if (!Zeroed.empty())
    emitLocalBarrier(R);
  return Error::success();
}

Error ShaderState::beginFunction(const InstList &Code) {
  Id Self = Code.front()->result();
  Function &F = *R.findFunction(Self);
  for (unsigned Index : implicitsOf(Self))
    if (Error E = R.charge(variablesOf(*this, Implicits[Index]).size()))
      return E;
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL) {
    if (Error E = beginKernel(*this, Self, F))
      return E;
  } else {
    unsigned At = parametersOf(Code).size();
    for (unsigned Index : implicitsOf(Self))
      if (Implicits[Index].isPassed())
        setCurrent(R, Implicits[Index], F.getArg(At++));
  }
  definePushConstants(*this, Code);
  return Error::success();
}

Error ShaderState::endFunction(const InstList &Code) {
  Id Self = Code.front()->result();
  declareDebugVariables(*this, Self);
  for (unsigned Index : implicitsOf(Self))
    if (Implicit &Next = Implicits[Index]; Next.isPassed()) {
      Next.Current = nullptr;
      for (Id Variable : variablesOf(*this, Next))
        R.forget(Variable);
    }
  definePushConstants(*this, Code);
  Resources.ChosenBy.clear();
  return checkPlaces(*this, Code);
}

ValueOrError readShaderCall(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  const auto &Call = cast<OpFunctionCall>(I);
  SmallVector<Value *, 8> Arguments;
  if (Error E = resolveValues(R, Call.arguments(), Arguments))
    return E;
  for (unsigned Index : S.implicitsOf(Call.callee()))
    if (S.Implicits[Index].isPassed())
      Arguments.push_back(S.Implicits[Index].Current);
  Function &Callee = *R.findFunction(Call.callee());
  auto TypeOf = [](Value *V) { return V->getType(); };
  if (!equal(map_range(Arguments, TypeOf), Callee.getFunctionType()->params()))
    return makeError(ErrorCode::InvalidFunctionCall,
                     "the arguments do not match the callee's parameters");
  return emitDirectCall(R, Callee, Arguments);
}

} // namespace SPIRV
