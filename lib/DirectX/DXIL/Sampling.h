//===- Sampling.h - OpenCL's samplers, as code ----------------------------===//

#ifndef DIRECTX_DXIL_SAMPLING_H
#define DIRECTX_DXIL_SAMPLING_H

#include "llvm/IR/IRBuilder.h"

namespace SPIRV::DXIL {

/// The texels of an image lie row after row, and slice or layer after another.
struct TexelGrid {
  /// Returns the number of a texel, or all ones if it is outside the image.
  llvm::Value *indexOf(llvm::IRBuilderBase &B,
                       llvm::ArrayRef<llvm::Value *> Coordinates) const;

  /// Each is an i32. For an array, the last is the number of layers.
  llvm::SmallVector<llvm::Value *, 3> Sizes;
  bool IsArrayed;
  /// Loads the texel with that number. One that is outside is the border.
  llvm::function_ref<llvm::Value *(llvm::Value *Index)> Load;
};

/// Reads at \p Coordinates, which are all i32 or all float, through a sampler
/// with the i32 \p Bits of OpenCL C. It may split the block of \p B.
llvm::Value *sample(llvm::IRBuilderBase &B, const TexelGrid &Image,
                    llvm::Value *Bits,
                    llvm::ArrayRef<llvm::Value *> Coordinates,
                    bool CanInterpolate);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_SAMPLING_H
