//===- FriendlyNames.h - The spelling of __spirv_ names -------------------===//
//
// Only the files of this folder parse or build such a name. OperationInst.h
// tells what a call does, and FriendlyCalls.h makes one.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_CALLS_FRIENDLYNAMES_H
#define MAPPING_CALLS_FRIENDLYNAMES_H

#include "llvm/ADT/Twine.h"

#include <string>

namespace llvm {
class LLVMContext;
class TargetExtType;
class Type;
} // namespace llvm

namespace SPIRV {

inline constexpr llvm::StringLiteral FriendlyPrefix = "__spirv_";
inline constexpr llvm::StringLiteral BuiltinVariablePrefix = "__spirv_BuiltIn";

/// The unmangled name of the instruction or opaque type \p Stem.
inline std::string friendlyName(const llvm::Twine &Stem) {
  return (FriendlyPrefix + Stem).str();
}

inline std::string builtinVariableName(const llvm::Twine &Variable) {
  return (BuiltinVariablePrefix + Variable).str();
}

/// Whether \p Name, mangled or not, is reserved for SPIR-V. That includes the
/// names of operations that the grammar lacks, which a driver may define.
inline bool isReservedName(llvm::StringRef Name) {
  return Name.contains(FriendlyPrefix);
}

/// Gives names such as "__spirv_Pipe__0" and
/// "__spirv_Image__void_1_0_0_0_0_0_0".
std::string friendlyOpaqueName(const llvm::TargetExtType &Ty);

/// The reverse. Returns null if \p Name is not that of an opaque type.
llvm::Type *opaqueFromFriendlyName(llvm::LLVMContext &Context,
                                   llvm::StringRef Name);

} // namespace SPIRV

#endif // MAPPING_CALLS_FRIENDLYNAMES_H
