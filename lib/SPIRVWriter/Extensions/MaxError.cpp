//===- MaxError.cpp - Writing SPV_INTEL_fp_max_error ----------------------===//

#include "Mapping/Extensions/MaxError.h"

#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

void writeMaxError(ModuleWriter &W, const Instruction &I, Id Result) {
  if (!I.getType()->isFPOrFPVectorTy() ||
      !W.Allowed.allows(ExtensionID::SPV_INTEL_fp_max_error))
    return;
  std::optional<float> Bound;
  if (StringRef Text = maxErrorOf(I); !Text.empty()) {
    Bound = parseMaxError(Text);
    if (!Bound)
      W.error("the maximum error '" + Text + "' is not a number of ULPs");
  } else if (isa<FPMathOperator>(I) && I.hasMetadata(LLVMContext::MD_fpmath)) {
    Bound = cast<FPMathOperator>(I).getFPAccuracy();
  }
  if (Bound)
    OpDecorate::create(W.B, Result, Decoration::FPMaxErrorDecorationINTEL,
                       {bit_cast<Word>(*Bound)});
}

} // namespace SPIRV
