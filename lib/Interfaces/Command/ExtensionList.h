//===- ExtensionList.h - The value of --spirv-ext -------------------------===//

#ifndef INTERFACES_COMMAND_EXTENSIONLIST_H
#define INTERFACES_COMMAND_EXTENSIONLIST_H

#include "LLVMSPIRVOpts.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

/// Applies each of \p Changes, such as "+all" or "-SPV_KHR_fma", in turn.
llvm::Error changeExtensions(TranslatorOpts &Opts,
                             llvm::ArrayRef<std::string> Changes);

} // namespace SPIRV

#endif // INTERFACES_COMMAND_EXTENSIONLIST_H
