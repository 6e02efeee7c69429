//===- BinaryIndex.h - Finds the parts of a binary, undecoded -------------===//
//
// Decoding a library costs far more than reading one function of it. One pass
// over the first word of each instruction is enough to take it apart.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_BINARYINDEX_H
#define SPIRV_BINARYINDEX_H

#include "SPIRV/DecodeStream.h"

namespace SPIRV {

/// This views an instruction that nothing has checked but for its length.
class UndecodedInst {
public:
  explicit UndecodedInst(const Word *First) : First(First) {}

  Op opcode() const { return Op(*First & 0xFFFF); }
  size_t wordCount() const { return *First >> 16; }
  /// Returns the words after the first, without \p Skipped more.
  llvm::ArrayRef<Word> rest(size_t Skipped = 0) const {
    return llvm::ArrayRef(First, wordCount())
        .drop_front(std::min(1 + Skipped, wordCount()));
  }
  /// Returns a word of rest(), or zero past its end.
  Word operator[](size_t At) const {
    return 1 + At < wordCount() ? First[1 + At] : 0;
  }
  bool isDecoration(Decoration Kind) const {
    return opcode() == Op::Decorate && Decoration((*this)[1]) == Kind;
  }

private:
  const Word *First;
};

class BinaryIndex {
public:
  /// A place is an offset in words. Zero stands for none.
  using Place = uint32_t;

  struct Function {
    Id Result;
    /// These are the places of OpFunction, the first OpLabel and OpFunctionEnd.
    Place Header, Body, End;

    bool hasBody() const { return Body != End; }
  };
  /// A remark, such as a name or a decoration, goes wherever its target goes.
  struct Remark {
    Place At;
    Id Target;
    /// This is one more than the index of the target's remark before this one.
    uint32_t Previous;
  };

  /// Returns nothing for a binary that must be decoded whole: one that has
  /// decoration groups, or is so malformed that the decoder will refuse it.
  /// \p Binary must outlive the index.
  static std::optional<BinaryIndex> of(llvm::StringRef Binary);

  llvm::ArrayRef<Word> words() const { return All; }
  UndecodedInst at(Place Where) const { return UndecodedInst(&All[Where]); }
  Place after(Place Where) const { return Where + at(Where).wordCount(); }

  /// No id from here on has a remark, or a definition outside a function.
  Id bound() const { return Ids.size(); }
  /// Finds any definition that does not stand in the body of a function.
  Place definitionOf(Id Wanted) const {
    return Wanted < bound() ? Ids[Wanted].Definition : 0;
  }
  const Function *findFunction(Id Wanted) const;
  template <typename Visitor>
  void forEachRemarkOn(Id Target, Visitor Visit) const {
    for (uint32_t Next = Target < bound() ? Ids[Target].LastRemark : 0; Next;
         Next = Remarks[Next - 1].Previous)
      Visit(Remarks[Next - 1].At);
  }

  /// Every part of the module needs these, which are capabilities and the like.
  std::vector<Place> Common;
  /// These are the types, constants and variables.
  std::vector<Id> Globals;
  std::vector<Remark> Remarks;
  std::vector<Function> Functions;
  bool HasLines = false;
  /// If set, the module imports a set of instructions other than OpenCL.std.
  bool HasOtherSets = false;

private:
  struct IdInfo {
    Place Definition;
    uint32_t LastRemark;
  };

  explicit BinaryIndex(DecodeStream Opened);
  bool fits(Place Where) const;
  IdInfo *infoOf(Id Wanted);
  bool define(Id Result, Place Where);
  bool noteRemark(Id Target, Place Where);
  bool noteGlobal(Place Where);
  bool noteFunction(Place Header);

  /// This may own the words.
  DecodeStream Stream;
  llvm::ArrayRef<Word> All;
  std::vector<IdInfo> Ids;
};

} // namespace SPIRV

#endif // SPIRV_BINARYINDEX_H
