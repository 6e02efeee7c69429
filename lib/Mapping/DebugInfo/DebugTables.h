//===- DebugTables.h - DWARF's numbers, and those of SPIR-V ---------------===//

#ifndef MAPPING_DEBUGINFO_DEBUGTABLES_H
#define MAPPING_DEBUGINFO_DEBUGTABLES_H

#include "Mapping/DebugInfo/DebugLayout.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace SPIRV {

/// Where several rows share a number, the first applies.
struct DwarfRule {
  unsigned Dwarf;
  Word InSPIRV;
};

std::optional<Word> fromDwarf(llvm::ArrayRef<DwarfRule> Rules, unsigned Dwarf);
std::optional<unsigned> toDwarf(llvm::ArrayRef<DwarfRule> Rules, Word InSPIRV);

inline constexpr DwarfRule CompositeTags[] = {
    {llvm::dwarf::DW_TAG_class_type, 0},
    {llvm::dwarf::DW_TAG_structure_type, 1},
    {llvm::dwarf::DW_TAG_union_type, 2}};

inline constexpr DwarfRule QualifierTags[] = {
    {llvm::dwarf::DW_TAG_const_type, 0},
    {llvm::dwarf::DW_TAG_volatile_type, 1},
    {llvm::dwarf::DW_TAG_restrict_type, 2},
    {llvm::dwarf::DW_TAG_atomic_type, 3}};

inline constexpr DwarfRule ImportTags[] = {
    {llvm::dwarf::DW_TAG_imported_module, 0},
    {llvm::dwarf::DW_TAG_imported_declaration, 1}};

inline constexpr DwarfRule ChecksumKinds[] = {{llvm::DIFile::CSK_MD5, 0},
                                              {llvm::DIFile::CSK_SHA1, 1},
                                              {llvm::DIFile::CSK_SHA256, 2}};

/// Without a rule, an encoding is Unspecified and a language Unknown: both 0.
llvm::ArrayRef<DwarfRule> encodingsOf(const DebugFlavour &Flavour);
llvm::ArrayRef<DwarfRule> languagesOf(const DebugFlavour &Flavour);

/// The OpenCL set has no operand for a checksum, which ends the text instead,
/// as in "//__CSK_MD5:0123".
inline constexpr llvm::StringLiteral ChecksumPrefix = "//__";
/// This starts the OpModuleProcessed that names a unit's compiler.
inline constexpr llvm::StringLiteral ProducerPrefix = "Debug info producer: ";
/// A basic type of this name stands in for void where a type is required.
inline constexpr llvm::StringLiteral VoidTypeName = "void";

/// These flags have no counterpart among LLVM's DIFlags.
struct DebugFlag {
  enum : Word { IsLocal = 0x4, IsDefinition = 0x8, IsOptimized = 0x2000 };
};

Word flagsToSPIRV(llvm::DINode::DIFlags Flags, const DebugFlavour &Flavour);
llvm::DINode::DIFlags flagsToLLVM(Word Flags);

struct DebugOperationRule {
  unsigned Dwarf;
  Word InSPIRV;
  unsigned Operands = 0;

  /// Only NonSemantic.Shader.DebugInfo.200 specifies the operations above 9.
  bool isStandard() const { return InSPIRV <= 9; }
  bool isSigned() const { return Dwarf == llvm::dwarf::DW_OP_consts; }
};

/// These return null where there is no rule.
const DebugOperationRule *operationFromDwarf(uint64_t Dwarf);
const DebugOperationRule *operationToDwarf(Word InSPIRV);

} // namespace SPIRV

#endif // MAPPING_DEBUGINFO_DEBUGTABLES_H
