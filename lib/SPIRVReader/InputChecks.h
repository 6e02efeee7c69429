//===- InputChecks.h - Checks a module's version and extensions -----------===//

#ifndef SPIRVREADER_INPUTCHECKS_H
#define SPIRVREADER_INPUTCHECKS_H

#include "SPIRV/Environment.h"
#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// Returns whether \p M is for Vulkan or OpenGL, and not for OpenCL.
bool isShader(const SPIRVModule &M);
/// Returns an entry point that is not of \p Model, or null.
const Inst *findOtherStage(const SPIRVModule &M, ExecutionModel Model);

/// Capabilities are not checked, as real producers leave some out.
llvm::Error checkVersionAndExtensions(const SPIRVModule &M,
                                      const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVREADER_INPUTCHECKS_H
