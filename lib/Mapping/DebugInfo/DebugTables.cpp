//===- DebugTables.cpp - DWARF's numbers, and those of SPIR-V -------------===//

#include "Mapping/DebugInfo/DebugTables.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

std::optional<Word> fromDwarf(ArrayRef<DwarfRule> Rules, unsigned Dwarf) {
  for (const DwarfRule &Rule : Rules)
    if (Rule.Dwarf == Dwarf)
      return Rule.InSPIRV;
  return std::nullopt;
}

std::optional<unsigned> toDwarf(ArrayRef<DwarfRule> Rules, Word InSPIRV) {
  for (const DwarfRule &Rule : Rules)
    if (Rule.InSPIRV == InSPIRV)
      return Rule.Dwarf;
  return std::nullopt;
}

/// Only NonSemantic.Shader.DebugInfo.200 has the last row.
static constexpr DwarfRule Encodings[] = {
    {DW_ATE_address, 1},       {DW_ATE_boolean, 2},
    {DW_ATE_float, 3},         {DW_ATE_signed, 4},
    {DW_ATE_signed_char, 5},   {DW_ATE_unsigned, 6},
    {DW_ATE_unsigned_char, 7}, {DW_ATE_UTF, 6},
    {DW_ATE_complex_float, 8}};

ArrayRef<DwarfRule> encodingsOf(const DebugFlavour &Flavour) {
  return ArrayRef(Encodings).drop_back(!Flavour.is200());
}

static constexpr Word OpenCLC = Word(SourceLanguage::OpenCL_C);
static constexpr Word OpenCLCpp = Word(SourceLanguage::OpenCL_CPP);
static constexpr Word CppForOpenCL = Word(SourceLanguage::CPP_for_OpenCL);
static constexpr Word SYCL = Word(SourceLanguage::SYCL);

static constexpr DwarfRule CoreLanguages[] = {
    {DW_LANG_OpenCL, OpenCLC},
    {DW_LANG_C99, OpenCLC},
    {DW_LANG_C_plus_plus_17, CppForOpenCL},
    {DW_LANG_C_plus_plus, CppForOpenCL},
    {DW_LANG_C_plus_plus_03, CppForOpenCL},
    {DW_LANG_C_plus_plus_11, CppForOpenCL},
    {DW_LANG_C_plus_plus_14, CppForOpenCL},
    {DW_LANG_C_plus_plus_20, CppForOpenCL},
    {DW_LANG_C_plus_plus_14, OpenCLCpp},
    {DW_LANG_C_plus_plus_17, SYCL}};

static constexpr DwarfRule Languages200[] = {
    {DW_LANG_OpenCL, OpenCLC},
    {DW_LANG_Python, 200},
    {DW_LANG_Julia, 201},
    {DW_LANG_Rust, 202},
    {DW_LANG_D, 203},
    {DW_LANG_Fortran77, 204},
    {DW_LANG_Fortran90, 205},
    {DW_LANG_Fortran95, 206},
    {DW_LANG_Fortran03, 207},
    {DW_LANG_Fortran08, 208},
    {DW_LANG_Fortran18, 209},
    {DW_LANG_C, 210},
    {DW_LANG_C99, 211},
    {DW_LANG_C11, 212},
    {DW_LANG_C17, 213},
    {DW_LANG_C_plus_plus, 214},
    {DW_LANG_C_plus_plus_03, 215},
    {DW_LANG_C_plus_plus_11, 216},
    {DW_LANG_C_plus_plus_14, 217},
    {DW_LANG_C_plus_plus_17, 218},
    {DW_LANG_C_plus_plus_20, 219},
    {DW_LANG_C_plus_plus_14, OpenCLCpp},
    {DW_LANG_C_plus_plus_17, CppForOpenCL},
    {DW_LANG_C_plus_plus_17, SYCL}};

ArrayRef<DwarfRule> languagesOf(const DebugFlavour &Flavour) {
  return Flavour.is200() ? ArrayRef(Languages200) : ArrayRef(CoreLanguages);
}

