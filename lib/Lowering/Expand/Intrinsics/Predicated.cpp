//===- Predicated.cpp - Vectors with a mask and a run-time length ---------===//
//
// An inactive lane of a result is poison, so an operation that cannot fault is
// done on all lanes (LangRef, "Vector Predication Intrinsics").
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"

using namespace llvm;

namespace SPIRV {

static VPIntrinsic &predicated(Expansion &E) {
  return cast<VPIntrinsic>(E.intrinsic());
}

/// The lanes of \p Mask that are set, and are among the first \p Length.
static Value *activeLanes(Expansion &E, Value *Mask, Value *Length) {
  Value *Lengths = E.CreateVectorSplat(lanesOf(Mask->getType()), Length);
  Value *IsInside =
      E.CreateICmpULT(E.CreateStepVector(Lengths->getType()), Lengths);
  return E.CreateLogicalAnd(IsInside, Mask);
}

static Value *activeLanes(Expansion &E) {
  return activeLanes(E, predicated(E).getMaskParam(),
                     predicated(E).getVectorLengthParam());
}

Value *expandPredicated(Expansion &E) {
  auto *Call = dyn_cast<VPIntrinsic>(&E.intrinsic());
  if (!Call)
    return E.refuse("it has no unpredicated form");
  SmallVector<Value *, 3> Operands(Call->args());
  Operands.pop_back_n(Call->getMaskParam() ? 2 : 1);
  if (std::optional<Intrinsic::ID> Plain = Call->getFunctionalIntrinsicID())
    return isa<VPReductionIntrinsic>(Call)
               ? reduceLanes(E, *Plain, Operands[0], Operands[1],
                             activeLanes(E))
               : E.CreateIntrinsic(E.type(), *Plain, Operands);
  // The splat is matched by name, because LLVM 22 has removed it.
  if (Intrinsic::getBaseName(E.id()).ends_with(".splat"))
    return E.CreateVectorSplat(lanesOf(E.type()), Operands[0]);
  if (auto *Compare = dyn_cast<VPCmpIntrinsic>(Call))
    return E.CreateCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  std::optional<unsigned> Opcode = Call->getFunctionalOpcode();
  if (!Opcode)
    return E.refuse("it has no unpredicated form");
  if (Instruction::isCast(*Opcode))
    return E.CreateCast(Instruction::CastOps(*Opcode), Operands[0], E.type());
  if (*Opcode == Instruction::Select)
    return E.CreateSelect(Operands[0], Operands[1], Operands[2]);
  if (Instruction::isIntDivRem(*Opcode))
    Operands[1] = E.CreateSelect(activeLanes(E), Operands[1],
                                 ConstantInt::get(E.type(), 1));
  return E.CreateNAryOp(*Opcode, Operands);
}

Value *expandPredicatedMerge(Expansion &E) {
  return E.CreateSelect(activeLanes(E, E.arg(0), E.arg(3)), E.arg(1), E.arg(2));
}

Value *expandPredicatedAccess(Expansion &E) {
  E.clearFastMathFlags();
  bool Stores = E.type()->isVoidTy();
  Type *Vector = Stores ? E.arg(0)->getType() : E.type();
  Value *Pointer = E.arg(Stores);
  bool IsStrided = E.intrinsic().arg_size() == 4U + Stores;
  bool IsContiguous = !IsStrided && !Pointer->getType()->isVectorTy();
  Align Natural = E.layout().getABITypeAlign(
      IsContiguous ? Vector : Vector->getScalarType());
  Align Alignment = E.intrinsic().getParamAlign(Stores).value_or(Natural);
  if (IsStrided) {
    Value *Stride = E.CreateVectorSplat(
        lanesOf(Vector),
        E.CreateSExtOrTrunc(E.arg(Stores + 1),
                            E.layout().getIndexType(Pointer->getType())));
    Pointer = E.CreatePtrAdd(
        Pointer, E.CreateMul(E.CreateStepVector(Stride->getType()), Stride));
    Alignment = std::min(Alignment, Natural);
  }
  Value *Active = activeLanes(E);
  if (!Stores)
    return IsContiguous
               ? E.CreateMaskedLoad(Vector, Pointer, Alignment, Active)
               : E.CreateMaskedGather(Vector, Pointer, Alignment, Active);
  if (IsContiguous)
    E.CreateMaskedStore(E.arg(0), Pointer, Alignment, Active);
  else
    E.CreateMaskedScatter(E.arg(0), Pointer, Alignment, Active);
  return nullptr;
}

/// Only the first lane is sure to exist, and the call may stop after it.
Value *expandFirstFaultingLoad(Expansion &E) {
  Type *Vector = E.type()->getStructElementType(0);
  Value *Length =
      E.CreateBinaryIntrinsic(Intrinsic::umin, E.arg(2), E.getInt32(1));
  Align Alignment = E.intrinsic().getParamAlign(0).value_or(
      E.layout().getABITypeAlign(Vector));
  return E.tuple({E.CreateMaskedLoad(Vector, E.arg(0), Alignment,
                                     activeLanes(E, E.arg(1), Length)),
                  Length});
}

Value *expandPredicatedFirstLane(Expansion &E) {
  Value *IsSet = E.CreateIsNotNull(E.arg(0));
  Value *First = E.CreateIntrinsic(
      E.getInt32Ty(), Intrinsic::experimental_cttz_elts,
      {E.CreateLogicalAnd(activeLanes(E), IsSet), E.getFalse()});
  return E.CreateZExtOrTrunc(
      E.CreateBinaryIntrinsic(Intrinsic::umin, First, E.arg(3)), E.type());
}

/// SPIR-V leaves the behaviour undefined for an index past the end, where LLVM
/// only gives poison.
static Value *laneAt(Expansion &E, Value *Vector, Value *Index) {
  return E.CreateExtractElement(
      Vector, E.CreateBinaryIntrinsic(Intrinsic::umin, Index,
                                      E.getInt32(lanesOf(E.type()) - 1)));
}

Value *expandPredicatedReverse(Expansion &E) {
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    Value *From = E.CreateSub(E.arg(2), E.getInt32(Lane + 1));
    Result = E.CreateInsertElement(Result, laneAt(E, E.arg(0), From), Lane);
  }
  return Result;
}

