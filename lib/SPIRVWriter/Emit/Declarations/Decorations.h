//===- Decorations.h - Decorations from flags and from metadata -----------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_DECORATIONS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_DECORATIONS_H

#include "SPIRV/Inst.h"

#include "llvm/Support/Alignment.h"

namespace llvm {
class Instruction;
class MDNode;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

void writeAlignment(ModuleWriter &W, Id Target, llvm::MaybeAlign Alignment);

/// Writes those wrap and fast-math flags of \p I that \p Made may carry.
void writeFlags(ModuleWriter &W, const llvm::Instruction &I, const Inst &Made);

/// Writes the hints for which the module's final version is new enough.
void writePendingHints(ModuleWriter &W);

/// These leave out a hint that is not allowed.
void writeDecoration(ModuleWriter &W, Id Target, Decoration Kind,
                     const Words &Parameters);
void writeMode(ModuleWriter &W, Id Kernel, ExecutionMode Mode,
               const Words &Parameters);

/// Writes a list in the form of !spirv.Decorations, which may be null.
void writeDecorationList(ModuleWriter &W, Id Target, const llvm::MDNode *List);

/// Makes the ids that \p List names. They must come before its target.
void declareOperandsOf(ModuleWriter &W, const llvm::MDNode *List);

/// Converts the operands of \p Node from \p First on to the parameters of
/// \p Enumerant. Reports an error and returns nothing if they do not fit.
std::optional<Words> parametersFromMetadata(ModuleWriter &W,
                                            const Token &Enumerant,
                                            const llvm::MDNode &Node,
                                            unsigned First);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_DECORATIONS_H
