//===- Linkage.h - How symbols appear to linkers --------------------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_LINKAGE_H
#define SPIRVWRITER_EMIT_DECLARATIONS_LINKAGE_H

#include "SPIRV/Grammar.h"

namespace llvm {
class GlobalValue;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

void writeLinkage(ModuleWriter &W, const llvm::GlobalValue &Symbol, Id Result);

/// Writes the link records (see LinkRecords.h), and the imports that make other
/// linkers fail where they would merge symbols wrongly. All functions must be
/// in the module.
void prepareForLinkers(ModuleWriter &W);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_LINKAGE_H
