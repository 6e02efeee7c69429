//===- Matrices.cpp - Linear algebra, on arrays of column vectors ---------===//

#include "SPIRVReader/Code/Matrices.h"

#include "SPIRV/Limits.h"
#include "SPIRVReader/Code/Composites.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// A vector counts as a matrix of one column.
struct MatrixShape {
  Type *Component;
  uint64_t Rows, Columns;

  static std::optional<MatrixShape> of(Type *Ty) {
    Type *Column = Ty->isArrayTy() ? Ty->getArrayElementType() : Ty;
    uint64_t Columns = Ty->isArrayTy() ? Ty->getArrayNumElements() : 1;
    if (!Column->isVectorTy() || !Column->isFPOrFPVectorTy() || Columns == 0 ||
        Columns > limits::VectorLength)
      return std::nullopt;
    return MatrixShape{Column->getScalarType(), countMembers(Column), Columns};
  }
  MatrixShape transposed() const { return {Component, Columns, Rows}; }
  bool operator==(const MatrixShape &Other) const {
    return Component == Other.Component && Rows == Other.Rows &&
           Columns == Other.Columns;
  }
};

using Columns = SmallVector<Value *, 4>;

} // namespace

static Columns split(IRBuilderBase &B, Value *Matrix) {
  if (!Matrix->getType()->isArrayTy())
    return {Matrix};
  Columns Parts;
  for (unsigned At = 0; At < countMembers(Matrix->getType()); ++At)
    Parts.push_back(B.CreateExtractValue(Matrix, At));
  return Parts;
}

static Value *join(IRBuilderBase &B, const Columns &Parts, Type *Ty) {
  if (!Ty->isArrayTy())
    return Parts.front();
  Value *Matrix = PoisonValue::get(Ty);
  for (auto [At, Column] : enumerate(Parts))
    Matrix = B.CreateInsertValue(Matrix, Column, At);
  return Matrix;
}

static Value *scale(IRBuilderBase &B, Value *Vector, Value *Factor) {
  return B.CreateFMul(
      Vector, B.CreateVectorSplat(countMembers(Vector->getType()), Factor));
}

static Columns transpose(IRBuilderBase &B, const Columns &Matrix) {
  Type *Column = Matrix.front()->getType();
  Type *Row = FixedVectorType::get(Column->getScalarType(), Matrix.size());
  Columns Rows(countMembers(Column), PoisonValue::get(Row));
  for (auto [Y, Next] : enumerate(Rows))
    for (auto [X, Source] : enumerate(Matrix))
      Next = B.CreateInsertElement(Next, B.CreateExtractElement(Source, Y), X);
  return Rows;
}

/// Each column of a product is a weighted sum of the left columns.
static Columns multiply(IRBuilderBase &B, const Columns &Left,
                        const Columns &Right) {
  Columns Product;
  for (Value *Weights : Right) {
    Value *Sum = nullptr;
    for (auto [At, Column] : enumerate(Left)) {
      Value *Term = scale(B, Column, B.CreateExtractElement(Weights, At));
      Sum = Sum ? B.CreateFAdd(Sum, Term) : Term;
    }
    Product.push_back(Sum);
  }
  return Product;
}

static Error misshapen() {
  return invalid("the operands and the result must be vectors or matrices of "
                 "one float type, with sizes that fit");
}

Expected<Value *> readTimesScalar(ReaderState &R, const ResolvedInst &I) {
  std::optional<MatrixShape> Shape = MatrixShape::of(I.Result);
  if (!Shape || I.typeOf(0) != I.Result || I.typeOf(1) != Shape->Component)
    return misshapen();
  if (Error E = R.charge(Shape->Rows * Shape->Columns))
    return E;
  Columns Parts = split(R.B, I[0]);
  for (Value *&Column : Parts)
    Column = scale(R.B, Column, I[1]);
  return join(R.B, Parts, I.Result);
}

Expected<Value *> readMatrixProduct(ReaderState &R, const ResolvedInst &I) {
  // v * M is transpose(M) * v, and an outer product is u * transpose(v).
  bool TransposesLeft = I.opcode() == Op::VectorTimesMatrix;
  bool TransposesRight = I.opcode() == Op::OuterProduct;
  Value *Left = I[TransposesLeft], *Right = I[!TransposesLeft];
  std::optional<MatrixShape> A = MatrixShape::of(Left->getType());
  std::optional<MatrixShape> B = MatrixShape::of(Right->getType());
  if (!A || !B)
    return misshapen();
  A = TransposesLeft ? A->transposed() : *A;
  B = TransposesRight ? B->transposed() : *B;
  if (A->Component != B->Component || A->Columns != B->Rows ||
      !(MatrixShape::of(I.Result) ==
        MatrixShape{A->Component, A->Rows, B->Columns}))
    return misshapen();
  if (Error E = R.charge(2 * A->Rows * A->Columns * B->Columns))
    return E;

  auto Take = [&](Value *Matrix, bool Transposes) {
    Columns Parts = split(R.B, Matrix);
    return Transposes ? transpose(R.B, Parts) : Parts;
  };
  Columns LeftColumns = Take(Left, TransposesLeft);
  return join(R.B, multiply(R.B, LeftColumns, Take(Right, TransposesRight)),
              I.Result);
}

Expected<Value *> readTranspose(ReaderState &R, const ResolvedInst &I) {
  std::optional<MatrixShape> Shape = MatrixShape::of(I.typeOf(0));
  if (!Shape || !(MatrixShape::of(I.Result) == Shape->transposed()))
    return misshapen();
  if (Error E = R.charge(2 * Shape->Rows * Shape->Columns))
    return E;
  return join(R.B, transpose(R.B, split(R.B, I[0])), I.Result);
}

} // namespace SPIRV
