//===- LinkReading.cpp - Reads a module that will be written again --------===//

#include "SPIRVReader/Linking/LinkReading.h"

#include "Mapping/DebugInfo/DebugLayout.h"
#include "Mapping/Linking/ProgramRecords.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Extensions/AuxData.h"
#include "SPIRVReader/Extensions/FunctionVariants.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Linking/Fidelity.h"
#include "SPIRVReader/Reader.h"
#include "SPIRVReader/ReaderState.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

static Error checkLinkable(const SPIRVModule &M) {
  if (isShader(M))
    return makeError(ErrorCode::InvalidModule,
                     "this is a Vulkan or OpenGL shader, which cannot be "
                     "linked; -r turns it into a kernel");
  // IR holds one variant, and a link knows no device to choose it for.
  if (hasVariants(M))
    return invalid("a module with function variants cannot be linked; resolve "
                   "them first, with -r --fnvar-spec-enable --fnvar-spv-out");
  return Error::success();
}

Expected<std::unique_ptr<LinkReading>> LinkReading::open(StringRef Binary,
                                                         bool InPart) {
  std::unique_ptr<BinaryIndex> Index;
  std::unique_ptr<Slice> Part;
  std::unique_ptr<SPIRVModule> M;
  if (auto Found = InPart ? BinaryIndex::of(Binary) : std::nullopt) {
    Index = std::make_unique<BinaryIndex>(std::move(*Found));
    Part = std::make_unique<Slice>(*Index);
    Part->keepOutline();
    if (errorToBool(Part->decode().moveInto(M)))
      Part.reset();
  }
  if (!Part)
    if (Error E = decode(Binary).moveInto(M))
      return E;
  if (Error E = checkLinkable(*M))
    return E;
  auto Opened = std::make_unique<LinkReading>(std::move(M));
  Opened->Index = std::move(Index);
  Opened->Part = std::move(Part);
  return Opened;
}

LinkReading::LinkReading(std::unique_ptr<SPIRVModule> Decoded)
    : M(std::move(Decoded)), Records(*M) {
  // The reader takes an export without contents for a common variable.
  for (const Inst *I : M->section(Section::Globals))
    if (const auto *Variable = dyn_cast<OpVariable>(I))
      note(I->result(),
           Variable->initializer() ||
               Variable->storage() != StorageClass::CrossWorkgroup);
  for (const InstList &Code : M->Functions)
    note(Code.front()->result(), /*HasContents=*/true);

  // An entry point may be exported too, or wrap a function of the same name.
  StringMap<bool> IsExportStrong;
  if (!M->section(Section::EntryPoints).empty())
    for (const Definition &Export : Definitions)
      IsExportStrong[Export.Name] = Export.IsStrong;
  // Two modules may each have had an internal constructor of one name.
  DenseSet<Id> Structors;
  for (const Inst *I : M->section(Section::ExecutionModes))
    if (const auto *Mode = cast<OpExecutionMode>(I);
        is_contained({ExecutionMode::Initializer, ExecutionMode::Finalizer},
                     Mode->mode()))
      Structors.insert(Mode->function());
  for (const Inst *I : M->section(Section::EntryPoints)) {
    const auto *Entry = dyn_cast<OpEntryPoint>(I);
    if (!Entry)
      continue;
    auto Export = IsExportStrong.find(Entry->name());
    Names[Entry->function()] = Entry->name();
    Definitions.push_back({Entry->name(), Entry->function(),
                           Export != IsExportStrong.end()
                               ? Export->second
                               : !Records.linkageOf(Entry->function()) &&
                                     !Structors.contains(Entry->function())});
  }
  for (const auto &[Symbol, List] : Records.OfSymbols) {
    if (StringRef Group = comdatOf(Symbol); !Group.empty())
      Comdats[Group].push_back(Symbol);
    for (auto [Key, Name] : List)
      if (Key.starts_with(ProgramKey::Alias))
        Definitions.push_back({Name, Symbol, /*IsStrong=*/true});
  }
}

/// The Khronos translator has a number of its own for a local symbol.
static bool isLinkageKnown(const LinkageDecoration &Link) {
  return findToken(OperandKind::LinkageType, Word(Link.linkage()));
}

void LinkReading::note(Id Symbol, bool HasContents) {
  const auto *Link = findDecorationEntry<LinkageDecoration>(*M, Symbol);
  if (auto Was = Records.find(Symbol, ProgramKey::WasLinked); Was && !Link) {
    StringRef Name = plainLocalName(M->nameOf(Symbol));
    Name.consume_back(HiddenDefinition);
    Names[Symbol] = Name;
    Definitions.push_back({Name, Symbol, /*IsStrong=*/Was->empty()});
    return;
  }
  auto Recorded = Records.linkageOf(Symbol);
  if (!Link || !isLinkageKnown(*Link) ||
      Recorded == GlobalValue::InternalLinkage || Records.isGuard(Symbol) ||
      Records.find(Symbol, ProgramKey::Clash) ||
      M->hasDecoration(Symbol, Decoration::BuiltIn))
    return;
  Names[Symbol] = unhiddenImport(Link->name());
  if (Link->linkage() == LinkageType::Import)
    Imports.insert(Link->name());
  else
    Definitions.push_back(
        {Link->name(), Symbol,
         Link->linkage() == LinkageType::Export && HasContents && !Recorded});
}

StringRef LinkReading::comdatOf(Id Symbol) const {
  std::optional<StringRef> Group = Records.find(Symbol, LinkKey::Comdat);
  if (!Group || !Group->empty())
    return Group.value_or("");
  return Names.contains(Symbol) ? Names.lookup(Symbol)
                                : plainLocalName(M->nameOf(Symbol));
}

