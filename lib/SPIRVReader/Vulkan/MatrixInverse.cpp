//===- MatrixInverse.cpp - Determinants and inverses, by cofactors --------===//

#include "SPIRVReader/Vulkan/Handlers.h"

using namespace llvm;

namespace SPIRV {
namespace {

class Minors {
public:
  Minors(IRBuilderBase &B, Value *Matrix)
      : Size(Matrix->getType()->getArrayNumElements()), All((1U << Size) - 1),
        B(B) {
    for (unsigned X = 0; X < Size; ++X) {
      Value *Column = B.CreateExtractValue(Matrix, X);
      for (unsigned Y = 0; Y < Size; ++Y)
        Known[{1U << X, 1U << Y}] =
            B.CreateExtractElement(Column, B.getInt32(Y));
    }
  }

  /// Returns the determinant of the columns and rows whose bits are set. Each
  /// is computed once.
  Value *of(unsigned Columns, unsigned Rows) {
    if (Value *Found = Known.lookup({Columns, Rows}))
      return Found;
    unsigned First = Columns & -Columns;
    Value *Sum = nullptr;
    bool Subtracts = false;
    for (unsigned Left = Rows; Left; Left &= Left - 1, Subtracts ^= true) {
      unsigned Row = Left & -Left;
      Value *Rest = of(Columns ^ First, Rows ^ Row);
      Value *Term = B.CreateFMul(of(First, Row), Rest);
      Sum = !Sum        ? Term
            : Subtracts ? B.CreateFSub(Sum, Term)
                        : B.CreateFAdd(Sum, Term);
    }
    return Known[{Columns, Rows}] = Sum;
  }

  const unsigned Size, All;

private:
  IRBuilderBase &B;
  DenseMap<std::pair<unsigned, unsigned>, Value *> Known;
};

} // namespace

Value *emitDeterminant(IRBuilderBase &B, Value *Matrix) {
  Minors Minor(B, Matrix);
  return Minor.of(Minor.All, Minor.All);
}

Value *emitInverse(IRBuilderBase &B, Value *Matrix) {
  Minors Minor(B, Matrix);
  Value *Determinant =
      B.CreateVectorSplat(Minor.Size, Minor.of(Minor.All, Minor.All));
  Value *Inverse = PoisonValue::get(Matrix->getType());
  for (unsigned X = 0; X < Minor.Size; ++X) {
    Value *Column = PoisonValue::get(Determinant->getType());
    for (unsigned Y = 0; Y < Minor.Size; ++Y) {
      Value *Cofactor = Minor.of(Minor.All ^ 1U << Y, Minor.All ^ 1U << X);
      if ((X + Y) % 2)
        Cofactor = B.CreateFNeg(Cofactor);
      Column = B.CreateInsertElement(Column, Cofactor, B.getInt32(Y));
    }
    Inverse =
        B.CreateInsertValue(Inverse, B.CreateFDiv(Column, Determinant), X);
  }
  return Inverse;
}

} // namespace SPIRV
