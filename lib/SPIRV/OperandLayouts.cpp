//===- OperandLayouts.cpp - Remembers where instructions have their ids ---===//

#include "SPIRV/OperandLayouts.h"

#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

/// The operands of these also depend on a type, or on a count among them.
static bool hasIrregularLayout(const Inst &I) {
  return isa<OpSwitch, OpLoopMerge>(I) ||
         (isa<OpConstantNull>(I) && !I.operands().empty());
}

Error OperandLayouts::forEachId(const SPIRVModule &M, const Inst &I,
                                function_ref<void(Id)> Visit) {
  if (const OperandLayout *Known = find(I.opcode(), I.operands())) {
    for (uint32_t Bits = Known->Ids; Bits; Bits &= Bits - 1)
      Visit(I.operand(countr_zero(Bits)));
    return Error::success();
  }

  constexpr size_t MostWords = 32;
  bool IsRegular = I.operands().size() <= MostWords && !hasIrregularLayout(I);
  // The first two operands of OpExtInst name its set and its number.
  OperandLayout Layout{&I, 0, isa<OpExtInst>(I) ? 0b11U : 0};
  Error Failure = walkOperands(M, I, [&](Operand Next) {
    if (Next.isId())
      Visit(Next.Value.front());
    IsRegular &= Next.Kind != OperandKind::LiteralString;
    if (!IsRegular)
      return;
    uint32_t Bit = 1U << (Next.Value.data() - I.operands().data());
    if (Next.isId())
      Layout.Ids |= Bit;
    else if (Next.Kind != OperandKind::LiteralInteger &&
             Next.Kind != OperandKind::LiteralContextDependentNumber)
      Layout.Deciding |= Bit;
  });
  if (!Failure && IsRegular)
    Recent[slotOf(I.opcode(), I.operands())] = Layout;
  return Failure;
}

} // namespace SPIRV
