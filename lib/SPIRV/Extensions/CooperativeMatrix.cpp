//===- CooperativeMatrix.cpp - Puts instructions to the matrix rules ------===//

#include "SPIRV/Extensions/CooperativeMatrix.h"

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

static void describeNumber(const SPIRVModule &M, Id Type,
                           MatrixOperand &Described) {
  if (const auto *Int = M.find<OpTypeInt>(Type)) {
    Described.Width = Int->width();
  } else if (const auto *Float = M.find<OpTypeFloat>(Type)) {
    Described.Width = Float->width();
    Described.IsFloat = true;
    Described.Encoding = Float->encoding();
  }
}

static MatrixOperand describeType(const SPIRVModule &M, Id Type) {
  MatrixOperand Described;
  if (const auto *Matrix = M.find<OpTypeCooperativeMatrix>(Type)) {
    Described.Is = MatrixOperand::Matrix;
    describeNumber(M, Matrix->component(), Described);
    Described.Scope = M.integerValueOf(Matrix->scope());
    Described.Rows = M.integerValueOf(Matrix->rows());
    Described.Columns = M.integerValueOf(Matrix->columns());
    Described.Use = M.integerValueOf(Matrix->use());
  } else if (const auto *Pointer = M.find<OpTypePointer>(Type)) {
    Described.Is = MatrixOperand::Pointer;
    // An untyped pointer counts in bytes (SPV_KHR_untyped_pointers).
    if (Pointer->pointee())
      describeNumber(M, M.scalarTypeOf(Pointer->pointee()), Described);
    else
      Described.Width = 8;
  } else {
    describeNumber(M, M.scalarTypeOf(Type), Described);
    const auto *Vector = M.find<OpTypeVector>(Type);
    if (Described.Width)
      Described.Is = Vector ? MatrixOperand::Vector : MatrixOperand::Scalar;
    Described.Lanes = Vector ? Vector->length() : 1;
  }
  return Described;
}

static MatrixOperand describeValue(const SPIRVModule &M, Id Value) {
  MatrixOperand Described = describeType(M, M.typeOf(Value));
  const Inst *Definition = M.find(Value);
  Described.IsConstant =
      Definition && Definition->token().Class == InstClass::ConstantCreation;
  Described.Value = M.integerValueOf(Value);
  return Described;
}

static SmallVector<MatrixOperand, 4> describeOperands(const SPIRVModule &M,
                                                      const Inst &I) {
  if (const auto *Length = dyn_cast<OpCooperativeMatrixLength>(&I))
    return {describeType(M, Length->matrixType(M))};
  SmallVector<MatrixOperand, 4> Operands;
  // What the grammar does not fit is reported elsewhere.
  consumeError(
      walkOperands(I.token().operands(), I.operands(), [&](Operand Next) {
        if (Next.isId())
          return Operands.push_back(describeValue(M, Next.Value.front()));
        MatrixOperand &Literal = Operands.emplace_back();
        Literal.Is = MatrixOperand::Scalar;
        Literal.Width = 32;
        Literal.IsConstant = true;
        Literal.Value = Next.Value.front();
      }));
  return Operands;
}

Error OpTypeCooperativeMatrix::verify(const SPIRVModule &M, Rigor How) const {
  for (Id Parameter : shape())
    if (MatrixOperand Given = describeValue(M, Parameter);
        How == Rigor::Strict &&
        !(Given.Is == MatrixOperand::Scalar && !Given.IsFloat &&
          Given.Width == 32 && Given.IsConstant))
      return invalid("the scope, size and use of a cooperative matrix must be "
                     "32-bit constants");
  return checkMatrixType(describeType(M, result()), How);
}

const CooperativeMatrixOperation *
CooperativeMatrixOperation::match(const SPIRVModule &M, const Inst &I) {
  return worksOnMatrix(I.opcode(), describeType(M, I.type()),
                       describeOperands(M, I))
             ? static_cast<const CooperativeMatrixOperation *>(&I)
             : nullptr;
}

Error CooperativeMatrixOperation::verify(const SPIRVModule &M,
                                         Rigor How) const {
  return checkMatrixInstruction(opcode(), describeType(M, type()),
                                describeOperands(M, *this), How);
}

Error verifyCooperativeMatrixInst(const SPIRVModule &M, const Inst &I,
                                  Rigor How) {
  const auto *Operation = CooperativeMatrixOperation::match(M, I);
  return Operation ? Operation->verify(M, How) : Error::success();
}

Error verifyCooperativeMatrixStorage(const SPIRVModule &M) {
  DenseSet<Id> Holders;
  auto Holds = [&](Id Type) { return Type < M.bound() && Holders.count(Type); };
  for (const Inst *I : M.section(Section::Globals)) {
    const auto *Array = dyn_cast<OpTypeArray>(I);
    const auto *Struct = dyn_cast<OpTypeStruct>(I);
    if (isa<OpTypeCooperativeMatrix>(I) || (Array && Holds(Array->element())) ||
        (Struct && any_of(Struct->members(), Holds)))
      Holders.insert(I->result());
    if (const auto *Variable = dyn_cast<OpVariable>(I);
        Variable && Holds(Variable->dataType(M)) &&
        Variable->storage() != StorageClass::Private)
      return invalid(MatrixStorageRule);
  }
  return Error::success();
}

} // namespace SPIRV
