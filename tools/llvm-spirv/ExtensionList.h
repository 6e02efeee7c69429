//===- ExtensionList.h - The value of --spirv-ext -------------------------===//

#ifndef LLVM_SPIRV_EXTENSIONLIST_H
#define LLVM_SPIRV_EXTENSIONLIST_H

#include "LLVMSPIRVOpts.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace SPIRV::tool {

/// Options after each of \p Changes, such as "+all" or "-SPV_KHR_fma", in turn.
llvm::Expected<TranslatorOpts>
allowExtensions(std::optional<VersionNumber> MaxVersion, bool StartWithAll,
                llvm::ArrayRef<std::string> Changes);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_EXTENSIONLIST_H
