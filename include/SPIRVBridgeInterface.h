//===- SPIRVBridgeInterface.h - What a host must give a module's kernels --===//

#ifndef SPIRVBRIDGEINTERFACE_H
#define SPIRVBRIDGEINTERFACE_H

#include "LLVMSPIRVOpts.h"
#include "SPIRVDiagnostic.h"

#include "llvm/Support/JSON.h"

#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace SPIRV {

enum class ItemKind {
  /// These are arguments. A Pointer is a buffer's device address, and a Buffer
  /// is bound by a descriptor.
  Pointer,
  Value,
  Local,
  Buffer,
  Image,
  Sampler,
  /// These describe an argument, with OpenCL C's number in 32 bits. A sampler
  /// whose mask is asked for must be bound with normalized coordinates.
  ChannelOrder,
  ChannelDataType,
  SamplerMask,
  /// These describe the whole range, with three numbers of 32 bits.
  GlobalOffset,
  GlobalSize,
  EnqueuedGroupSize,
  GroupCount,
  /// These describe one dispatch in the same way: the global id and the group
  /// id of its first work-item, and the size of its groups.
  RegionOffset,
  RegionGroupOffset,
  GroupSize,
  /// These are one number of 32 bits.
  Dimensions,
  SubgroupSize,
  /// The host makes these buffers, once for the module.
  Constants,
  Variables,
  PrintfBuffer,
  /// These are arguments of the kernel that a shader is read as: the bytes in a
  /// Buffer, as 64 bits, and a pointer to the push constants.
  BufferSize,
  PushConstants
};

/// The values are those of VkDescriptorType.
enum class DescriptorType : uint32_t {
  Sampler,
  CombinedImageSampler,
  SampledImage,
  StorageImage,
  UniformTexelBuffer,
  StorageTexelBuffer,
  UniformBuffer,
  StorageBuffer
};

struct Descriptor {
  DescriptorType Type;
  uint32_t Set, Binding;
};

/// One thing that a host provides, and where it goes. What does not apply is
/// empty.
struct InterfaceItem {
  ItemKind Kind = ItemKind::Value;
  /// The position of the argument that this is, or that it describes.
  std::optional<uint32_t> Argument;
  /// These are as in the source.
  std::string Name, Type;

  std::optional<Descriptor> Bound;
  /// The index, if that binding is an array of descriptors.
  std::optional<uint32_t> Element;
  /// These bytes are in the buffer that is Bound, or else in the push
  /// constants.
  std::optional<uint32_t> Offset, Size;
  /// Each number of the item goes to one specialization constant.
  std::vector<uint32_t> SpecIds;

  /// The number of a Local is its bytes divided by this, rounded up.
  std::optional<uint32_t> ElementSize;
  /// The sampler_t value of a Sampler that is no argument.
  std::optional<uint32_t> Mask;
  /// The size of a buffer that the host makes, and what that holds at first.
  std::optional<uint32_t> BufferSize;
  std::string Data;
};

struct KernelInterface {
  std::string Name;
  /// An argument that is not used may have no item.
  uint32_t ArgumentCount = 0;
  /// This covers the module's items too.
  uint32_t PushConstantSize = 0;
  /// This has three numbers, or none.
  std::vector<uint32_t> RequiredGroupSize;
  bool MayPrint = false;
  std::vector<InterfaceItem> Items;
};

/// At offset Pointer of the Variables, the host stores their address plus
/// Pointee.
struct PointerRelocation {
  uint32_t Pointer, Pointee;
};

/// A record in the PrintfBuffer is an Id, and arguments of these sizes.
struct PrintfRecord {
  uint32_t Id;
  std::string Format;
  std::vector<uint32_t> ArgumentSizes;
};

/// A function or variable that takes part in linking.
struct LinkedSymbol {
  /// The name that a linker matches, and that name demangled.
  std::string Name, SourceName;
  bool IsFunction = true;
};

struct ModuleInterface {
  std::vector<KernelInterface> Kernels;
  /// Every kernel needs these.
  std::vector<InterfaceItem> Items;
  std::vector<PointerRelocation> Relocations;
  std::vector<PrintfRecord> PrintfRecords;
  std::vector<LinkedSymbol> Exports, Imports;
};

/// \p Binary may hold any bytes. docs/tool/vulkan.md explains the result.
llvm::Expected<ModuleInterface> describeInterface(llvm::StringRef Binary);
/// A compute shader without reflection has the arguments that reading it gives,
/// which may depend on the specialization constants in \p Opts.
llvm::Expected<ModuleInterface> describeInterface(llvm::StringRef Binary,
                                                  const TranslatorOpts &Opts);

/// These give the forms that llvm-spirv --spirv-print-report prints.
void printInterface(const ModuleInterface &Interface, llvm::raw_ostream &OS);
llvm::json::Object interfaceAsJSON(const ModuleInterface &Interface);

} // namespace SPIRV

#pragma GCC visibility pop

#endif // SPIRVBRIDGEINTERFACE_H
