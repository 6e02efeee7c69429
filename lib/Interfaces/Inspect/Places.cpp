//===- Places.cpp - Where an instruction is in the source -----------------===//

#include "Interfaces/Inspect/Places.h"

#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

Places::Places(const SPIRVModule &M) : M(M) {
  for (const Inst *I : M.section(Section::Annotations))
    if (const auto *Linkage = dyn_cast<LinkageDecoration>(I))
      Names[Linkage->target()] = Linkage->name();
  for (const Inst *I : M.section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I))
      Names[Entry->function()] = Entry->name();

  for (const InstList &Code : M.Functions) {
    // What precedes a function's first line counts as on that line.
    Place Current;
    Current.Function = Code.front()->result();
    for (const Inst *I : Code)
      if (!Current.Line)
        follow(*I, Current);
    bool IsImport = none_of(Code, IsaPred<OpLabel>);
    for (const Inst *I : Code) {
      follow(*I, Current);
      Current.At = I;
      if (!IsImport)
        noteUses(*Current.At, Known[I] = Current);
    }
  }
  // A declaration follows its parts, so one pass reaches them all.
  for (const Inst *I : reverse(M.section(Section::Globals)))
    if (Place Where = Known.lookup(I); Where.At && !isa<OpExtInst>(I))
      noteUses(*I, Where);
}

void Places::follow(const Inst &I, Place &Current) const {
  if (I.opcode() == Op::Line) {
    Current.File = I.operand(0);
    Current.Line = I.operand(1);
    Current.Column = I.operand(2);
    return;
  }
  const auto *Extended = dyn_cast<OpExtInst>(&I);
  const auto *Set = M.find<OpExtInstImport>(Extended ? Extended->set() : 0);
  if (!Set || Set->set() != InstructionSet::DebugIds ||
      Extended->instruction() != Word(DebugOp::DebugLine) ||
      Extended->arguments().size() < 4)
    return;
  ArrayRef<Id> Arguments = Extended->arguments();
  const auto *Source = M.find<OpExtInst>(Arguments[0]);
  if (Source && !Source->arguments().empty())
    Current.File = Source->arguments().front();
  Current.Line = M.integerValueOf(Arguments[1]).value_or(0);
  Current.Column = M.integerValueOf(Arguments[3]).value_or(0);
}

void Places::noteUses(const Inst &I, Place Where) {
  auto Note = [&](Id Used) {
    const Inst *Definition = M.find(Used);
    if (!Definition)
      return;
    Place &First = Known[Definition];
    if (!First.At || (First.At != Definition &&
                      Where.At->wordOffset() < First.At->wordOffset()))
      First = Where;
  };
  Note(I.type());
  consumeError(walkOperands(M, I, [&](Operand Next) {
    if (Next.isId())
      Note(Next.Value.front());
  }));
}

void Places::locate(Diagnostic &Problem, const Inst &Cause) const {
  Problem.WordOffset = Cause.wordOffset();
  Problem.Instruction = describe(Cause.opcode());
  // These two say something about their first operand.
  bool IsAboutTarget = isa<OpDecorate, OpExecutionMode>(Cause);
  Place Where = Known.lookup(IsAboutTarget ? M.find(Cause.operand(0)) : &Cause);
  if (!Where.At)
    return;
  StringRef Name = Names.lookup(Where.Function);
  if (Name.empty()) {
    // The writer adds to the names of the local functions that it makes.
    Name = plainLocalName(M.nameOf(Where.Function));
    Name.consume_back(".body");
  }
  Problem.Symbol = Name.str();
  if (const auto *File = M.find<OpString>(Where.File); File && Where.Line) {
    Problem.File = File->text().str();
    Problem.Line = Where.Line;
    Problem.Column = Where.Column;
  }
}

} // namespace SPIRV
