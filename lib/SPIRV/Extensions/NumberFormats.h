//===- NumberFormats.h - What the narrow number types require -------------===//
//
// The narrow types are bfloat16, the floats of 8 bits and less, and 4-bit
// integers. Each has one capability for the type, and others for what may be
// done with it.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_NUMBERFORMATS_H
#define SPIRV_EXTENSIONS_NUMBERFORMATS_H

#include "SPIRV/ImplicitNeeds.h"

namespace SPIRV {

/// Returns the component of a vector or cooperative matrix, or else \p Type.
Id numberTypeOf(const SPIRVModule &M, Id Type);

/// Returns the encoding of the floats in \p Type, unless that is IEEE 754.
std::optional<FPEncoding> encodingOf(const SPIRVModule &M, Id Type);

void findNumberFormatNeeds(const SPIRVModule &M, const Inst &I,
                           ImplicitNeeds &Needs);

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_NUMBERFORMATS_H
