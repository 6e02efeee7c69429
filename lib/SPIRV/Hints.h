//===- Hints.h - Tokens that can be dropped without changing meaning ------===//

#ifndef SPIRV_HINTS_H
#define SPIRV_HINTS_H

#include "SPIRV/Target.h"

namespace SPIRV {

/// Returns whether a program means the same without \p Enumerant, which is a
/// decoration, a parameter attribute or an execution mode.
bool isHint(const Token &Enumerant);

/// Returns whether this is a hint that the target disallows, which is then
/// dropped.
inline bool isDisallowedHint(const Target &Allowed, const Token &Enumerant) {
  return !Allowed.forHints().allows(Enumerant) && isHint(Enumerant);
}

} // namespace SPIRV

#endif // SPIRV_HINTS_H
