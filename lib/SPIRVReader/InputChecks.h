//===- InputChecks.h - Checks a module's version and extensions -----------===//

#ifndef SPIRVREADER_INPUTCHECKS_H
#define SPIRVREADER_INPUTCHECKS_H

#include "SPIRV/Environment.h"
#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

llvm::Error refuseShader(const SPIRVModule &M, const Environment &Env);

/// Capabilities are not checked, as real producers leave some out.
llvm::Error checkVersionAndExtensions(const SPIRVModule &M,
                                      const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVREADER_INPUTCHECKS_H
