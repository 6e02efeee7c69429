//===- AnnotationText.h - Hints in the text of annotations ----------------===//
//
// A front end spells a hint by name, as {numbanks:4}, or by the number of its
// decoration, as {5827:"4"}. One text may hold several.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_ANNOTATIONTEXT_H
#define MAPPING_ANNOTATIONTEXT_H

#include "SPIRV/Inst.h"
#include "SPIRV/Target.h"

namespace SPIRV {

struct AnnotatedHint {
  Decoration Kind;
  Words Parameters;
};

struct ParsedAnnotation {
  llvm::SmallVector<AnnotatedHint, 2> Hints;
  /// This holds the items that are not allowed hints, or all the text if none
  /// is.
  llvm::SmallVector<llvm::StringRef, 2> Others;
};

ParsedAnnotation parseAnnotation(llvm::StringRef Text, const Target &Allowed);

/// Returns true if \p Kind is about how a variable is built. Any other hint is
/// about the accesses through one pointer.
bool isMemoryAttribute(Decoration Kind);

/// Spells those of \p Hints that have a name; empty if none does.
std::string printAnnotation(llvm::ArrayRef<AnnotatedHint> Hints);
bool hasAnnotationName(Decoration Kind);

} // namespace SPIRV

#endif // MAPPING_ANNOTATIONTEXT_H
