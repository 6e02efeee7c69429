//===- Preamble.h - Modes, entry points, names and decorations ------------===//

#ifndef SPIRV_ENTRIES_PREAMBLE_H
#define SPIRV_ENTRIES_PREAMBLE_H

#include "SPIRV/Builder.h"

namespace SPIRV {

struct OpCapability : Entry<Op::Capability> {
  Capability capability() const { return Capability(operand(0)); }
  static void create(Builder &B, Capability Declared) {
    B.declare(Op::Capability, 0, {Declared});
  }
};

struct OpExtension : Entry<Op::Extension> {
  llvm::StringRef name() const { return stringOperand(0); }
  static void create(Builder &B, llvm::StringRef Name) {
    B.declare(Op::Extension, 0, {Name});
  }
};

struct OpExtInstImport : Entry<Op::ExtInstImport> {
  llvm::StringRef name() const { return stringOperand(0); }
  InstructionSet set() const { return classifyInstructionSet(name()); }
  static Id create(Builder &B, llvm::StringRef Name) {
    return B.share(Op::ExtInstImport, 0, {Name});
  }
};

struct OpMemoryModel : Entry<Op::MemoryModel> {
  AddressingModel addressing() const { return AddressingModel(operand(0)); }
  MemoryModel memory() const { return MemoryModel(operand(1)); }
  static void create(Builder &B, AddressingModel Addressing,
                     MemoryModel Memory) {
    B.declare(Op::MemoryModel, 0, {Addressing, Memory});
  }
  /// The decoder has made sure that there is exactly one.
  static const OpMemoryModel &of(const SPIRVModule &M) {
    return *llvm::cast<OpMemoryModel>(M.section(Section::MemoryModel).front());
  }
};

struct OpEntryPoint : Entry<Op::EntryPoint> {
  ExecutionModel model() const { return ExecutionModel(operand(0)); }
  Id function() const { return operand(1); }
  llvm::StringRef name() const { return stringOperand(2); }
  static void create(Builder &B, ExecutionModel Model, Id Function,
                     llvm::StringRef Name, llvm::ArrayRef<Id> Interface) {
    B.declare(Op::EntryPoint, 0, {Model, Function, Name, Interface});
  }
};

struct OpExecutionMode : Entry<Op::ExecutionMode, Op::ExecutionModeId> {
  Id function() const { return operand(0); }
  ExecutionMode mode() const { return ExecutionMode(operand(1)); }
  llvm::ArrayRef<Word> parameters() const { return operandsFrom(2); }
  /// Picks the opcode that suits the parameters. Repeats are left out.
  static void create(Builder &B, Id Function, ExecutionMode Mode,
                     const Words &Parameters = {});
};

struct OpString : Entry<Op::String> {
  llvm::StringRef text() const { return stringOperand(0); }
  static Id create(Builder &B, llvm::StringRef Text) {
    return B.share(Op::String, 0, {Text});
  }
};

struct OpSource : Entry<Op::Source> {
  SourceLanguage language() const { return SourceLanguage(operand(0)); }
  Word version() const { return operand(1); }
  static void create(Builder &B, SourceLanguage Language, Word Version) {
    B.declare(Op::Source, 0, {Language, Version});
  }
};

struct OpSourceExtension : Entry<Op::SourceExtension> {
  llvm::StringRef name() const { return stringOperand(0); }
  static void create(Builder &B, llvm::StringRef Name) {
    B.share(Op::SourceExtension, 0, {Name});
  }
};

struct OpName : Entry<Op::Name> {
  Id target() const { return operand(0); }
  llvm::StringRef name() const { return stringOperand(1); }
  /// Names have no semantics, so an empty or overlong one is left out.
  static void create(Builder &B, Id Target, llvm::StringRef Name) {
    if (!Name.empty() && wordsIn(Name) + 2 <= MaxWordCount)
      B.declare(Op::Name, 0, {Target, Name});
  }
};

struct OpDecorate : Entry<Op::Decorate, Op::DecorateId, Op::DecorateString> {
  Id target() const { return operand(0); }
  Decoration kind() const { return Decoration(operand(1)); }
  llvm::ArrayRef<Word> parameters() const { return operandsFrom(2); }
  /// Picks the opcode that suits the parameters. Of a decoration that a target
  /// can have only once, the first is kept.
  static void create(Builder &B, Id Target, Decoration Kind,
                     const Words &Parameters = {});
};

/// This is the base of a view of one kind of decoration.
template <Decoration Kind> struct DecorationEntry : OpDecorate {
  static bool classof(const Inst *I) {
    return OpDecorate::classof(I) && Decoration(I->operand(1)) == Kind;
  }
};

/// Returns the first decoration of \p Target that is an \p EntryClass, or null.
template <typename EntryClass>
const EntryClass *findDecorationEntry(const SPIRVModule &M, Id Target) {
  for (const Inst *I : M.annotationsOf(Target))
    if (const auto *Found = llvm::dyn_cast<EntryClass>(I))
      return Found;
  return nullptr;
}

struct LinkageDecoration : DecorationEntry<Decoration::LinkageAttributes> {
  llvm::StringRef name() const { return stringOperand(2); }
  LinkageType linkage() const { return LinkageType(operands().back()); }
  static void create(Builder &B, Id Target, llvm::StringRef Name,
                     LinkageType Linkage) {
    OpDecorate::create(B, Target, Decoration::LinkageAttributes,
                       {Name, Linkage});
  }
};

struct OpMemberDecorate : Entry<Op::MemberDecorate, Op::MemberDecorateString> {
  Id target() const { return operand(0); }
  Word member() const { return operand(1); }
  Decoration kind() const { return Decoration(operand(2)); }
  llvm::ArrayRef<Word> parameters() const { return operandsFrom(3); }
  static void create(Builder &B, Id Struct, Word Member, Decoration Kind,
                     const Words &Parameters = {}) {
    B.share(Op::MemberDecorate, 0, {Struct, Member, Kind, Parameters});
  }
};

} // namespace SPIRV

#endif // SPIRV_ENTRIES_PREAMBLE_H
