//===- SharedFunctions.h - Long formulas, as one function each ------------===//

#ifndef LOWERING_SHADER_MATH_SHAREDFUNCTIONS_H
#define LOWERING_SHADER_MATH_SHAREDFUNCTIONS_H

#include "Lowering/Shader/Math/Formulas/Formulas.h"

namespace SPIRV {

/// Calls \p Callee, which takes scalars, for each lane of \p X. Returns its
/// result, or each member of that, with all the lanes.
llvm::SmallVector<Term, 2> callForEachLane(llvm::Function &Callee, Terms X);

/// Returns the internal function called \p Name on the lanes of \p X. If the
/// module has none yet, \p Body gives its result.
llvm::Function &sharedFunction(llvm::StringRef Name, llvm::Type *Result,
                               Terms X, llvm::function_ref<Formula> Body);

/// The same as Body(X), whose result has the type of its first operand.
inline Term callShared(llvm::StringRef Name, Terms X, Formula *Body) {
  llvm::Type *Result = X[0].type()->getScalarType();
  return callForEachLane(sharedFunction(Name, Result, X, Body), X).front();
}

/// Widens the reals in \p X that are narrower than a float.
llvm::SmallVector<Term, 3> atLeastFloats(Terms X);

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_SHAREDFUNCTIONS_H
