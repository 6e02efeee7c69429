//===- FPGAClusterAttributes.h - Stall decorations ------------------------===//

#ifndef SPIRVREADER_EXTENSIONS_FPGACLUSTERATTRIBUTES_H
#define SPIRVREADER_EXTENSIONS_FPGACLUSTERATTRIBUTES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Gives a function !stall_enable or !stall_free, for
/// SPV_INTEL_fpga_cluster_attributes.
llvm::Error readClusterDecoration(ReaderState &R, const OpDecorate &Decorate,
                                  llvm::Value &Target);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_FPGACLUSTERATTRIBUTES_H
