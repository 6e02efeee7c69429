//===- FormatConversions.h - Number formats that LLVM lacks ---------------===//

#ifndef SPIRVREADER_EXTENSIONS_FORMATCONVERSIONS_H
#define SPIRVREADER_EXTENSIONS_FORMATCONVERSIONS_H

#include "SPIRVReader/Extensions/Extensions.h"

namespace SPIRV {

/// A float of 8 bits or less is read as an integer.
bool isSmallFloatType(const Inst &I);
llvm::Expected<llvm::Type *> readSmallFloatType(ReaderState &R, const Inst &I);

/// Finds the reader for small floats, 4-bit integers or bfloat16, or null.
InstReader findFormatConversionReader(const ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_FORMATCONVERSIONS_H
