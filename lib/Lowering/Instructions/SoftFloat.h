//===- SoftFloat.h - IEEE 754 arithmetic in integers ----------------------===//

#ifndef LOWERING_INSTRUCTIONS_SOFTFLOAT_H
#define LOWERING_INSTRUCTIONS_SOFTFLOAT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/FloatingPointMode.h"

namespace llvm {
class IRBuilderBase;
class Type;
class Value;
} // namespace llvm

namespace SPIRV {

/// The exact result of these operations may need rounding to a float.
enum class FloatOp {
  Add,
  Subtract,
  Multiply,
  Divide,
  SquareRoot,
  MultiplyAdd,
  /// The second operand is an integer, as for ldexp.
  Scale,
  FromFloat,
  FromSigned,
  FromUnsigned
};

/// Gives the exact result, rounded once in \p Mode, which must be static. Each
/// lane calls an internal function that is added to the end of the module.
llvm::Value *emitSoftFloat(llvm::IRBuilderBase &B, FloatOp Does,
                           llvm::RoundingMode Mode, llvm::Type *Result,
                           llvm::ArrayRef<llvm::Value *> Operands);

/// Returns the bits of \p Float, rounded to nearest even. The caller must
/// discard the lowest \p Dropped of them. A NaN stays a NaN.
llvm::Value *roundFloatBits(llvm::IRBuilderBase &B, llvm::Value *Float,
                            unsigned Dropped);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_SOFTFLOAT_H
