//===- Entities.cpp - The walk over the debug instructions ----------------===//

#include "SPIRVReader/DebugInfo/Entities.h"

#include "SPIRVReader/ReaderState.h"

#include <map>

using namespace llvm;

namespace SPIRV {

using F = DebugField;

EntityReader::EntityReader(ReaderState &R, SourceReader &Sources)
    : R(R), Sources(Sources) {
  for (const Inst *I : R.In.section(Section::Imports))
    if (const auto *Flavour =
            DebugFlavour::named(cast<OpExtInstImport>(I)->name()))
      Sets.push_back({I->result(), Flavour});
  sort(Sets, less_first());
  Entries.front().Progress = State::Done;
}

template <typename SetList>
static const DebugFlavour *flavourOf(const SetList &Sets, const Inst &I) {
  const auto *Extended = dyn_cast<OpExtInst>(&I);
  if (!Extended)
    return nullptr;
  const auto *Found = partition_point(
      Sets, [&](const auto &Set) { return Set.first < Extended->set(); });
  return Found != Sets.end() && Found->first == Extended->set() ? Found->second
                                                                : nullptr;
}

std::optional<DebugInst> EntityReader::view(const Inst &I) const {
  if (const DebugFlavour *Flavour = flavourOf(Sets, I))
    return DebugInst(R.In, cast<OpExtInst>(I), *Flavour);
  return std::nullopt;
}

DebugInst EntityReader::viewOf(const Entry &Of) const {
  return {R.In, *Of.Source, *Of.Flavour};
}

std::optional<DebugInst> EntityReader::find(Id Result, DebugOp Opcode) {
  const Entry &Found = entryOf(Result);
  if (!Found.Source || DebugOp(Found.Source->instruction()) != Opcode)
    return std::nullopt;
  return viewOf(Found);
}

/// Notes what an instruction says about others.
void EntityReader::survey(Entry &Next) {
  DebugInst I = viewOf(Next);
  switch (I.opcode()) {
  case DebugOp::DebugSource:
  case DebugOp::DebugSourceContinued:
    return Sources.add(I, *Next.Flavour);
  case DebugOp::DebugBuildIdentifier:
    if (I.text(F::Name).getAsInteger(10, SplitId))
      SplitId = 0;
    return;
  case DebugOp::DebugStoragePath:
    SplitName = I.text(F::Name);
    return;
  case DebugOp::DebugEntryPoint:
    EntryPoints[I[F::Function]] = EntryPoints[I[F::Parent]] = I.result();
    return;
  case DebugOp::DebugTypeComposite:
    for (Id Member : I.list())
      if (Entry &Listed = entryOf(Member); Listed.Source && !Listed.Owner)
        Listed.Owner = I.result();
    return;
  case DebugOp::DebugTypeTemplate:
    if (Entry &Target = entryOf(I[F::Target]); Target.Source)
      Target.Template = I.result();
    return;
  case DebugOp::DebugFunction:
    IsOptimized |= (I.number(F::Flags) & DebugFlag::IsOptimized) != 0;
    return;
  case DebugOp::DebugLocalVariable:
    // The Khronos translator writes a literal in every flavour.
    HasLiteralArguments |=
        I[F::Argument] && !R.In.find<OpConstant>(I[F::Argument]);
    ++Leaves;
    return;
  default:
    return;
  }
}

/// Finds duplicates: without forward references, a cycle needs a stub of a
/// composite, and the Khronos translator repeats static members.
void EntityReader::findOriginals() {
  std::map<std::array<Word, 4>, Id> Originals;
  for (bool FindsCopies : {false, true})
    for (Entry &Next : drop_begin(Entries)) {
      DebugInst I = viewOf(Next);
      bool IsCopy = false;
      if (I.opcode() == DebugOp::DebugTypeComposite)
        IsCopy = !R.In.find<OpConstant>(I[F::Size]);
      else if (I.opcode() == DebugOp::DebugTypeMember &&
               flagsToLLVM(I.number(F::Flags)) & DINode::FlagStaticMember)
        IsCopy = !Next.Owner;
      else
        continue;
      if (IsCopy != FindsCopies)
        continue;
      Word Detail = I.opcode() == DebugOp::DebugTypeMember ? I[F::Parent]
                                                           : I[F::LinkageName];
      Id &Original =
          Originals[{I[F::Name], I[F::Source], I.number(F::Line), Detail}];
      if (IsCopy)
        Next.Original = Original;
      else
        Original = I.result();
    }
}

void EntityReader::readAll() {
  if (Sets.empty())
    return;
  Positions.resize(R.In.bound());
  for (Section Where : {Section::Globals, Section::Trailer})
    for (const Inst *I : R.In.section(Where))
      if (const DebugFlavour *Flavour = flavourOf(Sets, *I)) {
        Positions[I->result()] = Entries.size();
        Entry &New = Entries.emplace_back();
        New.Source = cast<OpExtInst>(I);
        New.Flavour = Flavour;
      }
  for (Entry &Next : drop_begin(Entries))
    survey(Next);
  findOriginals();

  SmallVector<StringRef, 1> Producers;
  for (Section Where : {Section::Sources, Section::Processes})
    for (const Inst *I : R.In.section(Where))
      if (is_contained({Op::String, Op::ModuleProcessed}, I->opcode()))
        if (StringRef Text = I->stringOperand(0);
            Text.consume_front(ProducerPrefix))
          Producers.push_back(Text);
  for (Entry &Next : drop_begin(Entries))
    if (DebugInst I = viewOf(Next); I.opcode() == DebugOp::DebugCompilationUnit)
      readUnit(
          I, Next,
          Producers.empty()
              ? ""
              : Producers[std::min(Builders.size(), Producers.size() - 1)]);
  if (!hasUnits())
    return;
  for (const Entry &Next : drop_begin(Entries))
    run(Next.Source->result());
  for (const Entry &Next : drop_begin(Entries))
    complete(Next);
}

void EntityReader::run(Id Root) {
  Stack.push_back(Root);
  while (!Stack.empty()) {
    Entry &Next = entryOf(Stack.back());
    if (Next.Progress != State::Done) {
      Next.Progress = State::Open;
      IsWaiting = false;
      DebugEntity Made = read(viewOf(Next), Next);
      if (IsWaiting)
        continue;
      Next.Made = Made;
      Next.Progress = State::Done;
    }
    Stack.pop_back();
  }
}

/// An entity that is still being read is empty, which cuts a cycle.
const DebugEntity &EntityReader::need(Id Result) {
  Entry &Wanted = entryOf(Result);
  Wanted.IsUsed = true;
  if (Wanted.Progress == State::New) {
    Stack.push_back(Result);
    IsWaiting = true;
  }
  return Wanted.Made;
}

DebugEntity EntityReader::read(const DebugInst &I, const Entry &Of) {
  if (Of.Original)
    return need(Of.Original);
  switch (I.opcode()) {
  case DebugOp::DebugTypeBasic:
    return readBasic(I, *Of.Flavour);
  case DebugOp::DebugTypePointer:
    return readPointer(I);
  case DebugOp::DebugTypeQualifier:
    return readQualifier(I);
  case DebugOp::DebugTypePtrToMember:
    return readMemberPointer(I);
  case DebugOp::DebugTypedef:
    return readTypedef(I);
  case DebugOp::DebugTypeFunction:
    return readSignature(I);
  case DebugOp::DebugTypeEnum:
    return readEnum(I);
  case DebugOp::DebugTypeArray:
  case DebugOp::DebugTypeArrayDynamic:
    return readArray(I);
  case DebugOp::DebugTypeVector:
  case DebugOp::DebugTypeMatrix:
    return readVector(I);
  case DebugOp::DebugTypeSubrange:
    return readSubrange(I);
  case DebugOp::DebugTypeString:
    return readString(I);
  case DebugOp::DebugTypeComposite:
    return readComposite(I);
  case DebugOp::DebugTypeMember:
  case DebugOp::DebugTypeInheritance:
    return readMember(I, Of);
  case DebugOp::DebugTypeTemplate:
  case DebugOp::DebugInlinedVariable:
    return need(I[F::Target]);
  case DebugOp::DebugTypeTemplateParameter:
  case DebugOp::DebugTypeTemplateTemplateParameter:
  case DebugOp::DebugTypeTemplateParameterPack:
    return readTemplateParameter(I);
  case DebugOp::DebugFunction:
  case DebugOp::DebugFunctionDeclaration:
    return readFunction(I, Of);
  case DebugOp::DebugLexicalBlock:
  case DebugOp::DebugLexicalBlockDiscriminator:
    return readBlock(I);
  case DebugOp::DebugModule:
  case DebugOp::DebugModuleINTEL:
    return readModule(I);
  case DebugOp::DebugInlinedAt:
    return readInlinedAt(I);
  case DebugOp::DebugImportedEntity:
    return readImport(I);
  case DebugOp::DebugLocalVariable:
    return readLocal(I);
  case DebugOp::DebugGlobalVariable:
    return readGlobal(I);
  case DebugOp::DebugExpression:
    return readExpression(I);
  default:
    return {};
  }
}

/// Fills in the remaining operands of a distinct node, once all are read.
void EntityReader::complete(const Entry &Of) {
  DebugInst I = viewOf(Of);
  auto *Subprogram = Of.Made.as<DISubprogram>();
  if (I.opcode() == DebugOp::DebugFunction && Subprogram)
    if (auto *Signature = need(I[F::Type]).as<DISubroutineType>())
      Subprogram->replaceType(Signature);

  auto *Composite = Of.Made.as<DICompositeType>();
  if (I.opcode() != DebugOp::DebugTypeComposite || !Composite || Of.Original)
    return;
  SmallVector<Metadata *> Members;
  for (Id Listed : I.list()) {
    const DebugEntity &Member = need(Listed);
    bool IsField = find(Listed, DebugOp::DebugTypeMember) ||
                   find(Listed, DebugOp::DebugTypeInheritance);
    if (Member.Node && (IsField || Member.as<DISubprogram>()))
      Members.push_back(Member.Node);
  }
  if (!Members.empty() || !Composite->isForwardDecl())
    Composite->replaceElements(MDTuple::get(R.Context, Members));
  if (DINodeArray Parameters = needTemplate(Of))
    Composite->replaceTemplateParams(Parameters.get());
}

std::optional<int64_t> EntityReader::signedValueOf(Id Constant) const {
  std::optional<uint64_t> Bits = R.In.integerValueOf(Constant);
  const auto *Type = R.In.findTypeOf<OpTypeInt>(Constant);
  if (!Bits || !Type)
    return std::nullopt;
  return SignExtend64(*Bits, std::min(Type->width(), 64U));
}

uint64_t EntityReader::sizeIn(const DebugInst &I, DebugField Field) const {
  return R.In.integerValueOf(I[Field]).value_or(0);
}

DebugEntity EntityReader::readExpression(const DebugInst &I) {
  SmallVector<uint64_t> Elements;
  for (Id Step : I.list()) {
    std::optional<DebugInst> Operation = find(Step, DebugOp::DebugOperation);
    const DebugOperationRule *Rule =
        Operation ? operationToDwarf(Operation->number(F::Kind)) : nullptr;
    if (!Rule || Rule->Operands != Operation->list().size())
      return leaveOut();
    Elements.push_back(Rule->Dwarf);
    for (Word Operand : Operation->list()) {
      uint64_t Number = Operation->toNumber(Operand);
      Elements.push_back(Rule->isSigned() ? SignExtend64<32>(Number) : Number);
    }
  }
  DIExpression *Expression = DIExpression::get(R.Context, Elements);
  return Expression->isValid() ? DebugEntity{Expression} : leaveOut();
}

DebugEntity EntityReader::leaveOut() {
  R.Diagnostics.warn("some debug information is malformed, or has no form in "
                     "LLVM IR, and is left out");
  return {};
}

void EntityReader::finish() {
  if (!hasUnits())
    return;
  // An unreferenced type was retained on purpose. Members refer to their
  // composite, so any composite may be such a type.
  for (const Entry &Next : drop_begin(Entries)) {
    auto *Type = Next.Made.as<DIType>();
    if (!Type || Next.Original ||
        isa_and_present<DILocalScope>(Type->getScope()))
      continue;
    DebugOp Opcode = viewOf(Next).opcode();
    if (Opcode == DebugOp::DebugTypeComposite ||
        (!Next.IsUsed &&
         is_contained({DebugOp::DebugTypedef, DebugOp::DebugTypeBasic},
                      Opcode)))
      builderOf(Next.Made).retainType(Type);
  }
  for (DIBuilder &Builder : Builders)
    Builder.finalize();

  if (DwarfVersion)
    R.Out.addModuleFlag(Module::Max, "Dwarf Version", DwarfVersion);
  if (!ForeignLanguages.empty())
    R.Out.addModuleFlag(Module::Warning, "Source Lang Literal",
                        MDTuple::get(R.Context, ForeignLanguages));
  R.Out.addModuleFlag(Module::Warning, "Debug Info Version",
                      DEBUG_METADATA_VERSION);
}

} // namespace SPIRV
