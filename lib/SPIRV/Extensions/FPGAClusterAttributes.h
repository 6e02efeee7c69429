//===- FPGAClusterAttributes.h - SPV_INTEL_fpga_cluster_attributes --------===//

#ifndef SPIRV_EXTENSIONS_FPGACLUSTERATTRIBUTES_H
#define SPIRV_EXTENSIONS_FPGACLUSTERATTRIBUTES_H

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"

namespace SPIRV {

/// This asks for one style of cluster in the hardware made for a function.
template <Decoration Style> struct ClusterDecoration : DecorationEntry<Style> {
  static constexpr Decoration Kind = Style;

  static void create(Builder &B, Id Function) {
    OpDecorate::create(B, Function, Style);
  }

  llvm::Error verify(const SPIRVModule &M) const {
    if (!M.find<OpFunction>(this->target()))
      return invalid(describe(Style) + " may decorate only a function");
    return llvm::Error::success();
  }
};

using StallEnableDecoration = ClusterDecoration<Decoration::StallEnableINTEL>;
using StallFreeDecoration = ClusterDecoration<Decoration::StallFreeINTEL>;

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FPGACLUSTERATTRIBUTES_H
