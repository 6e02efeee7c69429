//===- Lanes.cpp - Intrinsics that work across a vector -------------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace SPIRV {

static Value *slice(Expansion &E, Value *Vector, unsigned First,
                    unsigned Count) {
  return E.CreateShuffleVector(Vector, createSequentialMask(First, Count, 0));
}

/// Writes \p Part, a vector or one lane, into \p Whole.
static Value *overwrite(Expansion &E, Value *Whole, unsigned First,
                        Value *Part) {
  if (!Part->getType()->isVectorTy())
    return E.CreateInsertElement(Whole, Part, First);
  for (unsigned Lane : seq(lanesOf(Part->getType())))
    Whole = E.CreateInsertElement(Whole, E.CreateExtractElement(Part, Lane),
                                  First + Lane);
  return Whole;
}

/// The same intrinsic on \p Count lanes. One lane is a scalar.
static Value *callOnLanes(Expansion &E, ArrayRef<Type *> Results,
                          unsigned First, unsigned Count) {
  SmallVector<Value *, 4> Arguments(E.intrinsic().args());
  for (Value *&Argument : Arguments)
    if (Argument->getType()->isVectorTy())
      Argument = Count == 1 ? E.CreateExtractElement(Argument, First)
                            : slice(E, Argument, First, Count);
  SmallVector<Type *, 2> Types;
  for (Type *Ty : Results)
    Types.push_back(Count == 1
                        ? Ty->getScalarType()
                        : FixedVectorType::get(Ty->getScalarType(), Count));
  return E.CreateIntrinsic(
      Types.size() == 1 ? Types[0] : StructType::get(E.getContext(), Types),
      E.id(), Arguments);
}

Value *splitLanes(Expansion &E) {
  bool IsTuple = E.type()->isStructTy();
  SmallVector<Type *, 2> Types{E.type()};
  if (IsTuple)
    Types.assign(E.type()->subtype_begin(), E.type()->subtype_end());
  SmallVector<Value *, 2> Results;
  for (Type *Ty : Types)
    Results.push_back(PoisonValue::get(Ty));
  for (unsigned First = 0, Lanes = lanesOf(Types[0]); First < Lanes;) {
    unsigned Left = Lanes - First;
    unsigned Count =
        std::min(Left == 3 ? 3 : bit_floor(Left), E.legality().LongestVector);
    Value *Part = callOnLanes(E, Types, First, Count);
    for (auto [Index, Result] : enumerate(Results))
      Result = overwrite(E, Result, First,
                         IsTuple ? E.CreateExtractValue(Part, Index) : Part);
    First += Count;
  }
  return IsTuple ? E.tuple(Results) : Results[0];
}

Value *reduceLanes(Expansion &E, Intrinsic::ID Reduction, Value *Start,
                   Value *Vector, Value *Active) {
  unsigned Opcode = Instruction::Call;
  Intrinsic::ID Pick = Intrinsic::not_intrinsic;
  if (Reduction == Intrinsic::vector_reduce_fminimum)
    Pick = Intrinsic::minimum;
  else if (Reduction == Intrinsic::vector_reduce_fmaximum)
    Pick = Intrinsic::maximum;
  else
    Opcode = getArithmeticReductionInstruction(Reduction);
  // The verifier checks this for some reductions only.
  bool OnFloats = Intrinsic::getBaseName(Reduction).contains(".reduce.f");
  if (Vector->getType()->isPtrOrPtrVectorTy() ||
      OnFloats != Vector->getType()->isFPOrFPVectorTy())
    return E.refuse(OnFloats ? "its lanes are not floats"
                             : "its lanes are not integers");
  if (Opcode == Instruction::ICmp || Opcode == Instruction::FCmp)
    Pick = getMinMaxReductionIntrinsicOp(Reduction);

  Value *Result = Start;
  for (unsigned Lane : seq(lanesOf(Vector->getType()))) {
    Value *Next = E.CreateExtractElement(Vector, Lane);
    if (Result)
      Next = Pick ? E.CreateBinaryIntrinsic(Pick, Result, Next)
                  : E.CreateBinOp(Instruction::BinaryOps(Opcode), Result, Next);
    Result = Active ? E.CreateSelect(E.CreateExtractElement(Active, Lane), Next,
                                     Result)
                    : Next;
  }
  return Result;
}

Value *expandReduction(Expansion &E) {
  bool HasStart = E.intrinsic().arg_size() == 2;
  return reduceLanes(E, E.id(), HasStart ? E.arg(0) : nullptr, E.arg(HasStart),
                     /*Active=*/nullptr);
}

