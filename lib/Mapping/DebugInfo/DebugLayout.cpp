//===- DebugLayout.cpp - Where each operand of debug info stands ----------===//

#include "Mapping/DebugInfo/DebugLayout.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr DebugFlavour Flavours[] = {
    {DebugInfoEIS::OpenCL_DebugInfo_100, "OpenCL.DebugInfo.100",
     DebugFlavour::OpenCL},
    {DebugInfoEIS::SPIRV_Debug, "SPIRV.debug", DebugFlavour::OpenCL},
    {DebugInfoEIS::NonSemantic_Shader_DebugInfo_100,
     "NonSemantic.Shader.DebugInfo.100", DebugFlavour::Shader100},
    {DebugInfoEIS::NonSemantic_Shader_DebugInfo_200,
     "NonSemantic.Shader.DebugInfo.200", DebugFlavour::Shader200}};

using F = DebugField;
constexpr uint8_t InOpenCL = DebugFlavour::OpenCL;
constexpr uint8_t In200 = DebugFlavour::Shader200;
constexpr uint8_t InShaders = DebugFlavour::Shader100 | In200;

constexpr DebugSlot ifAny(DebugField Field,
                          uint8_t Dialects = InOpenCL | InShaders) {
  return {Field, Dialects, /*IsOptional=*/true};
}

struct Layout {
  DebugOp Opcode;
  DebugSlot Slots[12];
};

// clang-format off
constexpr Layout Layouts[] = {
  {DebugOp::DebugCompilationUnit, {F::Version, F::DwarfVersion, F::Source, F::Kind, {F::Producer, In200}}},
  {DebugOp::DebugSource, {F::Name, ifAny(F::ChecksumKind, In200), ifAny(F::Checksum, In200), ifAny(F::Text)}},
  {DebugOp::DebugSourceContinued, {F::Text}},
  {DebugOp::DebugBuildIdentifier, {F::Name, F::Flags}},
  {DebugOp::DebugStoragePath, {F::Name}},
  {DebugOp::DebugEntryPoint, {F::Function, F::Parent, F::Producer, F::CommandLine}},

  {DebugOp::DebugTypeBasic, {F::Name, F::Size, F::Kind, {F::Flags, InShaders}}},
  {DebugOp::DebugTypePointer, {F::Type, F::Kind, F::Flags}},
  {DebugOp::DebugTypeQualifier, {F::Type, F::Kind}},
  {DebugOp::DebugTypeArray, {F::Type}},
  {DebugOp::DebugTypeArrayDynamic, {F::Type, F::DataLocation, F::Associated, F::Allocated, F::Rank}},
  {DebugOp::DebugTypeSubrange, {F::LowerBound, F::UpperBound, F::Count, ifAny(F::Stride)}},
  {DebugOp::DebugTypeVector, {F::Type, F::Length}},
  {DebugOp::DebugTypeMatrix, {F::Type, F::Length}},
  {DebugOp::DebugTypeString, {F::Name, F::Type, F::DataLocation, F::Size, F::Count}},
  {DebugOp::DebugTypedef, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent}},
  {DebugOp::DebugTypeFunction, {F::Flags}},
  {DebugOp::DebugTypeEnum, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::Size, F::Flags}},
  {DebugOp::DebugTypeComposite, {F::Name, F::Kind, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Size, F::Flags}},
  {DebugOp::DebugTypeMember, {F::Name, F::Type, F::Source, F::Line, F::Column, {F::Parent, InOpenCL}, F::Offset, F::Size, F::Flags, ifAny(F::Value)}},
  {DebugOp::DebugTypeInheritance, {{F::Parent, InOpenCL}, F::Type, F::Offset, F::Size, F::Flags}},
  {DebugOp::DebugTypePtrToMember, {F::Type, F::Target}},

  {DebugOp::DebugTypeTemplate, {F::Target}},
  {DebugOp::DebugTypeTemplateParameter, {F::Name, F::Type, F::Value, F::Source, F::Line, F::Column}},
  {DebugOp::DebugTypeTemplateTemplateParameter, {F::Name, F::TargetName, F::Source, F::Line, F::Column}},
  {DebugOp::DebugTypeTemplateParameterPack, {F::Name, F::Source, F::Line, F::Column}},

  {DebugOp::DebugFunctionDeclaration, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Flags}},
  {DebugOp::DebugFunction, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Flags, F::ScopeLine,
                            {F::Function, InOpenCL}, ifAny(F::Declaration), ifAny(F::TargetName, In200)}},
  {DebugOp::DebugFunctionDefinition, {F::Target, F::Function}},
  {DebugOp::DebugLexicalBlock, {F::Source, F::Line, F::Column, F::Parent, ifAny(F::Name), ifAny(F::IsInline, In200)}},
  {DebugOp::DebugLexicalBlockDiscriminator, {F::Source, F::Discriminator, F::Parent}},
  {DebugOp::DebugInlinedAt, {F::Line, {F::Column, In200}, F::Parent, ifAny(F::InlinedAt)}},
  {DebugOp::DebugScope, {F::Parent, ifAny(F::InlinedAt)}},
  {DebugOp::DebugLine, {F::Source, F::Line, F::LineEnd, F::Column, F::ColumnEnd}},

  {DebugOp::DebugGlobalVariable, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Value, F::Flags, ifAny(F::Declaration)}},
  {DebugOp::DebugLocalVariable, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::Flags, ifAny(F::Argument)}},
  {DebugOp::DebugInlinedVariable, {F::Target, F::InlinedAt}},
  {DebugOp::DebugDeclare, {F::Target, F::Value, F::Expression}},
  {DebugOp::DebugValue, {F::Target, F::Value, F::Expression}},
  {DebugOp::DebugOperation, {F::Kind}},

  // The Khronos translator writes and expects a word that the specification lacks.
  {DebugOp::DebugImportedEntity, {F::Name, F::Kind, {F::Padding, InOpenCL}, F::Source, F::Target, F::Line, F::Column, F::Parent}},
  {DebugOp::DebugModuleINTEL, {F::Name, F::Source, F::Line, F::Parent, F::Macros, F::IncludePath, F::APINotes, F::IsDeclaration}},
  {DebugOp::DebugModule, {F::Name, F::Source, F::Line, F::Parent, F::Macros, F::IncludePath, F::APINotes, F::IsDeclaration}},
};
// clang-format on

