//===- Inst.cpp - Literal strings, and facts that the grammar lacks -------===//

#include "SPIRV/Inst.h"

#include "llvm/ADT/bit.h"

using namespace llvm;

namespace SPIRV {

static_assert(endianness::native == endianness::little,
              "strings are viewed in place, which needs a little-endian host");

void Words::addString(StringRef Text) {
  // A literal ends at its first null character.
  Text = Text.substr(0, Text.find('\0'));
  size_t Start = size();
  resize(Start + wordsIn(Text));
  std::copy(Text.begin(), Text.end(),
            reinterpret_cast<char *>(&(*this)[Start]));
}

StringRef stringAt(ArrayRef<Word> Operands) {
  StringRef Bytes(reinterpret_cast<const char *>(Operands.data()),
                  Operands.size() * sizeof(Word));
  return Bytes.substr(0, Bytes.find('\0'));
}

std::optional<Op> continuationOf(Op Opcode) {
  switch (Opcode) {
  case Op::TypeStruct:
    return Op::TypeStructContinuedINTEL;
  case Op::ConstantComposite:
    return Op::ConstantCompositeContinuedINTEL;
  case Op::SpecConstantComposite:
    return Op::SpecConstantCompositeContinuedINTEL;
  case Op::CompositeConstruct:
    return Op::CompositeConstructContinuedINTEL;
  default:
    return std::nullopt;
  }
}

} // namespace SPIRV
