//===- DebugReader.cpp - Scopes, lines and the values of variables --------===//

#include "SPIRVReader/DebugInfo/DebugReader.h"

#include "SPIRVReader/ReaderState.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

Error DebugReader::readEntities(ReaderState &R) {
  for (const Inst *I : R.In.section(Section::Imports)) {
    const auto &Import = *cast<OpExtInstImport>(I);
    if (DebugFlavour::named(Import.name())) {
      if (!R.Debug)
        R.Debug = std::make_unique<DebugReader>(R);
    } else if (is_contained(
                   {InstructionSet::DebugLiterals, InstructionSet::DebugIds},
                   Import.set())) {
      R.Diagnostics.warn("debug information in the unknown set " +
                         Import.name() + " is left out");
    }
  }
  if (R.Debug) {
    R.Debug->Entities.readAll();
    R.Debug->HasOnlyLines = !R.Debug->Entities.hasUnits();
  }
  return Error::success();
}

void DebugReader::read(ReaderState &R, const Inst &I) {
  if (I.opcode() == Op::Line && !R.Debug)
    R.Debug = std::make_unique<DebugReader>(R);
  if (!R.Debug)
    return;
  if (I.opcode() == Op::Line)
    R.Debug->setLine(I.operand(0), I.operand(1), I.operand(2));
  else if (I.opcode() == Op::NoLine)
    R.Debug->setLine(0, 0, 0);
  else if (std::optional<DebugInst> Known = R.Debug->Entities.view(I))
    R.Debug->read(*Known);
}

void DebugReader::read(const DebugInst &I) {
  switch (I.opcode()) {
  case DebugOp::DebugScope:
    return setScope(I[F::Parent], I[F::InlinedAt]);
  case DebugOp::DebugNoScope:
    return setScope(0, 0);
  case DebugOp::DebugLine:
    return setLine(I[F::Source], I.number(F::Line), I.number(F::Column));
  case DebugOp::DebugNoLine:
    return setLine(0, 0, 0);
  case DebugOp::DebugDeclare:
  case DebugOp::DebugValue:
    return addRecord(I);
  case DebugOp::DebugFunctionDefinition:
    claim(Entities.get(I[F::Target]).Function);
    return;
  default:
    return;
  }
}

/// Returns whether \p Subprogram describes the current function. A function
/// without a subprogram takes the first one that its code refers to.
bool DebugReader::claim(DISubprogram *Subprogram) {
  Function &Code = *R.B.GetInsertBlock()->getParent();
  if (!Own) {
    DISubprogram *Named = Entities.subprogramOf(Code);
    for (DISubprogram *Choice : {Named, Subprogram})
      if (!Own && Choice && Choice->isDefinition() &&
          Claimed.insert(Choice).second)
        Code.setSubprogram(Own = Choice);
  }
  return Own && Own == Subprogram;
}

void DebugReader::setScope(Id Scope, Id InlinedAt) {
  if (HasOnlyLines)
    return;
  const DebugEntity &Inner = Entities.get(Scope);
  const DebugEntity &Call = Entities.get(InlinedAt);
  Current.InlinedAt = Call.as<DILocation>();
  Current.Function = Inner.Function;
  Current.Scope = Inner.Function ? Inner.as<DILocalScope>() : nullptr;
  if (Current.Scope &&
      !claim(Current.InlinedAt ? Call.Function : Inner.Function)) {
    // This code was inlined from another function, with no inlined-at location.
    // Clang gives the kernel that wraps a block no subprogram of its own.
    if (!Own)
      claim(Entities.inventSubprogram(*R.B.GetInsertBlock()->getParent(),
                                      Inner.Function->getFile(), 0));
    Current.InlinedAt = DILocation::get(R.Context, 0, 0, Own);
  }
  R.B.SetCurrentDebugLocation(location());
}

void DebugReader::setLine(Id File, Word Line, Word Column) {
  if (File && File != LastFileName)
    LastFile = Sources.get(LastFileName = File);
  Current.File = File ? LastFile : nullptr;
  Current.Line = Line;
  Current.Column = Column;
  if (HasOnlyLines) {
    if (File && !Own)
      claim(Entities.inventSubprogram(*R.B.GetInsertBlock()->getParent(),
                                      Current.File, Line));
    Current.Scope = File ? Own : nullptr;
  }
  R.B.SetCurrentDebugLocation(location());
}

DILocation *DebugReader::location() {
  DILocalScope *Scope = Current.Scope;
  if (!Scope)
    return nullptr;
  // LLVM takes a line's file from its scope.
  DIFile *Outer = Scope->getFile();
  if (Current.File &&
      (Current.File->getRawFilename() != Outer->getRawFilename() ||
       Current.File->getRawDirectory() != Outer->getRawDirectory()))
    Scope = DILexicalBlockFile::get(R.Context, Scope, Current.File, 0);
  return DILocation::get(R.Context, Current.Line, Current.Column, Scope,
                         Current.InlinedAt);
}

