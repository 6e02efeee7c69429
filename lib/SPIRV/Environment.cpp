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

} // namespace SPIRV
