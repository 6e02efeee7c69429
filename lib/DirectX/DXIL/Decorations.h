//===- Decorations.h - Rounding and saturation given as metadata ----------===//

#ifndef DIRECTX_DXIL_DECORATIONS_H
#define DIRECTX_DXIL_DECORATIONS_H

#include "DirectX/DXIL/Entry.h"

namespace SPIRV::DXIL {

/// Refuses an execution mode that rounds other than to nearest even.
llvm::Error checkRoundingModes(const llvm::Module &M);
/// Refuses the roundings and saturations that lowering has left in \p F.
llvm::Error checkDecorations(const llvm::Function &F);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_DECORATIONS_H
