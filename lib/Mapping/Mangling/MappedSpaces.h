//===- MappedSpaces.h - Mangled names in other address spaces -------------===//

#ifndef MAPPING_MANGLING_MAPPEDSPACES_H
#define MAPPING_MANGLING_MAPPEDSPACES_H

#include "LLVMSPIRVOpts.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace SPIRV {

/// Returns the name of the builtin \p Name for pointers that \p Spaces has
/// moved. A name that is not mangled as builtins are stays as it is.
std::string withMappedSpaces(llvm::LLVMContext &Context, llvm::StringRef Name,
                             const AddrSpaceMap &Spaces);

} // namespace SPIRV

#endif // MAPPING_MANGLING_MAPPEDSPACES_H
