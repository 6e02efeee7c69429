//===- Entities.h - Types, scopes and variables, each once ----------------===//
//
// Metadata is a graph of any depth, with cycles. A write... method asks for its
// operands by calling need. If one is not written yet, the method returns, and
// runs again once it is. This avoids recursion, and each node names its
// operands in one place.
//
// Cycles close through the members of a composite. The OpenCL dialect lists
// those ahead of their definitions. The others have no forward references, so
// there a member names a stub: a declaration of the composite.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVWRITER_DEBUGINFO_ENTITIES_H
#define SPIRVWRITER_DEBUGINFO_ENTITIES_H

#include "SPIRVWriter/DebugInfo/Sources.h"

#include "llvm/ADT/PointerIntPair.h"

namespace llvm {
class GlobalVariable;
class Module;
} // namespace llvm

namespace SPIRV {

class EntityWriter {
public:
  EntityWriter(DebugEmitter &E, SourceWriter &Sources);

  /// Returns zero for null, and for a node that is left out.
  Id get(const llvm::MDNode *Node);
  /// Ties \p Subprogram to its code. This must come first in the body.
  void defineFunction(const llvm::DISubprogram &Subprogram, Id Function,
                      bool IsKernel);
  /// Writes all that no instruction has asked for.
  void finish();

private:
  enum class Part {
    Whole,
    Stub,
    /// No other node depends on members, template arguments or unused locals.
    Rest
  };
  using Key = llvm::PointerIntPair<const llvm::MDNode *, 2, Part>;
  enum class State : uint8_t { New, Open, Done };
  struct Entry {
    Id Result = 0;
    unsigned Epoch = 0;
    State Progress = State::New;
  };
  struct Task {
    Key Wanted;
    /// This counts the open nodes that can break a cycle, up to this one.
    unsigned Epoch;
  };
  struct GlobalPlace {
    const llvm::GlobalVariable *Storage = nullptr;
    llvm::DIExpression *Expression = nullptr;
  };

  // Entities.cpp
  Id run(Key Root);
  Id need(const llvm::Metadata *Node, Part Which = Part::Whole);
  State stateOf(const llvm::MDNode *Node) const {
    return Entries.lookup({Node, Part::Whole}).Progress;
  }
  bool breaksCycles(Key Opened) const;
  Id write(Key Wanted);
  Id writeRest(const llvm::MDNode &Node);
  void postpone(const llvm::Metadata *Node, Part Which = Part::Whole);
  Id sourceOf(const llvm::DIFile *File) { return Sources.get(File).Source; }
  Word flagsOf(llvm::DINode::DIFlags Flags) const {
    return flagsToSPIRV(Flags, E.Flavour);
  }

  // Scopes.cpp
  Id needScope(const llvm::Metadata *Scope,
               const llvm::Metadata *Unit = nullptr);
  Id needTypeScope(const llvm::DIType &Type);
  bool isInOpenFunction(const llvm::Metadata *Scope) const;
  Id writeUnit(const llvm::DICompileUnit &Unit);
  void writeEntryPoint(const llvm::DISubprogram &Subprogram, Id Written);
  Id writeSubprogram(const llvm::DISubprogram &Subprogram);
  Id writeBlock(const llvm::DILexicalBlockBase &Block);
  Id writeNamespace(const llvm::DINamespace &Namespace);
  Id writeModule(const llvm::DIModule &Module);
  Id writeInlinedAt(const llvm::DILocation &Call);
  Id writeImport(const llvm::DIImportedEntity &Import);
  Id writeLocal(const llvm::DILocalVariable &Variable);
  Id writeGlobal(const llvm::DIGlobalVariable &Variable);
  Id placeOf(const llvm::DIGlobalVariable &Variable);

  // Types.cpp
  Id needType(const llvm::Metadata *Type);
  /// This is like needType, but never gives zero where the validator would
  /// object.
  Id needAnyType(const llvm::Metadata *Type);
  Id withoutTypedefs(Id Type) const;
  Id writeType(const llvm::DIType &Type);
  Id writeBasic(const llvm::DIType &Type, unsigned Encoding);
  Id writeDerived(const llvm::DIDerivedType &Type);
  Id writePointer(const llvm::DIDerivedType &Pointer);
  Id writeTypedef(const llvm::DIDerivedType &Typedef);
  Id writeSignature(const llvm::DISubroutineType *Signature);
  Id writeEnum(const llvm::DICompositeType &Enum);

  // Arrays.cpp
  Id needBound(const llvm::Metadata *Bound);
  Words needCount(const llvm::Metadata *Dimension);
  Id writeArray(const llvm::DICompositeType &Array);
  Id writeVector(const llvm::DICompositeType &Vector);
  Id writeRangedArray(const llvm::DICompositeType &Array);
  Id writeSubrange(const llvm::DINode &Range);
  Id writeString(const llvm::DIStringType &String);

  // Composites.cpp
  Id writeComposite(const llvm::DICompositeType &Composite, bool IsStub);
  Words needMembers(const llvm::DICompositeType &Composite);
  Id needOwner(const llvm::DIDerivedType &Member);
  Id writeMember(const llvm::DIDerivedType &Member);
  Id writeInheritance(const llvm::DIDerivedType &Inheritance);
  void writeTemplate(Id Target, const llvm::Metadata *Parameters);
  Id writeTemplateParameter(const llvm::DITemplateParameter &Parameter);

  DebugEmitter &E;
  SourceWriter &Sources;
  llvm::DenseMap<Key, Entry> Entries;
  llvm::SmallVector<Task> Stack;
  std::vector<Key> Postponed;
  /// This is the epoch of the current task.
  unsigned Epoch = 0;
  bool IsWaiting = false;

  const llvm::DICompileUnit *FirstUnit = nullptr;
  llvm::DenseMap<const llvm::DIGlobalVariable *, GlobalPlace> Globals;
  /// This maps a member to its composite, where its scope does not name that.
  llvm::DenseMap<const llvm::Metadata *, const llvm::DICompositeType *> Owners;
  /// This holds the OpString that a composite shares with its stub, or takes
  /// from a typedef.
  llvm::DenseMap<const llvm::Metadata *, Id> CompositeNames;
  Id VoidType = 0, EmptySignature = 0;
  bool NamesGenericStorage = false, HasModules = false;
};

/// This includes units that ask for no DWARF, as their code may have lines.
llvm::SmallVector<const llvm::DICompileUnit *, 1>
unitsOf(const llvm::Module &M);

/// Returns the operands of \p List, or none unless that is a tuple.
inline llvm::ArrayRef<llvm::MDOperand> elementsOf(const llvm::Metadata *List) {
  const auto *Tuple = llvm::dyn_cast_if_present<llvm::MDTuple>(List);
  return Tuple ? Tuple->operands() : llvm::ArrayRef<llvm::MDOperand>();
}

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_ENTITIES_H
