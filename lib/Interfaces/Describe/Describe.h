//===- Describe.h - The sources of a module's interface -------------------===//

#ifndef INTERFACES_DESCRIBE_DESCRIBE_H
#define INTERFACES_DESCRIBE_DESCRIBE_H

#include "SPIRVBridgeInterface.h"

namespace SPIRV {

class SPIRVModule;

/// Adds what NonSemantic.ClspvReflection says, if \p M has any.
llvm::Error describeReflection(const SPIRVModule &M,
                               ModuleInterface &Interface);

/// Adds the kernels that reading \p M gives, if it is a compute shader.
llvm::Error describeBindings(const SPIRVModule &M, const TranslatorOpts &Opts,
                             ModuleInterface &Interface);

/// Adds the kernels, exports and imports of \p M, if it is for OpenCL.
llvm::Error describeKernels(const SPIRVModule &M, const TranslatorOpts &Opts,
                            ModuleInterface &Interface);

} // namespace SPIRV

#endif // INTERFACES_DESCRIBE_DESCRIBE_H
