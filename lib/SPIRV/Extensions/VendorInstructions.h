//===- VendorInstructions.h - Small extensions with rules on operands -----===//
//
// These take the generic path in both directions. The grammar says nothing of
// types or ranges, so each class checks what its specification demands.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_VENDORINSTRUCTIONS_H
#define SPIRV_EXTENSIONS_VENDORINSTRUCTIONS_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// This belongs to SPV_INTEL_bindless_images.
struct OpConvertHandle
    : Entry<Op::ConvertHandleToImageINTEL, Op::ConvertHandleToSamplerINTEL,
            Op::ConvertHandleToSampledImageINTEL> {
  Id handle() const { return operand(0); }
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This belongs to SPV_INTEL_complex_float_mul_div.
struct OpComplexArithmetic : Entry<Op::ComplexFMulINTEL, Op::ComplexFDivINTEL> {
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This belongs to SPV_INTEL_predicated_io.
struct OpPredicatedAccess
    : Entry<Op::PredicatedLoadINTEL, Op::PredicatedStoreINTEL> {
  static constexpr size_t MaskAt = 3;

  bool isLoad() const { return opcode() == Op::PredicatedLoadINTEL; }
  Id pointer() const { return operand(0); }
  Id predicate() const { return operand(isLoad() ? 1 : 2); }
  /// Returns what is stored, or what a load gives where the predicate is false.
  Id value() const { return operand(isLoad() ? 2 : 1); }
  llvm::Error verify(const SPIRVModule &M) const;
  /// The Khronos translator writes the id of a constant for each word of the
  /// memory operands. This puts their values there.
  void mendMemoryOperands(const SPIRVModule &M);
};

/// This belongs to SPV_INTEL_sigmoid.
struct OpFSigmoid : Entry<Op::FSigmoidINTEL> {
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This belongs to SPV_INTEL_task_sequence.
struct OpTaskSequenceCreate : Entry<Op::TaskSequenceCreateINTEL> {
  Id function() const { return operand(0); }
  int32_t pipelined() const { return int32_t(operand(1)); }
  int32_t clusterMode() const { return int32_t(operand(2)); }
  int32_t getCapacity() const { return int32_t(operand(3)); }
  int32_t asyncCapacity() const { return int32_t(operand(4)); }
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This belongs to SPV_INTEL_ternary_bitwise_function.
struct OpBitwiseFunction : Entry<Op::BitwiseFunctionINTEL> {
  llvm::ArrayRef<Id> inputs() const { return operands().drop_back(); }
  Id truthTable() const { return operand(3); }
  llvm::Error verify(const SPIRVModule &M) const;
};

/// Calls verify on the class above that matches \p I.
llvm::Error verifyVendorInstruction(const SPIRVModule &M, const Inst &I);

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_VENDORINSTRUCTIONS_H
