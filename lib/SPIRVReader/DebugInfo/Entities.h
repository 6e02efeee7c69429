//===- Entities.h - Types, scopes and variables, each once ----------------===//
//
// A read... member asks for its operands with need. If one is not read yet, the
// member gives up, and runs again when it is, so the stack is a vector. The
// members of a composite and the type of a function are filled in later, which
// breaks the cycles that programs have. Any other cycle is cut.
//
// Nothing has checked the operands. Each goes through a checked cast, and what
// does not fit is left out.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_DEBUGINFO_ENTITIES_H
#define SPIRVREADER_DEBUGINFO_ENTITIES_H

#include "SPIRVReader/DebugInfo/Sources.h"

#include "llvm/IR/DIBuilder.h"

#include <deque>

namespace SPIRV {

/// This is what a debug instruction outside the functions has become.
struct DebugEntity {
  llvm::MDNode *Node = nullptr;
  /// This builds the entity's compile unit. It is null if any builder will do.
  llvm::DIBuilder *Builder = nullptr;
  /// This function encloses a local scope or variable, or holds the code of an
  /// inlined call.
  llvm::DISubprogram *Function = nullptr;
  /// A type has a size in bits, and a DWARF encoding.
  uint64_t Size = 0;
  uint8_t Encoding = 0;
  /// A local scope or an inlined call is nested this deep.
  uint16_t Depth = 0;

  template <typename Kind> Kind *as() const {
    return llvm::dyn_cast_if_present<Kind>(Node);
  }
};

class EntityReader {
public:
  EntityReader(ReaderState &R, SourceReader &Sources);

  /// Returns nothing unless \p I belongs to a debug instruction set.
  std::optional<DebugInst> view(const Inst &I) const;
  /// Reads all entities. Variables and functions must be declared.
  void readAll();
  /// Returns an empty entity if \p Result is not a debug instruction.
  const DebugEntity &get(Id Result) const {
    return Entries[Result < Positions.size() ? Positions[Result] : 0].Made;
  }
  llvm::DISubprogram *subprogramOf(const llvm::Function &F) const {
    return Subprograms.lookup(&F);
  }
  bool hasUnits() const { return !Builders.empty(); }
  /// Makes up a subprogram, for a module whose only debug info is lines.
  llvm::DISubprogram *inventSubprogram(const llvm::Function &F,
                                       llvm::DIFile *File, unsigned Line);
  /// Returns an upper bound on the entities that one path through the metadata
  /// visits.
  size_t longestPath() const { return Entries.size() - Leaves; }
  /// Warns, and returns an empty entity.
  DebugEntity leaveOut();
  void finish();

private:
  enum class State : uint8_t { New, Open, Done };
  struct Entry {
    const OpExtInst *Source = nullptr;
    const DebugFlavour *Flavour = nullptr;
    DebugEntity Made;
    /// Owner lists this member, Template has this target, and Original is the
    /// entity that this one merely repeats or declares.
    Id Owner = 0, Template = 0, Original = 0;
    State Progress = State::New;
    bool IsUsed = false;
  };

  // Entities.cpp
  Entry &entryOf(Id Result) {
    return Entries[Result < Positions.size() ? Positions[Result] : 0];
  }
  DebugInst viewOf(const Entry &Of) const;
  std::optional<DebugInst> find(Id Result, DebugOp Opcode);
  void survey(Entry &Next);
  void findOriginals();
  void run(Id Root);
  const DebugEntity &need(Id Result);
  DebugEntity read(const DebugInst &I, const Entry &Of);
  void complete(const Entry &Of);
  llvm::DIBuilder &builderOf(const DebugEntity &Scope) {
    return Scope.Builder ? *Scope.Builder : Builders.front();
  }
  llvm::DIFile *fileOf(const DebugInst &I) {
    return Sources.get(I[DebugField::Source]);
  }
  /// Returns the value of an integer constant of any width.
  std::optional<int64_t> signedValueOf(Id Constant) const;
  uint64_t sizeIn(const DebugInst &I, DebugField Field) const;
  DebugEntity readExpression(const DebugInst &I);

