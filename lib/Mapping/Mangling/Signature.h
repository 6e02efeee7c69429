//===- Signature.h - What LLVM's types omit from a builtin's name ---------===//
//
// A signature has an entry for each parameter, separated by commas. A missing
// or empty entry means signed and unqualified. An entry is any of these
// letters:
//
//   u  unsigned           K  const pointee       o  memory_order
//   v  void pointee       V  volatile pointee    s  memory_scope
//   b  a block            A  _Atomic pointee     n  ndrange_t, by value
//   *  the entry also stands for all later parameters
//   .  the function is variadic from here on
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_MANGLING_SIGNATURE_H
#define MAPPING_MANGLING_SIGNATURE_H

#include "Mapping/Mangling/Mangling.h"

namespace SPIRV {

/// Opaque types have one name in OpenCL C, and another in __spirv_ calls.
enum class Dialect { OpenCL, Friendly };

/// Mangles \p Name for arguments of \p Types. A pointer is given as a
/// TypedPointerType; an opaque one counts as a pointer to char.
std::string mangleBuiltin(llvm::StringRef Name,
                          llvm::ArrayRef<llvm::Type *> Types,
                          llvm::StringRef Signature, Dialect Spelling);

/// Returns \p Ty as source code has it, given its \p Entry in a signature.
SourceType sourceFromType(llvm::Type *Ty, llvm::StringRef Entry,
                          Dialect Spelling);

/// Returns \p Source as an LLVM type, or null if there is none. Each pointer
/// becomes a TypedPointerType, and an opaque type's name a target type.
llvm::Type *typeFromSource(llvm::LLVMContext &Context,
                           const SourceType &Source);

/// Returns OpenCL C's name for a scalar or vector, such as "uint4".
std::string openCLTypeName(const llvm::Type *Ty, bool IsUnsigned);

} // namespace SPIRV

#endif // MAPPING_MANGLING_SIGNATURE_H
