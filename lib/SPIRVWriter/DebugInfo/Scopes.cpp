//===- Scopes.cpp - Units, functions, blocks and their variables ----------===//

#include "IR/DebugInfo.h"
#include "IR/LLVMCompat.h"
#include "Mapping/DebugInfo/AddressClass.h"
#include "SPIRVWriter/DebugInfo/Entities.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

/// Never returns zero: a scope that SPIR-V cannot name becomes the unit.
Id EntityWriter::needScope(const Metadata *Scope, const Metadata *Unit) {
  Id Result = isa_and_present<DIType>(Scope) ? needType(Scope)
              : isa_and_present<DICommonBlock>(Scope)
                  ? need(cast<DICommonBlock>(Scope)->getRawScope())
                  : need(Scope);
  if (std::optional<DebugInst> Found = E.find(Result)) {
    if (is_contained({DebugOp::DebugCompilationUnit, DebugOp::DebugFunction,
                      DebugOp::DebugLexicalBlock, DebugOp::DebugTypeComposite,
                      DebugOp::DebugLexicalBlockDiscriminator,
                      DebugOp::DebugModule, DebugOp::DebugModuleINTEL},
                     Found->opcode()))
      return Result;
  }
  return need(Unit ? Unit : FirstUnit);
}

/// A function may return a type that it declares.
bool EntityWriter::isInOpenFunction(const Metadata *Scope) const {
  // Beyond this depth, need drops the reference as it does in any other cycle.
  constexpr unsigned MaxSteps = 256;
  for (unsigned Step = 0;
       Step < MaxSteps && isa_and_present<DILexicalBlockBase>(Scope); ++Step)
    Scope = cast<DILexicalBlockBase>(Scope)->getRawScope();
  const auto *Subprogram = dyn_cast_if_present<DISubprogram>(Scope);
  return Subprogram && stateOf(Subprogram) == State::Open;
}

Id EntityWriter::needTypeScope(const DIType &Type) {
  const Metadata *Scope = Type.getRawScope();
  if (isInOpenFunction(Scope))
    return needScope(nullptr);
  // The outer composite may hold this type by value, and so comes after it.
  const auto *Outer = dyn_cast_if_present<DICompositeType>(Scope);
  if (Outer && E.Flavour.isNonSemantic() && stateOf(Outer) != State::Done &&
      fromDwarf(CompositeTags, Outer->getTag()))
    if (Id Stub = need(Outer, Part::Stub); Stub || IsWaiting)
      return Stub;
  return needScope(Scope);
}

Id EntityWriter::writeUnit(const DICompileUnit &Unit) {
  for (const Metadata *List :
       {Unit.getRawEnumTypes(), Unit.getRawRetainedTypes(),
        Unit.getRawImportedEntities()})
    for (const Metadata *Node : elementsOf(List))
      postpone(Node);
  if (!elementsOf(Unit.getRawMacros()).empty())
    E.leaveOut("macros");

  // Other readers look for OpModuleProcessed, which needs SPIR-V 1.1.
  if (!E.Flavour.is200())
    E.W.B.declare(E.W.ForHints.allows(Op::ModuleProcessed) ? Op::ModuleProcessed
                                                           : Op::String,
                  0,
                  {StringRef((ProducerPrefix + Unit.getProducer()).str())
                       .split('\0')
                       .first.take_front(DebugEmitter::MaxStringBytes)});
  if (E.Flavour.isNonSemantic() && &Unit == FirstUnit &&
      (Unit.getDWOId() || !Unit.getSplitDebugFilename().empty())) {
    constexpr Word MayRepeat = 1;
    E.add(
        DebugOp::DebugBuildIdentifier,
        {{F::Name, E.string(utostr(Unit.getDWOId()))}, {F::Flags, MayRepeat}});
    E.add(DebugOp::DebugStoragePath,
          {{F::Name, E.string(Unit.getSplitDebugFilename())}});
  }
  constexpr Word FormatVersion = 0x10000;
  return E.add(
      DebugOp::DebugCompilationUnit,
      {{F::Version, FormatVersion},
       {F::DwarfVersion, dwarfVersionOf(E.W.M)},
       {F::Source, sourceOf(fileOf(Unit))},
       {F::Kind, fromDwarf(languagesOf(E.Flavour), compat::languageOf(Unit))
                     .value_or(0)},
       {F::Producer, E.Flavour.is200() ? E.string(Unit.getProducer()) : 0}});
}

void EntityWriter::writeEntryPoint(const DISubprogram &Subprogram, Id Written) {
  const DICompileUnit *Unit = Subprogram.getUnit();
  if (Unit && E.Flavour.isNonSemantic())
    E.add(DebugOp::DebugEntryPoint,
          {{F::Function, Written},
           {F::Parent, Entries.lookup({Unit, Part::Whole}).Result},
           {F::Producer, E.string(Unit->getProducer())},
           {F::CommandLine, E.string(Unit->getFlags())}});
}

