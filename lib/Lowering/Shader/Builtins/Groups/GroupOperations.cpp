//===- GroupOperations.cpp - Collectives, votes and shuffles --------------===//
//
// Vulkan has only the non-uniform instructions, and those only for sub-groups.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Builtins/Groups/WorkGroups.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

using namespace llvm;

namespace SPIRV {

namespace {

constexpr auto Integers = Collective::Integers, Floats = Collective::Floats,
               Bools = Collective::Bools;
constexpr auto None = Instruction::BinaryOpsEnd;

// clang-format off
constexpr Collective Collectives[] = {
    {Op::GroupAll, Op::GroupNonUniformAll, Bools, Instruction::And},
    {Op::GroupAny, Op::GroupNonUniformAny, Bools, Instruction::Or},
    {Op::GroupIAdd, Op::GroupNonUniformIAdd, Integers, Instruction::Add},
    {Op::GroupFAdd, Op::GroupNonUniformFAdd, Floats, Instruction::FAdd},
    {Op::GroupIMulKHR, Op::GroupNonUniformIMul, Integers, Instruction::Mul},
    {Op::GroupFMulKHR, Op::GroupNonUniformFMul, Floats, Instruction::FMul},
    {Op::GroupSMin, Op::GroupNonUniformSMin, Integers, None, Intrinsic::smin},
    {Op::GroupUMin, Op::GroupNonUniformUMin, Integers, None, Intrinsic::umin},
    {Op::GroupFMin, Op::GroupNonUniformFMin, Floats, None, Intrinsic::minnum},
    {Op::GroupSMax, Op::GroupNonUniformSMax, Integers, None, Intrinsic::smax},
    {Op::GroupUMax, Op::GroupNonUniformUMax, Integers, None, Intrinsic::umax},
    {Op::GroupFMax, Op::GroupNonUniformFMax, Floats, None, Intrinsic::maxnum},
    {Op::GroupBitwiseAndKHR, Op::GroupNonUniformBitwiseAnd, Integers, Instruction::And},
    {Op::GroupBitwiseOrKHR, Op::GroupNonUniformBitwiseOr, Integers, Instruction::Or},
    {Op::GroupBitwiseXorKHR, Op::GroupNonUniformBitwiseXor, Integers, Instruction::Xor},
    {Op::GroupLogicalAndKHR, Op::GroupNonUniformLogicalAnd, Bools, Instruction::And},
    {Op::GroupLogicalOrKHR, Op::GroupNonUniformLogicalOr, Bools, Instruction::Or},
    {Op::GroupLogicalXorKHR, Op::GroupNonUniformLogicalXor, Bools, Instruction::Xor}};
// clang-format on

const Collective *collectiveOf(Op Uniform) {
  const Collective *Found = find_if(Collectives, [&](const Collective &Row) {
    return Row.Uniform == Uniform;
  });
  return Found == std::end(Collectives) ? nullptr : Found;
}

bool isNonUniform(const Operation &What) {
  return What.Opcode == Op::GroupNonUniformRotateKHR ||
         (What.Opcode >= Op::GroupNonUniformElect &&
          What.Opcode <= Op::GroupNonUniformQuadSwap);
}

bool isPlainValue(const Type *Ty) {
  return !Ty->isScalableTy() && Ty->getScalarSizeInBits() <= 64 &&
         (Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy());
}

/// SYCL passes its half as an object in memory.
Type *unwrapped(Type *Ty) {
  return Ty->isStructTy() && Ty->getStructNumElements() == 1
             ? Ty->getStructElementType(0)
             : Ty;
}

class GroupCall {
public:
  GroupCall(CallInst &Call, const Operation &What, WorkGroupFunctions &Whole,
            StepContext Context)
      : Call(Call), Typed(Call, What), Opcode(What.Opcode), B(&Call, Context),
        Whole(Whole),
        Result(Typed.resultInMemory() ? unwrapped(Typed.resultInMemory())
                                      : Call.getType()) {
    for (const Use &Operand : Typed.operands()) {
      Type *Copied = Call.getParamByValType(Operand.getOperandNo());
      Operands.push_back(Copied ? B.CreateLoad(unwrapped(Copied), Operand)
                                : Operand.get());
    }
  }

  void lower() {
    Value *Lowered = Typed.fitsGrammar() && isPlainValue(Result) &&
                             all_of(Operands,
                                    [](Value *Operand) {
                                      return isPlainValue(Operand->getType());
                                    })
                         ? expand()
                         : malformed();
    if (!Lowered)
      return;
    if (Typed.resultInMemory())
      B.CreateStore(Lowered, Call.getArgOperand(0));
    replace(Call, Typed.resultInMemory() ? nullptr : Lowered);
  }

private:
  Value *malformed() { return refuseArguments(B.Step, Call, Opcode); }

