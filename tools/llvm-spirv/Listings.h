//===- Listings.h - What the inspecting modes print -----------------------===//

#ifndef LLVM_SPIRV_LISTINGS_H
#define LLVM_SPIRV_LISTINGS_H

#include "LLVMSPIRVLib.h"
#include "SPIRVDiagnostic.h"

#include "llvm/Support/Error.h"

namespace SPIRV::tool {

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

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_LISTINGS_H
