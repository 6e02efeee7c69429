//===- ArbitraryPrecision.h - Fixed and floating point of any width -------===//
//
// The instructions of SPV_INTEL_arbitrary_precision_fixed_point and
// _floating_point are calls that are not mangled. As with an intrinsic, the
// types follow the name: intel_arbitrary_float_add.i14.i13.i15.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_EXTENSIONS_ARBITRARYPRECISION_H
#define MAPPING_EXTENSIONS_ARBITRARYPRECISION_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

inline constexpr llvm::StringLiteral ArbitraryPrecisionPrefix =
    "intel_arbitrary_";

inline bool isFixedPointOpcode(Op Opcode) {
  return Opcode >= Op::FixedSqrtINTEL && Opcode <= Op::FixedExpINTEL;
}

inline bool isArbitraryPrecisionOpcode(Op Opcode) {
  return isFixedPointOpcode(Opcode) ||
         (Opcode >= Op::ArbitraryFloatSinCosPiINTEL &&
          Opcode <= Op::ArbitraryFloatPowNINTEL);
}

/// These two functions use names without the type suffixes.
std::string arbitraryPrecisionName(Op Opcode);
std::optional<Op> parseArbitraryPrecisionName(llvm::StringRef Name);

/// Returns the position of the operand that says whether a number is signed. A
/// call has that operand as an i1.
std::optional<size_t> signOperandOf(Op Opcode);

} // namespace SPIRV

#endif // MAPPING_EXTENSIONS_ARBITRARYPRECISION_H
