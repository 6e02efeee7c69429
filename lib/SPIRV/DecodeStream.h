//===- DecodeStream.h - Splits a binary into its header and instructions --===//

#ifndef SPIRV_DECODESTREAM_H
#define SPIRV_DECODESTREAM_H

#include "SPIRV/Inst.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

inline constexpr Word MagicNumber = 0x07230203;
inline constexpr size_t HeaderWords = 5;

/// Returns whether \p Bytes start with the magic number, in either byte order.
bool hasMagicNumber(llvm::StringRef Bytes);

/// This is one instruction as it stands in the binary (SPIR-V, "Physical Layout
/// of a SPIR-V Module and Instruction").
struct RawInst {
  const Token *Opcode;
  /// These are all its words but the first.
  llvm::ArrayRef<Word> Rest;
  size_t WordOffset;
};

/// Adds the place of an instruction to \p Failure.
llvm::Error atWord(llvm::Error Failure, size_t WordOffset, Op Opcode);

inline llvm::Error atInst(llvm::Error Failure, const Inst &I) {
  return atWord(std::move(Failure), I.wordOffset(), I.opcode());
}

class DecodeStream {
public:
  /// Checks the header. \p Bytes must outlive the stream.
  static llvm::Expected<DecodeStream> open(llvm::StringRef Bytes);

  /// Returns the magic number, version, generator, bound and schema.
  llvm::ArrayRef<Word> header() const { return All.take_front(HeaderWords); }
  VersionNumber version() const { return VersionNumber(All[1]); }
  Word generator() const { return All[2]; }
  Id bound() const { return All[3]; }
  llvm::ArrayRef<Word> words() const { return All; }
  size_t sizeInWords() const { return All.size(); }

  size_t position() const { return Position; }
  /// Goes to \p WordOffset, where an instruction starts or the input ends.
  void seek(size_t WordOffset) { Position = WordOffset; }
  bool atEnd() const { return Position == All.size(); }
  bool nextIs(Op Opcode) const {
    return !atEnd() && Op(All[Position] & 0xFFFF) == Opcode;
  }
  /// Returns the next instruction, which has a known opcode and lies inside the
  /// input.
  llvm::Expected<RawInst> next();

private:
  /// This holds the words where the input cannot be used in place.
  std::unique_ptr<Word[]> Copy;
  llvm::ArrayRef<Word> All;
  size_t Position = HeaderWords;
};

} // namespace SPIRV

#endif // SPIRV_DECODESTREAM_H