Value *expandPredicatedSplice(Expansion &E) {
  Value *First = E.arg(2), *Length = E.arg(4);
  if (cast<ConstantInt>(First)->isNegative())
    First = E.CreateAdd(Length, First);
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    Value *From = E.CreateAdd(First, E.getInt32(Lane));
    Value *Early = laneAt(E, E.arg(0), From);
    Value *Late = laneAt(E, E.arg(1), E.CreateSub(From, Length));
    Result = E.CreateInsertElement(
        Result, E.CreateSelect(E.CreateICmpULT(From, Length), Early, Late),
        Lane);
  }
  return Result;
}

Value *expandVectorLength(Expansion &E) {
  if (E.immediate(2))
    return E.refuse("a device has no scalable vectors");
  Value *Count = E.arg(0);
  if (Count->getType()->getIntegerBitWidth() < 32)
    Count = E.CreateZExt(Count, E.type());
  return E.CreateTrunc(
      E.CreateBinaryIntrinsic(Intrinsic::umin, Count,
                              E.CreateZExt(E.arg(1), Count->getType())),
      E.type());
}

Value *expandDependenceMask(Expansion &E) {
  if (!E.type()->isIntOrIntVectorTy(1) || E.immediate(2) == 0)
    return E.refuse("it needs a mask, and elements that have a size");
  Type *Index = E.layout().getIntPtrType(E.arg(0)->getType());
  Value *First = E.CreatePtrToInt(E.arg(0), Index);
  Value *Distance = E.CreateSExt(
      E.CreateSub(E.CreatePtrToInt(E.arg(1), Index), First), E.getInt64Ty());
  // A read after a write conflicts with an overlap in either direction.
  if (Intrinsic::getBaseName(E.id()).contains(".raw."))
    Distance = E.CreateBinaryIntrinsic(Intrinsic::abs, Distance, E.getFalse());
  Value *Safe = E.CreateSDiv(Distance, E.arg(2));
  Safe = E.CreateSelect(E.CreateICmpSLE(Safe, E.getInt64(0)),
                        E.getInt64(UINT64_MAX), Safe);
  return E.CreateIntrinsic(E.type(), Intrinsic::get_active_lane_mask,
                           {E.getInt64(0), Safe});
}

} // namespace SPIRV