/// Public is both of the first two bits. The last is only in the 200 set.
static constexpr std::pair<DINode::DIFlags, Word> FlagRules[] = {
    {DINode::FlagProtected, 0x1},
    {DINode::FlagPrivate, 0x2},
    {DINode::FlagFwdDecl, 0x10},
    {DINode::FlagArtificial, 0x20},
    {DINode::FlagExplicit, 0x40},
    {DINode::FlagPrototyped, 0x80},
    {DINode::FlagObjectPointer, 0x100},
    {DINode::FlagStaticMember, 0x200},
    {DINode::FlagLValueReference, 0x800},
    {DINode::FlagRValueReference, 0x1000},
    {DINode::FlagEnumClass, 0x4000},
    {DINode::FlagTypePassByValue, 0x8000},
    {DINode::FlagTypePassByReference, 0x10000},
    {DINode::FlagBitField, 0x40000}};

Word flagsToSPIRV(DINode::DIFlags Flags, const DebugFlavour &Flavour) {
  Word Result = 0;
  for (auto [InLLVM, Bit] : ArrayRef(FlagRules).drop_back(!Flavour.is200()))
    if (Flags & InLLVM)
      Result |= Bit;
  return Result;
}

DINode::DIFlags flagsToLLVM(Word Flags) {
  DINode::DIFlags Result = DINode::FlagZero;
  for (auto [InLLVM, Bit] : FlagRules)
    if (Flags & Bit)
      Result |= InLLVM;
  // LLVM's verifier refuses the two together.
  if (Result & DINode::FlagLValueReference)
    Result &= ~DINode::FlagRValueReference;
  return Result;
}

/// Operations on registers and on DWARF's own sections mean nothing in SPIR-V.
static constexpr DebugOperationRule Operations[] = {
    {DW_OP_deref, 0},
    {DW_OP_plus, 1},
    {DW_OP_minus, 2},
    {DW_OP_plus_uconst, 3, 1},
    {DW_OP_swap, 5},
    {DW_OP_xderef, 6},
    {DW_OP_stack_value, 7},
    {DW_OP_constu, 8, 1},
    {DW_OP_LLVM_fragment, 9, 2},
    {DW_OP_LLVM_convert, 10, 2},
    {DW_OP_consts, 20, 1},
    {DW_OP_dup, 21},
    {DW_OP_drop, 22},
    {DW_OP_over, 23},
    {DW_OP_rot, 25},
    {DW_OP_abs, 26},
    {DW_OP_and, 27},
    {DW_OP_div, 28},
    {DW_OP_mod, 29},
    {DW_OP_mul, 30},
    {DW_OP_neg, 31},
    {DW_OP_not, 32},
    {DW_OP_or, 33},
    {DW_OP_shl, 34},
    {DW_OP_shr, 35},
    {DW_OP_shra, 36},
    {DW_OP_xor, 37},
    {DW_OP_eq, 39},
    {DW_OP_ge, 40},
    {DW_OP_gt, 41},
    {DW_OP_le, 42},
    {DW_OP_lt, 43},
    {DW_OP_ne, 44},
    {DW_OP_lit0, 46},
    {DW_OP_deref_size, 146, 1},
    {DW_OP_push_object_address, 149},
    {DW_OP_LLVM_arg, 165, 1},
    {DW_OP_LLVM_implicit_pointer, 166},
    {DW_OP_LLVM_tag_offset, 167, 1}};

const DebugOperationRule *operationFromDwarf(uint64_t Dwarf) {
  for (const DebugOperationRule &Rule : Operations)
    if (Rule.Dwarf == Dwarf)
      return &Rule;
  return nullptr;
}

const DebugOperationRule *operationToDwarf(Word InSPIRV) {
  for (const DebugOperationRule &Rule : Operations)
    if (Rule.InSPIRV == InSPIRV)
      return &Rule;
  return nullptr;
}

} // namespace SPIRV
