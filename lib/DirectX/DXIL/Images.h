//===- Images.h - Images as typed buffers ---------------------------------===//

#ifndef DIRECTX_DXIL_IMAGES_H
#define DIRECTX_DXIL_IMAGES_H

#include "DirectX/DXIL/Resources.h"

namespace SPIRV::DXIL {

/// Binds the images and samplers among the parameters of \p Entry, and replaces
/// the builtins that use them. Everything must be inlined.
llvm::Error lowerImages(llvm::Function &Entry, Resources &Shader);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_IMAGES_H
