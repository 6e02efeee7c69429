//===- Inst.h - The one record that holds any SPIR-V instruction ----------===//

#ifndef SPIRV_INST_H
#define SPIRV_INST_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Casting.h"

#include <cstring>

namespace SPIRV {

/// This holds operands under construction, as in Words{Target,
/// Decoration::Alignment, 4}.
class Words : public llvm::SmallVector<Word, 12> {
public:
  Words() = default;
  template <typename First, typename... Rest>
  Words(const First &Head, const Rest &...Tail) {
    add(Head, Tail...);
  }

  /// Appends numbers, enumerants, runs of words and strings.
  template <typename... Parts> Words &add(const Parts &...All) {
    (addPart(All), ...);
    return *this;
  }

private:
  template <typename Part> void addPart(const Part &Next) {
    if constexpr (std::is_integral_v<Part> || std::is_enum_v<Part>)
      push_back(static_cast<Word>(Next));
    else if constexpr (std::is_convertible_v<Part, llvm::StringRef>)
      addString(Next);
    else
      append(Next.begin(), Next.end());
  }
  void addString(llvm::StringRef Text);
};

/// Most runs are so short that a call of memcpy would be most of the work.
inline void copyWords(llvm::ArrayRef<Word> From, void *To) {
  auto CopyEnds = [&](size_t Count) {
    size_t Last = From.size() - Count;
    std::memcpy(To, From.data(), Count * sizeof(Word));
    std::memcpy(static_cast<char *>(To) + Last * sizeof(Word), &From[Last],
                Count * sizeof(Word));
  };
  if (From.size() > 8)
    std::memcpy(To, From.data(), From.size() * sizeof(Word));
  else if (From.size() > 4)
    CopyEnds(4);
  else if (From.size() > 1)
    CopyEnds(2);
  else if (!From.empty())
    CopyEnds(1);
}

/// Returns the literal string at the front of \p Operands.
llvm::StringRef stringAt(llvm::ArrayRef<Word> Operands);
/// Returns the number of words that \p Text and its terminator fill.
inline size_t wordsIn(llvm::StringRef Text) { return Text.size() / 4 + 1; }

/// An instruction may have any length. Its operands follow it in memory, and
/// its module owns both. Entries.h has typed views of it.
class Inst {
public:
  Inst(const Inst &) = delete;
  Inst &operator=(const Inst &) = delete;

  Op opcode() const { return Opcode; }
  const Token &token() const { return tokenOf(Opcode); }
  Id type() const { return Type; }
  Id result() const { return Result; }
  /// Returns where a decoded instruction started, or zero for one that was
  /// built.
  size_t wordOffset() const { return WordOffset; }

  /// Returns the words that follow the result.
  llvm::ArrayRef<Word> operands() const {
    return {reinterpret_cast<const Word *>(this + 1), NumOperands};
  }
  /// This serves operands that are known only later, such as a phi's.
  llvm::MutableArrayRef<Word> mutableOperands() {
    return {reinterpret_cast<Word *>(this + 1), NumOperands};
  }
  Word operand(size_t At) const { return operands()[At]; }
  llvm::ArrayRef<Word> operandsFrom(size_t At) const {
    return operands().drop_front(At);
  }
  std::optional<Word> optionalOperand(size_t At) const {
    return At < NumOperands ? std::optional(operand(At)) : std::nullopt;
  }
  llvm::StringRef stringOperand(size_t At) const {
    return stringAt(operandsFrom(At));
  }

  /// Returns the number of words in the encoding, before any split into
  /// continuations.
  size_t wordCount() const {
    return 1 + (Type != 0) + (Result != 0) + size_t(NumOperands);
  }

private:
  friend class SPIRVModule;
  Inst(Op Opcode, Id Type, Id Result, uint32_t NumOperands, uint32_t WordOffset)
      : Opcode(Opcode), Type(Type), Result(Result), NumOperands(NumOperands),
        WordOffset(WordOffset) {}

  Op Opcode;
  Id Type, Result;
  uint32_t NumOperands, WordOffset;
};

/// An entry class derives from this. It is a view, for isa and cast, of
/// instructions with one of \p Opcodes. Views add no data.
template <Op... Opcodes> struct Entry : Inst {
  static bool classof(const Inst *I) {
    return ((I->opcode() == Opcodes) || ...);
  }
};

using InstList = std::vector<const Inst *>;

/// The binary form can hold no longer instruction (SPIR-V, "Universal Limits").
inline constexpr size_t MaxWordCount = 0xFFFF;

/// Returns the opcode that continues an overlong \p Opcode, if any.
std::optional<Op> continuationOf(Op Opcode);

inline bool isTerminator(Op Opcode) {
  return llvm::is_contained({Op::Branch, Op::BranchConditional, Op::Switch,
                             Op::Return, Op::ReturnValue, Op::Unreachable,
                             Op::Kill, Op::TerminateInvocation, Op::AbortKHR},
                            Opcode);
}

} // namespace SPIRV

#endif // SPIRV_INST_H