void DebugReader::endBlock() {
  Current = {};
  R.B.SetCurrentDebugLocation({});
}

void DebugReader::addRecord(const DebugInst &I) {
  const DebugEntity &Variable = Entities.get(I[F::Target]);
  const auto *Local = Variable.as<DILocalVariable>();
  DILocation *Location = nullptr;
  if (Local && Current.Scope && Current.Function == Variable.Function)
    Location = location();
  else if (Local && claim(Variable.Function))
    Location =
        DILocation::get(R.Context, Local->getLine(), 0, Local->getScope());
  if (!Location) {
    Entities.leaveOut();
    return;
  }
  BasicBlock *Block = R.B.GetInsertBlock();
  Records.push_back(
      {I, Location,
       Block->empty() ? static_cast<Value *>(Block) : &Block->back()});
}

/// Returns one more than the last argument that \p Expression names.
static uint64_t countArguments(const DIExpression &Expression) {
  uint64_t Count = 0;
  for (DIExpression::ExprOperand Step : Expression.expr_ops())
    if (Step.getOp() == dwarf::DW_OP_LLVM_arg)
      Count = std::max(Count, Step.getArg(0) + 1);
  return Count;
}

/// Returns the value that \p I gives its variable, or poison if unsure.
Metadata *DebugReader::operandOf(const DebugInst &I,
                                 DIExpression *&Expression) {
  bool IsDeclare = I.opcode() == DebugOp::DebugDeclare;
  auto Wrap = [&](Id Operand) {
    Value *V = R.findValue(Operand);
    if (IsDeclare && (!V || !V->getType()->isPointerTy()))
      V = PoisonValue::get(R.B.getPtrTy());
    else if (!V || !V->getType()->isSized())
      V = PoisonValue::get(R.B.getInt32Ty());
    return ValueAsMetadata::get(V);
  };
  constexpr uint64_t MaxArguments = 255;
  uint64_t Count = Expression ? countArguments(*Expression) : 0;
  // LLVM has no indexes, which give a value to one element of a variable.
  if (Expression && !Count && I.list().empty())
    return Wrap(I[F::Value]);
  if (!Count || IsDeclare || Count > MaxArguments ||
      !Expression->hasAllLocationOps(Count)) {
    Entities.leaveOut();
    Expression = DIExpression::get(R.Context, {});
    return Wrap(0);
  }
  // Our writer lists the arguments in place of the indexes. The Khronos
  // translator keeps only the first.
  SmallVector<ValueAsMetadata *> Arguments;
  for (uint64_t At = 0; At < Count; ++At)
    Arguments.push_back(Wrap(I.list().size() == Count ? I.list()[At]
                             : Count == 1             ? I[F::Value]
                                                      : 0));
  return DIArgList::get(R.Context, Arguments);
}

void DebugReader::insert(const PendingRecord &Record) {
  const DebugInst &I = Record.Source;
  const DebugEntity &Variable = Entities.get(I[F::Target]);
  auto *Expression = Entities.get(I[F::Expression]).as<DIExpression>();
  Metadata *Operand = operandOf(I, Expression);
  // LLVM wants a fragment to be a proper part of its variable.
  auto Fragment = Expression->getFragmentInfo();
  if (Fragment && Variable.Size &&
      (Fragment->SizeInBits == Variable.Size ||
       Fragment->endInBits() > Variable.Size)) {
    Entities.leaveOut();
    return;
  }

  Value *Anchor = Record.Anchor;
  auto *Previous = dyn_cast_if_present<Instruction>(Anchor);
  auto *Block =
      Previous ? Previous->getParent() : cast_if_present<BasicBlock>(Anchor);
  if (!Block)
    return;
  BasicBlock::iterator Next = Previous && !isa<PHINode>(Previous)
                                  ? std::next(Previous->getIterator())
                                  : Block->getFirstNonPHIIt();
  // The record goes after those that are there already.
  Next.setHeadBit(false);
  using Kind = DbgVariableRecord::LocationType;
  Block->insertDbgRecordBefore(
      new DbgVariableRecord(
          Operand, Variable.as<DILocalVariable>(), Expression, Record.Location,
          I.opcode() == DebugOp::DebugDeclare ? Kind::Declare : Kind::Value),
      Next);
}

void DebugReader::endFunction() {
  claim(nullptr);
  Own = nullptr;
  for (const PendingRecord &Record : Records)
    insert(Record);
  Records.clear();
}

Error DebugReader::finish(ReaderState &R) {
  if (!R.Debug)
    return Error::success();
  R.Debug->Entities.finish();
  // LLVM requires a location on an inlinable call, and a driver may link in the
  // body of any callee.
  for (Function &Code : R.Out)
    if (DISubprogram *Subprogram = Code.getSubprogram())
      for (Instruction &I : instructions(Code))
        if (isa<CallInst>(I) && !I.getDebugLoc())
          I.setDebugLoc(DILocation::get(R.Context, 0, 0, Subprogram));
  return Error::success();
}

} // namespace SPIRV
