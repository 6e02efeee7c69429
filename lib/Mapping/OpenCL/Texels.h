//===- Texels.h - Texels and samplers in OpenCL C -------------------------===//

#ifndef MAPPING_OPENCL_TEXELS_H
#define MAPPING_OPENCL_TEXELS_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

/// This metadata on an image builtin's call stands for the Nontemporal operand.
inline constexpr llvm::StringLiteral NontemporalMetadata = "spirv.nontemporal";

/// This pairs a suffix of read_image* and write_image* with its type of texel
/// (OpenCL C, Image Read and Write Functions).
struct TexelKind {
  llvm::StringLiteral Suffix;
  bool IsFloat;
  unsigned Width;
  /// This image operand gives the sign, from SPIR-V 1.4 on.
  Word Extension;
};

inline constexpr TexelKind TexelKinds[] = {
    {"f", true, 32, 0},
    {"h", true, 16, 0},
    {"i", false, 32, ImageOperands::SignExtend},
    {"ui", false, 32, ImageOperands::ZeroExtend}};

/// A texel that is written as unsigned, without ZeroExtend, has this OpName.
inline constexpr llvm::StringLiteral UnsignedTexelName = "spirv.unsigned.texel";

inline constexpr unsigned TexelLanes = 4;

/// A sampler's bits are its normalization, addressing mode and filter, in that
/// order. The filter counts from 1, and is nearest if it is left out.
struct SamplerBits {
  static constexpr unsigned AddressingShift = 1, AddressingMask = 7,
                            FilterShift = 4;
};

} // namespace SPIRV

#endif // MAPPING_OPENCL_TEXELS_H