Id EntityWriter::writeSubprogram(const DISubprogram &Subprogram) {
  need(Subprogram.getRawUnit());
  Id Parent = needScope(Subprogram.getRawScope(), Subprogram.getRawUnit());
  Id Type = need(Subprogram.getRawType());
  Id Declaration = need(Subprogram.getRawDeclaration());
  if (IsWaiting)
    return 0;
  if (Subprogram.getVirtuality())
    E.leaveOut("which functions are virtual");
  if (!Type && !EmptySignature)
    EmptySignature = writeSignature(nullptr);

  Word Flags = flagsOf(Subprogram.getFlags()) |
               (Subprogram.isLocalToUnit() ? DebugFlag::IsLocal : Word()) |
               (Subprogram.isDefinition() ? DebugFlag::IsDefinition : Word()) |
               (Subprogram.isOptimized() ? DebugFlag::IsOptimized : Word());
  StringRef Trampoline = Subprogram.getTargetFuncName();
  Id Result =
      E.add(Subprogram.isDefinition() ? DebugOp::DebugFunction
                                      : DebugOp::DebugFunctionDeclaration,
            {{F::Name, E.string(Subprogram.getName())},
             {F::Type, Type ? Type : EmptySignature},
             {F::Source, sourceOf(fileOf(Subprogram))},
             {F::Line, Subprogram.getLine()},
             {F::Parent, Parent},
             {F::LinkageName, E.string(Subprogram.getLinkageName())},
             {F::Flags, Flags},
             {F::ScopeLine, Subprogram.getScopeLine()},
             {F::Declaration, Declaration},
             {F::TargetName, Trampoline.empty() ? 0 : E.string(Trampoline)}});
  if (Subprogram.isMainSubprogram())
    writeEntryPoint(Subprogram, Result);
  for (const Metadata *Node : elementsOf(Subprogram.getRawRetainedNodes()))
    postpone(Node);
  if (Subprogram.getRawTemplateParams())
    postpone(&Subprogram, Part::Rest);
  return Result;
}

void EntityWriter::defineFunction(const DISubprogram &Subprogram, Id Function,
                                  bool IsKernel) {
  Id Written = get(&Subprogram);
  if (!E.is(Written, DebugOp::DebugFunction))
    return;
  if (E.Flavour.isNonSemantic())
    E.emit(DebugOp::DebugFunctionDefinition,
           {{F::Target, Written}, {F::Function, Function}});
  else
    E.setField(Written, F::Function, Function);
  if (IsKernel && !Subprogram.isMainSubprogram())
    writeEntryPoint(Subprogram, Written);
}

Id EntityWriter::writeBlock(const DILexicalBlockBase &Block) {
  Id Parent = needScope(Block.getRawScope());
  if (IsWaiting)
    return 0;
  Id Source = sourceOf(fileOf(Block));
  if (const auto *Plain = dyn_cast<DILexicalBlock>(&Block))
    return E.add(DebugOp::DebugLexicalBlock, {{F::Source, Source},
                                              {F::Line, Plain->getLine()},
                                              {F::Column, Plain->getColumn()},
                                              {F::Parent, Parent}});
  // The validator rejects a discriminator as a scope. Lines name their file.
  if (E.IsStrict)
    return Parent;
  return E.add(
      DebugOp::DebugLexicalBlockDiscriminator,
      {{F::Source, Source},
       {F::Discriminator, cast<DILexicalBlockFile>(Block).getDiscriminator()},
       {F::Parent, Parent}});
}

/// A namespace is a block with a name.
Id EntityWriter::writeNamespace(const DINamespace &Namespace) {
  Id Parent = needScope(Namespace.getRawScope());
  if (IsWaiting)
    return 0;
  Id IsInline = 0;
  if (E.Flavour.is200())
    IsInline = E.valueOf(
        ConstantInt::getBool(E.W.Context, Namespace.getExportSymbols()));
  return E.add(DebugOp::DebugLexicalBlock,
               {{F::Source, sourceOf(nullptr)},
                {F::Parent, Parent},
                {F::Name, E.string(Namespace.getName())},
                {F::IsInline, IsInline}});
}

Id EntityWriter::writeModule(const DIModule &Module) {
  Id Parent = needScope(Module.getRawScope());
  if (IsWaiting)
    return 0;
  if (!E.Flavour.is200()) {
    if (E.Flavour.isNonSemantic() || E.IsStrict) {
      E.leaveOutBefore200("modules");
      return 0;
    }
    if (!E.W.Allowed.allows(Capability::DebugInfoModuleINTEL)) {
      E.leaveOut("modules", "--spirv-ext=+SPV_INTEL_debug_module");
      return 0;
    }
    HasModules = true;
  }
  return E.add(HasModules ? DebugOp::DebugModuleINTEL : DebugOp::DebugModule,
               {{F::Name, E.string(Module.getName())},
                {F::Source, sourceOf(fileOf(Module))},
                {F::Line, Module.getLineNo()},
                {F::Parent, Parent},
                {F::Macros, E.string(Module.getConfigurationMacros())},
                {F::IncludePath, E.string(Module.getIncludePath())},
                {F::APINotes, E.string(Module.getAPINotesFile())},
                {F::IsDeclaration, Module.getIsDecl()}});
}

