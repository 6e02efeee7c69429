//===- LongVector.h - SPV_EXT_long_vector ---------------------------------===//

#ifndef SPIRV_EXTENSIONS_LONGVECTOR_H
#define SPIRV_EXTENSIONS_LONGVECTOR_H

#include "SPIRV/Builder.h"

namespace SPIRV {

/// The length of this vector is a constant, and may be any positive number.
struct OpTypeVectorId : Entry<Op::TypeVectorIdEXT> {
  Id element() const { return operand(0); }
  Id length() const { return operand(1); }
  static Id create(Builder &B, Id Element, Id Length) {
    return B.share(Op::TypeVectorIdEXT, 0, {Element, Length});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_LONGVECTOR_H
