//===- SPIRVBridgeDevice.h - Devices, and whether a module suits one ------===//
//
// To write for a device, pass it to TranslatorOpts::setDevice.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVBRIDGEDEVICE_H
#define SPIRVBRIDGEDEVICE_H

#include "SPIRVBridge.h"

#pragma GCC visibility push(default)

namespace SPIRV {

/// The names that findDeviceProfile knows.
std::vector<llvm::StringRef> deviceProfiles();
/// Returns null if there is no such built-in profile.
std::shared_ptr<const Device> findDeviceProfile(llvm::StringRef Name);

/// Reads what clinfo --json or vulkaninfo --json prints. \p Text may hold any
/// bytes. \p Index chooses among several devices, counting from 0.
llvm::Expected<std::shared_ptr<const Device>>
parseDevice(llvm::StringRef Text, std::optional<unsigned> Index = {});

/// Prints what \p Described supports, as llvm-spirv --spirv-print-device does.
void printDevice(const Device &Described, llvm::raw_ostream &OS);

/// Fails with each reason for which the device of \p Opts will not load
/// \p Binary, which may hold any bytes. What cannot be told is a warning.
llvm::Error checkForDevice(llvm::StringRef Binary, const TranslatorOpts &Opts,
                           const WarningHandler &Warn = {});

/// Returns a module that means the same as \p Binary, and passes that check.
/// One that passes already is returned as it is.
llvm::Expected<std::string> rewriteForDevice(llvm::LLVMContext &Context,
                                             llvm::StringRef Binary,
                                             const TranslatorOpts &Opts,
                                             const WarningHandler &Warn = {});

/// Gives \p Explain a remark for the version of \p Binary and for each of its
/// capabilities, extensions and imports, at the first place that needs it.
llvm::Error explainBinary(llvm::StringRef Binary, const RemarkHandler &Explain);

} // namespace SPIRV

#pragma GCC visibility pop

#endif // SPIRVBRIDGEDEVICE_H
