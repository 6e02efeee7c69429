//===- Scopes.cpp - Units, functions, blocks and their variables ----------===//

#include "SPIRV/Limits.h"
#include "SPIRVReader/DebugInfo/Entities.h"
#include "SPIRVReader/ReaderState.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

/// Some of LLVM's nodes require a file with a name.
static DIFile *orUnknown(DIFile *File, LLVMContext &Context) {
  return File ? File : DIFile::get(Context, "<unknown>", "");
}

void EntityReader::readUnit(const DebugInst &I, Entry &Of, StringRef Producer) {
  StringRef CommandLine;
  if (std::optional<DebugInst> Main =
          find(EntryPoints.lookup(I.result()), DebugOp::DebugEntryPoint)) {
    Producer = Main->text(F::Producer);
    CommandLine = Main->text(F::CommandLine);
  }
  if (Of.Flavour->is200())
    Producer = I.text(F::Producer);
  Word Language = I.number(F::Kind);
  std::optional<unsigned> Known = toDwarf(languagesOf(*Of.Flavour), Language);
  IsFortran |= Known && dwarf::isFortran(dwarf::SourceLanguage(*Known));
  if (Word Version = I.number(F::DwarfVersion); Version >= 2 && Version <= 6)
    DwarfVersion = std::max(DwarfVersion, Version);

  DIBuilder &Builder = Builders.emplace_back(R.Out);
  DICompileUnit *Unit = Builder.createCompileUnit(
      Known.value_or(dwarf::DW_LANG_OpenCL), orUnknown(fileOf(I), R.Context),
      Producer, IsOptimized, CommandLine, /*RV=*/0, SplitName,
      DICompileUnit::FullDebug, SplitId);
  if (!Known && Language > Word(SourceLanguage::SYCL))
    ForeignLanguages.push_back(
        MDTuple::get(R.Context, {Unit, R.wordAsMetadata(Language)}));
  Of.Made = {Unit, &Builder};
  Of.Progress = State::Done;
}

DISubprogram *EntityReader::inventSubprogram(const Function &Code, DIFile *File,
                                             unsigned Line) {
  File = orUnknown(File, R.Context);
  if (!hasUnits())
    Builders.emplace_back(R.Out).createCompileUnit(
        dwarf::DW_LANG_OpenCL, File, "", /*isOptimized=*/false, "", /*RV=*/0,
        "", DICompileUnit::LineTablesOnly);
  DIBuilder &B = Builders.front();
  return B.createFunction(File, Code.getName(), "", File, Line,
                          B.createSubroutineType(B.getOrCreateTypeArray({})),
                          Line, DINode::FlagZero,
                          DISubprogram::SPFlagDefinition);
}

/// The result is empty if the parent of \p I is not a scope.
DebugEntity EntityReader::needScope(const DebugInst &I) {
  const DebugEntity &Parent = need(I[F::Parent]);
  bool IsScope = Parent.Function
                     ? Parent.as<DILocalScope>() != nullptr
                     : isa_and_present<DICompileUnit, DINamespace, DIModule,
                                       DICompositeType>(Parent.Node);
  return IsScope ? Parent : DebugEntity();
}

DebugEntity EntityReader::readFunction(const DebugInst &I, const Entry &Of) {
  bool IsDefinition = I.opcode() == DebugOp::DebugFunction;
  DebugEntity Scope = needScope(I);
  auto *Signature =
      IsDefinition ? nullptr : need(I[F::Type]).as<DISubroutineType>();
  auto *Declaration = need(I[F::Declaration]).as<DISubprogram>();
  DINodeArray Parameters = needTemplate(Of);
  if (IsWaiting)
    return {};

  DIBuilder &B = builderOf(Scope);
  if (!Signature)
    Signature = B.createSubroutineType(B.getOrCreateTypeArray({}));
  if (Declaration && Declaration->isDefinition())
    Declaration = nullptr;
  Word Flags = I.number(F::Flags);
  DINode::DIFlags Kept = flagsToLLVM(Flags);
  DIFile *File = fileOf(I);
  DISubprogram *Made = B.createFunction(
      Scope.as<DIScope>(), I.text(F::Name), I.text(F::LinkageName),
      IsDefinition ? orUnknown(File, R.Context) : File,
      File ? I.number(F::Line) : 0, Signature, I.number(F::ScopeLine), Kept,
      DISubprogram::toSPFlags(Flags & DebugFlag::IsLocal, IsDefinition,
                              Flags & DebugFlag::IsOptimized,
                              DISubprogram::SPFlagNonvirtual,
                              IsFortran && EntryPoints.contains(I.result())),
      Parameters.get(), Declaration, nullptr, nullptr, I.text(F::TargetName));
  if (const Function *Code = R.findFunction(I[F::Function]))
    Subprograms.try_emplace(Code, Made);
  return {Made, &B, IsDefinition ? Made : nullptr};
}

