//===- SpecConstants.h - The value of --spec-const ------------------------===//

#ifndef INTERFACES_COMMAND_SPECCONSTANTS_H
#define INTERFACES_COMMAND_SPECCONSTANTS_H

#include "LLVMSPIRVOpts.h"
#include "SPIRVDiagnostic.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

/// Checks each "id:type:value" in the space-separated \p Lists against the
/// module \p Binary, and records it in \p Opts.
llvm::Error setSpecConstants(llvm::ArrayRef<std::string> Lists,
                             llvm::StringRef Binary, TranslatorOpts &Opts,
                             const WarningHandler &Warn);

} // namespace SPIRV

#endif // INTERFACES_COMMAND_SPECCONSTANTS_H
