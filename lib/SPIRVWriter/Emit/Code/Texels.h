//===- Texels.h - The signs and lanes of texels ---------------------------===//

#ifndef SPIRVWRITER_EMIT_CODE_TEXELS_H
#define SPIRVWRITER_EMIT_CODE_TEXELS_H

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

namespace SPIRV {

/// Adds the image operand that the call's metadata asks for, if the version
/// allows it.
void addNontemporal(FunctionWriter &F, const llvm::CallInst &Call,
                    const Operation &What, Words &Operands);

/// Kernels' integers have no sign, so an image operand gives that of a texel
/// (SPIR-V, Image Operands, SignExtend). Other operations stay as they are.
void addTexelSign(FunctionWriter &F, const llvm::CallInst &Call,
                  const Operation &What, llvm::Type *Result, Words &Operands);

/// Under the Vulkan memory model, a barrier orders only those accesses of a
/// storage image that say so (SPIR-V, Image Operands, NonPrivateTexel).
void shareTexel(const ModuleWriter &W, const Operation &What, Words &Operands);

/// Sampling gives four lanes, also where the caller wants fewer (SPIR-V,
/// OpImageSampleExplicitLod).
bool samplesFewLanes(const Operation &What, const llvm::Type *Result);
Id firstLanesOf(FunctionWriter &F, Id Texel, llvm::Type *Result);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_TEXELS_H