DebugEntity EntityReader::readBlock(const DebugInst &I) {
  DebugEntity Made = needScope(I);
  if (IsWaiting)
    return {};
  DIBuilder &B = builderOf(Made);
  auto *Parent = Made.as<DIScope>();
  if (R.In.find<OpString>(I[F::Name]))
    return {
        B.createNameSpace(Parent, I.text(F::Name), sizeIn(I, F::IsInline) != 0),
        &B};
  // LLVM has blocks only in functions, and walks their nest at every line.
  if (!Made.Function || Made.Depth == limits::DebugScopeDepth)
    return Made;
  ++Made.Depth;
  DIFile *File = fileOf(I);
  if (!File)
    File = Parent->getFile();
  Word Column = I.number(F::Column);
  if (I.opcode() == DebugOp::DebugLexicalBlock)
    Made.Node = B.createLexicalBlock(Parent, File, I.number(F::Line),
                                     isUInt<16>(Column) ? Column : 0);
  else
    Made.Node =
        B.createLexicalBlockFile(Parent, File, I.number(F::Discriminator));
  return Made;
}

DebugEntity EntityReader::readModule(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  if (IsWaiting)
    return {};
  if (I.text(F::Name).empty())
    return Scope;
  DIBuilder &B = builderOf(Scope);
  return {B.createModule(Scope.as<DIScope>(), I.text(F::Name),
                         I.text(F::Macros), I.text(F::IncludePath),
                         I.text(F::APINotes), fileOf(I), I.number(F::Line),
                         I.number(F::IsDeclaration)),
          &B};
}

DebugEntity EntityReader::readInlinedAt(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  const DebugEntity &Outer = need(I[F::InlinedAt]);
  if (IsWaiting)
    return {};
  auto *OuterCall = Outer.as<DILocation>();
  if (!Scope.Function || Outer.Depth == limits::DebugScopeDepth)
    return leaveOut();
  DebugEntity Made;
  // The location is distinct, as two calls may share a line and column.
  Made.Node =
      DILocation::getDistinct(R.Context, I.number(F::Line), I.number(F::Column),
                              Scope.as<DILocalScope>(), OuterCall);
  Made.Function = OuterCall ? Outer.Function : Scope.Function;
  Made.Depth = Outer.Depth + 1;
  return Made;
}

DebugEntity EntityReader::readImport(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  const DebugEntity &Target = need(I[F::Target]);
  if (IsWaiting)
    return {};
  if (!Scope.Node ||
      !isa_and_present<DINamespace, DIModule, DISubprogram, DIType,
                       DIGlobalVariable, DIImportedEntity>(Target.Node))
    return {};
  DIBuilder &B = builderOf(Scope);
  auto *Into = Scope.as<DIScope>();
  DIFile *File = fileOf(I);
  Word Line = File ? I.number(F::Line) : 0;
  if (toDwarf(ImportTags, I.number(F::Kind)) == dwarf::DW_TAG_imported_module) {
    if (auto *Namespace = Target.as<DINamespace>())
      return {B.createImportedModule(Into, Namespace, File, Line)};
    if (auto *Whole = Target.as<DIModule>())
      return {B.createImportedModule(Into, Whole, File, Line)};
    if (auto *Alias = Target.as<DIImportedEntity>())
      return {B.createImportedModule(Into, Alias, File, Line)};
  }
  return {B.createImportedDeclaration(Into, Target.as<DINode>(), File, Line,
                                      I.text(F::Name))};
}

DebugEntity EntityReader::readLocal(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  DebugEntity Type = needKnownType(I[F::Type]);
  if (IsWaiting)
    return {};
  if (!Scope.Function || Type.as<DISubroutineType>())
    return leaveOut();
  DIBuilder &B = builderOf(Scope);
  DIFile *File = fileOf(I);
  Word Line = File ? I.number(F::Line) : 0;
  Word Argument = HasLiteralArguments ? I[F::Argument] : I.number(F::Argument);
  DINode::DIFlags Flags = flagsToLLVM(I.number(F::Flags));
  DILocalVariable *Made =
      Argument && isUInt<16>(Argument)
          ? B.createParameterVariable(Scope.as<DIScope>(), I.text(F::Name),
                                      Argument, File, Line, Type.as<DIType>(),
                                      /*AlwaysPreserve=*/true, Flags)
          : B.createAutoVariable(Scope.as<DIScope>(), I.text(F::Name), File,
                                 Line, Type.as<DIType>(),
                                 /*AlwaysPreserve=*/true, Flags);
  return {Made, &B, Scope.Function, Type.Size};
}

DebugEntity EntityReader::readGlobal(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  DebugEntity Type = needKnownType(I[F::Type]);
  auto *Member = need(I[F::Declaration]).as<DIDerivedType>();
  auto *Expression = need(I[F::Value]).as<DIExpression>();
  if (IsWaiting)
    return {};
  DIBuilder &B = builderOf(Scope);
  if (std::optional<int64_t> Number = signedValueOf(I[F::Value]))
    Expression = B.createConstantValueExpression(*Number);
  DIFile *File = fileOf(I);
  Word Flags = I.number(F::Flags);
  DIGlobalVariableExpression *Made = B.createGlobalVariableExpression(
      Scope.as<DIScope>(), I.text(F::Name), I.text(F::LinkageName), File,
      File ? I.number(F::Line) : 0, Type.as<DIType>(),
      Flags & DebugFlag::IsLocal, Flags & DebugFlag::IsDefinition, Expression,
      Member && Member->isStaticMember() ? Member : nullptr);
  if (auto *Storage =
          dyn_cast_if_present<GlobalVariable>(R.findValue(I[F::Value])))
    Storage->addDebugInfo(Made);
  return {Made->getVariable()};
}

} // namespace SPIRV
