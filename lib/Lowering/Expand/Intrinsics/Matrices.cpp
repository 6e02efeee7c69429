//===- Matrices.cpp - Matrices that are vectors of columns ----------------===//

#include "Lowering/Expand/Expansion.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace SPIRV {

Value *expandMatrixMultiply(Expansion &E) {
  unsigned Rows = E.immediate(2), Inner = E.immediate(3);
  bool IsFloat = E.type()->isFPOrFPVectorTy();
  auto Multiply = IsFloat ? Instruction::FMul : Instruction::Mul;
  auto Add = IsFloat ? Instruction::FAdd : Instruction::Add;
  if (E.arg(0)->getType()->getScalarType() != E.type()->getScalarType() ||
      E.arg(1)->getType()->getScalarType() != E.type()->getScalarType())
    return E.refuse("its matrices differ in their element type");
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    unsigned Row = Lane % Rows, Column = Lane / Rows;
    Value *Sum = nullptr;
    for (unsigned Step : seq(Inner)) {
      Value *Left = E.CreateExtractElement(E.arg(0), Step * Rows + Row);
      Value *Right = E.CreateExtractElement(E.arg(1), Column * Inner + Step);
      Value *Product = E.CreateBinOp(Multiply, Left, Right);
      Sum = Sum ? E.CreateBinOp(Add, Sum, Product) : Product;
    }
    Result = E.CreateInsertElement(Result, Sum, Lane);
  }
  return Result;
}

Value *expandMatrixTranspose(Expansion &E) {
  return E.CreateShuffleVector(
      E.arg(0), createInterleaveMask(E.immediate(1), E.immediate(2)));
}

/// The arguments from \p First on are a pointer, a stride, whether the access
/// is volatile, and the number of rows.
static std::pair<Value *, Align> locateLane(Expansion &E, unsigned First,
                                            Type *Element, unsigned Lane) {
  Value *Stride = E.arg(First + 1);
  unsigned Rows = E.immediate(First + 3);
  Value *Index = E.CreateAdd(
      E.CreateMul(Stride, ConstantInt::get(Stride->getType(), Lane / Rows)),
      ConstantInt::get(Stride->getType(), Lane % Rows));
  Align Base = E.layout().getValueOrABITypeAlignment(
      E.intrinsic().getParamAlign(First), Element);
  return {E.CreateGEP(Element, E.arg(First), Index),
          commonAlignment(Base, E.layout().getTypeAllocSize(Element))};
}

Value *expandMatrixLoad(Expansion &E) {
  Type *Element = E.type()->getScalarType();
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    auto [Address, Alignment] = locateLane(E, 0, Element, Lane);
    Result = E.CreateInsertElement(
        Result,
        E.CreateAlignedLoad(Element, Address, Alignment, E.immediate(2)), Lane);
  }
  return Result;
}

Value *expandMatrixStore(Expansion &E) {
  Type *Matrix = E.arg(0)->getType();
  for (unsigned Lane : seq(lanesOf(Matrix))) {
    auto [Address, Alignment] = locateLane(E, 1, Matrix->getScalarType(), Lane);
    E.CreateAlignedStore(E.CreateExtractElement(E.arg(0), Lane), Address,
                         Alignment, E.immediate(3));
  }
  return nullptr;
}

} // namespace SPIRV
