//===- GLSLTable.h - GLSL.std.450 beside OpenCL.std and LLVM --------------===//
//
// The reader of shaders goes from left to right, and the writer from right to
// left. An instruction without a row has no equivalent, and is expanded.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_GLSL_GLSLTABLE_H
#define MAPPING_GLSL_GLSLTABLE_H

#include "SPIRV/Grammar.h"

#include "llvm/IR/Intrinsics.h"

#include <optional>

namespace SPIRV {

/// Says how well a shader's instruction does the work of OpenCL's. The other
/// way round, OpenCL's always does.
enum class Fidelity : uint8_t {
  /// The results are the same. For floats, Vulkan promises that only where
  /// operands and results are finite, and not for the sign of a zero.
  Exact,
  /// Vulkan allows more error, or leaves some operands undefined. This is good
  /// enough for native_*, half_* and fast math.
  Approximate,
  /// Results differ even under fast math. Only the variants may use the row.
  Different
};

/// Says for which scalar widths Vulkan has an instruction.
enum class Widths : uint8_t { All, HalfAndFloat };

struct GLSLRow {
  GLSLStd Shader;
  /// It takes the same operands, in the same order.
  OpenCLStd Kernel;
  /// This is the same function as LLVM has it, or not_intrinsic. Some take a
  /// flag after the operands.
  llvm::Intrinsic::ID Intrinsic;
  Fidelity Quality;
  Widths Exists = Widths::All;
  /// These variants of the kernel's instruction promise less than the shader's.
  std::optional<OpenCLStd> Native = std::nullopt, Half = std::nullopt;

  bool existsFor(unsigned ScalarBits) const {
    return Exists == Widths::All || ScalarBits <= 32;
  }
  /// Whether the shader's instruction can stand for \p Instruction, which is
  /// one of this row, without leave to be inexact.
  bool satisfies(OpenCLStd Instruction) const {
    return Quality == Fidelity::Exact || Instruction != Kernel;
  }
};

llvm::ArrayRef<GLSLRow> glslRows();

/// These return null where there is no row. Of several, they give the first,
/// which is the most faithful.
const GLSLRow *findGLSLRow(GLSLStd Instruction);
/// \p Instruction may also be a native_*, half_* or fast_* variant.
const GLSLRow *findGLSLRow(OpenCLStd Instruction);
const GLSLRow *findGLSLRowOfIntrinsic(llvm::Intrinsic::ID Intrinsic);

} // namespace SPIRV

#endif // MAPPING_GLSL_GLSLTABLE_H
