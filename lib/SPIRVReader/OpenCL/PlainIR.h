//===- PlainIR.h - Instructions that OpenCL C has no overload for ---------===//

#ifndef SPIRVREADER_OPENCL_PLAINIR_H
#define SPIRVREADER_OPENCL_PLAINIR_H

#include "SPIRVReader/OpenCL/InstructionRaiser.h"

namespace SPIRV {

/// Computes the instruction with LLVM's own operations. Returns null, having
/// emitted nothing, if they cannot, or if its types are not valid.
llvm::Value *raiseToPlainIR(InstructionRaiser &I);

} // namespace SPIRV

#endif // SPIRVREADER_OPENCL_PLAINIR_H
