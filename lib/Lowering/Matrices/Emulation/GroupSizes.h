//===- GroupSizes.h - How many work-items share a matrix ------------------===//
//
// The elements of an emulated matrix are numbered by rows, and dealt out in
// turn: in a group of G work-items, element E is number E / G in the share of
// work-item E % G. A share is an array that is long enough for the smallest
// group that can run the module.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_MATRICES_EMULATION_GROUPSIZES_H
#define LOWERING_MATRICES_EMULATION_GROUPSIZES_H

#include "Lowering/Matrices/MatrixIR.h"

namespace SPIRV {

class GroupSizes {
public:
  /// If the sizes are known, this keeps other modules from replacing a function
  /// that relies on them.
  GroupSizes(llvm::Module &M, MatrixContext &Context);

  /// Returns the size of each \p Group that runs \p F, or zero if it is known
  /// only at run time.
  unsigned sizeIn(const llvm::Function &F, Scope Group) const;
  llvm::ArrayType *shareOf(const MatrixType &Matrix) const;

private:
  struct Range {
    unsigned Least = UINT_MAX, Most = 0;
  };

  unsigned requiredBy(const llvm::Function &Kernel, Scope Group) const;
  const Range &rangeOf(Scope Group) const {
    return Group == Scope::Subgroup ? SubGroups : WorkGroups;
  }

  bool IsShader;
  Range SubGroups, WorkGroups;
};

} // namespace SPIRV

#endif // LOWERING_MATRICES_EMULATION_GROUPSIZES_H
