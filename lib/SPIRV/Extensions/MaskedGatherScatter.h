//===- MaskedGatherScatter.h - Accesses through many pointers -------------===//

#ifndef SPIRV_EXTENSIONS_MASKEDGATHERSCATTER_H
#define SPIRV_EXTENSIONS_MASKEDGATHERSCATTER_H

#include "SPIRV/Builder.h"

namespace SPIRV {

struct OpMaskedGather : Entry<Op::MaskedGatherINTEL> {
  Id pointers() const { return operand(0); }
  Word alignment() const { return operand(1); }
  Id mask() const { return operand(2); }
  /// The lanes that are masked off get this value.
  Id fill() const { return operand(3); }
  static Id create(Builder &B, Id Type, Id Pointers, Word Alignment, Id Mask,
                   Id Fill) {
    return B.emit(Op::MaskedGatherINTEL, Type,
                  {Pointers, Alignment, Mask, Fill});
  }
};

struct OpMaskedScatter : Entry<Op::MaskedScatterINTEL> {
  Id values() const { return operand(0); }
  Id pointers() const { return operand(1); }
  Word alignment() const { return operand(2); }
  Id mask() const { return operand(3); }
  static void create(Builder &B, Id Values, Id Pointers, Word Alignment,
                     Id Mask) {
    B.emit(Op::MaskedScatterINTEL, 0, {Values, Pointers, Alignment, Mask});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_MASKEDGATHERSCATTER_H
