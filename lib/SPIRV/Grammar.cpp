//===- Grammar.cpp - Look-ups in the generated tables ---------------------===//

#include "SPIRV/Grammar.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {
namespace tables {

struct TokenName {
  TableSlice Name;
  uint32_t Position;
};

#include "GrammarTables.inc"

} // namespace tables

using namespace tables;

namespace {

template <typename Row> ArrayRef<Row> rows(const Row *Table, TableSlice Slice) {
  return {Table + Slice.First, Slice.Size};
}

StringRef text(TableSlice Slice) {
  return {Characters + Slice.First, Slice.Size};
}

const KindInfo &infoOf(OperandKind Kind) { return Kinds[unsigned(Kind)]; }

std::optional<VersionNumber> versionWithMinor(uint8_t Minor) {
  auto Version = VersionNumber(Word(VersionNumber::SPIRV_1_0) | Minor << 8);
  return isSPIRVVersionKnown(Version) ? std::optional(Version) : std::nullopt;
}

} // namespace

StringRef Token::name() const { return text(Name); }

ArrayRef<Capability> Token::capabilities() const {
  return rows(CapabilityLists, Capabilities);
}

ArrayRef<ExtensionID> Token::extensions() const {
  return rows(ExtensionLists, Extensions);
}

StringRef Token::callSignature() const { return text(CallSignature); }

std::optional<VersionNumber> Token::firstVersion() const {
  return versionWithMinor(FirstMinorVersion);
}

VersionNumber Token::lastVersion() const {
  return versionWithMinor(LastMinorVersion)
      .value_or(VersionNumber::MaximumVersion);
}

StringRef nameOf(OperandKind Kind) { return text(infoOf(Kind).Name); }

ArrayRef<OperandSpec> partsOf(OperandKind Kind) {
  return rows(OperandSpecs, infoOf(Kind).Parts);
}

ArrayRef<Token> tokensOf(OperandKind Kind) {
  return rows(Tokens, infoOf(Kind).Tokens);
}

const Token *findOpcode(Word Opcode) {
  if (Opcode >= std::size(OpcodePositions) || !OpcodePositions[Opcode])
    return nullptr;
  return &Tokens[OpcodePositions[Opcode] - 1];
}

const Token *findToken(OperandKind Kind, Word Value) {
  // Values are distinct, so none comes after its own position. Many are there.
  ArrayRef<Token> All = tokensOf(Kind).take_front(size_t(Value) + 1);
  if (!All.empty() && All.back().Value == Value)
    return &All.back();
  const Token *Found =
      partition_point(All, [&](const Token &T) { return T.Value < Value; });
  return Found != All.end() && Found->Value == Value ? Found : nullptr;
}

const Token *findToken(OperandKind Kind, StringRef Name) {
  ArrayRef<TokenName> All = rows(TokenNames, infoOf(Kind).Names);
  const TokenName *Found = partition_point(
      All, [&](const TokenName &Row) { return text(Row.Name) < Name; });
  if (Found == All.end() || text(Found->Name) != Name)
    return nullptr;
  return &Tokens[Found->Position];
}

std::string describeToken(OperandKind Kind, Word Value) {
  const Token *Found = findToken(Kind, Value);
  if (!Found)
    return std::to_string(Value);
  return (Kind == OperandKind::Op ? "Op" : "") + Found->name().str();
}

InstructionSet classifyInstructionSet(StringRef Name) {
  if (Name == OpenCLSetName)
    return InstructionSet::OpenCL;
  if (Name == GLSLSetName)
    return InstructionSet::GLSL;
  if (Name == "OpenCL.DebugInfo.100" || Name == "SPIRV.debug" ||
      Name == "DebugInfo")
    return InstructionSet::DebugLiterals;
  if (Name.starts_with("NonSemantic.Shader.DebugInfo."))
    return InstructionSet::DebugIds;
  return Name.starts_with("NonSemantic.") ? InstructionSet::NonSemantic
                                          : InstructionSet::Other;
}

} // namespace SPIRV
