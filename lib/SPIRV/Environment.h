//===- Environment.h - What a client API makes of SPIR-V ------------------===//

#ifndef SPIRV_ENVIRONMENT_H
#define SPIRV_ENVIRONMENT_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/STLExtras.h"

namespace SPIRV {

enum class ConsumerRule {
#define CONSUMER_RULE(Name, Test) Name,
#include "SPIRV/ConsumerRules.def"
};

/// The core specification leaves these choices to a client API.
struct Environment {
  /// Messages call the environment's programs by this plural.
  llvm::StringRef Programs;
  ExecutionModel Execution;
  /// These are the addressing models for pointers of 32 and of 64 bits.
  AddressingModel Addressing32, Addressing64;
  MemoryModel Memory;
  /// Every module declares these capabilities.
  llvm::ArrayRef<Capability> BaseCapabilities;
  /// No module may declare these capabilities, or one that implies them.
  llvm::ArrayRef<Capability> RuledOut;
  /// This extended instruction set has the mathematical functions.
  InstructionSet ExtendedSet;
  /// The writer gives each OpTypeInt this Signedness operand.
  Word Signedness;
  /// The index of a storage class is its LLVM address space.
  llvm::ArrayRef<StorageClass> StorageClasses;
  /// The writer works around what these rules describe.
  llvm::ArrayRef<ConsumerRule> Rules;

  /// A shader has structured control flow, and logical or integer pointers.
  bool isForShaders() const { return Execution != ExecutionModel::Kernel; }

  bool heeds(ConsumerRule Rule) const {
    return llvm::is_contained(Rules, Rule);
  }

  std::optional<StorageClass> storageClassOf(unsigned Space) const {
    if (Space < StorageClasses.size())
      return StorageClasses[Space];
    return std::nullopt;
  }
  std::optional<unsigned> addressSpaceOf(StorageClass Storage) const;
};

/// This environment follows "The OpenCL SPIR-V Environment Specification".
extern const Environment OpenCLEnvironment;
/// This one follows the Vulkan specification's "Vulkan Environment for SPIR-V".
extern const Environment VulkanEnvironment;

} // namespace SPIRV

#endif // SPIRV_ENVIRONMENT_H
