//===- RoundedDivideSqrt.h - SPV_INTEL_rounded_divide_sqrt ----------------===//

#ifndef SPIRV_EXTENSIONS_ROUNDEDDIVIDESQRT_H
#define SPIRV_EXTENSIONS_ROUNDEDDIVIDESQRT_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// Returns whether the extension lets \p Value have an FPRoundingMode.
inline bool isDivideOrSqrt(const SPIRVModule &M, Id Value) {
  if (const auto *Extended = M.find<OpExtInst>(Value)) {
    const auto *Import = M.find<OpExtInstImport>(Extended->set());
    return Import && Import->set() == InstructionSet::OpenCL &&
           Extended->instruction() == Word(OpenCLStd::Sqrt);
  }
  return M.find<Entry<Op::FDiv>>(Value);
}

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_ROUNDEDDIVIDESQRT_H
