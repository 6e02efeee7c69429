//===- LowerOpenCL.h - OpenCL C builtins to __spirv_ calls ----------------===//

#ifndef SPIRVWRITER_OPENCL_LOWEROPENCL_H
#define SPIRVWRITER_OPENCL_LOWEROPENCL_H

#include "Lowering/Reporter.h"
#include "Mapping/Calls/BuiltinDeclarations.h"
#include "SPIRV/Target.h"

namespace SPIRV {

/// Adds UserFunctionSuffix to each of the user's functions that has the mangled
/// name of a builtin. Only in a whole program can a C++ or HIP declaration be
/// known not to be the user's.
void renameUserFunctions(llvm::Module &M, bool IsWholeProgram);

/// Replaces each call of an OpenCL C builtin with __spirv_ calls and plain IR,
/// and erases its declaration. A function that has a body, or whose parameters
/// fit no builtin, stays as it is.
void lowerOpenCLBuiltins(llvm::Module &M, const Target &Allowed,
                         Reporter &Report, BoolVectors Bools);

} // namespace SPIRV

#endif // SPIRVWRITER_OPENCL_LOWEROPENCL_H