  Value *expand() {
    std::optional<Scope> Group = enumerantIn<Scope>(Operands.front());
    IsWhole = Group == Scope::Workgroup && !isNonUniform(Opcode);
    if (!IsWhole && Group != Scope::Subgroup)
      return refuseFeature(B.Step, Call,
                           "the builtin " + tokenOf(Opcode).name() +
                               " at this scope");
    ArrayRef<OperandSpec> Specs = tokenOf(Opcode).operands();
    if (Specs.size() > 1 && Specs[1].Kind == OperandKind::GroupOperation) {
      ValueAt = 2;
      Kind = enumerantIn<GroupOperation>(Operands[1])
                 .value_or(GroupOperation(UINT32_MAX));
      // Only a clustered reduction has another operand.
      if (Operands.size() > 3 ? Kind != GroupOperation::ClusteredReduce
                              : Kind > GroupOperation::ExclusiveScan)
        return malformed();
    }
    if (Opcode == Op::GroupBroadcast || Opcode == Op::GroupNonUniformBroadcast)
      return broadcast();
    if (const Collective *Row = collectiveOf(Opcode))
      return combine(*Row);
    return inSubgroup(Opcode);
  }

  /// Joins the results of \p Apply on each lane of the value.
  Value *forEachLane(function_ref<Value *(Value *)> Apply) {
    Value *Given = Operands[ValueAt];
    if (!Given->getType()->isVectorTy())
      return Apply(Given);
    Value *All = PoisonValue::get(Given->getType());
    for (unsigned Lane = 0; Lane < lanesOf(Given->getType()); ++Lane) {
      Value *Index = B.getInt32(Lane);
      All = B.CreateInsertElement(
          All, Apply(B.CreateExtractElement(Given, Index)), Index);
    }
    return All;
  }

  Value *inSubgroup(Op NonUniform) {
    unsigned Lanes =
        Operands.size() > ValueAt ? lanesOf(Operands[ValueAt]->getType()) : 1;
    if (Lanes <= B.Step.Legal.LongestVector)
      return B.call(NonUniform, Result, Operands);
    auto OnLane = [&](Type *Ty, Value *Lane) {
      SmallVector<Value *> ForLane(Operands);
      ForLane[ValueAt] = Lane;
      return B.call(NonUniform, Ty, ForLane);
    };
    if (Result == Operands[ValueAt]->getType())
      return forEachLane(
          [&](Value *Lane) { return OnLane(Lane->getType(), Lane); });
    if (NonUniform != Op::GroupNonUniformAllEqual || !Result->isIntegerTy())
      return malformed();
    Value *AreEqual = B.getTrue();
    for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
      Value *Element =
          B.CreateExtractElement(Operands[ValueAt], B.getInt32(Lane));
      AreEqual = B.CreateAnd(OnLane(B.getInt1Ty(), Element), AreEqual);
    }
    return B.CreateZExt(AreEqual, Result);
  }

  Value *broadcast() {
    Value *Source = Operands.back();
    unsigned Axes = lanesOf(Source->getType());
    if (Result != Operands[ValueAt]->getType() ||
        !Source->getType()->isIntOrIntVectorTy() || Axes > (IsWhole ? 3 : 1))
      return malformed();
    Source =
        B.CreateZExtOrTrunc(Source, Source->getType()->getWithNewBitWidth(32));
    if (Source->getType()->isVectorTy()) {
      Value *Linear = B.getInt32(0);
      for (unsigned Axis = Axes; Axis-- > 0;) {
        Linear = B.CreateMul(Linear, B.read(BuiltIn::WorkgroupSize, Axis));
        Linear = B.CreateAdd(Linear,
                             B.CreateExtractElement(Source, B.getInt32(Axis)));
      }
      Source = Linear;
    }
    if (IsWhole)
      return forEachLane(
          [&](Value *Lane) { return Whole.broadcast(B, Lane, Source); });
    // A broadcast from a run-time lane is an optional feature of a device.
    Operands.back() = Source;
    return inSubgroup(isa<ConstantInt>(Source) ? Op::GroupNonUniformBroadcast
                                               : Op::GroupNonUniformShuffle);
  }

  Value *combine(const Collective &Row) {
    Value *&Given = Operands[ValueAt];
    Type *Ty = Given->getType();
    if (Ty->isFPOrFPVectorTy() != (Row.Takes == Floats) ||
        (Row.Takes == Bools ? !Ty->isIntegerTy() || !Result->isIntegerTy()
                            : Ty != Result))
      return malformed();
    if (!IsWhole)
      return inSubgroup(Row.NonUniform);
    if (Row.Takes == Bools)
      return B.CreateZExt(Whole.combine(B, Row, Kind, B.CreateIsNotNull(Given)),
                          Result);
    return forEachLane(
        [&](Value *Lane) { return Whole.combine(B, Row, Kind, Lane); });
  }

  CallInst &Call;
  OperationInst Typed;
  Op Opcode;
  BuiltinBuilder B;
  WorkGroupFunctions &Whole;
  Type *Result;
  SmallVector<Value *> Operands;
  /// The value follows the scope, and the group operation if there is one.
  unsigned ValueAt = 1;
  GroupOperation Kind = GroupOperation::Reduce;
  bool IsWhole = false;
};

} // namespace

void lowerGroupOperations(Module &M, StepContext Context) {
  WorkGroupFunctions Whole(M, Context);
  for (auto [Call, Called] : findCalls(M, Context, [](const Operation &What) {
         return isNonUniform(What) || What.Opcode == Op::GroupBroadcast ||
                collectiveOf(What.Opcode);
       }))
    GroupCall(*Call, Called, Whole, Context).lower();
}

} // namespace SPIRV
