//===- DebugWriter.cpp - Scopes, lines and the values of variables --------===//

#include "SPIRVWriter/DebugInfo/DebugWriter.h"

#include "IR/DebugInfo.h"
#include "Mapping/DebugInfo/AddressClass.h"
#include "SPIRVWriter/DebugInfo/Components.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace SPIRV {

static bool isDeclare(const DbgVariableRecord &Record) {
  return Record.getType() == DbgVariableRecord::LocationType::Declare;
}

using F = DebugField;

void DebugWriter::beginFunction(const llvm::Function &Code, Id Result,
                                const ValueIds &Known) {
  Function = Result;
  Values = &Known;
  Dominators.reset();
  if (const DISubprogram *Subprogram = Code.getSubprogram())
    Entities.defineFunction(*Subprogram, Result, W.EntryPoints.contains(Code));
}

void DebugWriter::describe(const Instruction &I) {
  if (I.DebugMarker)
    for (const DbgRecord &Record : I.getDbgRecordRange()) {
      if (const auto *Variable = dyn_cast<DbgVariableRecord>(&Record))
        writeRecord(*Variable);
      else
        E.leaveOut("labels");
    }

  // A variable moves to the start of the function, and nothing non-semantic
  // may precede a phi.
  const DILocation *Location = I.getDebugLoc();
  if (isa<PHINode>(I) ? !E.Flavour.isNonSemantic()
                      : Location || !isa<AllocaInst>(I))
    moveTo(Location);
  // Lines and scopes end with their block.
  if (I.isTerminator())
    Current = {};
}

void DebugWriter::moveTo(const DILocation *Location) {
  if (Location == Current.Location)
    return;
  if (!Location) {
    E.emit(DebugOp::DebugNoScope, {});
    setLine(0, 0, 0);
    Current = {};
    return;
  }
  Current.Location = Location;
  const DIScope *Scope = Location->getScope();
  const DILocation *InlinedAt = Location->getInlinedAt();
  if (Scope != Current.Scope || InlinedAt != Current.InlinedAt) {
    Current.Scope = Scope;
    Current.InlinedAt = InlinedAt;
    SourceWriter::File File = Sources.get(fileOf(*Scope));
    Current.ScopeFile = E.Flavour.isNonSemantic() ? File.Source : File.Path;
    E.emit(DebugOp::DebugScope, {{F::Parent, Entities.get(Scope)},
                                 {F::InlinedAt, Entities.get(InlinedAt)}});
  }
  // The NonSemantic sets count lines from one.
  if (Location->getLine() || !E.Flavour.isNonSemantic())
    setLine(Current.ScopeFile, Location->getLine(), Location->getColumn());
  else
    setLine(0, 0, 0);
}

void DebugWriter::setLine(Id File, unsigned Line, unsigned Column) {
  if (File == Current.File && Line == Current.Line && Column == Current.Column)
    return;
  Current.File = File;
  Current.Line = Line;
  Current.Column = Column;
  if (!E.Flavour.isNonSemantic())
    File ? W.B.emit(Op::Line, 0, {File, Line, Column})
         : W.B.emit(Op::NoLine, 0, {});
  else if (!File)
    E.emit(DebugOp::DebugNoLine, {});
  else
    E.emit(DebugOp::DebugLine, {{F::Source, File},
                                {F::Line, Line},
                                {F::LineEnd, Line},
                                {F::Column, Column},
                                {F::ColumnEnd, Column}});
}

/// Returns zero unless \p V is available at \p Record. LLVM lets a record name
/// a value that does not dominate it.
Id DebugWriter::valueAt(const Value *V, const DbgVariableRecord &Record) {
  if (const auto *Known = dyn_cast_if_present<Constant>(V)) {
    Id Result = E.valueOf(Known);
    if (Result && !isa<ConstantData>(Known))
      W.Uses.add(Function, Result);
    return Result;
  }
  Id Result = V ? Values->lookup(V) : 0;
  // A sampled image may be used only for sampling.
  if (!Result || W.Out.find(Result)->opcode() == Op::SampledImage)
    return 0;
  const auto *Definition = dyn_cast<Instruction>(V);
  const BasicBlock *Here = Record.getParent();
  if (!Definition || Definition->getParent() == Here ||
      Definition->getParent()->isEntryBlock())
    return Result;
  // The analysis only reads the function.
  if (!Dominators)
    Dominators.emplace(const_cast<llvm::Function &>(*Here->getParent()));
  return Dominators->dominates(Definition->getParent(), Here) ? Result : 0;
}

void DebugWriter::writeRecord(const DbgVariableRecord &Record) {
  moveTo(Record.getDebugLoc());
  Id Variable = Entities.get(Record.getVariable());
  if (Record.isDbgAssign() && !Record.isKillAddress())
    writeAssignment(Record, Variable);
  else if (Record.hasArgList())
    writeValueList(Record, Variable);
  else if (isDeclare(Record))
    writeDeclare(Record, Variable);
  else if (!W.Shader || !writeComponent(Record, Variable))
    writeValue(Variable, valueAt(Record.getVariableLocationOp(0), Record),
               Record.getExpression());
}

