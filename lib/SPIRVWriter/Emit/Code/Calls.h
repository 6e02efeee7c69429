//===- Calls.h - Calls of functions, intrinsics and builtins --------------===//

#ifndef SPIRVWRITER_EMIT_CODE_CALLS_H
#define SPIRVWRITER_EMIT_CODE_CALLS_H

#include "SPIRVWriter/Emit/ModuleWriter.h"

namespace SPIRV {

class FunctionWriter;

Id writeCall(FunctionWriter &F, const llvm::CallInst &Call);

/// Returns nothing if SPIR-V has no counterpart for the intrinsic.
std::optional<Id> writeIntrinsic(FunctionWriter &F,
                                 const llvm::IntrinsicInst &Call);

/// Writes a __spirv_ call as the instruction that it names.
Id writeOperation(FunctionWriter &F, const llvm::CallInst &Call,
                  const ModuleWriter::Declaration &Callee);

/// These write the calls that read a builtin variable or name a constant.
Id writeBuiltinVariable(FunctionWriter &F, const llvm::CallInst &Call,
                        BuiltIn Variable);
Id writeBuiltinConstant(FunctionWriter &F, const llvm::CallInst &Call,
                        Op Opcode);

Id refuseBuiltin(ModuleWriter &W, const llvm::Twine &Builtin,
                 const llvm::Twine &Reason);

/// \p Default is an integer or a float.
Id writeSpecConstant(ModuleWriter &W, const llvm::ConstantInt &SpecId,
                     const llvm::Constant &Default, llvm::Type *Ty);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_CALLS_H
