//===- FPGAClusterAttributes.cpp - Stall decorations ----------------------===//

#include "SPIRVReader/Extensions/FPGAClusterAttributes.h"

#include "SPIRV/Extensions/FPGAClusterAttributes.h"

using namespace llvm;

namespace SPIRV {

template <typename Cluster>
static Error attach(ReaderState &R, const Cluster &Decorate, Value &Target,
                    StringRef Kind) {
  if (Error E = Decorate.verify(R.In))
    return E;
  cast<Function>(Target).setMetadata(Kind, R.wordsAsNode(1));
  return Error::success();
}

Error readClusterDecoration(ReaderState &R, const OpDecorate &Decorate,
                            Value &Target) {
  if (const auto *Enable = dyn_cast<StallEnableDecoration>(&Decorate))
    return attach(R, *Enable, Target, "stall_enable");
  return attach(R, cast<StallFreeDecoration>(Decorate), Target, "stall_free");
}

} // namespace SPIRV
