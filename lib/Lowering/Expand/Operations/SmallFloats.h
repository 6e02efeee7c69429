//===- SmallFloats.h - Format conversions in core code --------------------===//

#ifndef LOWERING_EXPAND_OPERATIONS_SMALLFLOATS_H
#define LOWERING_EXPAND_OPERATIONS_SMALLFLOATS_H

#include "Mapping/Extensions/FormatConversions.h"

namespace SPIRV {

/// Returns null, having emitted nothing, where core code cannot give exactly
/// the same result.
llvm::Value *emulateFormatConversion(llvm::IRBuilderBase &B,
                                     const FormatConversion &Does,
                                     llvm::Value *Source, llvm::Type *Result);

/// Computes the result of OpClampConvertFToSINTEL.
llvm::Value *roundAndClamp(llvm::IRBuilderBase &B, llvm::Value *Float,
                           llvm::Type *Result);

} // namespace SPIRV

#endif // LOWERING_EXPAND_OPERATIONS_SMALLFLOATS_H
