//===- FunctionVariants.h - Resolves a module for one device --------------===//

#ifndef SPIRVREADER_EXTENSIONS_FUNCTIONVARIANTS_H
#define SPIRVREADER_EXTENSIONS_FUNCTIONVARIANTS_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace SPIRV {

bool hasVariants(const SPIRVModule &M);

/// Returns \p M specialized as SPV_INTEL_function_variants says, without that
/// extension.
llvm::Expected<std::unique_ptr<SPIRVModule>>
resolveVariants(llvm::LLVMContext &Context, const SPIRVModule &M,
                const TranslatorOpts &Opts);

/// Writes \p M to the file that \p Opts names for resolved modules, if any.
llvm::Error saveResolved(const SPIRVModule &M, const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_FUNCTIONVARIANTS_H
