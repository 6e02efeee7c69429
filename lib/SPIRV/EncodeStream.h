//===- EncodeStream.h - Turns instructions into binary words --------------===//

#ifndef SPIRV_ENCODESTREAM_H
#define SPIRV_ENCODESTREAM_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// The stream writes little-endian words.
class EncodeStream {
public:
  explicit EncodeStream(size_t ExpectedWords = 0) {
    Bytes.reserve(ExpectedWords * sizeof(Word));
  }

  void writeWords(llvm::ArrayRef<Word> Run) {
    Bytes.append(reinterpret_cast<const char *>(Run.data()),
                 Run.size() * sizeof(Word));
  }
  /// Writes an instruction, split into continuations if it is too long. A
  /// \p Type or \p Result of zero is absent.
  llvm::Error writeInst(Op Opcode, Id Type, Id Result,
                        llvm::ArrayRef<Word> Operands);

  std::string take() { return std::move(Bytes); }

private:
  std::string Bytes;
};

llvm::Expected<std::string> encode(const SPIRVModule &M);

} // namespace SPIRV

#endif // SPIRV_ENCODESTREAM_H
