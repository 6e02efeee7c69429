//===- Environment.cpp - What a client API makes of SPIR-V ----------------===//

#include "SPIRV/Environment.h"

using namespace llvm;

namespace SPIRV {

std::optional<unsigned>
Environment::addressSpaceOf(StorageClass Storage) const {
  // LLVM has one address space for all memory that a work-item has to itself.
  const StorageClass *Found =
      find(StorageClasses,
           Storage == StorageClass::Private ? StorageClass::Function : Storage);
  if (Found != StorageClasses.end())
    return Found - StorageClasses.begin();
  return std::nullopt;
}

constexpr Capability OpenCLBase[] = {Capability::Addresses, Capability::Kernel};
constexpr Capability OpenCLRuledOut[] = {Capability::Shader};

/// The order is that of AddressSpace in Mapping/AddressSpaces.h.
constexpr StorageClass OpenCLStorage[] = {
    StorageClass::Function,        StorageClass::CrossWorkgroup,
    StorageClass::UniformConstant, StorageClass::Workgroup,
    StorageClass::Generic,         StorageClass::DeviceOnlyINTEL,
    StorageClass::HostOnlyINTEL,   StorageClass::Input,
    StorageClass::Output,          StorageClass::CodeSectionINTEL};

constexpr ConsumerRule OpenCLRules[] = {
#define CONSUMER_RULE(Name, Test) ConsumerRule::Name,
#include "SPIRV/ConsumerRules.def"
};

constexpr Environment OpenCLEnvironment = {
    "kernels",
    ExecutionModel::Kernel,
    AddressingModel::Physical32,
    AddressingModel::Physical64,
    MemoryModel::OpenCL,
    OpenCLBase,
    OpenCLRuledOut,
    InstructionSet::OpenCL,
    // "Validation Rules for Kernel Capabilities" allows no other signedness.
    /*Signedness=*/0,
    OpenCLStorage,
    OpenCLRules,
};

constexpr Capability VulkanBase[] = {Capability::Shader};
constexpr Capability VulkanRuledOut[] = {
    Capability::Kernel, Capability::Addresses, Capability::Linkage};

/// SPIR's own address spaces all hold device addresses, or integers that stand
/// for one. Those of ShaderSpace in Mapping/AddressSpaces.h follow.
constexpr StorageClass Device = StorageClass::PhysicalStorageBuffer;
constexpr StorageClass VulkanStorage[] = {Device,
                                          Device,
                                          Device,
                                          Device,
                                          Device,
                                          Device,
                                          Device,
                                          StorageClass::Input,
                                          StorageClass::Output,
                                          Device,
                                          StorageClass::Function,
                                          StorageClass::Private,
                                          StorageClass::Workgroup,
                                          StorageClass::PushConstant,
                                          StorageClass::Uniform,
                                          StorageClass::UniformConstant};

constexpr Environment VulkanEnvironment = {
    "Vulkan shaders",
    ExecutionModel::GLCompute,
    AddressingModel::Logical,
    AddressingModel::PhysicalStorageBuffer64,
    MemoryModel::GLSL450,
    VulkanBase,
    VulkanRuledOut,
    InstructionSet::GLSL,
    /*Signedness=*/0,
    VulkanStorage,
    {},
};

} // namespace SPIRV
