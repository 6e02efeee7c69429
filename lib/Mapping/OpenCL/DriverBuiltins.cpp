//===- DriverBuiltins.cpp - Imports that need no link ---------------------===//

#include "Mapping/OpenCL/DriverBuiltins.h"

#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/Mangling/Mangling.h"
#include "Mapping/OpenCL/BuiltinTable.h"
#include "Mapping/OpenCL/UserFunctions.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral VendorPrefixes[] = {
    "llvm.", "__builtin_", "__devicelib_", "amd_",       "arm_",
    "img_",  "intel_",     "qcom_",        "sub_group_", "work_group_"};

bool isDefinedByDrivers(StringRef Symbol) {
  if (Symbol.ends_with(UserFunctionSuffix))
    return false;
  StringRef Overloaded = mangledIdentifier(Symbol);
  StringRef Name = Overloaded.empty() ? Symbol : Overloaded;
  return isReservedName(Symbol) ||
         any_of(VendorPrefixes,
                [&](StringRef Prefix) { return Name.starts_with(Prefix); }) ||
         any_of(allOpenCLBuiltins(), [&](const OpenCLBuiltin &Row) {
           return Row.isMangled() != Overloaded.empty() &&
                  matchName(Row.Name, Name);
         });
}

} // namespace SPIRV
