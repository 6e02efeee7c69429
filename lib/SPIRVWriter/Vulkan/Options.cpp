//===- Options.cpp - What the choice of Vulkan does to other options ------===//

#include "SPIRVWriter/Vulkan/Options.h"

#include "SPIRV/Diagnostics.h"

using namespace llvm;

namespace SPIRV {

/// A Vulkan device may have these, if the user says so.
static constexpr ExtensionID Optional[] = {
    ExtensionID::SPV_EXT_shader_atomic_float16_add,
    ExtensionID::SPV_EXT_shader_atomic_float_add,
    ExtensionID::SPV_EXT_shader_atomic_float_min_max,
    ExtensionID::SPV_KHR_cooperative_matrix,
    ExtensionID::SPV_KHR_fma,
    ExtensionID::SPV_KHR_integer_dot_product,
    ExtensionID::SPV_KHR_non_semantic_info,
    ExtensionID::SPV_KHR_shader_clock,
    ExtensionID::SPV_KHR_subgroup_rotate};

Expected<TranslatorOpts> optionsForVulkan(TranslatorOpts Opts) {
  for (auto Number = Word(ExtensionID::First) + 1;
       Number < Word(ExtensionID::Last); ++Number)
    if (!is_contained(Optional, ExtensionID(Number)))
      Opts.setAllowedToUseExtension(ExtensionID(Number), false);
  Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
  if (!Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info))
    return makeError(needsExtension("the reflection of a Vulkan shader",
                                    ExtensionID::SPV_KHR_non_semantic_info));
  // VK_KHR_shader_subgroup_rotate is core from 1.4 on.
  if (Opts.getTarget() >= TargetAPI::Vulkan_1_4)
    Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_subgroup_rotate);
  Opts.setDebugInfoEIS(DebugInfoEIS::NonSemantic_Shader_DebugInfo_100);
  Opts.setExtInst(ExtInst::None);
  return Opts;
}

Error limitToVulkan(Target &Allowed, TargetAPI Version) {
  if (!Allowed.allows(VersionNumber::SPIRV_1_5))
    return makeError(needsVersion("a Vulkan shader", VersionNumber::SPIRV_1_5));
  Allowed.limitVersion(Version == TargetAPI::Vulkan_1_2
                           ? VersionNumber::SPIRV_1_5
                           : VersionNumber::SPIRV_1_6);
  return Error::success();
}

} // namespace SPIRV
