//===- AvcNames.h - The builtins of AVC motion estimation -----------------===//
//
// A builtin is named after its instruction: intel_sub_group_avc_ime_initialize
// is OpSubgroupAvcImeInitializeINTEL. The names here have no prefix.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_OPENCL_AVCNAMES_H
#define MAPPING_OPENCL_AVCNAMES_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

inline constexpr Op FirstAvcOpcode =
    Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

constexpr bool isAvcOpcode(Op Opcode) {
  return FirstAvcOpcode <= Opcode &&
         Opcode <= Op::SubgroupAvcSicGetInterRawSadsINTEL;
}

/// Overloads differ in their number of operands.
std::optional<Op> findAvcOpcode(llvm::StringRef Name, size_t NumOperands);

std::string avcBuiltinName(Op Opcode);

/// Returns the type of the builtin \p Name's result, if that is an opaque one.
std::optional<Op> avcResultType(llvm::StringRef Name);

/// In OpenCL C's spelling, an opaque type is read as a pointer to a struct with
/// this prefix, followed by a name such as "avc_ime_payload_t".
inline constexpr llvm::StringLiteral AvcStructPrefix =
    "opencl.intel_sub_group_";

/// Returns nothing unless \p Type is one of the opaque AVC types.
std::optional<std::string> avcStructName(Op Type);

} // namespace SPIRV

#endif // MAPPING_OPENCL_AVCNAMES_H
