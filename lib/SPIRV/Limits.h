//===- Limits.h - The sizes past which input is refused -------------------===//

#ifndef SPIRV_LIMITS_H
#define SPIRV_LIMITS_H

#include <cstddef>
#include <cstdint>

namespace SPIRV::limits {

inline constexpr size_t ModuleBytes = size_t(1) << 30;
/// This is from "Universal Limits" in the SPIR-V specification.
inline constexpr uint32_t LargestId = 4'194'303;
/// The decorations that groups add to their targets have a fixed allowance, and
/// one for each target that is listed.
inline constexpr size_t GroupedDecorationWords = 1 << 18;
inline constexpr size_t GroupedDecorationWordsPerTarget = 64;
inline constexpr unsigned IntegerBits = 1 << 16;
inline constexpr unsigned TypeDepth = 255;
/// This bounds the members of a type and of all types in it. An array counts as
/// one.
inline constexpr uint64_t TypeMembers = 1 << 20;
inline constexpr uint64_t TypeBytes = uint64_t(1) << 48;
inline constexpr unsigned VectorLength = 1 << 13;
inline constexpr unsigned ConstantDepth = 2 * TypeDepth;
/// This bounds the parts of a constant, each counted as often as it occurs,
/// beyond one for each word of the module.
inline constexpr uint64_t ConstantNodes = 1 << 24;
/// Each word of the module adds this to the budget for uses of constants.
inline constexpr uint64_t ConstantNodesPerWord = 64;
/// A larger expression is computed by instructions.
inline constexpr uint64_t ExpressionNodes = 1 << 10;
/// For instructions that stand for much code, such as matrix products, the
/// reader has a fixed allowance, and one for each word of the module.
inline constexpr uint64_t ExpansionSteps = 1 << 20;
inline constexpr uint64_t ExpansionStepsPerWord = 8;
/// The writer has the same fixed allowance, and this for each instruction.
inline constexpr uint64_t ExpansionStepsPerInstruction = 64;
/// Names of types spell this many levels of pointers, which may form a cycle.
inline constexpr unsigned NamedPointerLevels = 8;
/// Longer names are not demangled, as the demangler recurses.
inline constexpr size_t MangledName = 1024;
inline constexpr unsigned MangledTypeDepth = 64;
/// Messages leave a name mangled past this, as each one may double its size.
inline constexpr size_t DemangledBackReferences = 24;
/// A message shows this many parts, and characters, of a type or value.
inline constexpr size_t PrintedParts = 1024;
/// No wider integer, and no longer packed vector, is split into words.
inline constexpr unsigned SplitIntegerBits = 4096;
/// One value of an illegal type is split into at most this many scalars.
inline constexpr uint64_t SplitScalars = 4096;
/// Deeper blocks are merged, and longer chains of inlined calls left out.
inline constexpr uint16_t DebugScopeDepth = 1024;
/// One translation reports at most this many errors.
inline constexpr size_t Errors = 20;

/// These are from "Universal Limits" in the specification.
inline constexpr unsigned MaxParameters = 255;
inline constexpr unsigned MaxGlobalVariables = 65'535;
inline constexpr unsigned MaxFunctionVariables = 524'287;

} // namespace SPIRV::limits

#endif // SPIRV_LIMITS_H
