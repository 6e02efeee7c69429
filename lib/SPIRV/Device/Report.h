//===- Report.h - What a driver says of a device --------------------------===//

#ifndef SPIRV_DEVICE_REPORT_H
#define SPIRV_DEVICE_REPORT_H

#include "SPIRV/Device/Device.h"

#include "llvm/ADT/StringSet.h"

#include <memory>

namespace SPIRV {

/// A report is in the terms of OpenCL or Vulkan, and a Device in SPIR-V's.
struct DeviceReport {
  std::string Name;
  /// These are the names of extensions, features and flags. Derivation.cpp
  /// explains the few words that are our own.
  llvm::StringSet<> Words;
  DeviceLimits Limits;

  /// Adds the words of \p Text, which spaces separate.
  void add(llvm::StringRef Text);
};

std::shared_ptr<const Device> deriveDevice(DeviceReport Report);

} // namespace SPIRV

#endif // SPIRV_DEVICE_REPORT_H
