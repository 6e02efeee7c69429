//===- Device.h - What one device takes of SPIR-V -------------------------===//

#ifndef SPIRV_DEVICE_DEVICE_H
#define SPIRV_DEVICE_DEVICE_H

#include "SPIRV/Grammar.h"
#include "SPIRVDiagnostic.h"

#include <set>

namespace SPIRV {

/// A device may lack these, though they have no capability of their own.
enum class Feature {
  SubGroups,
  WorkGroupFunctions,
  ProgramVariables,
  DeviceEnqueue,
  Image3DWrites,
  DepthImages,
  MultisampledImages,
  AllDevicesScope,
  OrderedAtomics
};

/// Returns the plural by which messages call \p Optional.
llvm::StringRef nameOf(Feature Optional);

/// A driver is known to fail on this valid SPIR-V, which our writer avoids.
enum class Fault {
  CarriesAndBorrows,
  CommonMinAndMax,
  /// Only some of these fail, so a module is not refused for one.
  CopiesOutOfPrivateMemory,
  ExtendedProducts,
  ShiftsOfMixedWidths
};

/// A limit of zero is not known.
struct DeviceLimits {
  uint64_t LocalMemory = 0;
  uint64_t GroupSize = 0;
  std::array<uint64_t, 3> GroupExtents = {};
  /// This bounds the bytes of one variable in global memory.
  uint64_t VariableSize = 0;
  uint64_t AddressBits = 0;
  /// A kernel may require one of these, or any if there is none.
  std::vector<uint64_t> SubGroupSizes = {};
};

enum class Support { No, Yes, Unknown };

struct Device {
  std::string Name;
  TargetAPI API = TargetAPI::OpenCL;
  /// This is the newest, and is empty if the device reports none.
  std::optional<VersionNumber> Version;
  std::optional<DebugInfoEIS> DebugSet;
  DeviceLimits Limits;
  std::set<Feature> Features;
  std::set<Fault> Faults;
  /// OpenCL rules out what is not listed here. Vulkan has much more than we
  /// know of, so it rules out only what is listed as false.
  std::map<Capability, bool> Capabilities;
  std::map<std::string, bool, std::less<>> Extensions;
  /// Vulkan has each mode for floats, such as DenormPreserve, by width.
  std::map<std::pair<ExecutionMode, Word>, bool> FloatModes;

  bool isForVulkan() const { return API != TargetAPI::OpenCL; }
  bool has(Feature Optional) const { return Features.count(Optional); }
  Support supportFor(Capability Wanted) const;
  Support supportFor(llvm::StringRef Extension) const;
  /// Adds \p Provided and all that it implies.
  void add(Capability Provided);

  /// Makes the error "the device '<Name>' <Predicate>".
  Diagnostic refuse(const llvm::Twine &Predicate) const;
  Diagnostic lacks(Capability Wanted) const;
  Diagnostic lacks(Feature Wanted) const;
};

} // namespace SPIRV

#endif // SPIRV_DEVICE_DEVICE_H
