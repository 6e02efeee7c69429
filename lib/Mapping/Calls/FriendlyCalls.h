//===- FriendlyCalls.h - Any instruction as a __spirv_ call ---------------===//

#ifndef MAPPING_CALLS_FRIENDLYCALLS_H
#define MAPPING_CALLS_FRIENDLYCALLS_H

#include "Mapping/Calls/BuiltinDeclarations.h"
#include "SPIRV/Grammar.h"

namespace SPIRV {

/// What a builtin does, in SPIR-V's terms.
struct Operation {
  Operation(Op Opcode) : Opcode(Opcode) {}
  Operation(OpenCLStd Instruction)
      : Opcode(Op::ExtInst), Number(Word(Instruction)) {}
  Operation(GLSLStd Instruction)
      : Opcode(Op::ExtInst), Number(Word(Instruction)), IsGLSL(true) {}
  /// Reads a builtin variable: all of it, or the lane that an argument gives.
  Operation(BuiltIn Variable) : Opcode(Op::Variable), Number(Word(Variable)) {}

  /// Whether this is an instruction of OpenCL.std.
  bool isExtended() const { return Opcode == Op::ExtInst && !IsGLSL; }
  bool isVariable() const { return Opcode == Op::Variable; }
  /// The opcode, extended instruction or builtin.
  const Token &token() const;

  Op Opcode;
  Word Number = 0;
  /// Only lowering for Vulkan makes calls of GLSL.std.450.
  bool IsGLSL = false;
  /// The decorations of a conversion.
  bool IsSaturated = false;
  std::optional<FPRoundingMode> Rounding;
};

/// An instruction whose operands are LLVM values.
struct OperationCall {
  Operation What;
  /// Types are SPIR-V's own: i1 for a bool, and a struct by value. A pointer
  /// is a TypedPointerType. Void for an instruction without a result.
  llvm::Type *Result;
  /// In the order of the grammar. A literal or an enumerant is an i32 constant
  /// for each word, and a function is the llvm::Function itself.
  llvm::SmallVector<TypedValue, 6> Arguments;
};

/// Emits the __spirv_ call for \p Call, with whatever the convention needs
/// around it, such as an sret slot. Returns the result, as SPIR-V types it.
llvm::Value *emitFriendlyCall(llvm::IRBuilderBase &B,
                              BuiltinDeclarations &Declarations,
                              const OperationCall &Call);

/// Returns the function that emitFriendlyCall would call, or null if the call
/// needs conversions or other code around it.
llvm::Function *declareFriendly(BuiltinDeclarations &Declarations,
                                const Operation &What, llvm::Type *Result,
                                llvm::ArrayRef<llvm::Type *> TypedParameters);

struct FriendlyName {
  Operation What;
  /// Whether an _R suffix names an unsigned type.
  bool ReturnsUnsigned = false;
};

/// Parses the name, mangled or not, of a function or a builtin variable:
/// __spirv_<Op>, __spirv_ocl_<instruction>, __spirv_glsl_<Instruction> or
/// __spirv_BuiltIn<Name>, and suffixes. Nothing if the grammar has no such
/// token.
std::optional<FriendlyName> parseFriendlyName(llvm::StringRef Name);

/// What \p What may do, for a declaration in any spelling.
Effects effectsOf(const Operation &What);

} // namespace SPIRV

#endif // MAPPING_CALLS_FRIENDLYCALLS_H
