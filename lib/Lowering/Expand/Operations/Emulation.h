//===- Emulation.h - Core code for extensions' instructions ---------------===//

#ifndef LOWERING_EXPAND_OPERATIONS_EMULATION_H
#define LOWERING_EXPAND_OPERATIONS_EMULATION_H

#include "SPIRVWriter/OpenCL/BuiltinCall.h"

namespace SPIRV {

/// Replaces each __spirv_ call that the target does not allow, if core SPIR-V
/// can do the same. The others are left for the emitter to refuse.
void emulateWithheldCalls(llvm::Module &M, BuiltinDeclarations &Declarations,
                          const Target &Allowed, Reporter &Report);

/// As a ShapeLowering, but the call has the operands of \p Opcode, in a number
/// that the grammar allows. Their types may be anything.
using Emulator = llvm::Value *(CallRewriter &Call, Op Opcode);

// EmulateArithmetic.cpp
Emulator emulateBitField, emulateBitReverse, emulateDotProduct,
    emulateExtendedArithmetic, emulateNarrowFloat;
// EmulateGroups.cpp
Emulator emulateSplitBarrier, emulateLogicalCollective, emulateRotate,
    emulateBroadcast, emulateCoreShuffle, emulateShuffle, emulateBlockAccess;
// EmulateVendorInstructions.cpp
Emulator emulateBitcastExtract, emulateBitwiseFunction, emulateClampToInteger,
    emulateComplexArithmetic, emulatePredicatedAccess, emulateSigmoid;

} // namespace SPIRV

#endif // LOWERING_EXPAND_OPERATIONS_EMULATION_H
