//===- Module.h - A SPIR-V module in memory -------------------------------===//

#ifndef SPIRV_MODULE_H
#define SPIRV_MODULE_H

#include "SPIRV/Inst.h"

#include "llvm/ADT/TinyPtrVector.h"
#include "llvm/Support/Allocator.h"

#include <array>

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
               size_t WordOffset = 0);
  /// Appends \p I to \p Where. A name or decoration is attached to its target,
  /// which must be below the bound.
  void append(Section Where, const Inst *I);
  /// Empties a section that holds no names or decorations.
  void clear(Section Where) { Sections[size_t(Where)].clear(); }
  llvm::ArrayRef<const Inst *> section(Section Where) const {
    return Sections[size_t(Where)];
  }

  Id bound() const { return Ids.size(); }
  Id reserveId() {
    Ids.emplace_back();
    return Ids.size() - 1;
  }
  /// Reserves memory without changing the id bound.
  void expectIds(size_t Count) { Ids.reserve(Count); }
  /// Raises the bound above \p Largest.
  void reserveIdsThrough(Id Largest) {
    if (Largest >= Ids.size())
      Ids.resize(Largest + 1);
  }

  /// Returns null if \p Wanted is not defined, or not as an \p EntryClass.
  template <typename EntryClass = Inst>
  const EntryClass *find(Id Wanted) const {
    return Wanted < Ids.size()
               ? llvm::dyn_cast_if_present<EntryClass>(Ids[Wanted].Definition)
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
  Id scalarTypeOf(Id Type) const;
  /// Returns the value of an integer or boolean constant that cannot be
  /// specialized.
  std::optional<uint64_t> integerValueOf(Id Constant) const;

  llvm::StringRef nameOf(Id Target) const;
  /// Returns the OpDecorate and OpMemberDecorate instructions on \p Target.
  llvm::ArrayRef<const Inst *> annotationsOf(Id Target) const {
    return Ids[Target].Annotations;
  }
  /// Returns the parameters of the first \p Kind decoration of \p Target.
  std::optional<llvm::ArrayRef<Word>> findDecoration(Id Target,
                                                     Decoration Kind) const;
  bool hasDecoration(Id Target, Decoration Kind) const {
    return findDecoration(Target, Kind).has_value();
  }
  /// Returns the first parameter of a decoration that has one.
  std::optional<Word> decorationValue(Id Target, Decoration Kind) const;

  /// Calls \p Visit on every instruction, in layout order.
  void forEachInst(llvm::function_ref<void(const Inst &)> Visit) const;

private:
  struct IdInfo {
    const Inst *Definition = nullptr;
    const Inst *Name = nullptr;
    llvm::TinyPtrVector<const Inst *> Annotations;
  };

  llvm::BumpPtrAllocator Storage;
  std::array<InstList, size_t(Section::Trailer) + 1> Sections;
  std::vector<IdInfo> Ids{1};
};

} // namespace SPIRV

#endif // SPIRV_MODULE_H
