//===- Pruning.h - Decoding only chosen functions -------------------------===//

#ifndef SPIRVREADER_SELECTION_PRUNING_H
#define SPIRVREADER_SELECTION_PRUNING_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// Decodes \p Binary. Where the options choose functions, those that they
/// cannot reach may be left out, unchecked.
llvm::Expected<std::unique_ptr<SPIRVModule>>
decodeForReading(llvm::StringRef Binary, const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVREADER_SELECTION_PRUNING_H
