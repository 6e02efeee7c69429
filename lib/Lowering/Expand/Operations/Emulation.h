//===- Emulation.h - Core code for extensions' instructions ---------------===//

#ifndef LOWERING_EXPAND_OPERATIONS_EMULATION_H
#define LOWERING_EXPAND_OPERATIONS_EMULATION_H

#include "SPIRVWriter/OpenCL/BuiltinCall.h"

namespace SPIRV {

/// Replaces each __spirv_ call that the target does not allow, if core SPIR-V
/// can do the same. The others are left for the emitter to refuse.
void emulateDisallowedCalls(llvm::Module &M, BuiltinDeclarations &Declarations,
                            const Target &Allowed, Reporter &Report);

/// This is like a ShapeLowering, but the call has as many operands as the
/// grammar allows for \p Opcode. Their types have not been checked.
using Emulator = llvm::Value *(CallRewriter &Call, Op Opcode);

// Arithmetic.cpp
Emulator emulateBitField, emulateBitReverse, emulateDotProduct,
    emulateExtendedArithmetic, emulateNarrowFloat;
// Groups.cpp
Emulator emulateSplitBarrier, emulateLogicalCollective, emulateRotate,
    emulateBroadcast, emulateCoreShuffle, emulateShuffle, emulateBlockAccess;
// VendorInstructions.cpp
Emulator emulateBitcastExtract, emulateBitwiseFunction, emulateClampToInteger,
    emulateComplexArithmetic, emulatePredicatedAccess, emulateSigmoid;

} // namespace SPIRV

#endif // LOWERING_EXPAND_OPERATIONS_EMULATION_H
