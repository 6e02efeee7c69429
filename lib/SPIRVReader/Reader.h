//===- Reader.h - From a decoded module to LLVM IR ------------------------===//

#ifndef SPIRVREADER_READER_H
#define SPIRVREADER_READER_H

#include "SPIRVBridge.h"

namespace SPIRV {

class LinkReading;
class ReaderState;
class SPIRVModule;

/// Returns verified IR for any module that the decoder has accepted.
llvm::Expected<std::unique_ptr<llvm::Module>>
readModule(llvm::LLVMContext &Context, const SPIRVModule &In,
           const TranslatorOpts &Opts, const WarningHandler &Warn,
           LinkReading *ForLink = nullptr);

/// Runs the phases alone, on a module that has no variants.
llvm::Error readDecoded(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_READER_H
