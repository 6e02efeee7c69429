//===- Listings.h - What the inspecting modes print -----------------------===//

#ifndef INTERFACES_COMMAND_LISTINGS_H
#define INTERFACES_COMMAND_LISTINGS_H

#include "LLVMSPIRVLib.h"
#include "SPIRVDiagnostic.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

llvm::Expected<std::vector<llvm::SpecConstInfoTy>>
findSpecConstants(llvm::StringRef Binary);

/// PoCL parses this listing.
llvm::Expected<std::string> listSpecConstants(llvm::StringRef Binary);

/// The lines before the interface are those of the Khronos translator.
llvm::Expected<std::string> reportOn(llvm::StringRef Binary,
                                     const TranslatorOpts &Opts,
                                     const WarningHandler &Warn);
llvm::Expected<std::string> reportAsJSON(llvm::StringRef Binary,
                                         const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // INTERFACES_COMMAND_LISTINGS_H
