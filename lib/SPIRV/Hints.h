//===- Hints.h - What a module can do without -----------------------------===//

#ifndef SPIRV_HINTS_H
#define SPIRV_HINTS_H

#include "SPIRV/Target.h"

namespace SPIRV {

/// Whether a program means the same without \p Enumerant, which is a
/// decoration, a parameter attribute or an execution mode.
bool isHint(const Token &Enumerant);

/// Such a token is left out; any other that is not allowed is an error.
inline bool isWithheldHint(const Target &Allowed, const Token &Enumerant) {
  return !Allowed.forHints().allows(Enumerant) && isHint(Enumerant);
}

} // namespace SPIRV

#endif // SPIRV_HINTS_H
