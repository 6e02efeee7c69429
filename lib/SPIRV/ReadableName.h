//===- ReadableName.h - Symbols as messages show them ---------------------===//

#ifndef SPIRV_READABLENAME_H
#define SPIRV_READABLENAME_H

#include "SPIRV/Limits.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Demangle/Demangle.h"

namespace SPIRV {

/// Returns \p Symbol demangled, unless that could take long.
inline std::string readableName(llvm::StringRef Symbol) {
  // Each back reference ends in an underscore.
  bool IsSimple = Symbol.size() <= limits::MangledName &&
                  Symbol.count('_') <= limits::DemangledBackReferences;
  return IsSimple ? llvm::demangle(Symbol) : Symbol.str();
}

} // namespace SPIRV

#endif // SPIRV_READABLENAME_H