/// The debuggers of shaders know a part of a variable by its indexes. Returns
/// false unless \p Record gives the value of one member or element.
bool DebugWriter::writeComponent(const DbgVariableRecord &Record, Id Variable) {
  const DIExpression &Expression = *Record.getExpression();
  if (!Expression.isFragment() || Expression.isComplex())
    return false;
  auto Path = pathToComponent(Record.getVariable()->getRawType(),
                              *Expression.getFragmentInfo());
  if (!Path)
    return false;
  Words Indexes;
  for (Word Index : *Path)
    Indexes.add(E.constant(Index));
  writeValue(Variable, valueAt(Record.getVariableLocationOp(0), Record),
             DIExpression::get(W.Context, {}), Indexes);
  return true;
}

void DebugWriter::writeDeclare(const DbgVariableRecord &Record, Id Variable) {
  Id Address = valueAt(Record.getVariableLocationOp(0), Record);
  if (const Inst *Cast = W.Out.find(Address);
      Cast && Cast->opcode() == Op::Bitcast &&
      W.Out.find<OpVariable>(Cast->operand(0)))
    Address = Cast->operand(0);
  Id Expression = E.expression(Record.getExpression());
  // The validator does not take OpUntypedVariableKHR here.
  const Inst *Object = W.Out.find(Address);
  bool IsObject = Object && is_contained({Op::Variable, Op::FunctionParameter},
                                         Object->opcode());
  if (Expression && (IsObject || !E.IsStrict))
    return E.emit(DebugOp::DebugDeclare, {{F::Target, Variable},
                                          {F::Value, Address},
                                          {F::Expression, Expression}});
  // The validator lets only a value stand for any other address.
  writeValue(Variable, Expression ? Address : 0,
             DIExpression::append(withoutAddressClass(Record.getExpression()),
                                  dwarf::DW_OP_deref));
}

/// Returns true if the store that \p Record tracks precedes it in its block.
static bool isStored(const DbgVariableRecord &Record) {
  const Instruction *Next = Record.getInstruction();
  return any_of(at::getAssignmentInsts(&Record), [&](const Instruction *Store) {
    return Store->getParent() == Next->getParent() && Store->comesBefore(Next);
  });
}

/// The variable still has memory, which calls and other stores may change
/// without a record. Only that memory is sure to stay right.
void DebugWriter::writeAssignment(const DbgVariableRecord &Record,
                                  Id Variable) {
  DIExpression *Steps = DIExpression::append(
      withoutAddressClass(Record.getAddressExpression()), dwarf::DW_OP_deref);
  if (auto Part = Record.getFragment())
    Steps = DIExpression::append(Steps, {dwarf::DW_OP_LLVM_fragment,
                                         Part->OffsetInBits, Part->SizeInBits});
  writeValue(Variable,
             isStored(Record) ? valueAt(Record.getAddress(), Record) : 0,
             Steps);
}

/// DebugValue has one value. The 200 set gets the list in place of the indexes,
/// after an undefined value, so other readers see a variable that is optimized
/// out and never a wrong value.
void DebugWriter::writeValueList(const DbgVariableRecord &Record, Id Variable) {
  const DIExpression *Expression = Record.getExpression();
  Words List;
  for (const Value *V : Record.location_ops())
    List.add(valueAt(V, Record));
  if (List.size() == 1 && !E.HasExtraOperations)
    if (auto Plain = DIExpression::convertToNonVariadicExpression(Expression))
      Expression = *Plain;

  if (isDeclare(Record) || is_contained(List, 0U))
    return writeValue(Variable, 0, Expression);
  if (List.size() == 1)
    return writeValue(Variable, List.front(), Expression);
  if (E.Flavour.is200())
    return writeValue(Variable, 0, Expression, List);
  E.leaveOutBefore200("values that are computed from several others");
  writeValue(Variable, 0, DIExpression::convertToUndefExpression(Expression));
}

/// Without \p Value, the variable or its fragment is optimized out.
void DebugWriter::writeValue(Id Variable, Id Value,
                             const DIExpression *Expression,
                             ArrayRef<Id> List) {
  Id Steps = E.expression(Expression);
  if (!Steps) {
    Value = 0;
    List = {};
    Steps = E.expression(DIExpression::convertToUndefExpression(Expression));
  }
  if (!Steps)
    Steps = E.expression(DIExpression::get(W.Context, {}));
  if (!Value)
    Value = OpUndef::create(W.B, W.Types.get(Type::getInt32Ty(W.Context)));
  E.emit(DebugOp::DebugValue,
         {{F::Target, Variable}, {F::Value, Value}, {F::Expression, Steps}},
         List);
}

void DebugWriter::finish() {
  Entities.finish();
  Sources.finish();
  E.finish();
}

} // namespace SPIRV
