//===- ContextWarnings.h - Warnings for an LLVMContext's handler ----------===//

#ifndef MAPPING_CONTEXTWARNINGS_H
#define MAPPING_CONTEXTWARNINGS_H

#include "SPIRVDiagnostic.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace SPIRV {

/// Passes each warning to the diagnostic handler of \p Context, for the
/// interfaces that take no handler of their own.
WarningHandler warnThrough(llvm::LLVMContext &Context);

} // namespace SPIRV

#endif // MAPPING_CONTEXTWARNINGS_H
