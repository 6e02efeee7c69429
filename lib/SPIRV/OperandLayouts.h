//===- OperandLayouts.h - Remembers where instructions have their ids -----===//

#ifndef SPIRV_OPERANDLAYOUTS_H
#define SPIRV_OPERANDLAYOUTS_H

#include "SPIRV/Module.h"

#include "llvm/ADT/bit.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

/// Instructions with one opcode, one length and the same enumerants have their
/// ids in the same places, and fit the grammar if one of them does.
struct OperandLayout {
  /// This instruction has been walked.
  const Inst *Example = nullptr;
  /// These have a bit for each operand word: for those that are ids, and for
  /// those that decide what follows.
  uint32_t Ids = 0, Deciding = 0;

  /// Returns whether \p Holds for the position of each of \p Bits.
  template <typename Predicate>
  static bool allOf(uint32_t Bits, Predicate Holds) {
    for (; Bits; Bits &= Bits - 1)
      if (!Holds(llvm::countr_zero(Bits)))
        return false;
    return true;
  }
};

/// A module repeats a few layouts, so this spares most walks of the grammar.
class OperandLayouts {
public:
  /// Returns null unless such an instruction was walked lately.
  const OperandLayout *find(Op Opcode, llvm::ArrayRef<Word> Operands) const {
    const OperandLayout &Known = Recent[slotOf(Opcode, Operands)];
    const Inst *Example = Known.Example;
    return Example && Example->opcode() == Opcode &&
                   Example->operands().size() == Operands.size() &&
                   OperandLayout::allOf(Known.Deciding,
                                        [&](size_t At) {
                                          return Operands[At] ==
                                                 Example->operand(At);
                                        })
               ? &Known
               : nullptr;
  }

  /// Visits the ids that \p I uses. Fails unless it fits the grammar.
  llvm::Error forEachId(const SPIRVModule &M, const Inst &I,
                        llvm::function_ref<void(Id)> Visit);

private:
  static constexpr size_t Slots = 512;

  static size_t slotOf(Op Opcode, llvm::ArrayRef<Word> Operands) {
    // Here the second operand says which instruction or decoration it is.
    bool HasKind = (Opcode == Op::ExtInst || Opcode == Op::Decorate) &&
                   Operands.size() > 1;
    return (size_t(Opcode) + 197 * Operands.size() +
            (HasKind ? 13 * Operands[1] : 0)) %
           Slots;
  }

  std::array<OperandLayout, Slots> Recent;
};

} // namespace SPIRV

#endif // SPIRV_OPERANDLAYOUTS_H
