//===- FPGARules.h - FPGA hints that do not map one to one ----------------===//

#ifndef MAPPING_EXTENSIONS_FPGARULES_H
#define MAPPING_EXTENSIONS_FPGARULES_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

/// This metadata holds the two parameters of MathOpDSPModeINTEL.
inline constexpr llvm::StringLiteral PreferDSP = "prefer_dsp",
                                     PropagateDSP = "propagate_dsp_preference";

/// This metadata of a kernel has one entry for each parameter.
inline constexpr llvm::StringLiteral BufferLocations =
                                         "kernel_arg_buffer_location",
                                     RuntimeAlignments =
                                         "kernel_arg_runtime_aligned";
inline constexpr Word NoBufferLocation = ~0U;

/// A kernel's !ip_interface holds Name, and then Option if the mode's parameter
/// is set.
struct InterfaceRule {
  llvm::StringLiteral Name, Option;
  ExecutionMode Mode;
};
inline constexpr llvm::StringLiteral InterfaceMetadata = "ip_interface";
inline constexpr InterfaceRule InterfaceRules[] = {
    {"streaming", "stall_free_return", ExecutionMode::StreamingInterfaceINTEL},
    {"csr", "wait_for_done_write", ExecutionMode::RegisterMapInterfaceINTEL}};

/// This stands for a LoopCoalesceINTEL of zero, which means all levels.
inline constexpr llvm::StringLiteral CoalesceAll = "llvm.loop.coalesce.enable";

/// These names are in the order of LoopCounts.
inline constexpr llvm::StringLiteral LoopCountNames[] = {
    "llvm.loop.intel.loopcount_min", "llvm.loop.intel.loopcount_max",
    "llvm.loop.intel.loopcount_avg"};

/// The property lists groups, and then any distance. A group is an empty node,
/// and a getelementptr names its group, or a list of them, as IndexGroups.
inline constexpr llvm::StringLiteral ParallelAccesses =
                                         "llvm.loop.parallel_access_indices",
                                     IndexGroups = "llvm.index.group";

} // namespace SPIRV

#endif // MAPPING_EXTENSIONS_FPGARULES_H
