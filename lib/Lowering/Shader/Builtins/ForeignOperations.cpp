//===- ForeignOperations.cpp - What only other stages of a pipeline have --===//
//
// An operation that needs the capability Kernel, or an extension, is refused
// with the module's requirements. Those here would pass that check.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Lowering/Shader/Builtins/Builtins.h"

using namespace llvm;

namespace SPIRV {

static constexpr BuiltIn ComputeVariables[] = {
    BuiltIn::GlobalInvocationId, BuiltIn::WorkgroupId,
    BuiltIn::LocalInvocationId,  BuiltIn::LocalInvocationIndex,
    BuiltIn::NumSubgroups,       BuiltIn::SubgroupId,
    BuiltIn::SubgroupSize,       BuiltIn::SubgroupLocalInvocationId,
    BuiltIn::SubgroupEqMask,     BuiltIn::SubgroupGeMask,
    BuiltIn::SubgroupGtMask,     BuiltIn::SubgroupLeMask,
    BuiltIn::SubgroupLtMask,     BuiltIn::NumWorkgroups};

static constexpr Op ImageOperations[] = {
    Op::SampledImage,      Op::ImageSampleExplicitLod,
    Op::ImageFetch,        Op::ImageRead,
    Op::ImageWrite,        Op::ImageQuerySize,
    Op::ImageQuerySizeLod, Op::ImageQueryLevels,
    Op::ImageQuerySamples};

static bool isForeign(const Operation &What) {
  if (What.isVariable())
    return !is_contained(ComputeVariables, BuiltIn(What.Number));
  if (What.Opcode == Op::ExtInst)
    return false;
  InstClass Class = What.token().Class;
  return Class == InstClass::Image
             ? !is_contained(ImageOperations, What.Opcode)
             : Class == InstClass::Derivative || Class == InstClass::Primitive;
}

void refuseForeignOperations(Module &M, StepContext Context) {
  for (auto [Call, What] : findCalls(M, Context, isForeign))
    Context.Report.error(
        Call, diagnose(ErrorCode::Requires, "a compute shader has no builtin " +
                                                What.token().name()));
}

} // namespace SPIRV
