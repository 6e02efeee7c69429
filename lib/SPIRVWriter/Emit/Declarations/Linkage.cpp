//===- Linkage.cpp - How symbols appear to linkers ------------------------===//

#include "SPIRVWriter/Emit/Declarations/Linkage.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Linking/LinkRecords.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace SPIRV {

static std::optional<LinkageType> linkageOf(const ModuleWriter &W,
                                            const GlobalValue &Symbol) {
  const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  if (Symbol.isDeclaration())
    return LinkageType::Import;
  // An import has no body (SPIR-V 2.13, Linkage), so such a function is local.
  if (Symbol.hasAvailableExternallyLinkage())
    return Variable ? std::optional(LinkageType::Import) : std::nullopt;
  // The host finds a variable by its name. A driver that took it for private
  // would fold its initializer.
  bool HostSetsIt = Variable && Variable->isExternallyInitialized();
  if (!Symbol.hasName() || (Symbol.hasLocalLinkage() && !HostSetsIt))
    return std::nullopt;
  if (!Symbol.isWeakForLinker() || Symbol.hasCommonLinkage())
    return LinkageType::Export;

  bool IsODR = Symbol.hasLinkOnceODRLinkage() || Symbol.hasWeakODRLinkage();
  if (IsODR && W.Allowed.allows(LinkageType::LinkOnceODR))
    return LinkageType::LinkOnceODR;
  return W.Allowed.allowsByName(ExtensionID::SPV_AMD_weak_linkage)
             ? LinkageType::WeakAMD
             : LinkageType::Export;
}

void writeLinkage(ModuleWriter &W, const GlobalValue &Symbol, Id Result) {
  if (std::optional<LinkageType> Linkage = linkageOf(W, Symbol))
    LinkageDecoration::create(W.B, Result, W.symbolName(Symbol), *Linkage);
}

/// LLVM's GlobalStatus knows this too, but recurses over chains of addresses.
static bool isOnlyReadThrough(const GlobalVariable &Variable) {
  SmallSetVector<const Value *, 8> Derived;
  Derived.insert(&Variable);
  for (size_t Next = 0; Next < Derived.size(); ++Next) {
    const Value *Address = Derived[Next];
    for (const User *U : Address->users()) {
      if (isa<Instruction>(U) && !Address->getType()->isPointerTy())
        return false;
      if (isa<ConstantExpr, ConstantAggregate, GetElementPtrInst, BitCastInst,
              AddrSpaceCastInst, SelectInst, PHINode>(U))
        Derived.insert(U);
      else if (!isa<LoadInst, MemTransferInst>(U))
        return false;
    }
  }
  return true;
}

/// Returns true if the program would notice that each module has kept its own
/// definition of \p Symbol.
static bool mustBeMerged(const GlobalObject &Symbol) {
  if (!Symbol.isWeakForLinker() || Symbol.isDeclaration())
    return false;
  if (!Symbol.hasLinkOnceODRLinkage() && !Symbol.hasWeakODRLinkage())
    return true;
  const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  if (!Variable)
    return false;
  if (!Variable->isConstant() || Variable->isExternallyInitialized())
    return true;
  // Copies of a constant differ only in their addresses.
  return !Variable->hasAtLeastLocalUnnamedAddr() &&
         !isOnlyReadThrough(*Variable);
}

namespace {

class LinkerInterface {
public:
  explicit LinkerInterface(ModuleWriter &W) : W(W) {
    for (bool IsForCompiler : {false, true}) {
      SmallVector<GlobalValue *> List;
      collectUsedGlobalVariables(W.M, List, IsForCompiler);
      Used.insert(List.begin(), List.end());
    }
  }

  void run() {
    for (const GlobalVariable &Variable : W.M.globals())
      if (Id Result = W.Constants.lookup(&Variable);
          W.Out.find<OpVariable>(Result) && !Variable.hasAppendingLinkage())
        describe(Variable, Result);
    for (const Function &F : W.M)
      if (Id Result = W.Functions.lookup(F))
        describe(F, Result);
    for (LinkRecord Record : linkRecordsOf(W.M))
      record(Record, LinkSubject::Module, "");
    // Declarations precede definitions (SPIR-V 2.4, Logical Layout of a
    // Module).
    W.Out.Functions.insert(W.Out.Functions.begin(), Imports.begin(),
                           Imports.end());
  }

private:
  void describe(const GlobalObject &Symbol, Id Result);
  LinkRecordList recordsOf(const GlobalObject &Symbol, bool IsLinked) const;
  void record(ArrayRef<LinkRecord> Records, LinkSubject Subject,
              StringRef Name);
  void guard(Id Definition, const LinkageDecoration &Link);
  void importAgain(Id Definition, StringRef Name);
  uint64_t hashOfModule();

  ModuleWriter &W;
  SmallPtrSet<const GlobalValue *, 4> Used;
  std::vector<InstList> Imports;
  std::optional<uint64_t> Hash;
};

} // namespace

uint64_t LinkerInterface::hashOfModule() {
  if (Hash)
    return *Hash;
  // No other module of a program defines these names.
  for (const Function &F : W.M)
    if (F.hasExternalLinkage() && F.hasName() && !F.isDeclaration() &&
        !F.hasComdat())
      Hash = xxh3_64bits(F.getName()) + 31 * Hash.value_or(0);
  if (!Hash) {
    std::vector<support::ulittle32_t> All;
    W.Out.forEachInst([&](const Inst &I) {
      All.emplace_back(Word(I.opcode()));
      All.insert(All.end(), I.operands().begin(), I.operands().end());
    });
    Hash = xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(All.data()),
                                All.size() * sizeof(Word)));
  }
  return *Hash;
}

