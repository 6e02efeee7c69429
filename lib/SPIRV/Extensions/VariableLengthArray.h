//===- VariableLengthArray.h - Stack memory of a run-time size ------------===//

#ifndef SPIRV_EXTENSIONS_VARIABLELENGTHARRAY_H
#define SPIRV_EXTENSIONS_VARIABLELENGTHARRAY_H

#include "SPIRV/Entries.h"

namespace SPIRV {

struct OpVariableLengthArray
    : Entry<Op::VariableLengthArrayINTEL, Op::UntypedVariableLengthArrayINTEL> {
  Id length() const { return operands().back(); }
  /// Returns zero if the result is no typed pointer.
  Id element(const SPIRVModule &M) const {
    if (opcode() == Op::UntypedVariableLengthArrayINTEL)
      return operand(0);
    const auto *Pointer = M.find<OpTypePointer>(type());
    return Pointer ? Pointer->pointee() : 0;
  }
  static Id create(Builder &B, Id Element, Id Length) {
    return B.emit(Op::VariableLengthArrayINTEL,
                  OpTypePointer::create(B, StorageClass::Function, Element),
                  {Length});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_VARIABLELENGTHARRAY_H
