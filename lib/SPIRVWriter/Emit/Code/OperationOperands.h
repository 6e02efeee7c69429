//===- OperationOperands.h - Casts that fit an argument to its operand ----===//

#ifndef SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H
#define SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H

#include "SPIRV/OperandRules.h"

namespace llvm {
class Type;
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

/// Returns a pointer to the first character of \p Argument, for printf. That is
/// zero unless \p Argument is a whole array, and the consumer needs this form.
Id firstCharacterOf(FunctionWriter &F, const llvm::Value &Argument);

/// Returns true if \p Operands hold one value for each member of \p Whole.
bool listsEachMember(ModuleWriter &W, llvm::Type *Whole,
                     llvm::ArrayRef<Id> Operands);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_OPERATIONOPERANDS_H
