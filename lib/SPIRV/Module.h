//===- Module.h - A SPIR-V module in memory -------------------------------===//

#ifndef SPIRV_MODULE_H
#define SPIRV_MODULE_H

#include "SPIRV/Inst.h"

#include "llvm/ADT/TinyPtrVector.h"
#include "llvm/Support/Allocator.h"

#include <array>
#include <vector>

namespace SPIRV {

/// The order is that of SPIR-V's "Logical Layout of a Module".
enum class Section {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  Sources,
  Names,
  Processes,
  Aliasing,
  Annotations,
  Globals,
  /// These non-semantic instructions name functions, and so follow them.
  Trailer
};

/// Returns where \p Opcode belongs when it stands outside a function.
Section sectionOf(Op Opcode);

class SPIRVModule {
public:
  VersionNumber Version = VersionNumber::SPIRV_1_0;
  Word Generator = 0;
  /// Each runs from OpFunction to OpFunctionEnd. Declarations come first.
  std::vector<InstList> Functions;

  /// Makes an instruction, in no list yet, and records it as the definition
  /// of \p Result, which must be below the bound.
  Inst *create(Op Opcode, Id Type, Id Result, llvm::ArrayRef<Word> Operands,
               size_t WordOffset = 0) {
    void *Memory = Storage.Allocate(
        sizeof(Inst) + Operands.size() * sizeof(Word), alignof(Inst));
    auto *I =
        new (Memory) Inst(Opcode, Type, Result, Operands.size(), WordOffset);
    copyWords(Operands, I->mutableOperands().data());
    if (Result)
      Definitions[Result] = I;
    return I;
  }
  /// Appends \p I to \p Where. A name or decoration is attached to its target,
  /// which must be below the bound.
  void append(Section Where, const Inst *I);
  /// Empties a section that holds no names or decorations.
  void clear(Section Where) { Sections[size_t(Where)].clear(); }
  llvm::ArrayRef<const Inst *> section(Section Where) const {
    return Sections[size_t(Where)];
  }

  Id bound() const { return Definitions.size(); }
  Id reserveId() {
    Definitions.push_back(nullptr);
    return Definitions.size() - 1;
  }
  /// Reserves memory without changing the id bound.
  void expectIds(size_t Count) { Definitions.reserve(Count); }
  /// Raises the bound above \p Largest.
  void reserveIdsThrough(Id Largest) {
    if (Largest == bound())
      reserveId();
    else if (Largest > bound())
      Definitions.resize(size_t(Largest) + 1);
  }

  /// Returns null if \p Wanted is not defined, or not as an \p EntryClass.
  template <typename EntryClass = Inst>
  const EntryClass *find(Id Wanted) const {
    return Wanted < Definitions.size()
               ? llvm::dyn_cast_if_present<EntryClass>(Definitions[Wanted])
               : nullptr;
  }
  /// Returns the type of \p Value, or zero.
  Id typeOf(Id Value) const {
    const Inst *Definition = find(Value);
    return Definition ? Definition->type() : 0;
  }
  template <typename EntryClass> const EntryClass *findTypeOf(Id Value) const {
    return find<EntryClass>(typeOf(Value));
  }
  /// Returns the element of a vector type, or else \p Type.
  Id scalarTypeOf(Id Type) const {
    const auto *Vector = find<Entry<Op::TypeVector, Op::TypeVectorIdEXT>>(Type);
    return Vector ? Vector->operand(0) : Type;
  }
  /// Returns the value of an integer or boolean constant that cannot be
  /// specialized.
  std::optional<uint64_t> integerValueOf(Id Constant) const;

  llvm::StringRef nameOf(Id Target) const {
    const Inst *Name = attachedTo(Target).Name;
    return Name ? Name->stringOperand(1) : "";
  }
  /// Returns the OpDecorate and OpMemberDecorate instructions on \p Target.
  llvm::ArrayRef<const Inst *> annotationsOf(Id Target) const {
    return attachedTo(Target).Annotations;
  }
  /// Returns the parameters of the first \p Kind decoration of \p Target.
  std::optional<llvm::ArrayRef<Word>> findDecoration(Id Target,
                                                     Decoration Kind) const;
  bool hasDecoration(Id Target, Decoration Kind) const {
    return findDecoration(Target, Kind).has_value();
  }
  /// Returns the first parameter of a decoration that has one.
  std::optional<Word> decorationValue(Id Target, Decoration Kind) const;

  /// Returns the sections and the functions, in layout order.
  std::vector<llvm::ArrayRef<const Inst *>> lists() const;
  /// Calls \p Visit on every instruction, in layout order.
  template <typename Visitor> void forEachInst(Visitor Visit) const {
    for (llvm::ArrayRef<const Inst *> List : lists())
      for (const Inst *I : List)
        Visit(*I);
  }

private:
  struct Attached {
    const Inst *Name = nullptr;
    llvm::TinyPtrVector<const Inst *> Annotations;
  };

  const Attached &attachedTo(Id Target) const {
    return Attachments[Target < AttachedAt.size() ? AttachedAt[Target] : 0];
  }
  Attached &attachTo(Id Target);

  llvm::BumpPtrAllocator Storage;
  std::array<InstList, size_t(Section::Trailer) + 1> Sections;
  llvm::SmallVector<const Inst *, 0> Definitions{nullptr};
  /// Most ids have no name or decoration, and share the first of Attachments.
  llvm::SmallVector<uint32_t, 0> AttachedAt;
  std::vector<Attached> Attachments{1};
};

} // namespace SPIRV

#endif // SPIRV_MODULE_H
