//===- MatrixIR.h - Views of cooperative matrices in LLVM IR --------------===//

#ifndef LOWERING_MATRICES_MATRIXIR_H
#define LOWERING_MATRICES_MATRIXIR_H

#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Extensions/MatrixRules.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

class Target;

bool isMatrix(const llvm::Type *Ty);

/// The parameters of a type for which isMatrix holds.
struct MatrixType {
  explicit MatrixType(llvm::Type *Ty);

  uint64_t count() const { return uint64_t(Rows) * Columns; }

  llvm::Type *Ty, *Component;
  Scope Group;
  unsigned Rows, Columns;
  CooperativeMatrixUse Use;
};

/// A call that works on a matrix.
struct MatrixCall {
  llvm::CallInst *Call;
  /// The opcode is OpNop for a conversion of a format that LLVM lacks.
  Operation What;
};

/// The steps share these for the whole of a module.
class MatrixContext {
public:
  MatrixContext(llvm::Module &M, const Target &Allowed, const Legality &Legal,
                Reporter &Report)
      : Allowed(Allowed), Legal(Legal), Report(Report),
        Builtins(M, BoolVectors::AsBools) {}

  /// Returns whether \p Ty is a matrix, or has one among its parts.
  bool holdsMatrix(llvm::Type *Ty);
  /// Returns whether \p I makes, takes, allocates or indexes such a type.
  bool mentionsMatrix(const llvm::Instruction &I);

  /// An access chain does not count, as it takes only a pointer.
  std::optional<MatrixCall> asMatrixCall(llvm::Instruction &I);
  llvm::SmallVector<MatrixCall> findCalls(llvm::Function &F);
  /// Returns whether \p V is an access chain of the shape that can lead to a
  /// component: one pointer and one index.
  bool isAccessChain(const llvm::Value *V);

  const Target &Allowed;
  const Legality &Legal;
  Reporter &Report;
  BuiltinDeclarations Builtins;
  OperationCache Operations;

private:
  llvm::DenseMap<llvm::Type *, bool> Holders;
};

MatrixOperand describeForRules(llvm::Type *Ty);
MatrixOperand describeForRules(const llvm::Value *V);

/// Returns the type that the stride of the load or store \p Call counts: what
/// the mangled name points to, or else \p Component.
llvm::Expected<llvm::Type *> strideUnitOf(const llvm::CallInst &Call,
                                          llvm::Type *Component);

/// The operands of a load or store that has passed canonicalizeMatrixCalls.
/// Memory is a series of lines, each a row, a column or a few packed rows.
struct MatrixAccess {
  static std::optional<MatrixAccess> of(const MatrixCall &Access);

  llvm::Value *pointer() const { return Call->getArgOperand(0); }
  llvm::Value *stride() const { return Call->getArgOperand(Form->Stride); }
  Word layout() const { return literalAt(Form->Layout); }
  Word memoryAccess() const { return literalAt(Form->Stride + 1); }
  /// Returns zero if the call has no such argument.
  Word literalAt(unsigned At) const;

  llvm::CallInst *Call;
  const MatrixAccessForm *Form;
  MatrixType Matrix;
  llvm::Type *Unit;
};

/// Returns the matrix that the access chain \p Call leads into, if its
/// pointer or its name tells. After typeMatrixAddresses, one of them does.
llvm::Type *matrixOfAccessChain(const llvm::CallInst &Call);

} // namespace SPIRV

#endif // LOWERING_MATRICES_MATRIXIR_H
