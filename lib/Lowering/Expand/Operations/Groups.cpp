//===- Groups.cpp - Emulates extensions' group instructions ---------------===//

#include "Lowering/Expand/Operations/Emulation.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isInt(const Value *V) { return V->getType()->isIntegerTy(32); }

bool isSubgroup(const Value *V) {
  const auto *Known = dyn_cast<ConstantInt>(V);
  return Known && Known->equalsInt(Word(Scope::Subgroup));
}

Value *ownLane(CallRewriter &Call) {
  return Call.emit(BuiltIn::SubgroupLocalInvocationId, Call.B.getInt32Ty(), {});
}

Value *maxLanes(CallRewriter &Call) {
  return Call.emit(BuiltIn::SubgroupMaxSize, Call.B.getInt32Ty(), {});
}

/// OpenCL's devices shuffle only scalars.
Value *shuffle(CallRewriter &Call, Value *V, Value *Source) {
  auto ShuffleScalar = [&](Value *Scalar) {
    if (!Call.Allowed.allows(Op::GroupNonUniformShuffle))
      return Call.emit(
          Op::SubgroupShuffleINTEL, Scalar->getType(),
          {Scalar, Call.B.CreateZExtOrTrunc(Source, Call.B.getInt32Ty())});
    return Call.emit(Op::GroupNonUniformShuffle, Scalar->getType(),
                     {Call.word(Scope::Subgroup), Scalar, Source});
  };
  if (!V->getType()->isVectorTy())
    return ShuffleScalar(V);
  Value *Result = PoisonValue::get(V->getType());
  for (unsigned Lane = 0; Lane < lanesOf(V->getType()); ++Lane) {
    Value *Index = Call.word(Lane);
    Result = Call.B.CreateInsertElement(
        Result, ShuffleScalar(Call.B.CreateExtractElement(V, Index)), Index);
  }
  return Result;
}

bool isResultLike(CallRewriter &Call, const Value *V) {
  return V->getType() == Call.resultType() && isNumeric(V->getType());
}

} // namespace

/// A full barrier at the wait is enough, as all have arrived by then.
Value *emulateSplitBarrier(CallRewriter &Call, Op Opcode) {
  if (Opcode == Op::ControlBarrierArriveINTEL)
    return Call.emit(Op::MemoryBarrier, Call.resultType(), {Call[1], Call[2]});
  return Call.emit(Op::ControlBarrier, Call.resultType(),
                   {Call[0], Call[1], Call[2]});
}

Value *emulateLogicalCollective(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  if (!Call.resultType()->isIntegerTy(1) || !Call[2]->getType()->isIntegerTy(1))
    return nullptr;
  // The lowest bit of each identity is the logical one.
  Op OnIntegers = Opcode == Op::GroupLogicalAndKHR  ? Op::GroupUMin
                  : Opcode == Op::GroupLogicalOrKHR ? Op::GroupUMax
                                                    : Op::GroupIAdd;
  Value *Result =
      Call.emit(OnIntegers, B.getInt32Ty(),
                {Call[0], Call[1], B.CreateZExt(Call[2], B.getInt32Ty())});
  return B.CreateIsNotNull(B.CreateAnd(Result, 1));
}

Value *emulateRotate(CallRewriter &Call, Op) {
  IRBuilder<> &B = Call.B;
  bool IsClustered = Call.size() > 3;
  if (!isSubgroup(Call[0]) || !isResultLike(Call, Call[1]) || !isInt(Call[2]) ||
      (IsClustered && !isInt(Call[3])))
    return nullptr;
  Value *Mask =
      B.CreateSub(IsClustered ? Call[3] : maxLanes(Call), B.getInt32(1));
  Value *Own = ownLane(Call);
  Value *Within = B.CreateAnd(B.CreateAdd(Own, Call[2]), Mask);
  return shuffle(Call, Call[1],
                 B.CreateOr(Within, B.CreateAnd(Own, B.CreateNot(Mask))));
}

Value *emulateBroadcast(CallRewriter &Call, Op Opcode) {
  if ((isa<ConstantInt>(Call[2]) && Call.Allowed.allows(Opcode)) ||
      !isSubgroup(Call[0]) || !isResultLike(Call, Call[1]) ||
      !Call[2]->getType()->isIntegerTy())
    return nullptr;
  return shuffle(Call, Call[1], Call[2]);
}

/// Emulates a shuffle of SPIR-V 1.3 with that of SPV_INTEL_subgroups.
Value *emulateCoreShuffle(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  if (!isSubgroup(Call[0]) || !isResultLike(Call, Call[1]) || !isInt(Call[2]))
    return nullptr;
  if (Opcode == Op::GroupNonUniformShuffle)
    return shuffle(Call, Call[1], Call[2]);
  Instruction::BinaryOps Step =
      Opcode == Op::GroupNonUniformShuffleXor  ? Instruction::Xor
      : Opcode == Op::GroupNonUniformShuffleUp ? Instruction::Sub
                                               : Instruction::Add;
  return shuffle(Call, Call[1], B.CreateBinOp(Step, ownLane(Call), Call[2]));
}

Value *emulateShuffle(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  Value *Amount = Call[Call.size() - 1];
  if (!isResultLike(Call, Call[0]) ||
      !isResultLike(Call, Call[Call.size() - 2]) || !isInt(Amount))
    return nullptr;
  if (Opcode == Op::SubgroupShuffleINTEL)
    return shuffle(Call, Call[0], Amount);
  Value *Own = ownLane(Call);
  if (Opcode == Op::SubgroupShuffleXorINTEL)
    return shuffle(Call, Call[0], B.CreateXor(Own, Amount));

  // The two values lie end to end. Ours is the first going down, and the second
  // going up.
  Value *Lanes = maxLanes(Call);
  Value *Index = Opcode == Op::SubgroupShuffleDownINTEL
                     ? B.CreateAdd(Own, Amount)
                     : B.CreateSub(B.CreateAdd(Own, Lanes), Amount);
  Value *IsInFirst = B.CreateICmpULT(Index, Lanes);
  Value *Source = B.CreateSelect(IsInFirst, Index, B.CreateSub(Index, Lanes));
  Value *First = shuffle(Call, Call[0], Source);
  return B.CreateSelect(IsInFirst, First, shuffle(Call, Call[1], Source));
}

/// Each component of the data is one row, with an element for each work-item.
Value *emulateBlockAccess(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  bool Writes = Opcode == Op::SubgroupBlockWriteINTEL;
  Type *Ty = Writes ? Call[1]->getType() : Call.resultType();
  if (!Call[0]->getType()->isPointerTy() || !isNumeric(Ty) ||
      Writes != Call.resultType()->isVoidTy())
    return nullptr;

  Type *Element = Ty->getScalarType();
  Value *Address = B.CreateGEP(Element, Call[0], ownLane(Call));
  if (!Ty->isVectorTy())
    return Writes ? static_cast<Value *>(B.CreateStore(Call[1], Address))
                  : B.CreateLoad(Element, Address);
  Value *Stride = maxLanes(Call), *Result = PoisonValue::get(Ty);
  for (unsigned Row = 0; Row < lanesOf(Ty); ++Row) {
    if (Row > 0)
      Address = B.CreateGEP(Element, Address, Stride);
    Value *Index = B.getInt32(Row);
    if (Writes)
      Result = B.CreateStore(B.CreateExtractElement(Call[1], Index), Address);
    else
      Result =
          B.CreateInsertElement(Result, B.CreateLoad(Element, Address), Index);
  }
  return Result;
}

} // namespace SPIRV
