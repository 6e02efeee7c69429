//===- Targets.cpp - What the inputs of a link must have in common --------===//

#include "Interfaces/Link/Targets.h"

#include "IR/LLVMCompat.h"
#include "IR/Metadata.h"
#include "Lowering/Import/SourceKind.h"
#include "Mapping/DebugInfo/DebugLayout.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRVWriter/TargetChoice.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

static unsigned pointerBits(const LinkUnit &Unit) {
  return Triple(Unit.IR->getTargetTriple()).isArch32Bit() ? 32 : 64;
}

Error checkPointerSizes(LinkUnits Units) {
  const LinkUnit &First = Units.front();
  for (const LinkUnit &Unit : Units)
    if (pointerBits(Unit) != pointerBits(First)) {
      Diagnostic Problem =
          Unit.problem("the pointer size is " + Twine(pointerBits(Unit)) +
                       " bits here, and " + Twine(pointerBits(First)) +
                       " bits in " + First.Name);
      Problem.Code = ErrorCode::InvalidAddressingModel;
      return makeError(std::move(Problem));
    }
  return Error::success();
}

static SmallVector<uint64_t> arrayLengthsIn(const Module &M) {
  SetVector<Type *> Types;
  for (const GlobalValue &Symbol : M.global_values())
    Types.insert(Symbol.getValueType());
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      Types.insert(I.getType());
      if (const auto *Variable = dyn_cast<AllocaInst>(&I))
        Types.insert(Variable->getAllocatedType());
      else if (const auto *Address = dyn_cast<GEPOperator>(&I))
        Types.insert(Address->getSourceElementType());
      for (const Value *Operand : I.operands())
        Types.insert(Operand->getType());
    }
  SmallVector<uint64_t> Lengths;
  for (size_t At = 0; At < Types.size(); ++At) {
    Type *Next = Types[At];
    Types.insert(Next->subtype_begin(), Next->subtype_end());
    if (Next->isArrayTy())
      Lengths.push_back(Next->getArrayNumElements());
  }
  return Lengths;
}

Error checkArrayLengths(LinkUnits Units, uint64_t SpecLengths) {
  if (!SpecLengths)
    return Error::success();
  for (const LinkUnit &Unit : Units) {
    SmallVector<uint64_t> Lengths;
    if (!Unit.Binary)
      Lengths = arrayLengthsIn(*Unit.IR);
    else
      // This skips the arrays that the reader has made itself.
      for (const Inst *I : Unit.Binary->module().section(Section::Globals))
        if (const auto *Array = dyn_cast<OpTypeArray>(I);
            Array && Array->wordOffset())
          Lengths.push_back(Unit.Binary->module()
                                .integerValueOf(Array->length())
                                .value_or(0));
    for (uint64_t Length : Lengths)
      if (Length - LinkedIR::FirstSpecLength < SpecLengths)
        return makeError(Unit.problem(
            "an array of exactly " + Twine(Length) +
            " elements cannot be linked with one whose length is a "
            "specialization constant"));
  }
  return Error::success();
}

static const Module *firstInIR(LinkUnits Units) {
  for (const LinkUnit &Unit : Units)
    if (!Unit.Binary)
      return Unit.IR.get();
  return nullptr;
}

bool needsSeparateLowering(LinkUnits Units, const TranslatorOpts &Opts) {
  const Module *First = firstInIR(Units);
  // The metadata of a binary makes the whole program count as OpenCL.
  bool DiffersFromBinaries =
      Opts.getDefaultAddressSpace() == DefaultAddressSpace::Generic ||
      any_of(Units, [](const LinkUnit &Unit) {
        return languageOf(*Unit.IR) != SourceKind::OpenCL;
      });
  return any_of(Units, [&](const LinkUnit &Unit) {
    return Unit.Binary ? DiffersFromBinaries
                       : Unit.IR->getDataLayout() != First->getDataLayout();
  });
}

/// Producers do not always declare the extension of a capability.
static void allowExtensionsOf(const SPIRVModule &M, TranslatorOpts &Opts) {
  for (const Inst *I : M.section(Section::Extensions))
    if (const auto *Extension = dyn_cast<OpExtension>(I))
      if (std::optional<ExtensionID> Known = findExtension(Extension->name()))
        Opts.setAllowedToUseExtension(*Known);
  auto IsAllowed = [&](ExtensionID Extension) {
    return Opts.isAllowedToUseExtension(Extension);
  };
  for (const Inst *I : M.section(Section::Capabilities))
    if (const auto *Declared = dyn_cast<OpCapability>(I))
      if (const Token &Needs = tokenOf(Declared->capability());
          !Needs.firstVersion() && !Needs.extensions().empty() &&
          none_of(Needs.extensions(), IsAllowed))
        Opts.setAllowedToUseExtension(Needs.extensions().front());
}

