//===- Annotations.h - Source annotations, as decorations -----------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_ANNOTATIONS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_ANNOTATIONS_H

#include "SPIRV/Grammar.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;
class ModuleWriter;

/// Writes llvm.annotation, llvm.ptr.annotation or llvm.var.annotation.
Id writeAnnotationCall(FunctionWriter &F, const llvm::CallInst &Call);

void writeGlobalAnnotations(ModuleWriter &W);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_ANNOTATIONS_H
