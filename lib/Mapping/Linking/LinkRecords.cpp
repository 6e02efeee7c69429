//===- LinkRecords.cpp - What a linker needs, and SPIR-V cannot say -------===//

#include "Mapping/Linking/LinkRecords.h"

#include "SPIRV/Entries.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral InIR = "spirv.link.", InSPIRV = "spirv.link;",
                               ModuleList = "spirv.LinkRecords",
                               DefinitionKey = "symbol=", ImportKey = "import=",
                               LocalMark = ".static.";
static constexpr size_t HashDigits = 16;

static AttributeSet attributesOf(const GlobalObject &Symbol) {
  if (const auto *F = dyn_cast<Function>(&Symbol))
    return F->getAttributes().getFnAttrs();
  const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  return Variable ? Variable->getAttributes() : AttributeSet();
}

void setLinkRecord(GlobalObject &Symbol, StringRef Key, StringRef Value) {
  std::string Name = (InIR + Key).str();
  if (auto *F = dyn_cast<Function>(&Symbol))
    F->addFnAttr(Name, Value);
  else
    cast<GlobalVariable>(Symbol).addAttribute(Name, Value);
}

void dropLinkRecord(GlobalObject &Symbol, StringRef Key) {
  std::string Name = (InIR + Key).str();
  if (auto *F = dyn_cast<Function>(&Symbol))
    F->removeFnAttr(Name);
  else
    cast<GlobalVariable>(Symbol).setAttributes(
        attributesOf(Symbol).removeAttribute(Symbol.getContext(), Name));
}

std::optional<StringRef> findLinkRecord(const GlobalObject &Symbol,
                                        StringRef Key) {
  AttributeSet All = attributesOf(Symbol);
  if (!All.hasAttributes())
    return std::nullopt;
  Attribute Found = All.getAttribute(SmallString<32>({InIR, Key}));
  if (Found.isValid())
    return Found.getValueAsString();
  return std::nullopt;
}

LinkRecordList linkRecordsOf(const GlobalObject &Symbol) {
  LinkRecordList Records;
  for (Attribute Next : attributesOf(Symbol))
    if (Next.isStringAttribute())
      if (StringRef Key = Next.getKindAsString(); Key.consume_front(InIR))
        Records.push_back({Key, Next.getValueAsString()});
  return Records;
}

void addLinkRecord(Module &M, StringRef Key, StringRef Value) {
  LLVMContext &Context = M.getContext();
  M.getOrInsertNamedMetadata(ModuleList)
      ->addOperand(MDNode::get(Context, {MDString::get(Context, Key),
                                         MDString::get(Context, Value)}));
}

LinkRecordList linkRecordsOf(const Module &M) {
  LinkRecordList Records;
  if (const NamedMDNode *List = M.getNamedMetadata(ModuleList))
    for (const MDNode *Node : List->operands())
      if (Node->getNumOperands() == 2)
        if (const auto *Key = dyn_cast_or_null<MDString>(Node->getOperand(0)),
            *Value = dyn_cast_or_null<MDString>(Node->getOperand(1));
            Key && Value)
          Records.push_back({Key->getString(), Value->getString()});
  return Records;
}

std::string spellLinkRecords(ArrayRef<LinkRecord> Records, LinkSubject Subject,
                             StringRef Name) {
  std::string Text = InSPIRV.str();
  for (auto [Key, Value] : Records) {
    size_t Start = Text.size();
    Text += (Key + "=" + Value).str();
    // Only the name of a comdat can hold these, and it need only be distinct.
    for (char &Next : drop_begin(Text, Start))
      if (Next == ';' || Next == '\0')
        Next = '\x7F';
    Text += ';';
  }
  if (Subject != LinkSubject::Module)
    Text +=
        ((Subject == LinkSubject::Import ? ImportKey : DefinitionKey) + Name)
            .str();
  return Text;
}

std::string uniqueLocalName(StringRef Name, uint64_t Hash) {
  return (Name + LocalMark + utohexstr(Hash, /*LowerCase=*/true, HashDigits))
      .str();
}

StringRef plainLocalName(StringRef Name) {
  StringRef Plain = Name.drop_back(std::min(HashDigits, Name.size()));
  return Plain.consume_back(LocalMark) &&
                 all_of(Name.take_back(HashDigits), isHexDigit)
             ? Plain
             : Name;
}

namespace {

/// This counts the symbols and strings of records that share one name.
struct Namesakes {
  LinkRecordList Records;
  size_t Strings = 0, Bearers = 0;
};

} // namespace

LinkRecordIndex::LinkRecordIndex(const SPIRVModule &M) {
  StringMap<Namesakes> Definitions, Imports;
  for (const Inst *I : M.section(Section::Sources)) {
    const auto *String = dyn_cast<OpString>(I);
    StringRef Text = String ? String->text() : "";
    if (!Text.consume_front(InSPIRV))
      continue;
    LinkRecordList Records;
    Namesakes *Subject = nullptr;
    while (!Text.empty() && !Subject) {
      if (Text.consume_front(DefinitionKey)) {
        Subject = &Definitions[Text];
      } else if (Text.consume_front(ImportKey)) {
        Subject = &Imports[Text];
      } else {
        auto [Record, Rest] = Text.split(';');
        auto [Key, Value] = Record.split('=');
        Records.push_back({Key, Value});
        Text = Rest;
      }
    }
    if (!Subject)
      append_range(OfModule, Records);
    else if (!Subject->Strings++)
      Subject->Records = std::move(Records);
  }
  if (Definitions.empty() && Imports.empty())
    return;

  DenseMap<Id, StringRef> Kernels;
  for (const Inst *I : M.section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I))
      Kernels.try_emplace(Entry->function(), Entry->name());
  SmallVector<std::pair<Id, const Namesakes *>> Named;
  auto Note = [&](Id Symbol) {
    const auto *Link = findDecorationEntry<LinkageDecoration>(M, Symbol);
    StringMap<Namesakes> &Names =
        Link && Link->linkage() == LinkageType::Import ? Imports : Definitions;
    StringRef Name = Link ? Link->name() : Kernels.lookup(Symbol);
    auto Found = Names.find(Name.empty() ? M.nameOf(Symbol) : Name);
    if (Found == Names.end())
      return;
    ++Found->second.Bearers;
    Named.emplace_back(Symbol, &Found->second);
  };
  for (const Inst *I : M.section(Section::Globals))
    if (isa<OpVariable>(I))
      Note(I->result());
  for (const InstList &Code : M.Functions)
    Note(Code.front()->result());
  for (auto [Symbol, Known] : Named)
    if (Known->Bearers == Known->Strings)
      OfSymbols[Symbol] = Known->Records;
}

std::optional<StringRef> LinkRecordIndex::find(Id Symbol, StringRef Key) const {
  if (const auto *Found = OfSymbols.find(Symbol); Found != OfSymbols.end())
    for (const LinkRecord &Record : Found->second)
      if (Record.Key == Key)
        return Record.Value;
  return std::nullopt;
}

std::optional<GlobalValue::LinkageTypes>
LinkRecordIndex::linkageOf(Id Symbol) const {
  if (std::optional<StringRef> Recorded = find(Symbol, LinkKey::Linkage))
    for (auto [Name, Linkage] : RecordedLinkages)
      if (Name == *Recorded)
        return Linkage;
  return std::nullopt;
}

} // namespace SPIRV
