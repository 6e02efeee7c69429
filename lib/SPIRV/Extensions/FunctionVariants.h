//===- FunctionVariants.h - SPV_INTEL_function_variants -------------------===//

#ifndef SPIRV_EXTENSIONS_FUNCTIONVARIANTS_H
#define SPIRV_EXTENSIONS_FUNCTIONVARIANTS_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// This capability, extension or entry point holds only on a condition.
struct OpConditionalDeclaration
    : Entry<Op::ConditionalCapabilityINTEL, Op::ConditionalExtensionINTEL,
            Op::ConditionalEntryPointINTEL> {
  Id condition() const { return operand(0); }
  Op plainOpcode() const {
    if (opcode() == Op::ConditionalCapabilityINTEL)
      return Op::Capability;
    return opcode() == Op::ConditionalExtensionINTEL ? Op::Extension
                                                     : Op::EntryPoint;
  }
  llvm::ArrayRef<Word> plainOperands() const { return operandsFrom(1); }
};

struct ConditionalDecoration : DecorationEntry<Decoration::ConditionalINTEL> {
  Id condition() const { return parameters().front(); }
};

struct OpConditionalCopy : Entry<Op::ConditionalCopyObjectINTEL> {
  size_t size() const { return operands().size() / 2; }
  Id condition(size_t At) const { return operand(2 * At); }
  Id value(size_t At) const { return operand(2 * At + 1); }
};

/// The device decides the value of this boolean specialization constant.
struct OpDeviceQuery
    : Entry<Op::SpecConstantTargetINTEL, Op::SpecConstantArchitectureINTEL,
            Op::SpecConstantCapabilitiesINTEL> {};

struct OpTargetQuery : Entry<Op::SpecConstantTargetINTEL> {
  Word target() const { return operand(0); }
  llvm::ArrayRef<Word> features() const { return operandsFrom(1); }
};

struct OpArchitectureQuery : Entry<Op::SpecConstantArchitectureINTEL> {
  Word category() const { return operand(0); }
  Word family() const { return operand(1); }
  /// Compares the device's architecture (left) with architecture() (right).
  Op comparison() const { return Op(operand(2)); }
  Word architecture() const { return operand(3); }
  bool hasValidComparison() const {
    return operand(2) == Word(comparison()) &&
           llvm::is_contained({Op::IEqual, Op::INotEqual, Op::ULessThan,
                               Op::ULessThanEqual, Op::UGreaterThan,
                               Op::UGreaterThanEqual},
                              comparison());
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FUNCTIONVARIANTS_H
