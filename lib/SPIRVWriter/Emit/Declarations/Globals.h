//===- Globals.h - Global variables ---------------------------------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_GLOBALS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_GLOBALS_H

#include "SPIRV/Grammar.h"

namespace llvm {
class GlobalVariable;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

/// Writes the variables that the program may use, in the module's order.
void writeGlobalVariables(ModuleWriter &W);

/// ConstantWriter calls this after it has written the initializer.
Id writeGlobalVariable(ModuleWriter &W, const llvm::GlobalVariable &Variable);

/// Creates a variable of any storage class, whose contents have type \p Held.
Id createVariable(ModuleWriter &W, StorageClass Storage, Id Held,
                  Id Initializer = 0);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_GLOBALS_H
