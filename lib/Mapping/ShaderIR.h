//===- ShaderIR.h - What lowering tells the emitter of a shader -----------===//

#ifndef MAPPING_SHADERIR_H
#define MAPPING_SHADERIR_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV {

/// This metadata says what a shader has and LLVM IR lacks.
struct ShaderIR {
  /// On a terminator: the blockaddress of the merge block, and for a loop that
  /// of the continue target.
  static constexpr llvm::StringLiteral Merge = "spirv.Merge";
  /// On a variable that is an array: triples of a SpecId, its default and a
  /// factor. Each such constant, times its factor, adds to the length.
  static constexpr llvm::StringLiteral Length = "spirv.Length";
  /// Named: for each axis, the SpecId and the default of the work-group's size.
  static constexpr llvm::StringLiteral GroupSize = "spirv.GroupSize";
  /// Named: instructions of NonSemantic.ClspvReflection, each as its number and
  /// its operands. These are integers, strings, kernels or such instructions.
  static constexpr llvm::StringLiteral Reflection = "spirv.Reflection";

  /// This is the default for the length of a local argument.
  static constexpr uint32_t DefaultLength = 1;
};

} // namespace SPIRV

#endif // MAPPING_SHADERIR_H
