//===- WorkItems.cpp - The ids and sizes of the range ---------------------===//
//
// A host may need several dispatches for one range, so Vulkan's ids count from
// the start of a region, and only the host knows the size of the whole.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Interface/Interface.h"

using namespace llvm;

namespace SPIRV {

static Type *axesType(Expansion &E) {
  return FixedVectorType::get(E.getInt32Ty(), 3);
}

/// Gives the call the lane, or all lanes, of \p Axes.
static Value *answer(Expansion &E, Value *Axes) {
  if (E.size() == 1 && E.arg(0)->getType()->isIntegerTy())
    Axes = E.CreateExtractElement(Axes, E.arg(0));
  if (Axes->getType()->getWithNewType(E.type()->getScalarType()) != E.type() ||
      !E.type()->isIntOrIntVectorTy())
    return E.refuse("it is read with a type that it does not have");
  return E.CreateZExtOrTrunc(Axes, E.type());
}

static Value *globalId(Expansion &E) {
  Value *InRegion = E.builtin(BuiltIn::GlobalInvocationId, axesType(E), {});
  return E.CreateAdd(InRegion,
                     readHostValue(E, ReflectionOp::PushConstantRegionOffset));
}

static Value *expandGlobalId(Expansion &E) { return answer(E, globalId(E)); }

static Value *expandGroupId(Expansion &E) {
  Value *InRegion = E.builtin(BuiltIn::WorkgroupId, axesType(E), {});
  Value *First = readHostValue(E, ReflectionOp::PushConstantRegionGroupOffset);
  return answer(E, E.CreateAdd(InRegion, First));
}

static Value *expandLocalId(Expansion &E) {
  return answer(E, E.builtin(BuiltIn::LocalInvocationId, axesType(E), {}));
}

static Value *expandLocalIndex(Expansion &E) {
  return answer(E,
                E.builtin(BuiltIn::LocalInvocationIndex, E.getInt32Ty(), {}));
}

template <ReflectionOp Kind> static Value *fromHost(Expansion &E) {
  return answer(E, readHostValue(E, Kind));
}

static Value *expandGlobalIndex(Expansion &E) {
  Value *Ids = globalId(E);
  Ids = E.CreateSub(Ids,
                    readHostValue(E, ReflectionOp::PushConstantGlobalOffset));
  Value *Sizes = readHostValue(E, ReflectionOp::PushConstantGlobalSize);
  auto Axis = [&](Value *Axes, uint64_t Lane) {
    return E.CreateZExt(E.CreateExtractElement(Axes, E.getInt32(Lane)),
                        E.getInt64Ty());
  };
  Value *Index = Axis(Ids, 2);
  for (uint64_t Lane : {1, 0}) {
    Index = E.CreateMul(Index, Axis(Sizes, Lane));
    Index = E.CreateAdd(Index, Axis(Ids, Lane));
  }
  return answer(E, Index);
}

static constexpr ExpansionRule variable(StringLiteral Name, Expander *Expand) {
  return {Stage::Shader, Name, Expand};
}

static constexpr ExpansionRule Rules[] = {
    variable("GlobalInvocationId", expandGlobalId),
    variable("WorkgroupId", expandGroupId),
    variable("LocalInvocationId", expandLocalId),
    variable("LocalInvocationIndex", expandLocalIndex),
    variable("GlobalLinearId", expandGlobalIndex),
    variable("GlobalOffset", fromHost<ReflectionOp::PushConstantGlobalOffset>),
    variable("GlobalSize", fromHost<ReflectionOp::PushConstantGlobalSize>),
    variable("NumWorkgroups",
             fromHost<ReflectionOp::PushConstantNumWorkgroups>),
    variable("EnqueuedWorkgroupSize",
             fromHost<ReflectionOp::PushConstantEnqueuedLocalSize>),
    variable("WorkgroupSize",
             fromHost<ReflectionOp::SpecConstantWorkgroupSize>),
    variable("WorkDim", fromHost<ReflectionOp::SpecConstantWorkDim>)};

void lowerWorkItems(Module &M, StepContext Context) {
  expandCalls(M, Rules, Context);
}

} // namespace SPIRV
