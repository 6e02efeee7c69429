//===- Rules.h - What a device refuses besides capabilities ---------------===//

#ifndef SPIRV_DEVICE_RULES_H
#define SPIRV_DEVICE_RULES_H

#include "SPIRV/Device/Device.h"
#include "SPIRV/Requirements.h"

#include "llvm/ADT/MapVector.h"

namespace SPIRV {

/// Checks the features that single instructions use. Some findings are only
/// warnings.
void checkFeatures(const SPIRVModule &M, const Device &Dev,
                   RefusalHandler Refuse);

/// Checks each kernel's call tree, local memory and work-group.
void checkKernels(const SPIRVModule &M, const Device &Dev,
                  RefusalHandler Refuse);

/// Fails unless \p Opts have a device that takes SPIR-V for \p ForVulkan.
llvm::Error checkInterfaceOfDevice(const TranslatorOpts &Opts, bool ForVulkan);

/// Returns the bytes of each variable in \p Storage, with OpenCL C's layout.
/// An array whose length can be specialized has its default length.
llvm::MapVector<Id, uint64_t> measureVariables(const SPIRVModule &M,
                                               StorageClass Storage);

} // namespace SPIRV

#endif // SPIRV_DEVICE_RULES_H