Value *expandPartialReduction(Expansion &E) {
  Value *Sum = E.arg(0);
  unsigned Lanes = lanesOf(E.type());
  auto Add =
      E.type()->isFPOrFPVectorTy() ? Instruction::FAdd : Instruction::Add;
  for (unsigned Part : seq(lanesOf(E.arg(1)->getType()) / Lanes))
    Sum = E.CreateBinOp(Add, Sum, slice(E, E.arg(1), Part * Lanes, Lanes));
  return Sum;
}

Value *expandReverse(Expansion &E) { return E.CreateVectorReverse(E.arg(0)); }

Value *expandSplice(Expansion &E) {
  Value *Lanes = E.getInt32(lanesOf(E.type()));
  Value *First = E.arg(2);
  if (E.intrinsic().getCalledFunction()->getName().contains(".right.")) {
    First = E.CreateSub(Lanes, First);
  } else {
    // Before LLVM 22, a negative offset counts from the right.
    Value *IsFromRight = E.CreateIsNeg(First);
    First = E.CreateSelect(IsFromRight, E.CreateAdd(Lanes, First), First);
  }
  Value *Both = concatenateVectors(E, {E.arg(0), E.arg(1)});
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    Value *From = E.CreateAdd(First, E.getInt32(Lane));
    Result = overwrite(E, Result, Lane, E.CreateExtractElement(Both, From));
  }
  return Result;
}

Value *expandSubvectorExtract(Expansion &E) {
  return slice(E, E.arg(0), E.immediate(1), lanesOf(E.type()));
}

Value *expandSubvectorInsert(Expansion &E) {
  return overwrite(E, E.arg(0), E.immediate(2), E.arg(1));
}

Value *expandInterleave(Expansion &E) {
  SmallVector<Value *, 8> Parts(E.intrinsic().args());
  return E.CreateShuffleVector(
      concatenateVectors(E, Parts),
      createInterleaveMask(lanesOf(Parts[0]->getType()), Parts.size()));
}

Value *expandDeinterleave(Expansion &E) {
  unsigned Count = E.type()->getStructNumElements();
  unsigned Lanes = lanesOf(E.arg(0)->getType()) / Count;
  SmallVector<Value *, 8> Parts;
  for (unsigned Part : seq(Count))
    Parts.push_back(
        E.CreateShuffleVector(E.arg(0), createStrideMask(Part, Count, Lanes)));
  return E.tuple(Parts);
}

Value *expandStepVector(Expansion &E) { return E.CreateStepVector(E.type()); }

Value *expandActiveLaneMask(Expansion &E) {
  // Counting from the base could overflow; counting what is left cannot.
  Value *Left =
      E.CreateBinaryIntrinsic(Intrinsic::usub_sat, E.arg(1), E.arg(0));
  if (Left->getType()->getIntegerBitWidth() < 32)
    Left = E.CreateZExt(Left, E.getInt32Ty());
  Left = E.CreateVectorSplat(lanesOf(E.type()), Left);
  return E.CreateICmpULT(E.CreateStepVector(Left->getType()), Left);
}

Value *expandFirstActiveLane(Expansion &E) {
  unsigned Lanes = lanesOf(E.arg(0)->getType());
  Value *Result = E.getInt32(Lanes);
  for (unsigned Lane : reverse(seq(Lanes)))
    Result = E.CreateSelect(
        E.CreateIsNotNull(E.CreateExtractElement(E.arg(0), Lane)),
        E.getInt32(Lane), Result);
  return E.CreateZExtOrTrunc(Result, E.type());
}

Value *expandLastActiveLane(Expansion &E) {
  Value *Result = E.arg(2);
  for (unsigned Lane : seq(lanesOf(E.arg(0)->getType()))) {
    Value *IsActive = E.CreateExtractElement(E.arg(1), Lane);
    Result = E.CreateSelect(IsActive, E.CreateExtractElement(E.arg(0), Lane),
                            Result);
  }
  return Result;
}

Value *expandCompress(Expansion &E) {
  Value *Result = E.arg(2);
  Value *Next = E.getInt32(0);
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    Value *IsActive = E.CreateExtractElement(E.arg(1), Lane);
    Value *Element = E.CreateExtractElement(E.arg(0), Lane);
    Result = E.CreateSelect(
        IsActive, E.CreateInsertElement(Result, Element, Next), Result);
    Next = E.CreateAdd(Next, E.CreateZExt(IsActive, E.getInt32Ty()));
  }
  return Result;
}

Value *expandMatch(Expansion &E) {
  Value *Found = Constant::getNullValue(E.type());
  for (unsigned Lane : seq(lanesOf(E.arg(1)->getType()))) {
    Value *Needle = E.CreateVectorSplat(lanesOf(E.type()),
                                        E.CreateExtractElement(E.arg(1), Lane));
    Found = E.CreateOr(E.CreateICmpEQ(E.arg(0), Needle), Found);
  }
  return E.CreateAnd(Found, E.arg(2));
}

} // namespace SPIRV
