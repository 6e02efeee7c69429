//===- BuiltinVariables.h - Loads of builtin globals, as calls ------------===//

#ifndef LOWERING_IMPORT_BUILTINVARIABLES_H
#define LOWERING_IMPORT_BUILTINVARIABLES_H

#include "Lowering/Reporter.h"
#include "SPIRV/Grammar.h"

namespace llvm {
class GlobalVariable;
class Module;
class Type;
} // namespace llvm

namespace SPIRV {

/// Whether \p Variable is data, not a builtin or a note for the compiler.
bool isProgramVariable(const llvm::GlobalVariable &Variable);

/// Returns the type of \p Variable (OpenCL SPIR-V Environment, "Built-in
/// Variables"). That is \p Declared, unless it has a lane for each dimension.
llvm::Type *builtinVariableType(const llvm::Module &M, BuiltIn Variable,
                                llvm::Type *Declared);

/// Replaces each read of a global called __spirv_BuiltIn<Name> with a call. The
/// variable lives in Input storage, to which no pointer can be cast.
void lowerBuiltinVariables(llvm::Module &M, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_IMPORT_BUILTINVARIABLES_H
