//===- SPIRVTools.h - Runs spirv-val and spirv-dis from PATH --------------===//

#ifndef LLVM_SPIRV_SPIRVTOOLS_H
#define LLVM_SPIRV_SPIRVTOOLS_H

#include "LLVMSPIRVOpts.h"

#include "llvm/Support/Error.h"

namespace SPIRV::tool {

llvm::Error validate(llvm::StringRef Binary, TargetAPI API = TargetAPI::OpenCL);
llvm::Expected<std::string> disassemble(llvm::StringRef Binary);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_SPIRVTOOLS_H
