//===- Derivation.cpp - From a driver's words to SPIR-V's -----------------===//
//
// Besides the driver's own words, a report has Vulkan_1.0 and each later
// version that it reaches, OpenCL_2 for any of 2.0 to 2.2, OpenCL_2.2, and
// driver_NAME for a driver that we know.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Device/Report.h"

#include "SPIRVBridge.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// A condition holds if a report has each of its words. Of words that are
/// joined by |, one is enough.
template <typename Outcome> struct Rule {
  StringLiteral Condition;
  Outcome Gives;
};

/// This lists capabilities, extensions, versions and sets for debug info. A *
/// after an extension adds all its capabilities.
using Provision = Rule<StringLiteral>;

} // namespace

/// The rows follow "Required Capabilities" and "OpenCL Extensions" of the
/// OpenCL SPIR-V Environment, and then the vendors' own specifications.
static constexpr Provision OpenCLRules[] = {
    {"", "Addresses Float16Buffer Int8 Int16 Kernel Linkage Vector16"},
    {"FULL_PROFILE|cles_khr_int64|__opencl_c_int64", "Int64"},
    {"cl_khr_fp16", "Float16"},
    {"cl_khr_fp64|__opencl_c_fp64", "Float64"},
    {"cl_khr_int64_base_atomics|cl_khr_int64_extended_atomics", "Int64Atomics"},
    {"CL_DEVICE_IMAGE_SUPPORT",
     "ImageBasic LiteralSampler Image1D ImageBuffer"},
    {"CL_DEVICE_IMAGE_SUPPORT OpenCL_2|CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
     "ImageReadWrite"},
    {"cl_khr_mipmap_image", "ImageMipmap"},
    {"OpenCL_2|CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", "GenericPointer"},
    {"OpenCL_2|CL_DEVICE_PIPE_SUPPORT", "Pipes"},
    {"OpenCL_2.2", "PipeStorage"},
    {"OpenCL_2|CL_DEVICE_QUEUE_SUPPORTED", "DeviceEnqueue"},
    {"OpenCL_2|CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", "Groups"},
    {"cl_khr_subgroups|cl_intel_subgroups|CL_DEVICE_MAX_NUM_SUB_GROUPS",
     "Groups SubgroupDispatch"},
    {"cl_khr_subgroup_named_barrier", "NamedBarrier"},
    {"cl_khr_subgroup_non_uniform_vote", "GroupNonUniformVote"},
    {"cl_khr_subgroup_ballot", "GroupNonUniformBallot"},
    {"cl_khr_subgroup_non_uniform_arithmetic", "GroupNonUniformArithmetic"},
    {"cl_khr_subgroup_shuffle", "GroupNonUniformShuffle"},
    {"cl_khr_subgroup_shuffle_relative", "GroupNonUniformShuffleRelative"},
    {"cl_khr_subgroup_clustered_reduce", "GroupNonUniformClustered"},
    {"cl_khr_subgroup_rotate", "SPV_KHR_subgroup_rotate*"},
    {"cl_khr_work_group_uniform_arithmetic",
     "SPV_KHR_uniform_group_instructions*"},
    {"cl_khr_expect_assume", "SPV_KHR_expect_assume*"},
    {"cl_khr_extended_bit_ops", "SPV_KHR_bit_instructions*"},
    {"cl_khr_kernel_clock", "SPV_KHR_shader_clock*"},
    {"cl_khr_integer_dot_product",
     "SPV_KHR_integer_dot_product DotProduct DotProductInput4x8BitPacked"},
    {"__opencl_c_integer_dot_product_input_4x8bit", "DotProductInput4x8Bit"},
    {"cl_khr_spirv_linkonce_odr", "SPV_KHR_linkonce_odr"},
    {"cl_khr_spirv_no_integer_wrap_decoration",
     "SPV_KHR_no_integer_wrap_decoration"},
    {"cl_khr_spirv_extended_debug_info", "OpenCL.DebugInfo.100"},
    {"cl_ext_image_raw10_raw12", "SPV_EXT_image_raw10_raw12"},

    // A generic pointer may lead to either kind of memory, so both must do.
    {"__opencl_c_ext_fp16_global_atomic_add "
     "__opencl_c_ext_fp16_local_atomic_add",
     "SPV_EXT_shader_atomic_float_add SPV_EXT_shader_atomic_float16_add "
     "AtomicFloat16AddEXT"},
    {"__opencl_c_ext_fp32_global_atomic_add "
     "__opencl_c_ext_fp32_local_atomic_add",
     "SPV_EXT_shader_atomic_float_add AtomicFloat32AddEXT"},
    {"__opencl_c_ext_fp64_global_atomic_add "
     "__opencl_c_ext_fp64_local_atomic_add",
     "SPV_EXT_shader_atomic_float_add AtomicFloat64AddEXT"},
    {"__opencl_c_ext_fp16_global_atomic_min_max "
     "__opencl_c_ext_fp16_local_atomic_min_max",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat16MinMaxEXT"},
    {"__opencl_c_ext_fp32_global_atomic_min_max "
     "__opencl_c_ext_fp32_local_atomic_min_max",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat32MinMaxEXT"},
    {"__opencl_c_ext_fp64_global_atomic_min_max "
     "__opencl_c_ext_fp64_local_atomic_min_max",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat64MinMaxEXT"},

    {"cl_intel_bfloat16_conversions", "SPV_INTEL_bfloat16_conversion*"},
    {"cl_intel_spirv_device_side_avc_motion_estimation",
     "SPV_INTEL_device_side_avc_motion_estimation*"},
    {"cl_intel_spirv_media_block_io", "SPV_INTEL_media_block_io*"},
    {"cl_intel_spirv_subgroups", "SPV_INTEL_subgroups*"},
    {"cl_intel_split_work_group_barrier", "SPV_INTEL_split_barrier*"},
    {"cl_intel_subgroup_2d_block_io", "SPV_INTEL_2d_block_io*"},
    {"cl_intel_subgroup_buffer_prefetch",
     "SPV_INTEL_subgroup_buffer_prefetch*"},
    {"cl_intel_subgroup_matrix_multiply_accumulate",
     "SPV_INTEL_subgroup_matrix_multiply_accumulate*"},

    // These drivers take more than clinfo shows.
    {"driver_pocl|driver_intel", "OpenCL.DebugInfo.100"},
    {"driver_rusticl",
     "SPIR-V_1.4 SPV_KHR_non_semantic_info NonSemantic.Shader.DebugInfo.100"},
    {"driver_intel CL_DEVICE_TYPE_CPU cl_ext_float_atomics",
     "SPV_EXT_shader_atomic_float_add SPV_EXT_shader_atomic_float_min_max "
     "AtomicFloat32AddEXT AtomicFloat32MinMaxEXT AtomicFloat64AddEXT "
     "AtomicFloat64MinMaxEXT"}};

static constexpr Rule<Feature> OpenCLFeatures[] = {
    {"cl_khr_subgroups|cl_intel_subgroups|CL_DEVICE_MAX_NUM_SUB_GROUPS",
     Feature::SubGroups},
    {"OpenCL_2|CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
     Feature::WorkGroupFunctions},
    {"OpenCL_2|CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", Feature::ProgramVariables},
    {"OpenCL_2|CL_DEVICE_QUEUE_SUPPORTED", Feature::DeviceEnqueue},
    {"cl_khr_3d_image_writes", Feature::Image3DWrites},
    {"cl_khr_depth_images", Feature::DepthImages},
    {"cl_khr_gl_msaa_sharing", Feature::MultisampledImages},
    {"OpenCL_2|CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", Feature::AllDevicesScope},
    {"OpenCL_2|__opencl_c_atomic_order_acq_rel", Feature::OrderedAtomics}};

/// These were seen in PoCL 7.1, Mesa 22.3 and Intel's CPU runtime 2026.20.
static constexpr Rule<Fault> OpenCLFaults[] = {
    {"driver_pocl", Fault::CarriesAndBorrows},
    {"driver_rusticl", Fault::CommonMinAndMax},
    {"driver_rusticl", Fault::CopiesOutOfPrivateMemory},
    {"driver_pocl", Fault::ShiftsOfMixedWidths},
    {"driver_intel CL_DEVICE_TYPE_CPU", Fault::ExtendedProducts},
    {"driver_intel CL_DEVICE_TYPE_CPU", Fault::ShiftsOfMixedWidths}};

/// The rows follow the tables of capabilities and extensions in "Vulkan
/// Environment for SPIR-V", as far as compute shaders use them.
static constexpr Provision VulkanRules[] = {
    {"", "SPIR-V_1.0 Shader Image1D ImageBuffer ImageQuery "
         "StorageImageExtendedFormats"},
    {"Vulkan_1.1", "SPIR-V_1.3 SPV_KHR_16bit_storage SPV_KHR_variable_pointers "
                   "SPV_KHR_storage_buffer_storage_class"},
    {"VK_KHR_spirv_1_4", "SPIR-V_1.4"},
    {"Vulkan_1.2", "SPIR-V_1.5"},
    {"Vulkan_1.3", "SPIR-V_1.6"},
    {"shaderInt8", "Int8"},
    {"shaderInt16", "Int16"},
    {"shaderInt64", "Int64"},
    {"shaderFloat16", "Float16"},
    {"shaderFloat64", "Float64"},
    {"shaderBufferInt64Atomics|shaderSharedInt64Atomics", "Int64Atomics"},
    {"storageBuffer8BitAccess", "StorageBuffer8BitAccess"},
    {"storageBuffer16BitAccess", "StorageBuffer16BitAccess"},
    {"uniformAndStorageBuffer8BitAccess", "UniformAndStorageBuffer8BitAccess"},
    {"uniformAndStorageBuffer16BitAccess",
     "UniformAndStorageBuffer16BitAccess"},
    {"storagePushConstant8", "StoragePushConstant8"},
    {"storagePushConstant16", "StoragePushConstant16"},
    {"bufferDeviceAddress", "PhysicalStorageBufferAddresses"},
    {"variablePointersStorageBuffer", "VariablePointersStorageBuffer"},
    {"variablePointers", "VariablePointers"},
    {"vulkanMemoryModel", "VulkanMemoryModel"},
    {"vulkanMemoryModelDeviceScope", "VulkanMemoryModelDeviceScope"},
    {"runtimeDescriptorArray", "RuntimeDescriptorArray"},
    {"Vulkan_1.2|VK_EXT_descriptor_indexing",
     "SPV_EXT_descriptor_indexing ShaderNonUniform"},
    {"Vulkan_1.2|VK_KHR_8bit_storage", "SPV_KHR_8bit_storage"},
    {"Vulkan_1.2|VK_KHR_buffer_device_address",
     "SPV_KHR_physical_storage_buffer"},
    {"Vulkan_1.2|VK_KHR_shader_float_controls", "SPV_KHR_float_controls"},
    {"Vulkan_1.2|VK_KHR_vulkan_memory_model", "SPV_KHR_vulkan_memory_model"},
    {"Vulkan_1.3|VK_KHR_shader_non_semantic_info",
     "SPV_KHR_non_semantic_info NonSemantic.Shader.DebugInfo.100"},
    {"Vulkan_1.3|shaderStorageImageReadWithoutFormat",
     "StorageImageReadWithoutFormat"},
    {"Vulkan_1.3|shaderStorageImageWriteWithoutFormat",
     "StorageImageWriteWithoutFormat"},
    {"shaderStorageImageMultisample", "StorageImageMultisample ImageMSArray"},
    {"shaderImageGatherExtended", "ImageGatherExtended"},
    {"shaderImageInt64Atomics", "SPV_EXT_shader_image_int64*"},
    {"VK_SUBGROUP_FEATURE_BASIC_BIT", "GroupNonUniform"},
    {"VK_SUBGROUP_FEATURE_VOTE_BIT", "GroupNonUniformVote"},
    {"VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", "GroupNonUniformArithmetic"},
    {"VK_SUBGROUP_FEATURE_BALLOT_BIT", "GroupNonUniformBallot"},
    {"VK_SUBGROUP_FEATURE_SHUFFLE_BIT", "GroupNonUniformShuffle"},
    {"VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT",
     "GroupNonUniformShuffleRelative"},
    {"VK_SUBGROUP_FEATURE_CLUSTERED_BIT", "GroupNonUniformClustered"},
    {"VK_SUBGROUP_FEATURE_QUAD_BIT", "GroupNonUniformQuad"},
    {"shaderSubgroupRotate", "SPV_KHR_subgroup_rotate*"},
    {"shaderBufferFloat16AtomicAdd shaderSharedFloat16AtomicAdd",
     "SPV_EXT_shader_atomic_float16_add AtomicFloat16AddEXT"},
    {"shaderBufferFloat32AtomicAdd shaderSharedFloat32AtomicAdd",
     "SPV_EXT_shader_atomic_float_add AtomicFloat32AddEXT"},
    {"shaderBufferFloat64AtomicAdd shaderSharedFloat64AtomicAdd",
     "SPV_EXT_shader_atomic_float_add AtomicFloat64AddEXT"},
    {"shaderBufferFloat16AtomicMinMax shaderSharedFloat16AtomicMinMax",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat16MinMaxEXT"},
    {"shaderBufferFloat32AtomicMinMax shaderSharedFloat32AtomicMinMax",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat32MinMaxEXT"},
    {"shaderBufferFloat64AtomicMinMax shaderSharedFloat64AtomicMinMax",
     "SPV_EXT_shader_atomic_float_min_max AtomicFloat64MinMaxEXT"},
    {"shaderIntegerDotProduct", "SPV_KHR_integer_dot_product*"},
    {"shaderExpectAssume", "SPV_KHR_expect_assume*"},
    {"shaderFloatControls2", "SPV_KHR_float_controls2*"},
    {"shaderFmaFloat16 shaderFmaFloat32 shaderFmaFloat64", "SPV_KHR_fma*"},
    {"shaderBFloat16Type", "SPV_KHR_bfloat16 BFloat16TypeKHR"},
    {"shaderFloat8", "SPV_EXT_float8 Float8EXT"},
    {"shaderUntypedPointers", "SPV_KHR_untyped_pointers*"},
    {"cooperativeMatrix", "SPV_KHR_cooperative_matrix CooperativeMatrixKHR"},
    {"VK_KHR_shader_clock", "SPV_KHR_shader_clock*"}};

/// Vulkan has a property for each of these and each width.
static constexpr Capability FloatModes[] = {
    Capability::DenormPreserve, Capability::DenormFlushToZero,
    Capability::SignedZeroInfNanPreserve, Capability::RoundingModeRTE,
    Capability::RoundingModeRTZ};

void DeviceReport::add(StringRef Text) {
  SmallVector<StringRef> Found;
  SplitString(Text, Found);
  for (StringRef Next : Found)
    Words.insert(Next);
}

static bool holds(StringRef Condition, const DeviceReport &Report) {
  return Condition.empty() || all_of(split(Condition, ' '), [&](StringRef Any) {
           return any_of(split(Any, '|'), [&](StringRef Wanted) {
             return Report.Words.contains(Wanted);
           });
         });
}

static void noteVersion(Device &Dev, StringRef Name) {
  unsigned Minor = 0;
  if (!Name.consume_front("SPIR-V_1.") || Name.getAsInteger(10, Minor))
    return;
  auto Version = std::min(VersionNumber(1 << 16 | std::min(Minor, 0xFFU) << 8),
                          VersionNumber::MaximumVersion);
  Dev.Version = std::max(Dev.Version.value_or(Version), Version);
}

static void note(Device &Dev, Capability Named, bool IsProvided) {
  if (IsProvided)
    Dev.add(Named);
  else
    Dev.Capabilities.try_emplace(Named, false);
}

static void noteExtension(Device &Dev, StringRef Name, bool IsProvided) {
  bool HasAll = Name.consume_back("*");
  Dev.Extensions[Name.str()] |= IsProvided;
  if (HasAll)
    for (const Token &Next : tokensOf(OperandKind::Capability))
      if (is_contained(Next.extensions(), findExtension(Name)))
        note(Dev, Capability(Next.Value), IsProvided);
}

static void apply(ArrayRef<Provision> Rules, const DeviceReport &Report,
                  Device &Dev) {
  for (const Provision &Row : Rules) {
    bool IsProvided = holds(Row.Condition, Report);
    for (StringRef Name : split(Row.Gives, ' ')) {
      if (Name.starts_with("SPV_"))
        noteExtension(Dev, Name, IsProvided);
      else if (std::optional<Capability> Known = enumNamed<Capability>(Name))
        note(Dev, *Known, IsProvided);
      else if (IsProvided && Name.contains("DebugInfo"))
        Dev.DebugSet = Name.starts_with("OpenCL")
                           ? DebugInfoEIS::OpenCL_DebugInfo_100
                           : DebugInfoEIS::NonSemantic_Shader_DebugInfo_100;
      else if (IsProvided)
        noteVersion(Dev, Name);
    }
  }
}

static void deriveForVulkan(const DeviceReport &Report, Device &Dev) {
  Dev.API = holds("Vulkan_1.4", Report)   ? TargetAPI::Vulkan_1_4
            : holds("Vulkan_1.3", Report) ? TargetAPI::Vulkan_1_3
                                          : TargetAPI::Vulkan_1_2;
  apply(VulkanRules, Report, Dev);
  for (Capability Mode : FloatModes)
    for (Word Width : {16, 32, 64}) {
      bool IsProvided =
          holds("shader" + describe(Mode) + "Float" + utostr(Width), Report);
      note(Dev, Mode, IsProvided);
      Dev.FloatModes[{*enumNamed<ExecutionMode>(describe(Mode)), Width}] =
          IsProvided;
    }
}

static void deriveForOpenCL(const DeviceReport &Report, Device &Dev) {
  for (StringRef Name : Report.Words.keys())
    noteVersion(Dev, Name);
  apply(OpenCLRules, Report, Dev);
  for (const Rule<Feature> &Row : OpenCLFeatures)
    if (holds(Row.Condition, Report))
      Dev.Features.insert(Row.Gives);
  for (const Rule<Fault> &Row : OpenCLFaults)
    if (holds(Row.Condition, Report))
      Dev.Faults.insert(Row.Gives);
}

std::shared_ptr<const Device> deriveDevice(DeviceReport Report) {
  auto Dev = std::make_shared<Device>();
  if (holds("Vulkan_1.0", Report))
    deriveForVulkan(Report, *Dev);
  else
    deriveForOpenCL(Report, *Dev);
  Dev->Name = std::move(Report.Name);
  Dev->Limits = std::move(Report.Limits);
  return Dev;
}

} // namespace SPIRV
