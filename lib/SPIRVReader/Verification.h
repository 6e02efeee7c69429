//===- Verification.h - Runs LLVM's verifier on the result ----------------===//

#ifndef SPIRVREADER_VERIFICATION_H
#define SPIRVREADER_VERIFICATION_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Runs LLVM's verifier, and traces a failure back to its function.
llvm::Error verifyResult(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_VERIFICATION_H
