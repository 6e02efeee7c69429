//===- SPIRVBridgeLazy.h - Reading each function when it is needed --------===//

#ifndef SPIRVBRIDGELAZY_H
#define SPIRVBRIDGELAZY_H

#include "SPIRVBridge.h"

#include "llvm/Support/MemoryBuffer.h"

#pragma GCC visibility push(default)

namespace SPIRV {

/// Opens \p Binary, which may hold any bytes, as
/// llvm::getOwningLazyBitcodeModule opens bitcode. A function is decoded,
/// checked and verified only when llvm::Linker or Function::materialize asks
/// for it, and its errors and warnings come then. The module keeps \p Binary
/// and \p Warn until it is destroyed or Module::materializeAll is called.
///
/// Some modules are read at once; docs/library/interfaces.md lists them.
llvm::Expected<std::unique_ptr<llvm::Module>>
translateLazily(llvm::LLVMContext &Context,
                std::unique_ptr<llvm::MemoryBuffer> Binary,
                const TranslatorOpts &Opts, const WarningHandler &Warn = {});

} // namespace SPIRV

#pragma GCC visibility pop

#endif // SPIRVBRIDGELAZY_H