TranslatorOpts optionsForWriting(LinkUnits Units, TranslatorOpts Opts,
                                 const LinkOptions &Link) {
  bool MayChooseFlavour = Link.KeepDebugFlavour && !Opts.getDevice();
  StringSet<> Intrinsics;
  for (const LinkUnit &Unit : Units) {
    if (!Unit.Binary)
      continue;
    const SPIRVModule &M = Unit.Binary->module();
    if (!Opts.getDevice())
      allowExtensionsOf(M, Opts);
    for (const Inst *I : M.section(Section::Imports)) {
      const auto *Flavour =
          DebugFlavour::named(cast<OpExtInstImport>(I)->name());
      if (!Flavour || !std::exchange(MayChooseFlavour, false))
        continue;
      Opts.setDebugInfoEIS(Flavour->Option);
      if (Flavour->isNonSemantic())
        Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
    }
    if (Unit.Binary->hasAuxData() &&
        (!Opts.getDevice() || Opts.isAllowedToUseExtension(
                                  ExtensionID::SPV_KHR_non_semantic_info))) {
      Opts.setPreserveAuxData(true);
      Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
    }
    if (Unit.Binary->hasArgumentTypeNames())
      Opts.setPreserveOCLKernelArgTypeMetadataThroughString(true);
    for (const Function &F : *Unit.IR)
      if (F.isIntrinsic() && Unit.Binary->imports(F.getName()))
        Intrinsics.insert(F.getName());
  }
  if (Intrinsics.empty())
    return Opts;
  // The options have no getter for their intrinsic prefixes.
  for (const LinkUnit &Unit : Units)
    for (const Function &F : *Unit.IR)
      if (F.isIntrinsic() && Opts.isUnknownIntrinsicAllowed(F.getName()))
        Intrinsics.insert(F.getName());
  Opts.setSPIRVAllowUnknownIntrinsics(
      TranslatorOpts::ArgList(Intrinsics.keys()));
  return Opts;
}

/// A module has one OpSource. Drivers choose their builtins by its version, so
/// the newest counts.
static void chooseSource(Module &Out, LinkUnits Units) {
  constexpr StringLiteral Source = "spirv.Source";
  auto RankOf = [](const MDNode *Node) {
    Word Language = wordAt(Node, 0).value_or(0);
    return std::tuple(Language != Word(SourceLanguage::Unknown),
                      Language != Word(SourceLanguage::OpenCL_C),
                      wordAt(Node, 1).value_or(0));
  };
  MDNode *Newest = nullptr;
  for (LinkUnit &Unit : Units)
    if (NamedMDNode *List = Unit.IR->getNamedMetadata(Source)) {
      for (MDNode *Node : List->operands())
        if (!Newest || RankOf(Node) > RankOf(Newest))
          Newest = Node;
      List->eraseFromParent();
    }
  // For OpenCL C, the writer compares the versions of all inputs.
  if (Newest && wordAt(Newest, 0) != Word(SourceLanguage::OpenCL_C))
    Out.getOrInsertNamedMetadata(Source)->addOperand(Newest);
}

std::unique_ptr<Module> createOutput(LLVMContext &Context, LinkUnits Units) {
  const Module *Model = firstInIR(Units);
  if (!Model)
    Model = Units.front().IR.get();
  auto Out = std::make_unique<Module>(Units.front().Name, Context);
  Out->setDataLayout(Model->getDataLayout());
  Out->setTargetTriple(Model->getTargetTriple());

  Word Newest = 0;
  for (const LinkUnit &Unit : Units) {
    // A versioned triple fixes the version, which other inputs may exceed.
    if (versionInTriple(*Unit.IR) != versionInTriple(*Model))
      compat::setTriple(*Out, pointerBits(Unit) == 32
                                  ? "spir-unknown-unknown"
                                  : "spir64-unknown-unknown");
    if (Unit.Binary)
      Newest = std::max(Newest, Word(Unit.Binary->module().Version));
  }
  if (Newest)
    Out->getOrInsertNamedMetadata(LinkedIR::Version)
        ->addOperand(
            MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                                     Type::getInt32Ty(Context), Newest))));
  for (LinkUnit &Unit : Units) {
    Unit.IR->setDataLayout(Out->getDataLayout());
    Unit.IR->setTargetTriple(Out->getTargetTriple());
  }
  chooseSource(*Out, Units);
  return Out;
}

} // namespace SPIRV