Id EntityWriter::writeInlinedAt(const DILocation &Call) {
  Id Parent = needScope(Call.getRawScope());
  Id Outer = need(Call.getRawInlinedAt());
  if (IsWaiting)
    return 0;
  return E.add(DebugOp::DebugInlinedAt, {{F::Line, Call.getLine()},
                                         {F::Column, Call.getColumn()},
                                         {F::Parent, Parent},
                                         {F::InlinedAt, Outer}});
}

Id EntityWriter::writeImport(const DIImportedEntity &Import) {
  // No encoding suits both the validator and the Khronos translator.
  if (E.IsStrict && !E.Flavour.isNonSemantic()) {
    E.leaveOut("using declarations",
               "--spirv-debug-info-version=nonsemantic-shader-100");
    return 0;
  }
  Id Parent = needScope(Import.getRawScope());
  Id Entity = need(Import.getRawEntity());
  if (IsWaiting || !Entity)
    return 0;
  if (!elementsOf(Import.getRawElements()).empty())
    E.leaveOut("the names that an import of a module changes");
  return E.add(DebugOp::DebugImportedEntity,
               {{F::Name, E.string(Import.getName())},
                {F::Kind, fromDwarf(ImportTags, Import.getTag()).value_or(1)},
                {F::Source, sourceOf(fileOf(Import))},
                {F::Target, Entity},
                {F::Line, Import.getLine()},
                {F::Parent, Parent}});
}

Id EntityWriter::writeLocal(const DILocalVariable &Variable) {
  Id Parent = needScope(Variable.getRawScope());
  Id Type = needAnyType(Variable.getRawType());
  if (IsWaiting)
    return 0;
  return E.add(DebugOp::DebugLocalVariable,
               {{F::Name, E.string(Variable.getName())},
                {F::Type, Type},
                {F::Source, sourceOf(fileOf(Variable))},
                {F::Line, Variable.getLine()},
                {F::Parent, Parent},
                {F::Flags, flagsOf(Variable.getFlags())},
                {F::Argument, E.argumentNumber(Variable.getArg())}});
}

Id EntityWriter::placeOf(const DIGlobalVariable &Variable) {
  auto [Storage, Expression] = Globals.lookup(&Variable);
  Id Stored = Storage ? E.W.Constants.lookup(Storage) : 0;
  bool IsConstant =
      Expression && Expression->isConstant() && !Expression->isFragment();
  if (E.W.Out.find<OpVariable>(Stored) && !IsConstant) {
    // The validator does not take OpUntypedVariableKHR here.
    if (E.IsStrict && E.W.Out.find(Stored)->opcode() != Op::Variable) {
      E.leaveOut("the places of untyped globals",
                 "--spirv-strict-debug-info=false");
      return 0;
    }
    // The storage class names the address space.
    if (!Expression || !withoutAddressClass(Expression)->getNumElements())
      return Stored;
    E.leaveOut("the places of globals that are split, or share a variable");
    return 0;
  }
  if (!IsConstant)
    return 0;
  ArrayRef<uint64_t> Steps = Expression->getElements();
  if (E.Flavour.isNonSemantic() && !E.IsStrict && isUInt<31>(Steps[1]) &&
      Steps[0] == dwarf::DW_OP_constu)
    return E.expression(Expression);
  return E.signedConstant(Steps[1]);
}

Id EntityWriter::writeGlobal(const DIGlobalVariable &Variable) {
  Id Parent = needScope(Variable.getRawScope());
  Id Type = needAnyType(Variable.getRawType());
  Id Member = need(Variable.getRawStaticDataMemberDeclaration());
  if (IsWaiting)
    return 0;
  Word Flags = (Variable.isLocalToUnit() ? DebugFlag::IsLocal : Word()) |
               (Variable.isDefinition() ? DebugFlag::IsDefinition : Word());
  return E.add(
      DebugOp::DebugGlobalVariable,
      {{F::Name, E.string(Variable.getName())},
       {F::Type, Type},
       {F::Source, sourceOf(fileOf(Variable))},
       {F::Line, Variable.getLine()},
       {F::Parent, Parent},
       {F::LinkageName, E.string(Variable.getLinkageName())},
       {F::Value, placeOf(Variable)},
       {F::Flags, Flags},
       {F::Declaration, E.is(Member, DebugOp::DebugTypeMember) ? Member : 0}});
}

} // namespace SPIRV
