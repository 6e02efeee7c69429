//===- OperationInst.h - A __spirv_ call, by what it does -----------------===//

#ifndef MAPPING_CALLS_OPERATIONINST_H
#define MAPPING_CALLS_OPERATIONINST_H

#include "Mapping/Calls/FriendlyCalls.h"

namespace SPIRV {

/// A call that stands for a SPIR-V operation, as llvm::IntrinsicInst is one
/// that stands for an intrinsic. It is a view, and is cheap to copy.
///
///   if (auto Call = OperationInst::match(V); Call && Call->is(Op::AtomicLoad))
///     Value *Order = Call->semantics();
///
/// LLVM has no place to keep the classification of a name, so a step on many
/// calls asks declaredBy once for each declaration, or asks an OperationCache,
/// such as the one in StepContext.
class OperationInst {
public:
  OperationInst(const llvm::CallInst &Call, const Operation &What)
      : Call(&Call), What(What) {}

  /// \p Symbol may be null. A definition is the user's own, whatever its name.
  static std::optional<Operation> declaredBy(const llvm::GlobalValue *Symbol);
  static std::optional<OperationInst> match(const llvm::Value *V);

  /// The operation includes the rounding and saturation that the name gives.
  const Operation &operation() const { return What; }
  bool is(Op Opcode) const { return What.Opcode == Opcode; }

  /// The type of a result that is returned through an sret argument, or null.
  llvm::Type *resultInMemory() const {
    return Call->arg_empty() ? nullptr : Call->getParamStructRetType(0);
  }
  /// The arguments without the sret one, in the order of the grammar.
  llvm::ArrayRef<llvm::Use> operands() const {
    return {Call->arg_begin() + bool(resultInMemory()), Call->arg_end()};
  }
  /// Whether the grammar allows that many operands.
  bool fitsGrammar() const;

  /// The first operands in these roles. Null if the call has none.
  llvm::Value *scope() const { return operandOf(OperandKind::IdScope); }
  llvm::Value *semantics() const {
    return operandOf(OperandKind::IdMemorySemantics);
  }

  /// Only the name tells a sign. These return nothing if it does not.
  std::optional<bool> isResultUnsigned() const;
  std::optional<bool> isOperandUnsigned(unsigned At) const;

private:
  llvm::Value *operandOf(OperandKind Kind) const;

  const llvm::CallInst *Call;
  Operation What;
};

/// Classifies each declaration once. The key is its name, so an entry stays
/// right when a declaration is erased or renamed.
class OperationCache {
public:
  std::optional<Operation> declaredBy(const llvm::GlobalValue &Symbol);
  std::optional<Operation> calledBy(const llvm::Instruction &I) {
    const auto *Call = llvm::dyn_cast<llvm::CallInst>(&I);
    const llvm::Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    return Callee ? declaredBy(*Callee) : std::nullopt;
  }

private:
  llvm::StringMap<std::optional<Operation>> Known;
};

/// What the specification of \p What says that operand \p At points to, or null
/// if it leaves that open. \p TypeOf gives the type of an operand, or null.
llvm::Type *specifiedPointee(const Operation &What, unsigned At,
                             llvm::Type *Result,
                             llvm::function_ref<llvm::Type *(unsigned)> TypeOf);

} // namespace SPIRV

#endif // MAPPING_CALLS_OPERATIONINST_H
