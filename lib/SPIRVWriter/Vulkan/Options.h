//===- Options.h - What the choice of Vulkan does to other options --------===//

#ifndef SPIRVWRITER_VULKAN_OPTIONS_H
#define SPIRVWRITER_VULKAN_OPTIONS_H

#include "LLVMSPIRVOpts.h"
#include "SPIRV/Target.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// Forbids the extensions that Vulkan lacks, allows those that it has absorbed,
/// and chooses the only debug info that it knows.
llvm::Expected<TranslatorOpts> optionsForVulkan(TranslatorOpts Opts);

/// Caps \p Allowed at the newest SPIR-V that this version of Vulkan takes.
llvm::Error limitToVulkan(Target &Allowed, TargetAPI Version);

} // namespace SPIRV

#endif // SPIRVWRITER_VULKAN_OPTIONS_H
