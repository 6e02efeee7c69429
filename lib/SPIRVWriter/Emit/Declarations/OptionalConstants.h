//===- OptionalConstants.h - Constants that the code does not need --------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_OPTIONALCONSTANTS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_OPTIONALCONSTANTS_H

#include "SPIRV/Entries.h"

namespace llvm {
class Constant;
class Type;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

/// Returns true if a constant of type \p Ty needs no capability that a device
/// running the code could lack.
bool isAlwaysAvailable(const ModuleWriter &W, llvm::Type *Ty);

/// Returns zero if \p C needs a capability that the code does not.
Id writeOptionalConstant(ModuleWriter &W, const llvm::Constant &C);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_OPTIONALCONSTANTS_H
