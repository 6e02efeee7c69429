//===- VulkanMath.h - What Vulkan has an instruction for ------------------===//

#ifndef LOWERING_SHADER_MATH_VULKAN_VULKANMATH_H
#define LOWERING_SHADER_MATH_VULKAN_VULKANMATH_H

#include "Lowering/Shader/Math/Formulas/Formulas.h"

#include <optional>

namespace SPIRV {

inline constexpr unsigned ShaderLanes = 4;

llvm::ArrayRef<ExpansionRule> glslRules(), bitRules(), fusionRules();

// GLSLCalls.cpp
/// Emits \p What, which works lane by lane, on at most four lanes at a time.
Term callInParts(llvm::IRBuilderBase &B, BuiltinDeclarations &Builtins,
                 const Operation &What, llvm::Type *Result, Terms X);
/// The same, for a result like the first operand, with the flags of E's call.
Term emitLaneWise(Expansion &E, const Operation &What, Terms X);
/// Legalization splits other types into standard ones first.
NeedTest isOnStandardType;
/// Returns the instruction of OpenCL.std that E's call is, or is equal to.
OpenCLStd instructionOf(Expansion &E);
/// Returns a function such as sin in GLSL.std.450, if the call allows its
/// error.
std::optional<Term> approximate(Expansion &E, Terms X);

// Operators.cpp
/// Rewrites the instructions that Vulkan lacks. Returns whether there were any.
bool lowerOperators(llvm::Function &F, StepContext Context);

// Quotients.cpp
/// This is the device's instruction, which lowerOperators leaves as it is.
Term nativeQuotient(Term X, Term Y);
/// This is as exact, and takes a divisor of any size.
Term scaledQuotient(Term X, Term Y);
Term roundedQuotient(Term X, Term Y);
Term roundedSquareRoot(Term X);

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_VULKAN_VULKANMATH_H
