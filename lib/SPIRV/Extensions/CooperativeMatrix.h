//===- CooperativeMatrix.h - SPV_KHR_cooperative_matrix -------------------===//

#ifndef SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H
#define SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H

#include "SPIRV/Builder.h"
#include "SPIRV/Extensions/MatrixRules.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

struct OpTypeCooperativeMatrix : Entry<Op::TypeCooperativeMatrixKHR> {
  Id component() const { return operand(0); }
  Id scope() const { return operand(1); }
  Id rows() const { return operand(2); }
  Id columns() const { return operand(3); }
  Id use() const { return operand(4); }
  /// Returns the ids of the scope, rows, columns and use.
  llvm::ArrayRef<Id> shape() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Component, llvm::ArrayRef<Id> Shape) {
    return B.share(Op::TypeCooperativeMatrixKHR, 0, {Component, Shape});
  }
  llvm::Error verify(const SPIRVModule &M, Rigor How = Rigor::Strict) const;
};

/// This is an instruction that works on a matrix: one of the extension's own,
/// or a core one, such as arithmetic, a conversion or access to a component.
struct CooperativeMatrixOperation : Inst {
  /// Returns null if \p I at most moves a matrix, as a load or a phi does.
  static const CooperativeMatrixOperation *match(const SPIRVModule &M,
                                                 const Inst &I);
  llvm::Error verify(const SPIRVModule &M, Rigor How = Rigor::Strict) const;
};

/// This loads or stores a matrix, with or without Intel's offsets and bounds.
struct OpCooperativeMatrixAccess : CooperativeMatrixOperation {
  static bool classof(const Inst *I) {
    return MatrixAccessForm::find(I->opcode());
  }
  const MatrixAccessForm &form() const {
    return *MatrixAccessForm::find(opcode());
  }
  Id pointer() const { return operand(0); }
};

struct OpCooperativeMatrixLength : CooperativeMatrixOperation {
  static bool classof(const Inst *I) {
    return I->opcode() == Op::CooperativeMatrixLengthKHR;
  }
  /// Returns the type that is measured. Old modules name a value of it instead.
  Id matrixType(const SPIRVModule &M) const {
    Id TypeOfValue = M.typeOf(operand(0));
    return TypeOfValue ? TypeOfValue : operand(0);
  }
};

/// Verifies \p I if it works on a matrix.
llvm::Error verifyCooperativeMatrixInst(const SPIRVModule &M, const Inst &I,
                                        Rigor How = Rigor::Strict);

/// Checks that no variable outside private memory holds a matrix.
llvm::Error verifyCooperativeMatrixStorage(const SPIRVModule &M);

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H
