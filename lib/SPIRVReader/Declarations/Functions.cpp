//===- Functions.cpp - Function headers and their attributes --------------===//

#include "SPIRVReader/Declarations/Functions.h"

#include "IR/LLVMCompat.h"
#include "Mapping/Attributes.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRVReader/Code/NameClashes.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Linkage.h"

#include "llvm/IR/Intrinsics.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;

namespace SPIRV {

SmallVector<Id> parametersOf(const InstList &Code) {
  SmallVector<Id> Parameters;
  for (const Inst *I : Code) {
    if (isa<OpLabel>(I))
      break;
    if (isa<OpFunctionParameter>(I))
      Parameters.push_back(I->result());
  }
  return Parameters;
}

AttributeSet readFunctionControl(ReaderState &R, Word Control, bool IsDefined) {
  // LLVM requires noinline with optnone, and forbids it with alwaysinline
  // (LangRef, "Function Attributes").
  if (Control & FunctionControl::OptNoneEXT)
    Control |= FunctionControl::DontInline;
  if (Control & FunctionControl::DontInline)
    Control &= ~Word(FunctionControl::Inline);

  AttrBuilder Attributes(R.Context);
  Attributes.addAttribute(Attribute::NoUnwind);
  for (const auto &Rule : FunctionAttributes)
    if (Control & Rule.InSPIRV)
      Attributes.addAttribute(Rule.Kind);
  // Older Khronos translators write Const for a function that reads memory, and
  // Pure for one that does not. Only both together are sure to mean no access.
  constexpr Word NoWrites = FunctionControl::Const | FunctionControl::Pure;
  if ((Control & NoWrites) == NoWrites)
    Attributes.addMemoryAttr(MemoryEffects::none());
  else if (Control & NoWrites)
    Attributes.addMemoryAttr(MemoryEffects::readOnly());
  if (!IsDefined) // It may hold a barrier or a shuffle.
    Attributes.addAttribute(Attribute::Convergent);
  return AttributeSet::get(R.Context, Attributes);
}

/// A hint that does not suit the type, such as NoWrite on an image, is dropped.
static Error addParameterAttribute(ReaderState &R, AttrBuilder &Attributes,
                                   FunctionParameterAttribute Which, Id Type) {
  llvm::Type *Ty = R.findType(Type);
  if (Which == FunctionParameterAttribute::NoCapture && Ty->isPointerTy())
    compat::addNoCapture(Attributes);
  const auto *Rule = find_if(ParameterAttributes, [&](const auto &Row) {
    return Row.InSPIRV == Which;
  });
  if (Rule == std::end(ParameterAttributes))
    return Error::success();

  if (Attribute::isTypeAttrKind(Rule->Kind)) {
    llvm::Type *Pointee = R.findPointee(Type);
    if (!Pointee || !Pointee->isSized())
      return invalid(describe(Which) +
                     " needs a pointer to a type with a size");
    Attributes.addTypeAttr(Rule->Kind, Pointee);
    return Error::success();
  }
  bool Extends = Rule->Kind == Attribute::ZExt || Rule->Kind == Attribute::SExt;
  if (Extends ? Ty->isIntegerTy() : Ty->isPointerTy())
    Attributes.addAttribute(Rule->Kind);
  return Error::success();
}

/// MaxByteOffset has no attribute: dereferenceable would promise that the
/// memory is there.
static Error addPointerAttribute(ReaderState &R, AttrBuilder &Attributes,
                                 const OpDecorate &Decorate) {
  if (Decorate.kind() != Decoration::Alignment &&
      Decorate.kind() != Decoration::AlignmentId)
    return Error::success();
  Expected<MaybeAlign> Alignment = readAlignment(R, Decorate);
  if (Alignment)
    Attributes.addAlignmentAttr(*Alignment);
  return Alignment.takeError();
}

/// Returns the attributes of a parameter, or of the result if \p Target is a
/// function.
static Expected<AttributeSet> readAttributes(ReaderState &R, Id Target) {
  if (R.In.annotationsOf(Target).empty())
    return AttributeSet();
  Id Type = R.In.typeOf(Target);
  bool IsResult = R.In.find<OpFunction>(Target);
  AttrBuilder Attributes(R.Context);
  for (const OpDecorate *Decorate : decorationsOf(R.In, Target)) {
    if (Decorate->kind() == Decoration::FuncParamAttr) {
      auto Which = FunctionParameterAttribute(Decorate->parameters().front());
      if (Error E = addParameterAttribute(R, Attributes, Which, Type))
        return E;
    } else if (!IsResult && R.findType(Type)->isPointerTy()) {
      if (Error E = addPointerAttribute(R, Attributes, *Decorate))
        return E;
    }
  }
  if (Attributes.contains(Attribute::ReadNone))
    Attributes.removeAttribute(Attribute::ReadOnly);
  if (IsResult)
    for (Attribute Next : to_vector(Attributes.attrs()))
      if (!Attribute::canUseAsRetAttr(Next.getKindAsEnum()))
        Attributes.removeAttribute(Next.getKindAsEnum());
  return AttributeSet::get(R.Context, Attributes);
}

static Error readHeader(ReaderState &R, const InstList &Code, Function &F) {
  const auto &Header = *cast<OpFunction>(Code.front());
  SmallVector<Id> Parameters = parametersOf(Code);
  SmallVector<AttributeSet> Sets;
  for (Id Target : concat<const Id>(ArrayRef<Id>(Parameters),
                                    SmallVector<Id, 1>{Header.result()})) {
    Expected<AttributeSet> Set = readAttributes(R, Target);
    if (!Set)
      return Set.takeError();
    Sets.push_back(*Set);
  }
  AttributeSet Result = Sets.pop_back_val();
  F.setAttributes(AttributeList::get(
      R.Context, readFunctionControl(R, Header.control(), hasBody(Code)),
      Result, Sets));

  for (auto [Parameter, Argument] : zip(Parameters, F.args()))
    if (Error E = decorateParameter(R, Parameter, Argument))
      return E;
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
      (R.wantsFriendlyIR() && any_of(Parameters, [&](Id Parameter) {
         return !R.In.annotationsOf(Parameter).empty();
       })))
    if (Error E = attachParameterDecorations(R, Parameters, F))
      return E;
  return decorateSymbol(R, Header.result(), F);
}

