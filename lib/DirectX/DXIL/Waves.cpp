//===- Waves.cpp - Sub-groups as waves ------------------------------------===//
//
// Direct3D does not number the waves of a group, and LLVM 22 has no scans, so
// those builtins have no row.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Waves.h"

#include "DirectX/DXIL/SharedSteps.h"
#include "Lowering/Expand/Expansion.h"

#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

namespace I = llvm::Intrinsic;

/// Whether the call has \p Operands after its scope, which is the sub-group.
bool isOnWave(Expansion &E, unsigned Operands) {
  return E.size() == Operands + 1 &&
         E.arg(0) == E.getInt32(Word(Scope::Subgroup));
}

bool isNumber(const Value *V) {
  return V->getType()->isIntOrIntVectorTy() || V->getType()->isFPOrFPVectorTy();
}

Value *toResult(Expansion &E, Value *Integer) {
  return E.type()->isIntegerTy() ? E.CreateZExtOrTrunc(Integer, E.type())
                                 : nullptr;
}

Value *ownLane(Expansion &E) {
  return E.CreateIntrinsic(I::dx_wave_getlaneindex, {});
}

Value *laneIndex(Expansion &E) { return toResult(E, ownLane(E)); }

/// At the start of the shader, every lane that has a thread is active.
Value *lanesInWave(Expansion &E) {
  IRBuilder<> B(E.getContext());
  B.SetInsertPointPastAllocas(E.call().getFunction());
  return B.CreateIntrinsic(I::dx_wave_active_countbits, {B.getTrue()});
}

Value *laneCount(Expansion &E) { return toResult(E, lanesInWave(E)); }

Value *elect(Expansion &E) {
  return isOnWave(E, 0)
             ? toResult(E, E.CreateIntrinsic(I::dx_wave_is_first_lane, {}))
             : nullptr;
}

template <I::ID Vote> Value *vote(Expansion &E) {
  if (!isOnWave(E, 1) || !E.arg(1)->getType()->isIntegerTy())
    return nullptr;
  return toResult(E, E.CreateIntrinsic(Vote, {E.CreateIsNotNull(E.arg(1))}));
}

/// The back end gives llvm.dx.wave.ballot the opcode of another operation.
Value *ballot(Expansion &E) {
  Type *Mask = FixedVectorType::get(E.getInt32Ty(), 4);
  if (!isOnWave(E, 1) || !E.arg(1)->getType()->isIntegerTy() ||
      E.type() != Mask)
    return nullptr;
  Value *Lane = ownLane(E);
  Value *Vote = E.CreateZExt(E.CreateIsNotNull(E.arg(1)), E.getInt32Ty());
  Value *Bit = E.CreateShl(Vote, E.CreateAnd(Lane, 31));
  Value *Own = E.CreateInsertElement(Constant::getNullValue(Mask), Bit,
                                     E.CreateLShr(Lane, 5));
  return E.CreateIntrinsic(Mask, I::dx_wave_reduce_usum, {Own});
}

Value *countBallot(Expansion &E) {
  if (!isOnWave(E, 2) || E.arg(1) != E.getInt32(Word(GroupOperation::Reduce)) ||
      E.arg(2)->getType() != FixedVectorType::get(E.getInt32Ty(), 4))
    return nullptr;
  // Only the bits of the sub-group's own lanes count.
  Value *Lanes = lanesInWave(E);
  Value *Sum = E.getInt32(0);
  for (unsigned Number : seq(4u)) {
    Value *Left = E.CreateBinaryIntrinsic(
        I::smax, E.CreateSub(Lanes, E.getInt32(32 * Number)), E.getInt32(0));
    Value *Bits = E.CreateExtractElement(E.arg(2), Number);
    Value *Beyond = E.CreateShl(E.getInt32(UINT32_MAX), E.CreateAnd(Left, 31));
    Value *Some = E.CreateAnd(Bits, E.CreateNot(Beyond));
    Bits = E.CreateSelect(E.CreateICmpULT(Left, E.getInt32(32)), Some, Bits);
    Sum = E.CreateAdd(Sum, E.CreateUnaryIntrinsic(I::ctpop, Bits));
  }
  return toResult(E, Sum);
}

Value *readLane(Expansion &E, Value *Lane) {
  return isNumber(E.arg(1))
             ? E.CreateIntrinsic(E.arg(1)->getType(), I::dx_wave_readlane,
                                 {E.arg(1), Lane})
             : nullptr;
}

Value *readFirstLane(Expansion &E) {
  if (!isOnWave(E, 1))
    return nullptr;
  return readLane(E, E.CreateIntrinsic(E.getInt32Ty(), I::dx_wave_reduce_umin,
                                       {ownLane(E)}));
}

/// The last operand gives the lane, alone or with \p Step and the caller's own.
template <unsigned Step = 0> Value *shuffle(Expansion &E) {
  if (!isOnWave(E, 2) || !E.arg(2)->getType()->isIntegerTy())
    return nullptr;
  Value *Lane = E.CreateZExtOrTrunc(E.arg(2), E.getInt32Ty());
  if (Step)
    Lane = E.CreateBinOp(Instruction::BinaryOps(Step), ownLane(E), Lane);
  return readLane(E, Lane);
}

template <I::ID Reduction> Value *reduce(Expansion &E) {
  if (!isOnWave(E, 2) || E.arg(1) != E.getInt32(Word(GroupOperation::Reduce)) ||
      !isNumber(E.arg(2)))
    return nullptr;
  return E.CreateIntrinsic(E.arg(2)->getType(), Reduction, {E.arg(2)});
}

constexpr ExpansionRule Rules[] = {
    shaderRule("SubgroupLocalInvocationId", laneIndex),
    shaderRule("SubgroupSize", laneCount),
    shaderRule("GroupNonUniformElect", elect),
    shaderRule("GroupNonUniformAll", vote<I::dx_wave_all>),
    shaderRule("GroupNonUniformAny", vote<I::dx_wave_any>),
    shaderRule("GroupNonUniformBallot", ballot),
    shaderRule("GroupNonUniformBallotBitCount", countBallot),
    shaderRule("GroupNonUniformBroadcastFirst", readFirstLane),
    shaderRule("GroupNonUniformBroadcast GroupNonUniformShuffle", shuffle<>),
    shaderRule("GroupNonUniformShuffleXor", shuffle<Instruction::Xor>),
    shaderRule("GroupNonUniformShuffleUp", shuffle<Instruction::Sub>),
    shaderRule("GroupNonUniformShuffleDown", shuffle<Instruction::Add>),
    shaderRule("GroupNonUniformIAdd GroupNonUniformFAdd",
               reduce<I::dx_wave_reduce_sum>),
    shaderRule("GroupNonUniformSMin GroupNonUniformFMin",
               reduce<I::dx_wave_reduce_min>),
    shaderRule("GroupNonUniformSMax GroupNonUniformFMax",
               reduce<I::dx_wave_reduce_max>),
    shaderRule("GroupNonUniformUMin", reduce<I::dx_wave_reduce_umin>),
    shaderRule("GroupNonUniformUMax", reduce<I::dx_wave_reduce_umax>)};

} // namespace

ArrayRef<ExpansionRule> waveRules() { return Rules; }

} // namespace SPIRV::DXIL
