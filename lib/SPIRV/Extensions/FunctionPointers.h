//===- FunctionPointers.h - SPV_INTEL_function_pointers -------------------===//

#ifndef SPIRV_EXTENSIONS_FUNCTIONPOINTERS_H
#define SPIRV_EXTENSIONS_FUNCTIONPOINTERS_H

#include "SPIRV/Entries.h"

namespace SPIRV {

struct OpConstantFunctionPointer : Entry<Op::ConstantFunctionPointerINTEL> {
  Id function() const { return operand(0); }
  static Id create(Builder &B, Id Type, Id Function) {
    return B.share(Op::ConstantFunctionPointerINTEL, Type, {Function});
  }
};

struct OpFunctionPointerCall : Entry<Op::FunctionPointerCallINTEL> {
  /// Returns zero if the callee is missing, which the grammar allows.
  Id callee() const { return optionalOperand(0).value_or(0); }
  static Id create(Builder &B, Id Type, Id Callee,
                   llvm::ArrayRef<Id> Arguments) {
    return B.emit(Op::FunctionPointerCallINTEL, Type, {Callee, Arguments});
  }
};

/// On an indirect call, this says what FuncParamAttr would say of the callee.
struct ArgumentAttributeDecoration
    : DecorationEntry<Decoration::ArgumentAttributeINTEL> {
  Word argument() const { return parameters()[0]; }
  FunctionParameterAttribute attribute() const {
    return FunctionParameterAttribute(parameters()[1]);
  }
  static void create(Builder &B, Id Call, Word Argument,
                     FunctionParameterAttribute Attribute) {
    B.declare(Op::Decorate, 0,
              {Call, Decoration::ArgumentAttributeINTEL, Argument, Attribute});
  }
};

inline constexpr llvm::StringLiteral ReferencedIndirectlyAttribute =
    "referenced-indirectly";

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FUNCTIONPOINTERS_H
