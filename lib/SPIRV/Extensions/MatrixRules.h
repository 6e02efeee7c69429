//===- MatrixRules.h - The rules for cooperative matrices -----------------===//
//
// These are the rules of SPV_KHR_cooperative_matrix and SPV_INTEL_joint_matrix.
// They work on descriptions of operands, and not on a module, so that the entry
// classes and the emulation, which sees only LLVM IR, refuse the same things.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_MATRIXRULES_H
#define SPIRV_EXTENSIONS_MATRIXRULES_H

#include "SPIRV/Grammar.h"

#include "llvm/Support/Error.h"

#include <optional>

namespace SPIRV {

/// SPV_INTEL_joint_matrix adds this to CooperativeMatrixLayout. We do not
/// declare its capability, as Intel's CPU runtime refuses that.
inline constexpr Word PackedMatrixLayout = 2;

/// The Khronos translator and our first releases wrote modules that break some
/// rules, and drivers take them. The lax rules are those without which an
/// instruction has no meaning.
enum class Rigor { Lax, Strict };

/// What the rules need to know of a result or an operand.
struct MatrixOperand {
  enum Kind { Other, Scalar, Vector, Matrix, Pointer };

  Kind Is = Other;
  /// \name The number itself, or the lane, component or pointee
  /// @{
  /// This is zero if there is no such number.
  unsigned Width = 0;
  bool IsFloat = false;
  std::optional<FPEncoding> Encoding;
  /// @}
  unsigned Lanes = 1;
  /// A matrix has these, but for those that can still be specialized.
  std::optional<uint64_t> Scope, Rows, Columns, Use;
  /// A literal is a constant 32-bit scalar.
  bool IsConstant = false;
  std::optional<uint64_t> Value;
};

/// Where an instruction that loads or stores a matrix has its operands. The
/// pointer is the first, so zero stands for an operand that it lacks.
struct MatrixAccessForm {
  Op Opcode;
  /// This indexes a line of memory, and the next operand a place in that line.
  unsigned Offsets;
  unsigned Object, Layout;
  /// This gives the number of lines, and the next operand their length.
  unsigned Bounds;
  /// The memory operands follow this.
  unsigned Stride;

  bool isStore() const { return Object != 0; }
  /// Returns null if \p Opcode is no such instruction.
  static const MatrixAccessForm *find(Op Opcode);
};

llvm::Error checkMatrixType(const MatrixOperand &Matrix, Rigor How);

/// Returns whether \p Opcode has rules to check whenever it is used, as opposed
/// to a core instruction, which has them only if it is used on a matrix.
bool isOnlyForMatrices(Op Opcode);

/// Returns whether the instruction works on a matrix, and does not merely move
/// it, as a load, a phi or an aggregate does.
bool worksOnMatrix(Op Opcode, const MatrixOperand &Result,
                   llvm::ArrayRef<MatrixOperand> Operands);

/// Checks an instruction for which worksOnMatrix holds.
llvm::Error checkMatrixInstruction(Op Opcode, const MatrixOperand &Result,
                                   llvm::ArrayRef<MatrixOperand> Operands,
                                   Rigor How);

inline constexpr llvm::StringLiteral MatrixStorageRule =
    "a cooperative matrix can be kept only in a work-item's private memory";

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_MATRIXRULES_H
