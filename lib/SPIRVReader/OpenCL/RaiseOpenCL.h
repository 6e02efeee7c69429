//===- RaiseOpenCL.h - Instructions as OpenCL C builtins ------------------===//

#ifndef SPIRVREADER_OPENCL_RAISEOPENCL_H
#define SPIRVREADER_OPENCL_RAISEOPENCL_H

#include "Mapping/Calls/FriendlyCalls.h"

namespace SPIRV {

/// Emits \p Call as the builtins of OpenCL C 1.2 or 2.0, and returns its result
/// as SPIR-V types it, or the call if it has none. Returns null, and emits
/// nothing, where neither OpenCL C nor plain IR has a spelling. The number of
/// arguments fits the grammar; their types may be anything.
llvm::Value *raiseOpenCLBuiltin(llvm::IRBuilderBase &B,
                                BuiltinDeclarations &Declarations,
                                const OperationCall &Call,
                                BIsRepresentation Version);

/// Removes what raiseOpenCLBuiltin left without users, once all code is read.
void finishOpenCLBuiltins(llvm::Module &M);

} // namespace SPIRV

#endif // SPIRVREADER_OPENCL_RAISEOPENCL_H