bool LinkReading::hasAuxData() const {
  return any_of(M->section(Section::Imports), [](const Inst *I) {
    return cast<OpExtInstImport>(I)->name() == AuxDataSetName;
  });
}

bool LinkReading::hasArgumentTypeNames() const {
  return any_of(M->section(Section::Sources), [](const Inst *I) {
    const auto *String = dyn_cast<OpString>(I);
    return String && String->text().starts_with("kernel_arg_type");
  });
}

Error LinkReading::reachRoots(NeedHandler Need) {
  if (Error E = reach(0, Need))
    return E;
  for (const Inst *I : M->section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I))
      Graph->reach(Entry->function());
  for (Id Symbol : make_first_range(Records.OfSymbols))
    for (StringRef Key : {LinkKey::SetByHost, LinkKey::Used,
                          ProgramKey::Constructor, ProgramKey::ResetList})
      if (Records.find(Symbol, Key))
        Graph->reach(Symbol);
  // With function pointers, constructors and the like are in plain arrays.
  for (const Definition &Export : Definitions)
    if (Export.Name.starts_with("llvm.") && M->find<OpVariable>(Export.Result))
      Graph->reach(Export.Result);
  for (const Inst *I : M->section(Section::Annotations))
    if (const auto *Decorate = dyn_cast<OpDecorate>(I);
        Decorate &&
        is_contained({Decoration::SpecId, Decoration::HostAccessINTEL,
                      Decoration::ReferencedIndirectlyINTEL},
                     Decorate->kind()))
      Graph->reach(Decorate->target());
  return reach(0, Need);
}

Error LinkReading::reach(Id Symbol, NeedHandler Need) {
  if (!Graph)
    Graph.emplace(*M, Reached);
  Graph->reach(Symbol);
  return Graph->close([&](Id Next) {
    if (Part) {
      Part->reach(Next);
      Part->close([&](Id Used) { Graph->reach(Used); });
    }
    if (auto Name = Names.find(Next); Name != Names.end())
      Need(Name->second);
    else if (Records.linkageOf(Next) == GlobalValue::AvailableExternallyLinkage)
      Need(plainLocalName(M->nameOf(Next)));
    // A comdat is kept or discarded as a whole.
    if (auto Group = Comdats.find(comdatOf(Next)); Group != Comdats.end())
      for (Id Member : std::exchange(Group->second, {}))
        Graph->reach(Member);
  });
}

/// Marks the constants that debug info and auxiliary data use as reached.
Error LinkReading::reachDescriptions() {
  for (Section Where : {Section::Globals, Section::Trailer})
    for (const Inst *I : M->section(Where))
      if (const auto *Extended = dyn_cast<OpExtInst>(I))
        for (Word Operand : Extended->arguments())
          if (const Inst *Used = M->find(Operand);
              isa_and_present<OpConstant, OpConstantBool>(Used))
            Graph->reach(Operand);
  return Graph->close();
}

Error LinkReading::decodeReachedBodies() {
  Graph.reset();
  Outline = std::move(M);
  if (Error E = Part->decode().moveInto(M))
    return E;
  Reached |= Part->reached();
  Reached.resize(M->bound());
  return checkLinkable(*M);
}

Expected<std::unique_ptr<Module>>
LinkReading::read(LLVMContext &Context, const TranslatorOpts &Opts,
                  uint64_t &SpecLengths, const WarningHandler &Warn) {
  TranslatorOpts Reading;
  Reading.enableAllExtensions();
  Reading.setDesiredBIsRepresentation(BIsRepresentation::SPIRVFriendlyIR);
  Reading.setPreserveAuxData(hasAuxData());
  Reading.setPreserveOCLKernelArgTypeMetadataThroughString(true);
  Reading.setEmitFunctionPtrAddrSpace(Opts.shouldEmitFunctionPtrAddrSpace());
  Reading.setTarget(Opts.getTarget());
  for (const Inst *I : M->section(Section::Annotations))
    if (const auto *Decorate = dyn_cast<OpDecorate>(I);
        Decorate && Decorate->kind() == Decoration::SpecId)
      if (uint64_t Bits = 0;
          Opts.getSpecializationConstant(Decorate->parameters().front(), Bits))
        Reading.setSpecConst(Decorate->parameters().front(), Bits);

  if (Graph)
    if (Error E = reachDescriptions())
      return E;
  if (Part)
    if (Error E = decodeReachedBodies())
      return E;
  if (Error E = Formulas.prepare(*M, Reached, Reading, SpecLengths))
    return E;
  return readModule(Context, *M, Reading, Warn, this);
}

Error LinkReading::begin(ReaderState &R) {
  if (!R.ForLink)
    return Error::success();
  R.Reached = std::move(R.ForLink->Reached);
  for (const Inst *I : R.In.section(Section::Imports))
    if (StringRef Set = cast<OpExtInstImport>(I)->name();
        Set.starts_with("NonSemantic.") && Set != AuxDataSetName &&
        !DebugFlavour::named(Set))
      R.Diagnostics.warn("the instructions of the unknown set " + Set +
                         " are left out");
  return Error::success();
}

Error LinkReading::beforeBodies(ReaderState &R) {
  return R.ForLink ? R.ForLink->Formulas.open(R) : Error::success();
}

Error LinkReading::afterBodies(ReaderState &R) {
  if (R.ForLink)
    R.ForLink->Formulas.close(R);
  return Error::success();
}

Error LinkReading::finish(ReaderState &R) {
  return R.ForLink ? keepWhatIRWouldLose(R) : Error::success();
}

} // namespace SPIRV
