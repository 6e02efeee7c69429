//===- LinkRecords.h - Restores what the writer recorded for linkers ------===//

#ifndef SPIRVREADER_LINKING_LINKRECORDS_H
#define SPIRVREADER_LINKING_LINKRECORDS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

llvm::Error restoreLinkRecords(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_LINKING_LINKRECORDS_H
