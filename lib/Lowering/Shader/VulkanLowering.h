//===- VulkanLowering.h - Rewrites kernels into compute shaders -----------===//

#ifndef LOWERING_SHADER_VULKANLOWERING_H
#define LOWERING_SHADER_VULKANLOWERING_H

#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"
#include "Lowering/Shader/Math/MathLibrary.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

class Target;

/// Takes the place of legalize for Vulkan. The result has the metadata of
/// Mapping/ShaderIR.h, and is fit for the emitter unless an error is reported.
void lowerForVulkan(llvm::Module &M, const TranslatorOpts &Opts,
                    const Target &Allowed, const Legality &Legal,
                    MathLibraryReader *ReadLibrary, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_SHADER_VULKANLOWERING_H
