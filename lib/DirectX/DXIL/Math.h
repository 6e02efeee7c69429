//===- Math.h - Math builtins from what Direct3D has ----------------------===//

#ifndef DIRECTX_DXIL_MATH_H
#define DIRECTX_DXIL_MATH_H

#include "Lowering/Expand/ExpansionTable.h"

namespace SPIRV::DXIL {

constexpr ExpansionRule shaderRule(llvm::StringLiteral Names, Expander *Expand,
                                   llvm::StringLiteral Shape = "") {
  return {Stage::Shader, Names, Expand, nullptr, Op::Nop, Shape};
}

/// The rows for the math builtins and intrinsics that the back end lacks.
llvm::ArrayRef<ExpansionRule> mathRules();

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MATH_H
