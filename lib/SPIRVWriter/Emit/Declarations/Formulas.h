//===- Formulas.h - Specialization constants that went through a link -----===//
//
// Mapping/Linking/LinkedIR.h describes the metadata.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_FORMULAS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_FORMULAS_H

#include "SPIRV/Grammar.h"

namespace llvm {
class MDNode;
class Type;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

/// Writes the formulas that have a SpecId, even if they are unused.
void writeListedSpecConstants(ModuleWriter &W);

bool isFormula(const llvm::MDNode *Node);
/// \p Wanted is the type that the value must have, or null for any.
Id writeFormula(ModuleWriter &W, const llvm::MDNode &Formula,
                const llvm::Type *Wanted = nullptr);

/// Writes \p Length as a constant, or the formula for which it is a
/// placeholder.
Id writeArrayLength(ModuleWriter &W, uint64_t Length);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_FORMULAS_H
