//===- Formulas.h - Builtins as plain arithmetic --------------------------===//
//
// These formulas are exact, or as exact as OpenCL asks, and use only LLVM's
// instructions and simple intrinsics. So they serve every shader target.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_SHADER_MATH_FORMULAS_FORMULAS_H
#define LOWERING_SHADER_MATH_FORMULAS_FORMULAS_H

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Shader/Math/Formulas/Term.h"

namespace SPIRV {

using Formula = Term(Terms);

/// Leaves alone what an instruction does to matrices and other opaque values.
NeedTest takesNumbers;

/// \p Shape has a letter for each operand: a real (f) or an integer (i) of the
/// first operand's type, an integer for all lanes or for each (n), any number
/// (a), or a pointer (p). An intrinsic may have more operands.
constexpr ExpansionRule numberRule(llvm::StringLiteral Names,
                                   llvm::StringLiteral Shape, Expander *Expand,
                                   NeedTest *IsNeeded = takesNumbers) {
  return {Stage::Shader, Names, Expand, IsNeeded, Op::Nop, Shape};
}

/// Returns what \p Build makes with \p B. C++ leaves open in which order it
/// evaluates operands, so straight code is put in the order of its use, and the
/// output does not depend on the compiler.
llvm::Value *buildInOrder(llvm::IRBuilderBase &B,
                          llvm::function_ref<llvm::Value *()> Build);

/// Gives \p Build the operands, if they fit the row's shape. If they do not, or
/// it returns null or a value of the wrong type, the call is reported.
llvm::Value *evaluate(Expansion &E, llvm::function_ref<Formula> Build);

/// Makes a row from an expression in the operands X and the expansion E.
#define NUMBER_RULE_IF(IsNeeded, Names, Shape, ...)                            \
  numberRule(                                                                  \
      Names, Shape,                                                            \
      [](Expansion &E) {                                                       \
        return evaluate(E, [&](Terms X) -> Term { return __VA_ARGS__; });      \
      },                                                                       \
      IsNeeded)
#define NUMBER_RULE(...) NUMBER_RULE_IF(takesNumbers, __VA_ARGS__)

inline llvm::FastMathFlags flagsOf(const llvm::Instruction &I) {
  return llvm::isa<llvm::FPMathOperator>(I) ? I.getFastMathFlags()
                                            : llvm::FastMathFlags();
}

/// Returns the results as a tuple, or stores \p Second through the last
/// operand.
Term giveBoth(Expansion &E, Term First, Term Second);

/// Returns the rows of all the files here.
llvm::SmallVector<ExpansionRule, 0> formulaRules();
llvm::ArrayRef<ExpansionRule> integerRules(), realRules(), geometryRules(),
    laneRules(), conversionRules(), vectorDataRules();

// Reals.cpp
/// Returns pow(Base, Exponent), given what it is for the magnitude of the base.
Term withPowerCases(Term Base, Term Exponent, Term OfMagnitude);

// Geometry.cpp
Term dotProduct(Term Left, Term Right);
/// Returns a vector that normalizes as \p X does, and whose length is in range.
Term directionOf(Term X);

// Conversions.cpp
Term resizeInteger(Term X, unsigned Width, bool FromSigned, bool ToSigned,
                   bool Saturates);
/// Returns the bits of the half that a float or a double rounds to.
Term toHalfBits(Term X, FPRoundingMode Mode);
Term floatFromHalfBits(Term Bits);

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_FORMULAS_FORMULAS_H
