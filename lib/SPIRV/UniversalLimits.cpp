//===- UniversalLimits.cpp - The sizes that every consumer takes ----------===//

#include "SPIRV/UniversalLimits.h"

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Limits.h"

#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace SPIRV {

static Error checkCount(uint64_t Count, unsigned Limit, const Twine &Owner,
                        StringRef Things) {
  if (Count <= Limit)
    return Error::success();
  return invalid(Owner + " has " + Twine(Count) + " " + Things +
                 ", and SPIR-V allows " + Twine(Limit));
}

/// Returns the largest work-group size that a kernel requires, saturated.
static uint64_t largestWorkGroup(const SPIRVModule &M) {
  uint64_t Largest = 0;
  for (const Inst *Mode : M.section(Section::ExecutionModes)) {
    auto Kind = ExecutionMode(Mode->operand(1));
    if (Kind != ExecutionMode::LocalSize && Kind != ExecutionMode::LocalSizeId)
      continue;
    uint64_t Size = 1;
    for (Word Extent : Mode->operandsFrom(2))
      Size = SaturatingMultiply<uint64_t>(
          Size, Kind == ExecutionMode::LocalSize
                    ? Extent
                    : M.integerValueOf(Extent).value_or(1));
    Largest = std::max(Largest, Size);
  }
  return Largest;
}

Error checkUniversalLimits(const SPIRVModule &M) {
  size_t Variables = 0, Parameters = 0;
  for (const Inst *Global : M.section(Section::Globals)) {
    Variables += isa<OpVariable>(Global);
    if (const auto *Signature = dyn_cast<OpTypeFunction>(Global))
      Parameters = std::max(Parameters, Signature->parameters().size());
  }
  for (const InstList &Function : M.Functions)
    if (Function.size() > limits::MaxFunctionVariables)
      if (Error Failure = checkCount(count_if(Function, IsaPred<OpVariable>),
                                     limits::MaxFunctionVariables, "a function",
                                     "variables"))
        return Failure;
  if (Error Failure = checkCount(Parameters, limits::MaxParameters,
                                 "a kernel or an indirect call", "parameters"))
    return Failure;
  if (Error Failure = checkCount(largestWorkGroup(M), UINT32_MAX,
                                 "a work-group", "work-items"))
    return Failure;
  return checkCount(Variables, limits::MaxGlobalVariables, "the module",
                    "variables");
}

} // namespace SPIRV
