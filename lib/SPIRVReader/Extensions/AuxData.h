//===- AuxData.h - Attributes and metadata, from NonSemantic.AuxData ------===//

#ifndef SPIRVREADER_EXTENSIONS_AUXDATA_H
#define SPIRVREADER_EXTENSIONS_AUXDATA_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Adds attributes and metadata that symbols lack, if the options ask for it.
/// Those from the module's semantic instructions stay.
llvm::Error readAuxData(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_AUXDATA_H
