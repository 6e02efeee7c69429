//===- OpaqueValues.h - Images and samplers in older IR -------------------===//

#ifndef SPIRVWRITER_OPENCL_OPAQUEVALUES_H
#define SPIRVWRITER_OPENCL_OPAQUEVALUES_H

#include "Lowering/Reporter.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// Gives target types to the images, samplers, events and the like that are
/// held in pointers or integers, as front ends did before LLVM 17. Kernel
/// metadata and mangled names tell which they are.
void retypeOpaqueValues(llvm::Module &M, Reporter &Report);

} // namespace SPIRV

#endif // SPIRVWRITER_OPENCL_OPAQUEVALUES_H