  // Scopes.cpp
  void readUnit(const DebugInst &I, Entry &Of, llvm::StringRef Producer);
  DebugEntity needScope(const DebugInst &I);
  DebugEntity readFunction(const DebugInst &I, const Entry &Of);
  DebugEntity readBlock(const DebugInst &I);
  DebugEntity readModule(const DebugInst &I);
  DebugEntity readInlinedAt(const DebugInst &I);
  DebugEntity readImport(const DebugInst &I);
  DebugEntity readLocal(const DebugInst &I);
  DebugEntity readGlobal(const DebugInst &I);

  // Types.cpp
  /// The result is empty for void, and for an id that is not a type.
  DebugEntity needType(Id Type);
  /// This is like needType, but gives an unspecified type in place of none.
  DebugEntity needKnownType(Id Type);
  DebugEntity readBasic(const DebugInst &I, const DebugFlavour &Flavour);
  DebugEntity readPointer(const DebugInst &I);
  DebugEntity readQualifier(const DebugInst &I);
  DebugEntity readMemberPointer(const DebugInst &I);
  DebugEntity readTypedef(const DebugInst &I);
  DebugEntity readSignature(const DebugInst &I);
  DebugEntity readEnum(const DebugInst &I);

  // Arrays.cpp
  llvm::Metadata *needBound(Id Bound);
  llvm::SmallVector<llvm::Metadata *> needRanges(const DebugInst &I);
  DebugEntity readArray(const DebugInst &I);
  DebugEntity readVector(const DebugInst &I);
  DebugEntity readSubrange(const DebugInst &I);
  DebugEntity readString(const DebugInst &I);

  // Composites.cpp
  DebugEntity readComposite(const DebugInst &I);
  DebugEntity readMember(const DebugInst &I, const Entry &Of);
  llvm::DINodeArray needTemplateParameters(llvm::ArrayRef<Id> List);
  llvm::DINodeArray needTemplate(const Entry &Target);
  DebugEntity readTemplateParameter(const DebugInst &I);

  // NaturalLayout.cpp
  /// These are in bits, and the offset is that of a member.
  struct Extent {
    uint64_t Size = 0, Alignment = CHAR_BIT, Offset = 0;
  };
  /// Returns the room that a type or a member takes in a shader's variables.
  Extent naturalExtentOf(Id Type, unsigned Depth = 0);
  Extent measure(const DebugInst &I, unsigned Depth);

  ReaderState &R;
  SourceReader &Sources;
  llvm::SmallVector<std::pair<Id, const DebugFlavour *>, 1> Sets;
  /// This maps ids to indices in Entries. Unknown ids map to the empty first
  /// entry.
  std::vector<uint32_t> Positions;
  std::vector<Entry> Entries{1};
  llvm::SmallVector<Id> Stack;
  bool IsWaiting = false;
  size_t Leaves = 0;

  /// Each compile unit has a builder.
  std::deque<llvm::DIBuilder> Builders;
  llvm::DenseMap<const llvm::Function *, llvm::DISubprogram *> Subprograms;
  /// This pairs each unit whose language LLVM lacks with the language's number.
  llvm::SmallVector<llvm::Metadata *, 0> ForeignLanguages;
  /// This maps functions and units to their DebugEntryPoint.
  llvm::DenseMap<uint64_t, Id> EntryPoints;
  llvm::DenseMap<Id, Extent> NaturalExtents;
  llvm::StringRef SplitName;
  uint64_t SplitId = 0;
  Word DwarfVersion = 0;
  bool IsOptimized = false, IsFortran = false, HasLiteralArguments = false;
};

} // namespace SPIRV

#endif // SPIRVREADER_DEBUGINFO_ENTITIES_H
