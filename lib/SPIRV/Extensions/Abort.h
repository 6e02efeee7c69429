//===- Abort.h - SPV_KHR_abort --------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_ABORT_H
#define SPIRV_EXTENSIONS_ABORT_H

#include "SPIRV/Builder.h"

namespace SPIRV {

/// This instruction ends its block. The message of a plain trap is a zero.
struct OpAbort : Entry<Op::AbortKHR> {
  Id message() const { return operand(1); }
  static void create(Builder &B, Id Message) {
    B.emit(Op::AbortKHR, 0, {B.module().typeOf(Message), Message});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_ABORT_H
