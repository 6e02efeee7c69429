//===- EncodeStream.cpp - Turns instructions into binary words ------------===//

#include "SPIRV/EncodeStream.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Limits.h"

using namespace llvm;

namespace SPIRV {

Error EncodeStream::writeInst(Op Opcode, Id Type, Id Result,
                              ArrayRef<Word> Operands) {
  std::optional<Op> Continuation;
  do {
    Word Leading[3] = {};
    size_t Count = 1;
    for (Id Present : {std::exchange(Type, 0), std::exchange(Result, 0)})
      if (Present)
        Leading[Count++] = Present;
    ArrayRef<Word> Part = Operands.take_front(MaxWordCount - Count);
    bool GoesOn = Part.size() < Operands.size();
    if (GoesOn && !Continuation && !(Continuation = continuationOf(Opcode)))
      return makeError(ErrorCode::InvalidWordCount,
                       describe(Opcode) + " would take " +
                           Twine(Count + Operands.size()) +
                           " words, and SPIR-V allows " + Twine(MaxWordCount));
    Leading[0] = (Count + Part.size()) << 16 | Word(Opcode);
    writeWords({Leading, Count});
    writeWords(Part);
    Operands = Operands.drop_front(Part.size());
    Opcode = Continuation.value_or(Opcode);
  } while (!Operands.empty());
  return Error::success();
}

Expected<std::string> encode(const SPIRVModule &M) {
  if (M.bound() - 1 > limits::LargestId)
    return makeError(ErrorCode::InvalidLlvmModule,
                     "the module needs more than " + Twine(limits::LargestId) +
                         " ids");
  size_t Size = HeaderWords;
  M.forEachInst([&](const Inst &I) { Size += I.wordCount(); });
  EncodeStream Stream(Size);
  Stream.writeWords({MagicNumber, Word(M.Version), M.Generator, M.bound(), 0});
  for (ArrayRef<const Inst *> List : M.lists())
    for (const Inst *I : List)
      if (!Stream.writeIfShort(*I))
        if (Error Failure = Stream.writeInst(I->opcode(), I->type(),
                                             I->result(), I->operands()))
          return Failure;
  return Stream.take();
}

} // namespace SPIRV
