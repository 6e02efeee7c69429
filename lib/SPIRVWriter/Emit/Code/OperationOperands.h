//===- OperationOperands.h - Casts that fit an argument to its operand ----===//

#ifndef SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H
#define SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H

#include "SPIRV/OperandRules.h"

namespace llvm {
class Value;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;
class ModuleWriter;

/// Front ends declare builtins in C's types, which have no vector of bools and
/// often the wrong width. Returns \p Argument as \p Rule wants it, or zero if
/// it needs no cast or none will do. \p Rules are those of all the slots.
Id castForRule(FunctionWriter &F, const llvm::Value &Argument,
               const TypeRule &Rule, llvm::ArrayRef<TypeRule> Rules);

/// Makes the constant semantics among \p Operands valid for \p Opcode. SYCL
/// passes one order for a whole operation, also for the half that only loads.
void fitSemantics(ModuleWriter &W, Op Opcode, Words &Operands);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H
