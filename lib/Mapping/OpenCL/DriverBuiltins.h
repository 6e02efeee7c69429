//===- DriverBuiltins.h - Imports that need no link -----------------------===//

#ifndef MAPPING_OPENCL_DRIVERBUILTINS_H
#define MAPPING_OPENCL_DRIVERBUILTINS_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV {

/// Returns whether a driver may define \p Symbol, as it is an overload of an
/// OpenCL C builtin, or has a name that SPIR-V or a vendor reserves.
bool isDefinedByDrivers(llvm::StringRef Symbol);

} // namespace SPIRV

#endif // MAPPING_OPENCL_DRIVERBUILTINS_H
