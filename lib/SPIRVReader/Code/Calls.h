//===- Calls.h - Calls, and instructions that become calls ----------------===//

#ifndef SPIRVREADER_CODE_CALLS_H
#define SPIRVREADER_CODE_CALLS_H

#include "Mapping/Calls/FriendlyCalls.h"
#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

llvm::Expected<llvm::Value *> readFunctionCall(ReaderState &R,
                                               const OpFunctionCall &I);

/// The call gets the callee's convention and parameter attributes.
llvm::CallInst *emitDirectCall(ReaderState &R, llvm::Function &Callee,
                               llvm::ArrayRef<llvm::Value *> Arguments);

/// Reads any instruction as a builtin, with the operands of its grammar.
llvm::Expected<llvm::Value *> readAsCall(ReaderState &R, const Inst &I);

/// Emits \p Call in the spelling that the options ask for, or as a __spirv_
/// call where OpenCL C has none.
llvm::Value *emitOperation(ReaderState &R, const OperationCall &Call);

std::optional<FPRoundingMode> roundingOf(const SPIRVModule &M, const Inst &I);

/// Marks each function that can reach a convergent one as convergent too.
void spreadConvergence(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_CALLS_H
