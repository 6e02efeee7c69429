//===- Code.cpp - Masks with parameters, and extended instructions --------===//

#include "SPIRV/Entries/Code.h"

#include "SPIRV/Entries/Preamble.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

MaskOperand MaskOperand::take(OperandKind Kind, ArrayRef<Word> &Operands) {
  MaskOperand Mask;
  if (Operands.empty())
    return Mask;
  Word Remaining = Operands.front();
  Operands = Operands.drop_front();
  for (; Remaining; Remaining &= Remaining - 1) {
    Word Bit = Remaining & -Remaining;
    size_t Count = countBitParameters(Kind, Bit, Operands);
    Mask.set(Bit, Operands.take_front(Count));
    Operands = Operands.drop_front(Count);
  }
  return Mask;
}

void MaskOperand::set(Word Bit, ArrayRef<Word> BitParameters) {
  if (has(Bit))
    return;
  Bits |= Bit;
  size_t At = count_if(Parameters, [&](Parameter P) { return P.Bit < Bit; });
  for (Word Value : BitParameters)
    Parameters.insert(Parameters.begin() + At++, {Bit, Value});
}

SmallVector<Word, 2> MaskOperand::parametersOf(Word Bit) const {
  SmallVector<Word, 2> Values;
  for (Parameter P : Parameters)
    if (P.Bit == Bit)
      Values.push_back(P.Value);
  return Values;
}

Words MaskOperand::encode() const {
  Words Encoded{Bits};
  for (Parameter P : Parameters)
    Encoded.add(P.Value);
  return Encoded;
}

std::pair<MaskOperand, MaskOperand> OpCopyMemory::accesses() const {
  ArrayRef<Word> Rest = operandsFrom(isSized() ? 3 : 2);
  MaskOperand First = MaskOperand::take(OperandKind::MemoryAccess, Rest);
  if (Rest.empty())
    return {First, First};
  return {First, MaskOperand::take(OperandKind::MemoryAccess, Rest)};
}

Id OpExtInst::create(Builder &B, Id Type, OpenCLStd Instruction,
                     const Words &Arguments) {
  Id Set = OpExtInstImport::create(B, OpenCLSetName);
  return B.emit(Op::ExtInst, Type, {Set, Instruction, Arguments});
}

Id OpExtInst::create(Builder &B, Id Type, GLSLStd Instruction,
                     const Words &Arguments) {
  Id Set = OpExtInstImport::create(B, GLSLSetName);
  return B.emit(Op::ExtInst, Type, {Set, Instruction, Arguments});
}

} // namespace SPIRV
