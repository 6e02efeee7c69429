//===- Printing.cpp - A device, for people to read ------------------------===//

#include "SPIRV/Device/Device.h"
#include "SPIRVBridgeDevice.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

static void printLimits(const DeviceLimits &Limits, raw_ostream &OS) {
  for (auto [Label, Limit] : {std::pair("Address bits", Limits.AddressBits),
                              {"Local memory", Limits.LocalMemory},
                              {"Largest variable", Limits.VariableSize},
                              {"Work-group size", Limits.GroupSize}})
    if (Limit)
      OS << ' ' << Label << ": " << Limit << '\n';
  auto PrintList = [&](StringRef Label, ArrayRef<uint64_t> Numbers) {
    if (Numbers.empty() || !Numbers.front())
      return;
    interleave(Numbers, OS << ' ' << Label << ": ", " ");
    OS << '\n';
  };
  PrintList("Work-group extents", Limits.GroupExtents);
  PrintList("Sub-group sizes", Limits.SubGroupSizes);
}

void printDevice(const Device &Described, raw_ostream &OS) {
  // The rows are in the order of TargetAPI and of DebugInfoEIS.
  static constexpr StringLiteral Targets[] = {"opencl", "vulkan1.2",
                                              "vulkan1.3", "vulkan1.4"};
  static constexpr StringLiteral DebugSets[] = {
      "legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200"};
  OS << "Device: ";
  OS.write_escaped(Described.Name);
  OS << "\n Target: " << Targets[size_t(Described.API)] << "\n Version: "
     << (Described.Version ? formatVersionNumber(Word(*Described.Version))
                           : "none")
     << "\n Debug info: "
     << (Described.DebugSet ? DebugSets[size_t(*Described.DebugSet)]
                            : StringLiteral("none"))
     << '\n';
  printLimits(Described.Limits, OS);
  for (Feature Optional : Described.Features)
    OS << " Feature: " << nameOf(Optional) << '\n';
  for (auto [Known, IsProvided] : Described.Capabilities)
    if (IsProvided)
      OS << " Capability: " << describe(Known) << '\n';
  for (const auto &[Name, IsProvided] : Described.Extensions)
    if (IsProvided)
      OS << " Extension: " << Name << '\n';
}

} // namespace SPIRV
