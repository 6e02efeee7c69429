//===- VectorCompute.h - Explicit SIMD code -------------------------------===//

#ifndef SPIRVREADER_EXTENSIONS_VECTORCOMPUTE_H
#define SPIRVREADER_EXTENSIONS_VECTORCOMPUTE_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Gives \p Target the attribute for \p Decorate, if it has one.
void readVectorComputeDecoration(ReaderState &R, const OpDecorate &Decorate,
                                 llvm::Value &Target);

/// Returns whether \p Mode becomes an attribute.
bool isVectorComputeMode(const ReaderState &R, const OpExecutionMode &Mode);
llvm::Error readVectorComputeMode(ReaderState &R, const OpExecutionMode &Mode,
                                  llvm::Function &Kernel);

/// Reads the rounding, denormal and operation modes of functions, which for
/// explicit SIMD code all make up one attribute.
llvm::Error readFloatControls(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_VECTORCOMPUTE_H
