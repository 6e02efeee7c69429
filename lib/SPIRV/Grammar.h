//===- Grammar.h - Opcodes, operands and enumerants, as generated tables --===//

#ifndef SPIRV_GRAMMAR_H
#define SPIRV_GRAMMAR_H

#include "LLVMSPIRVOpts.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace SPIRV {

using Word = uint32_t;
/// This is a result id. Zero stands for none.
using Id = uint32_t;

#include "GrammarEnums.inc"

enum class OperandCategory : uint8_t {
  Id,
  Literal,
  ValueEnum,
  BitEnum,
  Composite
};

enum class Quantifier : uint8_t { One, Optional, Variadic };

struct OperandSpec {
  OperandKind Kind;
  Quantifier Count;
};

/// A slice is a run of rows in one of the generated arrays.
struct TableSlice {
  uint32_t First : 20;
  uint32_t Size : 12;
};

/// A token is an opcode, an extended instruction or an enumerant.
struct Token {
  Word Value;
  TableSlice Name, Operands, Capabilities, Extensions, CallSignature;
  uint8_t FirstMinorVersion, LastMinorVersion;
  InstClass Class;
  bool HasType, HasResult, HasEnumOperands;

  /// Returns the name without "Op". Among aliases, the INTEL or KHR one is
  /// chosen.
  llvm::StringRef name() const;
  /// Returns what follows the token, not counting a result and its type.
  llvm::ArrayRef<OperandSpec> operands() const;
  /// Any one of these enables the token. A capability implies all of its own.
  llvm::ArrayRef<Capability> capabilities() const;
  /// Any one of these provides the token. Unknown extensions are left out.
  llvm::ArrayRef<ExtensionID> extensions() const;
  /// Returns the "call" entry of an overlay; see Mapping/Calls/CallForms.h.
  llvm::StringRef callSignature() const;
  /// Returns the version in which the token became core, if it did.
  std::optional<VersionNumber> firstVersion() const;
  VersionNumber lastVersion() const;
};

struct KindInfo {
  OperandCategory Category;
  TableSlice Name, Tokens, Names, Parts;
};

/// These are looked up for each instruction, so their accessors are inline.
namespace tables {
extern const Token Tokens[];
extern const OperandSpec OperandSpecs[];
extern const KindInfo Kinds[];
/// An opcode's entry is its position in Tokens plus one, or else zero.
extern const uint16_t OpcodePositions[];
} // namespace tables

inline llvm::ArrayRef<OperandSpec> Token::operands() const {
  return {tables::OperandSpecs + Operands.First, Operands.Size};
}

inline OperandCategory categoryOf(OperandKind Kind) {
  return tables::Kinds[unsigned(Kind)].Category;
}
llvm::StringRef nameOf(OperandKind Kind);
/// Returns the two halves of a Composite kind.
llvm::ArrayRef<OperandSpec> partsOf(OperandKind Kind);
llvm::ArrayRef<Token> tokensOf(OperandKind Kind);

/// These return null where the grammar has no such token.
const Token *findOpcode(Word Opcode);
const Token *findToken(OperandKind Kind, Word Value);
const Token *findToken(OperandKind Kind, llvm::StringRef Name);

inline const Token &tokenOf(Op Opcode) {
  return tables::Tokens[tables::OpcodePositions[Word(Opcode)] - 1];
}

/// \p Value must be a named enumerant.
template <typename Enum> const Token &tokenOf(Enum Value) {
  return *findToken(kindOf(Value), Word(Value));
}

/// Returns the enumerant called \p Name, in any of its spellings.
template <typename Enum> std::optional<Enum> enumNamed(llvm::StringRef Name) {
  if (const Token *Found = findToken(kindOf(Enum{}), Name))
    return Enum(Found->Value);
  return std::nullopt;
}

/// Returns a token's name for a message, or the number where there is no token.
std::string describeToken(OperandKind Kind, Word Value);

template <typename Enum> std::string describe(Enum Value) {
  return describeToken(kindOf(Value), Word(Value));
}

/// The set of an extended instruction decides how its operands are parsed.
enum class InstructionSet {
  OpenCL,
  GLSL,
  DebugLiterals,
  DebugIds,
  NonSemantic,
  Other
};

inline constexpr llvm::StringLiteral OpenCLSetName = "OpenCL.std";
inline constexpr llvm::StringLiteral GLSLSetName = "GLSL.std.450";
/// The name of this set ends in a version number.
inline constexpr llvm::StringLiteral ReflectionSetPrefix =
    "NonSemantic.ClspvReflection.";

InstructionSet classifyInstructionSet(llvm::StringRef Name);

} // namespace SPIRV

#endif // SPIRV_GRAMMAR_H
