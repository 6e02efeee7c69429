//===- Groups.cpp - Emulates extensions' group instructions ---------------===//

#include "Lowering/Expand/Expansion.h"
#include "SPIRV/Target.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isInt(const Value *V) { return V->getType()->isIntegerTy(32); }

bool isSubgroup(const Value *V) {
  const auto *Known = dyn_cast<ConstantInt>(V);
  return Known && Known->equalsInt(Word(Scope::Subgroup));
}

Value *ownLane(Expansion &E) {
  return E.builtin(BuiltIn::SubgroupLocalInvocationId, E.getInt32Ty(), {});
}

Value *maxLanes(Expansion &E) {
  return E.builtin(BuiltIn::SubgroupMaxSize, E.getInt32Ty(), {});
}

/// OpenCL's devices shuffle only scalars.
Value *shuffle(Expansion &E, Value *V, Value *Source) {
  auto ShuffleScalar = [&](Value *Scalar) {
    if (!E.Step.Allowed.allows(Op::GroupNonUniformShuffle))
      return E.builtin(Op::SubgroupShuffleINTEL, Scalar->getType(),
                       {Scalar, E.CreateZExtOrTrunc(Source, E.getInt32Ty())});
    return E.builtin(Op::GroupNonUniformShuffle, Scalar->getType(),
                     {E.getInt32(Word(Scope::Subgroup)), Scalar, Source});
  };
  if (!V->getType()->isVectorTy())
    return ShuffleScalar(V);
  Value *Result = PoisonValue::get(V->getType());
  for (unsigned Lane = 0; Lane < lanesOf(V->getType()); ++Lane) {
    Value *Index = E.getInt32(Lane);
    Result = E.CreateInsertElement(
        Result, ShuffleScalar(E.CreateExtractElement(V, Index)), Index);
  }
  return Result;
}

bool isResultLike(Expansion &E, const Value *V) {
  return V->getType() == E.type() && isNumeric(V->getType());
}

} // namespace

/// A full barrier at the wait is enough, as all have arrived by then.
Value *emulateSplitBarrier(Expansion &E) {
  if (E.opcode() == Op::ControlBarrierArriveINTEL)
    return E.builtin(Op::MemoryBarrier, E.type(), {E.arg(1), E.arg(2)});
  return E.builtin(Op::ControlBarrier, E.type(),
                   {E.arg(0), E.arg(1), E.arg(2)});
}

Value *emulateLogicalCollective(Expansion &E) {
  if (!E.type()->isIntegerTy(1) || !E.arg(2)->getType()->isIntegerTy(1))
    return nullptr;
  // The lowest bit of each identity is the logical one.
  Op OnIntegers = E.opcode() == Op::GroupLogicalAndKHR  ? Op::GroupUMin
                  : E.opcode() == Op::GroupLogicalOrKHR ? Op::GroupUMax
                                                        : Op::GroupIAdd;
  Value *Result =
      E.builtin(OnIntegers, E.getInt32Ty(),
                {E.arg(0), E.arg(1), E.CreateZExt(E.arg(2), E.getInt32Ty())});
  return E.CreateIsNotNull(E.CreateAnd(Result, 1));
}

Value *emulateRotate(Expansion &E) {
  bool IsClustered = E.size() > 3;
  if (!isSubgroup(E.arg(0)) || !isResultLike(E, E.arg(1)) || !isInt(E.arg(2)) ||
      (IsClustered && !isInt(E.arg(3))))
    return nullptr;
  Value *Mask =
      E.CreateSub(IsClustered ? E.arg(3) : maxLanes(E), E.getInt32(1));
  Value *Own = ownLane(E);
  Value *Within = E.CreateAnd(E.CreateAdd(Own, E.arg(2)), Mask);
  return shuffle(E, E.arg(1),
                 E.CreateOr(Within, E.CreateAnd(Own, E.CreateNot(Mask))));
}

Value *emulateBroadcast(Expansion &E) {
  if ((isa<ConstantInt>(E.arg(2)) && E.Step.Allowed.allows(E.opcode())) ||
      !isSubgroup(E.arg(0)) || !isResultLike(E, E.arg(1)) ||
      !E.arg(2)->getType()->isIntegerTy())
    return nullptr;
  return shuffle(E, E.arg(1), E.arg(2));
}

/// Emulates a shuffle of SPIR-V 1.3 with that of SPV_INTEL_subgroups.
Value *emulateCoreShuffle(Expansion &E) {
  if (!isSubgroup(E.arg(0)) || !isResultLike(E, E.arg(1)) || !isInt(E.arg(2)))
    return nullptr;
  if (E.opcode() == Op::GroupNonUniformShuffle)
    return shuffle(E, E.arg(1), E.arg(2));
  Instruction::BinaryOps Step =
      E.opcode() == Op::GroupNonUniformShuffleXor  ? Instruction::Xor
      : E.opcode() == Op::GroupNonUniformShuffleUp ? Instruction::Sub
                                                   : Instruction::Add;
  return shuffle(E, E.arg(1), E.CreateBinOp(Step, ownLane(E), E.arg(2)));
}

Value *emulateShuffle(Expansion &E) {
  Value *Amount = E.arg(E.size() - 1);
  if (!isResultLike(E, E.arg(0)) || !isResultLike(E, E.arg(E.size() - 2)) ||
      !isInt(Amount))
    return nullptr;
  if (E.opcode() == Op::SubgroupShuffleINTEL)
    return shuffle(E, E.arg(0), Amount);
  Value *Own = ownLane(E);
  if (E.opcode() == Op::SubgroupShuffleXorINTEL)
    return shuffle(E, E.arg(0), E.CreateXor(Own, Amount));

  // The two values lie end to end. Ours is the first going down, and the second
  // going up.
  Value *Lanes = maxLanes(E);
  Value *Index = E.opcode() == Op::SubgroupShuffleDownINTEL
                     ? E.CreateAdd(Own, Amount)
                     : E.CreateSub(E.CreateAdd(Own, Lanes), Amount);
  Value *IsInFirst = E.CreateICmpULT(Index, Lanes);
  Value *Source = E.CreateSelect(IsInFirst, Index, E.CreateSub(Index, Lanes));
  Value *First = shuffle(E, E.arg(0), Source);
  return E.CreateSelect(IsInFirst, First, shuffle(E, E.arg(1), Source));
}

/// Each component of the data is one row, with an element for each work-item.
Value *emulateBlockAccess(Expansion &E) {
  bool Writes = E.opcode() == Op::SubgroupBlockWriteINTEL;
  Type *Ty = Writes ? E.arg(1)->getType() : E.type();
  if (!E.arg(0)->getType()->isPointerTy() || !isNumeric(Ty) ||
      Writes != E.type()->isVoidTy())
    return nullptr;

  Type *Element = Ty->getScalarType();
  Value *Address = E.CreateGEP(Element, E.arg(0), ownLane(E));
  if (!Ty->isVectorTy())
    return Writes ? static_cast<Value *>(E.CreateStore(E.arg(1), Address))
                  : E.CreateLoad(Element, Address);
  Value *Stride = maxLanes(E), *Result = PoisonValue::get(Ty);
  for (unsigned Row = 0; Row < lanesOf(Ty); ++Row) {
    if (Row > 0)
      Address = E.CreateGEP(Element, Address, Stride);
    Value *Index = E.getInt32(Row);
    if (Writes)
      Result = E.CreateStore(E.CreateExtractElement(E.arg(1), Index), Address);
    else
      Result =
          E.CreateInsertElement(Result, E.CreateLoad(Element, Address), Index);
  }
  return Result;
}

} // namespace SPIRV
