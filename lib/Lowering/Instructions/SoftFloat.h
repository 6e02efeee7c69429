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

/// The operations whose exact result may need rounding to a float.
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

/// The bits of \p Float, rounded to nearest even so that the lowest \p Dropped
/// do not count. A NaN stays one.
llvm::Value *roundFloatBits(llvm::IRBuilderBase &B, llvm::Value *Float,
                            unsigned Dropped);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_SOFTFLOAT_H
