//===- MaxError.h - Error bounds, and rounded division and roots ----------===//

#ifndef SPIRVREADER_EXTENSIONS_MAXERROR_H
#define SPIRVREADER_EXTENSIONS_MAXERROR_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// This belongs to SPV_INTEL_fp_max_error.
llvm::Error readMaxError(const OpDecorate &Decorate, llvm::Value &Target);

/// This belongs to SPV_INTEL_rounded_divide_sqrt.
llvm::Error readRoundedArithmetic(ReaderState &R, const OpDecorate &Decorate,
                                  llvm::Value &Target);
/// Returns whether \p I is a square root with a rounding mode, which OpenCL C
/// lacks.
bool isRoundedSqrt(const ReaderState &R, const Inst &I);
llvm::Expected<llvm::Value *> readRoundedSqrt(ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_MAXERROR_H
