//===- Library.h - The functions that come from libclc --------------------===//

#ifndef LOWERING_SHADER_MATH_LIBRARY_LIBRARY_H
#define LOWERING_SHADER_MATH_LIBRARY_LIBRARY_H

#include "Lowering/Shader/Math/Formulas/Formulas.h"
#include "Lowering/Shader/Math/MathLibrary.h"

namespace SPIRV {

/// The library's symbols get this prefix, as a user may have the same names.
inline constexpr llvm::StringLiteral LibraryPrefix = "libclc.";

// LibraryCalls.cpp
/// These rows leave calls of declarations that have the prefix.
llvm::ArrayRef<ExpansionRule> libraryRules();

// LibraryLinking.cpp
/// Defines those declarations, and returns whether there were any. The new code
/// calls builtins, and so may need more.
bool linkLibrary(llvm::Module &M, const MathLibrary &Library, Reporter &Report);

// Adaptation.cpp
/// Makes each function of \p Library stand alone, and fits it to Vulkan.
void adaptLibrary(llvm::Module &Library, Reporter &Report);

// Corrections.cpp
Term withCorrections(OpenCLStd Function, Terms X,
                     llvm::function_ref<Formula> CallLibrary);

// Remainders.cpp
/// Builds a function's body, and returns remquo's results or, unless
/// \p IsToNearest, those for a quotient that is truncated.
std::pair<Term, Term> defineRemainder(Terms X, bool IsToNearest);

// Gamma.cpp
Formula defineGamma;

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_LIBRARY_LIBRARY_H
