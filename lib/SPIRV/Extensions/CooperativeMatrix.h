//===- CooperativeMatrix.h - SPV_KHR_cooperative_matrix -------------------===//

#ifndef SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H
#define SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H

#include "SPIRV/Builder.h"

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
  llvm::Error verify(const SPIRVModule &M) const;
};

struct OpCooperativeMatrixLoad : Entry<Op::CooperativeMatrixLoadKHR> {
  Id pointer() const { return operand(0); }
  llvm::Error verify(const SPIRVModule &M) const;
};

struct OpCooperativeMatrixStore : Entry<Op::CooperativeMatrixStoreKHR> {
  Id pointer() const { return operand(0); }
  Id object() const { return operand(1); }
  llvm::Error verify(const SPIRVModule &M) const;
};

struct OpCooperativeMatrixLength : Entry<Op::CooperativeMatrixLengthKHR> {
  /// Returns the type that is measured. Old modules name a value of it instead.
  Id matrixType(const SPIRVModule &M) const {
    Id TypeOfValue = M.typeOf(operand(0));
    return TypeOfValue ? TypeOfValue : operand(0);
  }
  static Id create(Builder &B, Id Type, Id MatrixType) {
    return B.emit(Op::CooperativeMatrixLengthKHR, Type, {MatrixType});
  }
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This computes A * B + C.
struct OpCooperativeMatrixMulAdd : Entry<Op::CooperativeMatrixMulAddKHR> {
  Id a() const { return operand(0); }
  Id b() const { return operand(1); }
  Id c() const { return operand(2); }
  llvm::Error verify(const SPIRVModule &M) const;
};

/// This is a core instruction that the extension lets work on matrices:
/// arithmetic, a conversion, construction from one component, or access to a
/// component.
struct CooperativeMatrixOperation : Inst {
  /// Returns null unless the result or an operand of \p I is a matrix.
  static const CooperativeMatrixOperation *match(const SPIRVModule &M,
                                                 const Inst &I);
  llvm::Error verify(const SPIRVModule &M) const;
};

/// Calls verify on the class above that matches \p I.
llvm::Error verifyCooperativeMatrixInst(const SPIRVModule &M, const Inst &I);

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_COOPERATIVEMATRIX_H