struct SlotRun {
  const DebugSlot *First = nullptr;
  size_t Size = 0;
};

constexpr auto SlotsByOpcode = [] {
  std::array<SlotRun, size_t(DebugOp::DebugTypeString) + 1> Runs{};
  for (const Layout &Row : Layouts) {
    SlotRun &Run = Runs[size_t(Row.Opcode)];
    Run.First = Row.Slots;
    for (const DebugSlot &Slot : Row.Slots)
      Run.Size += Slot.Field != F::None;
  }
  return Runs;
}();

} // namespace

const DebugFlavour &DebugFlavour::of(DebugInfoEIS Option) {
  for (const DebugFlavour &Flavour : Flavours)
    if (Flavour.Option == Option)
      return Flavour;
  return Flavours[0];
}

const DebugFlavour *DebugFlavour::named(StringRef SetName) {
  for (const DebugFlavour &Flavour : Flavours)
    if (Flavour.SetName == SetName)
      return &Flavour;
  // Revisions of the shader set only add to it.
  return SetName.starts_with("NonSemantic.Shader.DebugInfo.1")
             ? &of(DebugInfoEIS::NonSemantic_Shader_DebugInfo_100)
             : nullptr;
}

ArrayRef<DebugSlot> slotsOf(DebugOp Opcode) {
  if (size_t(Opcode) >= SlotsByOpcode.size())
    return {};
  SlotRun Run = SlotsByOpcode[size_t(Opcode)];
  return {Run.First, Run.Size};
}

/// The Khronos translator swaps two opcodes. A string operand tells them apart.
static DebugOp opcodeOf(const SPIRVModule &M, const OpExtInst &I) {
  constexpr DebugOp Template = DebugOp::DebugTypeTemplateTemplateParameter;
  constexpr DebugOp Pack = DebugOp::DebugTypeTemplateParameterPack;
  auto Given = DebugOp(I.instruction());
  if ((Given != Template && Given != Pack) || I.arguments().size() < 2)
    return Given;
  return M.find<OpString>(I.arguments()[1]) ? Template : Pack;
}

DebugInst::DebugInst(const SPIRVModule &M, const OpExtInst &I,
                     const DebugFlavour &Flavour)
    : M(&M), I(&I), Opcode(opcodeOf(M, I)), Slots(slotsOf(opcode())),
      Dialect(Flavour.Kind),
      HasLiterals(!Flavour.isNonSemantic() ||
                  opcode() == DebugOp::DebugModuleINTEL) {
  bool LacksPadding = opcode() == DebugOp::DebugImportedEntity &&
                      arguments().size() < Slots.size();
  if (LacksPadding)
    Dialect = DebugFlavour::Shader100;
}

Word DebugInst::operator[](DebugField Field) const {
  size_t At = 0;
  for (const DebugSlot &Slot : Slots) {
    if (!(Slot.Dialects & Dialect))
      continue;
    if (Slot.Field == Field)
      return At < arguments().size() ? arguments()[At] : 0;
    ++At;
  }
  return 0;
}

Word DebugInst::toNumber(Word Operand) const {
  if (HasLiterals)
    return Operand;
  const auto *Constant = M->find<OpConstant>(Operand);
  return Constant ? Constant->operand(0) : 0;
}

StringRef DebugInst::text(DebugField Field) const {
  const auto *String = M->find<OpString>((*this)[Field]);
  return String ? String->text() : "";
}

ArrayRef<Word> DebugInst::list() const {
  size_t Fields = count_if(
      Slots, [&](const DebugSlot &Slot) { return Slot.Dialects & Dialect; });
  return arguments().drop_front(std::min(Fields, arguments().size()));
}

} // namespace SPIRV
