//===- KernelRequirements.h - Registers and sub-groups --------------------===//

#ifndef SPIRVREADER_EXTENSIONS_KERNELREQUIREMENTS_H
#define SPIRVREADER_EXTENSIONS_KERNELREQUIREMENTS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Reads a limit of SPV_INTEL_maximum_registers that is a name or a constant.
llvm::Error readRegisterLimit(ReaderState &R, const OpExecutionMode &Mode,
                              llvm::Function &Kernel);

/// This belongs to SPV_INTEL_subgroup_requirements.
llvm::Error readNamedSubgroupSize(ReaderState &R, const OpExecutionMode &Mode,
                                  llvm::Function &Kernel);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_KERNELREQUIREMENTS_H
