//===- InputChecks.h - Refuses IR that is past a limit --------------------===//

#ifndef SPIRVWRITER_INPUTCHECKS_H
#define SPIRVWRITER_INPUTCHECKS_H

#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"

#include <optional>

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// The check sees every type, so it spares later steps a scan for these.
struct InputTraits {
  bool HasMatrices = false;
};

/// Returns nothing unless the types of \p M, and the code that they would
/// expand to, are within the limits. Later steps recurse over types and loop
/// over lanes, so none may run otherwise.
std::optional<InputTraits> checkInput(const llvm::Module &M,
                                      const Legality &Legal, Reporter &Report);

} // namespace SPIRV

#endif // SPIRVWRITER_INPUTCHECKS_H
