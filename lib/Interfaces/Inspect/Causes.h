//===- Causes.h - Why a binary declares what it does ----------------------===//

#ifndef INTERFACES_INSPECT_CAUSES_H
#define INTERFACES_INSPECT_CAUSES_H

#include "SPIRV/Module.h"
#include "SPIRVDiagnostic.h"

namespace SPIRV {

/// These are the instructions that first need what a module declares. One is
/// null if every module needs the thing, and absent if nothing does.
struct Causes {
  /// This is the lowest version that the instructions would allow.
  VersionNumber LowestVersion = VersionNumber::SPIRV_1_0;
  const Inst *OfVersion = nullptr;
  std::map<Capability, const Inst *> OfCapabilities;
  std::map<std::string, const Inst *, std::less<>> OfExtensions;

  /// These are what the module declares, in its order.
  VersionNumber Version = VersionNumber::SPIRV_1_0;
  std::vector<const Inst *> Declarations;

  /// \p Declaration is an OpCapability or an OpExtension.
  std::optional<const Inst *> of(const Inst &Declaration) const;
};

/// Replaces the version, capabilities and extensions of \p M with those that it
/// needs.
Causes findCauses(SPIRVModule &M);

/// Returns the functions and variables that another module must define, each
/// with the name under which it is imported.
std::vector<std::pair<const Inst *, llvm::StringRef>>
findImports(const SPIRVModule &M);

} // namespace SPIRV

#endif // INTERFACES_INSPECT_CAUSES_H
