//===- Profiles.cpp - The devices that are known by name ------------------===//

#include "SPIRV/Device/Report.h"
#include "SPIRVBridgeDevice.h"

using namespace llvm;

namespace SPIRV {

namespace {

struct Profile {
  StringLiteral Name;
  uint64_t LocalMemory, GroupSize, VariableSize, AddressBits;
  /// This has the bit of each size, or none.
  uint64_t SubGroupSizes;
  /// These are the words of the report that Derivation.cpp asks for.
  StringLiteral Words;
};

constexpr uint64_t KiB = 1024;

} // namespace

/// The first three are the least that the OpenCL API specification lets a
/// device of the full profile report, if it has cl_khr_il_program.
static constexpr Profile Profiles[] = {
    {"opencl1.2", 32 * KiB, 1, 0, 0, 0, "FULL_PROFILE SPIR-V_1.0"},
    {"opencl2.0", 32 * KiB, 1, 64 * KiB, 0, 0,
     "FULL_PROFILE SPIR-V_1.0 OpenCL_2"},
    {"opencl3.0", 32 * KiB, 1, 0, 0, 0, "FULL_PROFILE SPIR-V_1.0"},

    // PoCL 7.1 gives local memory the size of a cache, so it is left open.
    {"pocl", 0, 4096, 64000, 64, 0,
     "driver_pocl FULL_PROFILE SPIR-V_1.4 "
     "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES "
     "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT CL_DEVICE_IMAGE_SUPPORT "
     "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS "
     "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT "
     "cl_khr_3d_image_writes cl_khr_fp64 cl_khr_int64_base_atomics "
     "cl_khr_subgroups cl_khr_subgroup_ballot cl_khr_subgroup_shuffle "
     "__opencl_c_atomic_order_acq_rel "
     "__opencl_c_ext_fp32_global_atomic_add "
     "__opencl_c_ext_fp32_local_atomic_add "
     "__opencl_c_ext_fp32_global_atomic_min_max "
     "__opencl_c_ext_fp32_local_atomic_min_max "
     "__opencl_c_ext_fp64_global_atomic_add "
     "__opencl_c_ext_fp64_local_atomic_add "
     "__opencl_c_ext_fp64_global_atomic_min_max "
     "__opencl_c_ext_fp64_local_atomic_min_max"},

    // This is Intel's CPU runtime 2026.20.
    {"intel-cpu", 256 * KiB, 8192, 64 * KiB, 64, 4 | 8 | 16 | 32 | 64,
     "driver_intel FULL_PROFILE SPIR-V_1.4 CL_DEVICE_TYPE_CPU "
     "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES "
     "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT CL_DEVICE_IMAGE_SUPPORT "
     "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE CL_DEVICE_MAX_NUM_SUB_GROUPS "
     "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS CL_DEVICE_PIPE_SUPPORT "
     "CL_DEVICE_QUEUE_SUPPORTED "
     "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT "
     "cl_ext_float_atomics cl_intel_spirv_subgroups cl_khr_3d_image_writes "
     "cl_khr_depth_images cl_khr_extended_bit_ops cl_khr_fp16 cl_khr_fp64 "
     "cl_khr_int64_base_atomics cl_khr_integer_dot_product "
     "cl_khr_kernel_clock cl_khr_spirv_linkonce_odr cl_khr_subgroup_ballot "
     "cl_khr_subgroup_clustered_reduce cl_khr_subgroup_non_uniform_arithmetic "
     "cl_khr_subgroup_non_uniform_vote cl_khr_subgroup_shuffle "
     "cl_khr_subgroup_shuffle_relative __opencl_c_atomic_order_acq_rel "
     "__opencl_c_integer_dot_product_input_4x8bit"},

    // This is Mesa 22.3 on llvmpipe.
    {"rusticl", 32 * KiB, 1024, 0, 64, 0,
     "driver_rusticl FULL_PROFILE CL_DEVICE_IMAGE_SUPPORT "
     "cl_khr_3d_image_writes"},

    // This is Mesa 26.2.
    {"lavapipe", 32 * KiB, 1024, 0, 0, 0,
     "Vulkan_1.0 Vulkan_1.1 Vulkan_1.2 Vulkan_1.3 Vulkan_1.4 "
     "VK_KHR_shader_clock VK_SUBGROUP_FEATURE_ARITHMETIC_BIT "
     "VK_SUBGROUP_FEATURE_BALLOT_BIT VK_SUBGROUP_FEATURE_BASIC_BIT "
     "VK_SUBGROUP_FEATURE_CLUSTERED_BIT VK_SUBGROUP_FEATURE_QUAD_BIT "
     "VK_SUBGROUP_FEATURE_SHUFFLE_BIT VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT "
     "VK_SUBGROUP_FEATURE_VOTE_BIT bufferDeviceAddress cooperativeMatrix "
     "runtimeDescriptorArray shaderBufferFloat32AtomicAdd "
     "shaderBufferFloat32AtomicMinMax shaderBufferInt64Atomics "
     "shaderExpectAssume shaderFloat16 shaderFloat64 shaderFloatControls2 "
     "shaderImageGatherExtended shaderImageInt64Atomics shaderInt8 "
     "shaderInt16 shaderInt64 shaderIntegerDotProduct "
     "shaderRoundingModeRTEFloat16 shaderRoundingModeRTEFloat32 "
     "shaderRoundingModeRTEFloat64 shaderSharedFloat32AtomicAdd "
     "shaderSharedFloat32AtomicMinMax shaderSignedZeroInfNanPreserveFloat16 "
     "shaderSignedZeroInfNanPreserveFloat32 "
     "shaderSignedZeroInfNanPreserveFloat64 shaderStorageImageMultisample "
     "shaderSubgroupRotate shaderUntypedPointers storageBuffer8BitAccess "
     "storageBuffer16BitAccess storagePushConstant8 storagePushConstant16 "
     "uniformAndStorageBuffer8BitAccess uniformAndStorageBuffer16BitAccess "
     "variablePointers variablePointersStorageBuffer vulkanMemoryModel "
     "vulkanMemoryModelDeviceScope"}};

std::vector<StringRef> deviceProfiles() {
  std::vector<StringRef> Names;
  for (const Profile &Row : Profiles)
    Names.push_back(Row.Name);
  return Names;
}

std::shared_ptr<const Device> findDeviceProfile(StringRef Name) {
  const Profile *Row =
      find_if(Profiles, [&](const Profile &Next) { return Next.Name == Name; });
  if (Row == std::end(Profiles))
    return nullptr;
  DeviceReport Report;
  Report.Name = Name.str();
  Report.add(Row->Words);
  DeviceLimits &Limits = Report.Limits;
  Limits.LocalMemory = Row->LocalMemory;
  Limits.GroupSize = Row->GroupSize;
  Limits.GroupExtents.fill(Row->GroupSize);
  Limits.VariableSize = Row->VariableSize;
  Limits.AddressBits = Row->AddressBits;
  for (uint64_t Sizes = Row->SubGroupSizes; Sizes; Sizes &= Sizes - 1)
    Limits.SubGroupSizes.push_back(Sizes & -Sizes);
  return deriveDevice(std::move(Report));
}

} // namespace SPIRV
