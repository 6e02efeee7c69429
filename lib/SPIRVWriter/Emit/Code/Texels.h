//===- Texels.h - The signs and lanes of texels ---------------------------===//

#ifndef SPIRVWRITER_EMIT_CODE_TEXELS_H
#define SPIRVWRITER_EMIT_CODE_TEXELS_H

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

namespace SPIRV {

/// Kernels' integers have no sign, so an image operand gives that of a texel
/// (SPIR-V, Image Operands, SignExtend). Other operations stay as they are.
void addTexelSign(FunctionWriter &F, const llvm::CallInst &Call,
                  const Operation &What, llvm::Type *Result, Words &Operands);

/// Sampling gives four lanes, also where the caller wants fewer (SPIR-V,
/// OpImageSampleExplicitLod).
bool samplesFewLanes(const Operation &What, const llvm::Type *Result);
Id firstLanesOf(FunctionWriter &F, Id Texel, llvm::Type *Result);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_TEXELS_H
