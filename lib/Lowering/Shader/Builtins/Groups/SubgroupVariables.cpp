//===- SubgroupVariables.cpp - The ids and sizes of sub-groups ------------===//
//
// OpenCL's SubgroupSize counts the work-items of this sub-group. Vulkan's is
// the room that each has, which OpenCL calls SubgroupMaxSize.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

namespace {

constexpr BuiltIn Numbers[] = {
    BuiltIn::SubgroupSize, BuiltIn::SubgroupMaxSize,
    BuiltIn::NumSubgroups, BuiltIn::NumEnqueuedSubgroups,
    BuiltIn::SubgroupId,   BuiltIn::SubgroupLocalInvocationId};
constexpr BuiltIn Masks[] = {BuiltIn::SubgroupEqMask, BuiltIn::SubgroupGeMask,
                             BuiltIn::SubgroupGtMask, BuiltIn::SubgroupLeMask,
                             BuiltIn::SubgroupLtMask};

Type *ballotType(IRBuilderBase &B) {
  return FixedVectorType::get(B.getInt32Ty(), 4);
}

/// A driver need not fill sub-groups, so the size of the work-group only helps
/// to guess their number where it is not the one that was enqueued.
Value *countEnqueued(BuiltinBuilder &B) {
  Value *Enqueued = B.volumeOf(BuiltIn::EnqueuedWorkgroupSize);
  Value *IsWhole = B.CreateICmpEQ(Enqueued, B.volumeOf(BuiltIn::WorkgroupSize));
  Value *IfFilled = B.divideUp(Enqueued, B.read(BuiltIn::SubgroupSize));
  return B.CreateSelect(IsWhole, B.read(BuiltIn::NumSubgroups), IfFilled);
}

class SubgroupVariables {
public:
  SubgroupVariables(Module &M, StepContext Context) : M(M), Context(Context) {}

  void lower(CallInst &Call, BuiltIn Variable) {
    BuiltinBuilder B(&Call, Context);
    bool IsMask = is_contained(Masks, Variable);
    if (!Call.arg_empty() || !(IsMask ? Call.getType() == ballotType(B)
                                      : Call.getType()->isIntegerTy()))
      refuseArguments(Context, Call, Variable);
    else if (!IsMask)
      replace(Call, B.CreateZExtOrTrunc(valueOf(B, Variable), Call.getType()));
  }

  /// Only at the start of a kernel are all work-items sure to be active.
  void countMembers() {
    addCallers(Readers);
    for (Function *F : make_filter_range(
             Readers, [](Function *Reader) { return isKernel(*Reader); })) {
      BuiltinBuilder B(&*F->front().getFirstNonPHIOrDbgOrAlloca(), Context);
      Value *Group = B.word(Scope::Subgroup);
      Value *Active = B.call(Op::GroupNonUniformBallot, ballotType(B),
                             {Group, B.getTrue()});
      B.CreateStore(B.call(Op::GroupNonUniformBallotBitCount, B.getInt32Ty(),
                           {Group, B.word(GroupOperation::Reduce), Active}),
                    Members);
    }
  }

private:
  Value *valueOf(BuiltinBuilder &B, BuiltIn Variable) {
    if (Variable == BuiltIn::NumEnqueuedSubgroups)
      return countEnqueued(B);
    if (Variable == BuiltIn::SubgroupMaxSize)
      return B.read(BuiltIn::SubgroupSize);
    if (Variable != BuiltIn::SubgroupSize)
      return B.read(Variable);
    if (!Members)
      Members = createShaderVariable(M, B.getInt32Ty(), ShaderSpace::Private,
                                     "sub_group.size");
    Readers.insert(B.GetInsertBlock()->getParent());
    return B.CreateLoad(B.getInt32Ty(), Members);
  }

  Module &M;
  StepContext Context;
  GlobalVariable *Members = nullptr;
  SetVector<Function *> Readers;
};

} // namespace

void lowerSubgroupVariables(Module &M, StepContext Context) {
  SubgroupVariables Lowering(M, Context);
  for (auto [Call, Read] : findCalls(M, Context, [](const Operation &What) {
         return What.isVariable() &&
                (is_contained(Numbers, BuiltIn(What.Number)) ||
                 is_contained(Masks, BuiltIn(What.Number)));
       }))
    Lowering.lower(*Call, BuiltIn(Read.Number));
  Lowering.countMembers();
}

} // namespace SPIRV
