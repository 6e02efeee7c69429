//===- DecorationTargets.h - Where each decoration is valid ---------------===//

#ifndef SPIRV_DECORATIONTARGETS_H
#define SPIRV_DECORATIONTARGETS_H

#include "SPIRV/Module.h"

namespace SPIRV {

/// Returns whether \p Target, a value or a function, may have a \p Kind
/// decoration. The grammar does not say. This includes what other producers
/// write where it is not valid, but has an evident meaning.
bool mayDecorate(const SPIRVModule &M, const Inst &Target, Decoration Kind);

enum class Placement {
  Valid,
  /// The decoration is not valid here, and can be dropped safely.
  Redundant,
  Invalid
};

/// Decides whether the writer keeps, drops or rejects a decoration.
Placement placementOf(const SPIRVModule &M, const Inst &Target, Decoration Kind,
                      llvm::ArrayRef<Word> Parameters);

} // namespace SPIRV

#endif // SPIRV_DECORATIONTARGETS_H
