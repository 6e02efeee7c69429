//===- Entities.cpp - The walk over the graph of metadata -----------------===//

#include "SPIRVWriter/DebugInfo/Entities.h"

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace llvm;

namespace SPIRV {

SmallVector<const DICompileUnit *, 1> unitsOf(const Module &M) {
  SmallVector<const DICompileUnit *, 1> Units;
  for (const MDNode *Node : namedNodes(M, "llvm.dbg.cu"))
    if (const auto *Unit = dyn_cast<DICompileUnit>(Node))
      Units.push_back(Unit);
  return Units;
}

EntityWriter::EntityWriter(DebugEmitter &E, SourceWriter &Sources)
    : E(E), Sources(Sources), FirstUnit(unitsOf(E.W.M).front()) {
  auto Note = [&](const Metadata *Node, const GlobalVariable *Storage) {
    const auto *Pair = dyn_cast_if_present<DIGlobalVariableExpression>(Node);
    if (Pair && Globals
                    .try_emplace(Pair->getVariable(),
                                 GlobalPlace{Storage, Pair->getExpression()})
                    .second)
      postpone(Pair->getVariable());
  };
  SmallVector<MDNode *, 1> Attached;
  for (const GlobalVariable &Variable : E.W.M.globals()) {
    Attached.clear();
    Variable.getMetadata(LLVMContext::MD_dbg, Attached);
    for (const MDNode *Node : Attached)
      Note(Node, &Variable);
  }
  for (const DICompileUnit *Unit : unitsOf(E.W.M)) {
    get(Unit);
    for (const Metadata *Node : elementsOf(Unit->getRawGlobalVariables()))
      Note(Node, nullptr);
  }
}

Id EntityWriter::get(const MDNode *Node) {
  if (!Node)
    return 0;
  Key Wanted{Node, Part::Whole};
  auto Known = Entries.find(Wanted);
  return Known != Entries.end() && Known->second.Progress == State::Done
             ? Known->second.Result
             : run(Wanted);
}

/// While such a node is being written, references to it get a substitute: a
/// stub for a composite, and the unit for a scope in a function.
bool EntityWriter::breaksCycles(Key Opened) const {
  const MDNode *Node = Opened.getPointer();
  return Opened.getInt() == Part::Whole &&
         (isa<DISubprogram>(Node) ||
          (isa<DICompositeType>(Node) && E.Flavour.isNonSemantic()));
}

Id EntityWriter::run(Key Root) {
  Id Result = 0;
  Stack.push_back({Root, 0});
  while (!Stack.empty()) {
    Key Wanted = Stack.back().Wanted;
    Entry &Current = Entries[Wanted];
    Result = Current.Result;
    if (Current.Progress != State::Done) {
      if (Current.Progress == State::New && breaksCycles(Wanted))
        ++Stack.back().Epoch;
      Current.Progress = State::Open;
      Current.Epoch = Epoch = Stack.back().Epoch;
      IsWaiting = false;
      Result = write(Wanted);
      if (IsWaiting)
        continue;
      Entries[Wanted] = {Result, 0, State::Done};
    }
    Stack.pop_back();
  }
  return Result;
}

/// A node that is still being written is retried if its cycle can now be
/// broken. Otherwise the cycle is malformed, and the reference is dropped.
Id EntityWriter::need(const Metadata *Node, Part Which) {
  Key Wanted{dyn_cast_if_present<MDNode>(Node), Which};
  if (!Wanted.getPointer())
    return 0;
  Entry Known = Entries.lookup(Wanted);
  if (Known.Progress == State::New ||
      (Known.Progress == State::Open && Known.Epoch < Epoch)) {
    Stack.push_back({Wanted, Epoch});
    IsWaiting = true;
  }
  return Known.Result;
}

void EntityWriter::postpone(const Metadata *Node, Part Which) {
  if (const auto *Wanted = dyn_cast_if_present<MDNode>(Node))
    Postponed.emplace_back(Wanted, Which);
}

Id EntityWriter::write(Key Wanted) {
  const MDNode *Node = Wanted.getPointer();
  if (Wanted.getInt() == Part::Stub)
    return writeComposite(*cast<DICompositeType>(Node), /*IsStub=*/true);
  if (Wanted.getInt() == Part::Rest)
    return writeRest(*Node);
  return TypeSwitch<const MDNode *, Id>(Node)
      .Case<DILocalVariable>([&](auto *N) { return writeLocal(*N); })
      .Case<DILexicalBlockBase>([&](auto *N) { return writeBlock(*N); })
      .Case<DILocation>([&](auto *N) { return writeInlinedAt(*N); })
      .Case<DIType>([&](auto *N) { return writeType(*N); })
      .Case<DISubprogram>([&](auto *N) { return writeSubprogram(*N); })
      .Case<DIGlobalVariable>([&](auto *N) { return writeGlobal(*N); })
      .Case<DINamespace>([&](auto *N) { return writeNamespace(*N); })
      .Case<DIModule>([&](auto *N) { return writeModule(*N); })
      .Case<DIImportedEntity>([&](auto *N) { return writeImport(*N); })
      .Case<DICompileUnit>([&](auto *N) { return writeUnit(*N); })
      .Case<DISubrange, DIGenericSubrange>(
          [&](auto *N) { return writeSubrange(*N); })
      .Case<DITemplateParameter>(
          [&](auto *N) { return writeTemplateParameter(*N); })
      .Case<DILabel>([&](auto *) {
        E.leaveOut("labels");
        return 0;
      })
      .Default([](auto *) { return 0; });
}

Id EntityWriter::writeRest(const MDNode &Node) {
  Id Whole = need(&Node);
  if (const auto *Subprogram = dyn_cast<DISubprogram>(&Node)) {
    writeTemplate(Whole, Subprogram->getRawTemplateParams());
    return 0;
  }
  const auto &Composite = cast<DICompositeType>(Node);
  Words Members;
  if (!E.Flavour.isNonSemantic())
    Members = needMembers(Composite);
  if (!IsWaiting)
    writeTemplate(Whole, Composite.getRawTemplateParams());
  if (!IsWaiting && !Members.empty())
    E.extend(Whole, Members);
  return 0;
}

void EntityWriter::finish() {
  for (size_t At = 0; At < Postponed.size(); ++At)
    run(Postponed[At]);
  if (NamesGenericStorage)
    OpCapability::create(E.W.B, Capability::GenericPointer);
  if (HasModules)
    OpCapability::create(E.W.B, Capability::DebugInfoModuleINTEL);
}

} // namespace SPIRV
