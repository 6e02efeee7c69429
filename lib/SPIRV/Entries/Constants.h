//===- Constants.h - Constants and variables ------------------------------===//

#ifndef SPIRV_ENTRIES_CONSTANTS_H
#define SPIRV_ENTRIES_CONSTANTS_H

#include "SPIRV/Builder.h"

namespace SPIRV {

struct OpUndef : Entry<Op::Undef> {
  static Id create(Builder &B, Id Type) { return B.share(Op::Undef, Type, {}); }
};

struct OpConstantNull : Entry<Op::ConstantNull> {
  static Id create(Builder &B, Id Type) {
    return B.share(Op::ConstantNull, Type, {});
  }
};

struct OpConstantBool : Entry<Op::ConstantTrue, Op::ConstantFalse,
                              Op::SpecConstantTrue, Op::SpecConstantFalse> {
  bool value() const {
    return opcode() == Op::ConstantTrue || opcode() == Op::SpecConstantTrue;
  }
  static Id create(Builder &B, Id Type, bool Value) {
    return B.share(Value ? Op::ConstantTrue : Op::ConstantFalse, Type, {});
  }
  static Id createSpecializable(Builder &B, Id Type, bool Default) {
    return B.declare(Default ? Op::SpecConstantTrue : Op::SpecConstantFalse,
                     Type, {});
  }
};

struct OpConstant : Entry<Op::Constant, Op::SpecConstant> {
  /// The low word comes first.
  llvm::ArrayRef<Word> bits() const { return operands(); }
  uint64_t lowBits() const {
    return operand(0) | uint64_t(optionalOperand(1).value_or(0)) << 32;
  }
  static Id create(Builder &B, Id Type, const Words &Bits) {
    return B.share(Op::Constant, Type, Bits);
  }
  static Id createSpecializable(Builder &B, Id Type, const Words &Default) {
    return B.declare(Op::SpecConstant, Type, Default);
  }
};

struct OpConstantComposite
    : Entry<Op::ConstantComposite, Op::SpecConstantComposite> {
  llvm::ArrayRef<Id> members() const { return operands(); }
  /// The composite is specializable if any of its members is.
  static Id create(Builder &B, Id Type, llvm::ArrayRef<Id> Members);
};

struct OpConstantSampler : Entry<Op::ConstantSampler> {
  Word addressing() const { return operand(0); }
  bool isNormalized() const { return operand(1); }
  Word filter() const { return operand(2); }
  static Id create(Builder &B, Id Type, Word Addressing, bool Normalized,
                   Word Filter) {
    return B.share(Op::ConstantSampler, Type, {Addressing, Normalized, Filter});
  }
};

struct OpSpecConstantOp : Entry<Op::SpecConstantOp> {
  Op operation() const { return Op(operand(0)); }
  llvm::ArrayRef<Word> arguments() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Type, Op Operation, const Words &Arguments) {
    return B.share(Op::SpecConstantOp, Type, {Operation, Arguments});
  }
};

struct OpVariable : Entry<Op::Variable, Op::UntypedVariableKHR> {
  StorageClass storage() const { return StorageClass(operand(0)); }
  bool isUntyped() const { return opcode() == Op::UntypedVariableKHR; }
  /// Returns the type that the variable holds, or zero if an untyped one does
  /// not say.
  Id dataType(const SPIRVModule &M) const;
  /// Returns zero if there is none.
  Id initializer() const {
    return optionalOperand(isUntyped() ? 2 : 1).value_or(0);
  }
  /// A variable in Function storage goes to the insertion list.
  static Id create(Builder &B, Id PointerType, Id Initializer = 0);
  static Id createUntyped(Builder &B, Id PointerType, Id DataType,
                          Id Initializer = 0);
};

} // namespace SPIRV

#endif // SPIRV_ENTRIES_CONSTANTS_H