/// Producers import the intrinsics that they were told not to translate.
static Expected<Function *> declareIntrinsic(ReaderState &R, FunctionType *Ty,
                                             StringRef Name) {
  SmallVector<Type *> Overloads;
  Intrinsic::ID Known = compat::findIntrinsic(Name);
  if (Known && !Intrinsic::getIntrinsicSignature(Known, Ty, Overloads))
    return invalid("the import " + Name + " lacks the type of that intrinsic");
  Function *F = Function::Create(Ty, GlobalValue::ExternalLinkage, Name, R.Out);
  if (!Known)
    F->setCallingConv(CallingConv::SPIR_FUNC);
  return F;
}

/// \p Kernel is null for any other function.
static Expected<Function *> declare(ReaderState &R, const InstList &Code,
                                    const OpEntryPoint *Kernel) {
  const auto &Header = *cast<OpFunction>(Code.front());
  auto *Ty = cast<FunctionType>(R.findType(Header.signature()));
  bool IsDefined = hasBody(Code);
  SymbolLinkage Link = SymbolLinkage::of(R, Header.result(), IsDefined);
  if (Kernel)
    Link = {Kernel->name(), GlobalValue::ExternalLinkage};
  // spirv-link keeps every module's copy, and all copies do the same.
  if (Link.isODR() && findLinkedSymbol(R.Out, Link.Name))
    Link.Linkage = GlobalValue::InternalLinkage;
  if (!IsDefined) {
    Link.Linkage = GlobalValue::ExternalLinkage;
    auto *Earlier =
        dyn_cast_if_present<Function>(findLinkedSymbol(R.Out, Link.Name));
    if (Earlier && Earlier->getFunctionType() == Ty)
      return Earlier;
    if (Link.Name.starts_with("llvm."))
      return declareIntrinsic(R, Ty, Link.Name);
  }

  // Code is in the address space of the pointers to it.
  const GlobalVariable *Pointer = R.FunctionPointers.lookup(Header.result());
  Function *F = Function::Create(
      Ty, Link.Linkage, Pointer ? Pointer->getAddressSpace() : 0, "", &R.Out);
  F->setCallingConv(Kernel ? CallingConv::SPIR_KERNEL : CallingConv::SPIR_FUNC);
  // The block keeps it from being taken for the declaration of a builtin.
  if (IsDefined)
    BasicBlock::Create(R.Context, "", F);
  if (Error E = nameSymbol(R, *F, Link.Name))
    return E;
  if (Error E = readHeader(R, Code, *F))
    return atSymbol(std::move(E), Header, *F);
  return F;
}

Error declareFunctions(ReaderState &R) {
  // A wrapper maps to null, as it is not read.
  DenseMap<Id, const OpEntryPoint *> Entries;
  for (const KernelEntryPoint &Kernel : R.Kernels) {
    Entries.try_emplace(Kernel.Body, Kernel.Entry);
    Entries.try_emplace(Kernel.Entry->function(), nullptr);
  }
  // Definitions go first, so that an import of one of them finds it.
  for (bool Definitions : {true, false}) {
    for (const InstList &Code : R.In.Functions) {
      Id Result = Code.front()->result();
      if (!R.isWanted(Result) || hasBody(Code) != Definitions ||
          (Entries.contains(Result) && !Entries[Result]))
        continue;
      Expected<Function *> F = declare(R, Code, Entries.lookup(Result));
      if (!F)
        return atInst(F.takeError(), *Code.front());
      R.Functions[Result] = *F;
    }
  }
  for (const KernelEntryPoint &Kernel : R.Kernels) {
    Function *F = R.findFunction(Kernel.Body);
    R.Functions[Kernel.Entry->function()] = F;
  }
  findLinkedNames(R);
  return Error::success();
}

} // namespace SPIRV
