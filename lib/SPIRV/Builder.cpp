//===- Builder.cpp - Adds instructions to a module ------------------------===//

#include "SPIRV/Builder.h"

#include "llvm/ADT/bit.h"

using namespace llvm;

namespace SPIRV {

unsigned Builder::ByContents::getHashValue(const Contents &Key) {
  // Keys are a few words, for which hash_combine costs more than the look-up.
  constexpr uint64_t Odd = 0x9E3779B97F4A7C15;
  uint64_t Hash = (uint64_t(Key.Opcode) << 32 | Key.Type) * Odd;
  for (Word Operand : Key.Operands)
    Hash = (rotl(Hash, 32) ^ Operand) * Odd;
  // Without a last round, the numbers of a table would fall into clusters.
  return (Hash ^ Hash >> 32) * Odd >> 32;
}

unsigned Builder::ByContents::getHashValue(const Inst *I) {
  return getHashValue(Contents{I->opcode(), I->type(), I->operands()});
}

bool Builder::ByContents::isEqual(const Contents &Key, const Inst *I) {
  return I != getEmptyKey() && I != getTombstoneKey() &&
         I->opcode() == Key.Opcode && I->type() == Key.Type &&
         I->operands() == Key.Operands;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Inst *
Builder::create(Op Opcode, Id Type, const Words &Operands, Id Result) {
  const Token &Grammar = tokenOf(Opcode);
  if (Grammar.HasResult && !Result)
    Result = M.reserveId();
  Inst *I = M.create(Opcode, Grammar.HasType ? Type : 0, Result, Operands);
  if (Observer)
    Observer(*I);
  return I;
}

Id Builder::declare(Op Opcode, Id Type, const Words &Operands, Id Result) {
  Inst *I = create(Opcode, Type, Operands, Result);
  M.append(sectionOf(Opcode), I);
  return I->result();
}

Id Builder::share(Op Opcode, Id Type, const Words &Operands) {
  auto Found = Shared.find_as(Contents{Opcode, Type, Operands});
  if (Found != Shared.end())
    return (*Found)->result();
  Inst *I = create(Opcode, Type, Operands, 0);
  M.append(sectionOf(Opcode), I);
  Shared.insert(I);
  return I->result();
}

Inst &Builder::emitMutable(Op Opcode, Id Type, const Words &Operands,
                           Id Result) {
  Inst *I = create(Opcode, Type, Operands, Result);
  Insertion->push_back(I);
  return *I;
}

} // namespace SPIRV
