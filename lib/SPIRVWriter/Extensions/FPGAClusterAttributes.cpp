//===- FPGAClusterAttributes.cpp - Stall hints ----------------------------===//

#include "SPIRV/Extensions/FPGAClusterAttributes.h"

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

void writeClusterAttributes(ModuleWriter &W, const Function &F, Id Result) {
  if (!W.Allowed.allows(ExtensionID::SPV_INTEL_fpga_cluster_attributes))
    return;
  if (wordAt(F.getMetadata("stall_enable"), 0).value_or(0))
    StallEnableDecoration::create(W.B, Result);
  if (wordAt(F.getMetadata("stall_free"), 0).value_or(0))
    StallFreeDecoration::create(W.B, Result);
  // The extension forbids having both. Either may come from !spirv.Decorations.
  if (W.Out.hasDecoration(Result, StallEnableDecoration::Kind) &&
      W.Out.hasDecoration(Result, StallFreeDecoration::Kind))
    W.error("a function cannot ask for both stall-enable and stall-free "
            "clusters");
}

} // namespace SPIRV
