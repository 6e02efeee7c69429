//===- MaxError.cpp - The error bounds of SPV_INTEL_fp_max_error ----------===//

#include "Mapping/Extensions/MaxError.h"

#include "IR/Metadata.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral Name = "fpbuiltin-max-error";

void setMaxError(Instruction &I, StringRef Bound) {
  LLVMContext &Context = I.getContext();
  if (auto *Call = dyn_cast<CallBase>(&I))
    Call->addFnAttr(Attribute::get(Context, Name, Bound));
  else
    I.setMetadata(Name, MDNode::get(Context, MDString::get(Context, Bound)));
}

StringRef maxErrorOf(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I); Call && Call->hasFnAttr(Name))
    return Call->getFnAttr(Name).getValueAsString();
  const MDNode *Node =
      I.hasMetadataOtherThanDebugLoc() ? I.getMetadata(Name) : nullptr;
  return Node && Node->getNumOperands() == 1 ? textAt(Node, 0) : "";
}

std::optional<float> parseMaxError(StringRef Text) {
  float Bound = 0;
  if (Text.empty() || !to_float(Text, Bound) || !std::isfinite(Bound) ||
      Bound < 0)
    return std::nullopt;
  return Bound;
}

} // namespace SPIRV
