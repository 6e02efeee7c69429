//===- FPGAReg.h - SPV_INTEL_fpga_reg -------------------------------------===//

#ifndef SPIRV_EXTENSIONS_FPGAREG_H
#define SPIRV_EXTENSIONS_FPGAREG_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// An annotation with this text stands for the instruction.
inline constexpr llvm::StringLiteral FPGARegAnnotation =
    "__builtin_intel_fpga_reg";

/// This copy passes through a pipeline register.
struct OpFPGAReg : Entry<Op::FPGARegINTEL> {
  Id input() const { return operand(0); }
  static Id create(Builder &B, Id Input) {
    return B.emit(Op::FPGARegINTEL, B.module().typeOf(Input), {Input});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FPGAREG_H
