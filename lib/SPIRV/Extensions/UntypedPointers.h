//===- UntypedPointers.h - SPV_KHR_untyped_pointers -----------------------===//
//
// OpTypePointer and OpVariable cover their untyped forms too.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_UNTYPEDPOINTERS_H
#define SPIRV_EXTENSIONS_UNTYPEDPOINTERS_H

#include "SPIRV/Builder.h"

namespace SPIRV {

struct OpUntypedAccessChain
    : Entry<Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR,
            Op::UntypedPtrAccessChainKHR,
            Op::UntypedInBoundsPtrAccessChainKHR> {
  Id baseType() const { return operand(0); }
  /// Returns the base, and then the indices.
  llvm::ArrayRef<Id> values() const { return operandsFrom(1); }
  bool isInBounds() const {
    return opcode() == Op::UntypedInBoundsAccessChainKHR ||
           opcode() == Op::UntypedInBoundsPtrAccessChainKHR;
  }
  bool hasElement() const {
    return opcode() == Op::UntypedPtrAccessChainKHR ||
           opcode() == Op::UntypedInBoundsPtrAccessChainKHR;
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_UNTYPEDPOINTERS_H
