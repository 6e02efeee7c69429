//===- DebugRecords.h - Keeps variables described as they move ------------===//

#ifndef LOWERING_SHADER_DEBUGRECORDS_H
#define LOWERING_SHADER_DEBUGRECORDS_H

#include <cstdint>

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace SPIRV {

/// Removes the address spaces from the expressions of variables. They cease to
/// be true, and LLVM would fold them into operations that SPIR-V lacks.
void dropAddressClasses(llvm::Function &F);

/// Says that what lived in \p Object now starts \p Offset bytes into \p Place.
void moveDescriptions(llvm::Value &Object, llvm::Value &Place, uint64_t Offset);

} // namespace SPIRV

#endif // LOWERING_SHADER_DEBUGRECORDS_H
