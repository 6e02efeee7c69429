//===- Bindings.h - Where the arguments of a shader's kernel come from ----===//

#ifndef MAPPING_BINDINGS_H
#define MAPPING_BINDINGS_H

#include "SPIRVBridgeInterface.h"

namespace SPIRV {

/// This metadata of a kernel has a node for each argument: the name of its
/// descriptor's type, the set, the binding and any index into an array. The
/// node of the push constants has only their name.
inline constexpr llvm::StringLiteral BindingsKind = "spirv.Bindings";
inline constexpr llvm::StringLiteral PushConstantsName = "push-constants";

/// The index is a DescriptorType.
inline constexpr llvm::StringLiteral DescriptorNames[] = {
    "sampler",        "combined-image-sampler", "sampled-image",
    "storage-image",  "uniform-texel-buffer",   "storage-texel-buffer",
    "uniform-buffer", "storage-buffer"};
static_assert(std::size(DescriptorNames) ==
              size_t(DescriptorType::StorageBuffer) + 1);

} // namespace SPIRV

#endif // MAPPING_BINDINGS_H
