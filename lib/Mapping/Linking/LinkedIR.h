//===- LinkedIR.h - Metadata that takes a module through a link -----------===//
//
// The linker reads SPIR-V and writes it again. This metadata holds what the IR
// in between cannot. It is no part of SPIR-V friendly IR.
//
// A formula spells a constant that is still to be specialized:
//
//   !{i32 opcode, default value, !{operands}, !{literals}}
//
// An operand is a constant or a formula. The opcode is OpSpecConstant, whose
// literal is the SpecId, OpSpecConstantComposite, or the operation of an
// OpSpecConstantOp.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_LINKING_LINKEDIR_H
#define MAPPING_LINKING_LINKEDIR_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV::LinkedIR {

enum FormulaPart { Opcode, Default, Operands, Literals, FormulaSize };

/// On a variable, this holds the formula of its initializer. On a call of a
/// function that also has this name, it holds the formula of the result.
inline constexpr llvm::StringLiteral Formula = "spirv.formula";
/// This lists the formulas that have a SpecId. The host may set even an unused
/// one.
inline constexpr llvm::StringLiteral SpecConstants = "spirv.SpecConstants";

/// An LLVM array has a fixed length. Where a formula gives the length, the
/// array has one from this range, and this list has !{i32 length, formula}.
inline constexpr llvm::StringLiteral SpecLengths = "spirv.SpecLengths";
inline constexpr uint64_t FirstSpecLength = 0x1EC55, MostSpecLengths = 1024;

inline bool mayBeSpecLength(uint64_t Length) {
  return Length >= FirstSpecLength &&
         Length < FirstSpecLength + MostSpecLengths;
}

/// On a kernel, this holds a poison of each parameter's pointee, or null. The
/// host can ask a driver for these types.
inline constexpr llvm::StringLiteral Pointees = "spirv.ParameterPointees";

/// A call that reads an image has this attribute if only its operands give the
/// texel's sign. The callee's name would say "signed" where they say nothing.
inline constexpr llvm::StringLiteral SignInOperands = "spirv.sign-in-operands";

/// This holds the newest SPIR-V version among the inputs, which their hints may
/// use.
inline constexpr llvm::StringLiteral Version = "spirv.LinkedVersion";

} // namespace SPIRV::LinkedIR

#endif // MAPPING_LINKING_LINKEDIR_H
