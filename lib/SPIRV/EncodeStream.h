//===- EncodeStream.h - Turns instructions into binary words --------------===//

#ifndef SPIRV_ENCODESTREAM_H
#define SPIRV_ENCODESTREAM_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

#include "llvm/Support/Endian.h"

namespace SPIRV {

/// The stream writes little-endian words.
class EncodeStream {
public:
  explicit EncodeStream(size_t ExpectedWords = 0)
      : Bytes(ExpectedWords * sizeof(Word), '\0') {}

  void writeWords(llvm::ArrayRef<Word> Run) {
    size_t At = std::exchange(Used, Used + Run.size() * sizeof(Word));
    if (Used > Bytes.size())
      Bytes.resize(Used);
    char *Next = Bytes.data() + At;
    for (Word Each : Run)
      llvm::support::endian::write32le(std::exchange(Next, Next + sizeof(Word)),
                                       Each);
  }
  /// Writes an instruction, split into continuations if it is too long. A
  /// \p Type or \p Result of zero is absent.
  llvm::Error writeInst(Op Opcode, Id Type, Id Result,
                        llvm::ArrayRef<Word> Operands);

  /// Writes \p I, unless it needs continuations or more room than is expected.
  bool writeIfShort(const Inst &I) {
    size_t Count = I.wordCount(), End = Used + Count * sizeof(Word);
    if (Count > MaxWordCount || End > Bytes.size())
      return false;
    char *Next = Bytes.data() + std::exchange(Used, End);
    auto Put = [&](Word Each) {
      llvm::support::endian::write32le(std::exchange(Next, Next + sizeof(Word)),
                                       Each);
    };
    Put(Count << 16 | Word(I.opcode()));
    if (I.type())
      Put(I.type());
    if (I.result())
      Put(I.result());
    copyWords(I.operands(), Next);
    return true;
  }

  std::string take() {
    Bytes.resize(std::exchange(Used, 0));
    return std::move(Bytes);
  }

private:
  std::string Bytes;
  size_t Used = 0;
};

llvm::Expected<std::string> encode(const SPIRVModule &M);

} // namespace SPIRV

#endif // SPIRV_ENCODESTREAM_H
