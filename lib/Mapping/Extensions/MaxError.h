//===- MaxError.h - The error bounds of SPV_INTEL_fp_max_error ------------===//

#ifndef MAPPING_EXTENSIONS_MAXERROR_H
#define MAPPING_EXTENSIONS_MAXERROR_H

#include "llvm/IR/InstrTypes.h"

namespace SPIRV {

/// Gives \p I a bound in ULPs, as text: a call has it as an attribute, and any
/// other instruction as metadata.
void setMaxError(llvm::Instruction &I, llvm::StringRef Bound);

/// Returns an empty string if \p I has no bound.
llvm::StringRef maxErrorOf(const llvm::Instruction &I);

/// Returns nothing unless \p Text is a number of ULPs.
std::optional<float> parseMaxError(llvm::StringRef Text);

} // namespace SPIRV

#endif // MAPPING_EXTENSIONS_MAXERROR_H
