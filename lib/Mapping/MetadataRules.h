//===- MetadataRules.h - Metadata that maps one to one --------------------===//

#ifndef MAPPING_METADATARULES_H
#define MAPPING_METADATARULES_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

/// The integers in the metadata called Name are the parameters of InSPIRV.
template <typename Enum> struct MetadataRule {
  llvm::StringLiteral Name;
  Enum InSPIRV;
};

/// Returns the row of \p Rules for \p Wanted, or null.
template <typename Enum, size_t Size>
const MetadataRule<Enum> *ruleFor(const MetadataRule<Enum> (&Rules)[Size],
                                  Enum Wanted) {
  for (const MetadataRule<Enum> &Rule : Rules)
    if (Rule.InSPIRV == Wanted)
      return &Rule;
  return nullptr;
}

/// These are on kernels. The reader produces the first name of each mode.
inline constexpr MetadataRule<ExecutionMode> ExecutionModeRules[] = {
    {"reqd_work_group_size", ExecutionMode::LocalSize},
    {"work_group_size_hint", ExecutionMode::LocalSizeHint},
    {"intel_reqd_sub_group_size", ExecutionMode::SubgroupSize},
    {"reqd_sub_group_size", ExecutionMode::SubgroupSize},
    {"max_work_group_size", ExecutionMode::MaxWorkgroupSizeINTEL},
    {"max_global_work_dim", ExecutionMode::MaxWorkDimINTEL},
    {"no_global_work_offset", ExecutionMode::NoGlobalOffsetINTEL},
    {"num_simd_work_items", ExecutionMode::NumSIMDWorkitemsINTEL},
    {"scheduler_target_fmax_mhz", ExecutionMode::SchedulerTargetFmaxMhzINTEL}};

/// This required sub-group size stands for NamedSubgroupSizeINTEL.
inline constexpr struct {
  Word InLLVM = ~0U, InSPIRV = 0;
} PrimarySubgroupSize;

inline constexpr MetadataRule<Decoration> FunctionDecorationRules[] = {
    {"loop_fuse", Decoration::FuseLoopsInFunctionINTEL},
    {"initiation_interval", Decoration::InitiationIntervalINTEL},
    {"max_concurrency", Decoration::MaxConcurrencyINTEL},
    {"pipeline_kernel", Decoration::PipelineEnableINTEL}};

inline constexpr MetadataRule<Decoration> VariableDecorationRules[] = {
    {"io_pipe_id", Decoration::IOPipeStorageINTEL}};

/// These are among a loop's properties.
inline constexpr MetadataRule<LoopControl::Bit> LoopControlRules[] = {
    {"llvm.loop.unroll.enable", LoopControl::Unroll},
    {"llvm.loop.unroll.disable", LoopControl::DontUnroll},
    {"llvm.loop.unroll.count", LoopControl::PartialCount},
    {"llvm.loop.ivdep.enable", LoopControl::DependencyInfinite},
    {"llvm.loop.ivdep.safelen", LoopControl::DependencyLength},
    {"llvm.loop.ii.count", LoopControl::InitiationIntervalINTEL},
    {"llvm.loop.max_concurrency.count", LoopControl::MaxConcurrencyINTEL},
    {"llvm.loop.intel.pipelining.enable", LoopControl::PipelineEnableINTEL},
    {"llvm.loop.coalesce.count", LoopControl::LoopCoalesceINTEL},
    {"llvm.loop.max_interleaving.count", LoopControl::MaxInterleavingINTEL},
    {"llvm.loop.intel.speculated.iterations.count",
     LoopControl::SpeculatedIterationsINTEL},
    {"llvm.loop.fusion.disable", LoopControl::NoFusionINTEL},
    {"llvm.loop.intel.max_reinvocation_delay.count",
     LoopControl::MaxReinvocationDelayINTEL}};

/// These are the widths of the VecTypeHint mode's data types, in order. The
/// first four are integers.
inline constexpr unsigned VecTypeHintWidths[] = {8, 16, 32, 64, 16, 32, 64};
inline constexpr unsigned FirstFloatVecTypeHint = 4;

} // namespace SPIRV

#endif // MAPPING_METADATARULES_H
