//===- DebugLayout.h - The flavours of debug info, and their operands -----===//
//
// The four instruction sets share their instructions, but not the positions of
// operands. Both directions name an operand by its field, and this file says
// where it stands.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_DEBUGINFO_DEBUGLAYOUT_H
#define MAPPING_DEBUGINFO_DEBUGLAYOUT_H

#include "SPIRV/Entries.h"

namespace SPIRV {

struct DebugFlavour {
  /// Each dialect is a bit, so that a layout can name several.
  enum Dialect : uint8_t { OpenCL = 1, Shader100 = 2, Shader200 = 4 };

  DebugInfoEIS Option;
  llvm::StringLiteral SetName;
  Dialect Kind;

  /// Such a set spells numbers as constants, and has no forward references.
  bool isNonSemantic() const { return Kind != OpenCL; }
  bool is200() const { return Kind == Shader200; }

  static const DebugFlavour &of(DebugInfoEIS Option);
  /// Returns null if \p SetName is not a set of debug instructions.
  static const DebugFlavour *named(llvm::StringRef SetName);
};

enum class DebugField : uint8_t {
  None,
  // These are literals in the OpenCL dialect, and constants in the others.
  Column,
  ColumnEnd,
  Discriminator,
  DwarfVersion,
  Flags,
  IsDeclaration,
  /// This is a tag, an encoding, a qualifier, a language or a storage class.
  Kind,
  Length,
  Line,
  LineEnd,
  Padding,
  ScopeLine,
  Version,
  LastNumber = Version,
  // These are ids, and zero stands for none.
  Allocated,
  APINotes,
  /// Producers disagree on whether this is a literal.
  Argument,
  Associated,
  Checksum,
  ChecksumKind,
  CommandLine,
  Count,
  DataLocation,
  Declaration,
  Expression,
  Function,
  IncludePath,
  InlinedAt,
  IsInline,
  LinkageName,
  LowerBound,
  Macros,
  Name,
  Offset,
  Parent,
  Producer,
  Rank,
  Size,
  Source,
  Stride,
  Target,
  TargetName,
  Text,
  Type,
  UpperBound,
  Value,
};

inline bool isNumber(DebugField Field) {
  return Field <= DebugField::LastNumber;
}

struct DebugSlot {
  DebugField Field = DebugField::None;
  /// This has a bit for each dialect that has the operand.
  uint8_t Dialects = 7;
  bool IsOptional = false;

  constexpr DebugSlot() = default;
  constexpr DebugSlot(DebugField Field, uint8_t Dialects = 7,
                      bool IsOptional = false)
      : Field(Field), Dialects(Dialects), IsOptional(IsOptional) {}
};

/// Returns the operands of \p Opcode in all dialects, up to any list that ends
/// it.
llvm::ArrayRef<DebugSlot> slotsOf(DebugOp Opcode);

/// This is a view of a debug instruction. Nothing has checked its operands, so
/// one that is missing or of the wrong kind reads as zero.
class DebugInst {
public:
  DebugInst(const SPIRVModule &M, const OpExtInst &I,
            const DebugFlavour &Flavour);

  DebugOp opcode() const { return Opcode; }
  Id result() const { return I->result(); }
  llvm::ArrayRef<Word> arguments() const { return I->arguments(); }

  /// Returns the raw word of the operand.
  Word operator[](DebugField Field) const;
  Word number(DebugField Field) const { return toNumber((*this)[Field]); }
  Word toNumber(Word Operand) const;
  llvm::StringRef text(DebugField Field) const;
  /// Returns the variable-length list that follows the fields.
  llvm::ArrayRef<Word> list() const;

private:
  const SPIRVModule *M;
  const OpExtInst *I;
  DebugOp Opcode;
  llvm::ArrayRef<DebugSlot> Slots;
  DebugFlavour::Dialect Dialect;
  bool HasLiterals;
};

} // namespace SPIRV

#endif // MAPPING_DEBUGINFO_DEBUGLAYOUT_H
