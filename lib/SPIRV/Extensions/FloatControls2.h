//===- FloatControls2.h - SPV_KHR_float_controls2 -------------------------===//

#ifndef SPIRV_EXTENSIONS_FLOATCONTROLS2_H
#define SPIRV_EXTENSIONS_FLOATCONTROLS2_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// This mode sets the fast-math flags of a kernel's undecorated operations on
/// one type. Once a kernel has this mode, its other types have no flags.
struct FastMathDefaultMode : OpExecutionMode {
  static bool classof(const Inst *I) {
    return OpExecutionMode::classof(I) &&
           ExecutionMode(I->operand(1)) == ExecutionMode::FPFastMathDefault;
  }
  /// Returns the id of the constant that holds the flags.
  Id flags() const { return operand(3); }
  static void create(Builder &B, Id Kernel, Id FloatType, Id Flags) {
    OpExecutionMode::create(B, Kernel, ExecutionMode::FPFastMathDefault,
                            {FloatType, Flags});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FLOATCONTROLS2_H
