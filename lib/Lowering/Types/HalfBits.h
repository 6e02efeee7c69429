//===- HalfBits.h - Converts a half that is held as its bits --------------===//

#ifndef LOWERING_TYPES_HALFBITS_H
#define LOWERING_TYPES_HALFBITS_H

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace SPIRV {

/// In both, each lane of the bits is an i32.
llvm::Value *halfToFloatBits(llvm::IRBuilderBase &B, llvm::Value *Half);
/// Rounds to nearest even. A NaN stays a NaN.
llvm::Value *floatToHalfBits(llvm::IRBuilderBase &B, llvm::Value *Float);

} // namespace SPIRV

#endif // LOWERING_TYPES_HALFBITS_H
