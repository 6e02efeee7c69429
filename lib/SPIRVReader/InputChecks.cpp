//===- InputChecks.cpp - Checks a module's version and extensions ---------===//

#include "SPIRVReader/InputChecks.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRVBridge.h"

using namespace llvm;

namespace SPIRV {

/// These extensions are for shaders alone, and the kernel that is read has no
/// trace of them. So no option allows or forbids them.
constexpr StringLiteral ShaderExtensions[] = {
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_physical_storage_buffer",
    "SPV_EXT_replicated_composites",
    "SPV_EXT_shader_64bit_indexing",
    "SPV_GOOGLE_decorate_string",
    "SPV_GOOGLE_hlsl_functionality1",
    "SPV_GOOGLE_user_type",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_8bit_storage",
    "SPV_KHR_compute_shader_derivatives",
    "SPV_KHR_device_group",
    "SPV_KHR_maximal_reconvergence",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_quad_control",
    "SPV_KHR_relaxed_extended_instruction",
    "SPV_KHR_shader_ballot",
    "SPV_KHR_shader_draw_parameters",
    "SPV_KHR_storage_buffer_storage_class",
    "SPV_KHR_subgroup_uniform_control_flow",
    "SPV_KHR_subgroup_vote",
    "SPV_KHR_terminate_invocation",
    "SPV_KHR_variable_pointers",
    "SPV_KHR_vulkan_memory_model",
    "SPV_KHR_workgroup_memory_explicit_layout"};

static bool declares(const SPIRVModule &M, Capability Wanted) {
  return any_of(M.section(Section::Capabilities), [&](const Inst *I) {
    const auto *Declared = dyn_cast<OpCapability>(I);
    return Declared && Declared->capability() == Wanted;
  });
}

const Inst *findOtherStage(const SPIRVModule &M, ExecutionModel Model) {
  for (const Inst *I : M.section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I);
        Entry && Entry->model() != Model)
      return I;
  return nullptr;
}

bool isShader(const SPIRVModule &M) {
  return findOtherStage(M, ExecutionModel::Kernel) ||
         (declares(M, Capability::Shader) && !declares(M, Capability::Kernel));
}

/// An extension that is unknown may serve code that is not read. If it does
/// not, the reader refuses the instructions that come with it.
static bool needsNoCheckInShader(StringRef Extension, bool IsReadInPart) {
  return is_contained(ShaderExtensions, Extension) ||
         (IsReadInPart && !findExtension(Extension));
}

static Error checkExtension(StringRef Name, const TranslatorOpts &Opts) {
  std::optional<ExtensionID> Known = findExtension(Name);
  if (!Known)
    return makeError(ErrorCode::RequiresExtension,
                     "the module needs the unknown extension " + Name);
  // Only this ALTERA name has an identifier of its own.
  if (Known == ExtensionID::SPV_ALTERA_arbitrary_precision_integers &&
      !Opts.isAllowedToUseExtension(*Known))
    Known = ExtensionID::SPV_INTEL_arbitrary_precision_integers;
  if (!Opts.isAllowedToUseExtension(*Known))
    return makeError(needsExtension("the module", *Known));
  return Error::success();
}

Error checkVersionAndExtensions(const SPIRVModule &M,
                                const TranslatorOpts &Opts) {
  if (!Opts.isAllowedToUseVersion(M.Version))
    return makeError(needsVersion("the module", M.Version));
  bool IsShader = isShader(M);
  bool IsReadInPart = findOtherStage(M, ExecutionModel::GLCompute) ||
                      !Opts.getFunctionsToRead().empty();
  for (const Inst *I : M.section(Section::Extensions)) {
    const auto *Extension = dyn_cast<OpExtension>(I);
    if (!Extension ||
        (IsShader && needsNoCheckInShader(Extension->name(), IsReadInPart)))
      continue;
    if (Error E = checkExtension(Extension->name(), Opts))
      return atInst(std::move(E), *I);
  }
  return Error::success();
}

} // namespace SPIRV
