//===- Waves.h - Sub-groups as waves --------------------------------------===//

#ifndef DIRECTX_DXIL_WAVES_H
#define DIRECTX_DXIL_WAVES_H

#include "Lowering/Expand/ExpansionTable.h"

namespace SPIRV::DXIL {

/// These rows are for the shader's entry, once everything is inlined.
llvm::ArrayRef<ExpansionRule> waveRules();

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_WAVES_H
