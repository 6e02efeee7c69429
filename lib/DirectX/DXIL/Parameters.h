//===- Parameters.h - Takes a kernel's parameters apart -------------------===//

#ifndef DIRECTX_DXIL_PARAMETERS_H
#define DIRECTX_DXIL_PARAMETERS_H

#include "DirectX/DXIL/Resources.h"

namespace SPIRV::DXIL {

/// Adds a binding for each parameter of \p Entry. Values then come from the
/// constant buffer, and pointers point into globals. Only images and samplers
/// are still used.
llvm::Error lowerParameters(llvm::Function &Entry, Resources &Shader);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_PARAMETERS_H