LinkRecordList LinkerInterface::recordsOf(const GlobalObject &Symbol,
                                          bool IsLinked) const {
  LinkRecordList Records = linkRecordsOf(Symbol);
  GlobalValue::LinkageTypes Actual = Symbol.hasPrivateLinkage()
                                         ? GlobalValue::InternalLinkage
                                         : Symbol.getLinkage();
  for (auto [Name, Linkage] : RecordedLinkages)
    if (Linkage == Actual && (IsLinked || !Symbol.hasLocalLinkage()))
      Records.push_back({LinkKey::Linkage, Name});
  if (const Comdat *Group = Symbol.getComdat()) {
    bool IsKey = Group->getName() == Symbol.getName();
    Records.push_back({LinkKey::Comdat, IsKey ? "" : Group->getName()});
    if (Comdat::SelectionKind Kind = Group->getSelectionKind())
      Records.push_back({LinkKey::Selection, SelectionKinds[Kind]});
  }
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
      Variable && Variable->isExternallyInitialized())
    Records.push_back({LinkKey::SetByHost, ""});
  if (Used.contains(&Symbol))
    Records.push_back({LinkKey::Used, ""});
  return Records;
}

void LinkerInterface::record(ArrayRef<LinkRecord> Records, LinkSubject Subject,
                             StringRef Name) {
  std::string Text = spellLinkRecords(Records, Subject, Name);
  if (wordsIn(Text) + 2 > MaxWordCount)
    W.error("the name of the symbol is too long for SPIR-V");
  else
    OpString::create(W.B, Text);
}

void LinkerInterface::describe(const GlobalObject &Symbol, Id Result) {
  W.Current = &Symbol;
  const auto *Link = findDecorationEntry<LinkageDecoration>(W.Out, Result);
  const auto *F = dyn_cast<Function>(&Symbol);
  bool IsLinked = Link || (F && W.EntryPoints.contains(*F));
  LinkRecordList Records = recordsOf(Symbol, IsLinked);
  if (IsLinked) {
    bool IsImport = Link && Link->linkage() == LinkageType::Import;
    if (!Records.empty())
      record(Records, IsImport ? LinkSubject::Import : LinkSubject::Definition,
             Link ? Link->name() : W.symbolName(Symbol));
    // Every linker refuses two entry points of one name.
    if (Link && !W.Opts.isWholeProgram() && mustBeMerged(Symbol))
      guard(Result, *Link);
    return;
  }
  if (Records.empty() && !(F && F->hasName()))
    return;
  // Drivers take functions of one OpName for one function, even after
  // spirv-link has brought them from different modules. They go by an id's last
  // name, and a disassembler by its first.
  std::string Unique =
      uniqueLocalName(W.Out.nameOf(Result), hashOfModule() + Result);
  W.name(Result, Unique);
  if (!Records.empty())
    record(Records, LinkSubject::Definition, Unique);
}

/// spirv-link keeps all definitions of a name, and complains only if they are
/// also imported. So a module imports what must not be there twice.
void LinkerInterface::guard(Id Definition, const LinkageDecoration &Link) {
  if (Link.linkage() != LinkageType::LinkOnceODR)
    return importAgain(Definition, Link.name());
  // spirv-link would bind such an import to the first copy. An exported
  // variable without an initializer also stops it, while a driver's linker
  // treats that as a common symbol and merges the copies.
  std::string Name = (Link.name() + ".once").str();
  Id Guard = createVariable(W, W.Types.storageOf(AddressSpace::Global),
                            W.Types.get(Type::getInt32Ty(W.Context)));
  LinkageDecoration::create(W.B, Guard, Name, LinkageType::Export);
  for (LinkSubject Subject : {LinkSubject::Definition, LinkSubject::Import})
    record(LinkRecord{LinkKey::Guard, ""}, Subject, Name);
  importAgain(Guard, Name);
}

void LinkerInterface::importAgain(Id Definition, StringRef Name) {
  Id Import;
  if (const auto *Variable = W.Out.find<OpVariable>(Definition)) {
    Import = Variable->isUntyped()
                 ? OpVariable::createUntyped(W.B, Variable->type(),
                                             Variable->dataType(W.Out), 0)
                 : OpVariable::create(W.B, Variable->type(), 0);
  } else {
    const auto &Header = *W.Out.find<OpFunction>(Definition);
    Builder::InsertionGuard There(W.B, Imports.emplace_back());
    Import = W.Out.reserveId();
    OpFunction::create(W.B, Import, Header.type(), /*Control=*/0,
                       Header.signature());
    for (Id Type : W.Out.find<OpTypeFunction>(Header.signature())->parameters())
      OpFunctionParameter::create(W.B, Type);
    W.B.emit(Op::FunctionEnd, 0, {});
  }
  // spirv-link binds an import only to an export that is decorated alike.
  for (const Inst *I : to_vector(W.Out.annotationsOf(Definition)))
    if (const auto *Decorate = dyn_cast<OpDecorate>(I);
        Decorate && is_contained({Decoration::Constant, Decoration::Alignment,
                                  Decoration::FuncParamAttr},
                                 Decorate->kind()))
      OpDecorate::create(W.B, Import, Decorate->kind(), Decorate->parameters());
  LinkageDecoration::create(W.B, Import, Name, LinkageType::Import);
}

void prepareForLinkers(ModuleWriter &W) {
  // After an error, a symbol may have an id and no definition.
  if (!W.Report.hasErrors())
    LinkerInterface(W).run();
}

} // namespace SPIRV
