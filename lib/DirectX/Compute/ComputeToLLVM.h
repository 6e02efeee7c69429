//===- ComputeToLLVM.h - A compute shader as an OpenCL kernel -------------===//

#ifndef DIRECTX_COMPUTE_COMPUTETOLLVM_H
#define DIRECTX_COMPUTE_COMPUTETOLLVM_H

#include "DirectX/DXBC/Program.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace SPIRV::Compute {

/// Gives a spir64 module with one kernel. docs/tool/directx.md describes its
/// arguments. The instructions of \p Shader have been verified one by one.
llvm::Expected<std::unique_ptr<llvm::Module>>
lowerToLLVM(const DXBC::Program &Shader, llvm::LLVMContext &Context,
            llvm::StringRef KernelName);

} // namespace SPIRV::Compute

#endif // DIRECTX_COMPUTE_COMPUTETOLLVM_H
