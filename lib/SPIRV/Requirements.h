//===- Requirements.h - Derives a module's header from its contents -------===//

#ifndef SPIRV_REQUIREMENTS_H
#define SPIRV_REQUIREMENTS_H

#include "SPIRV/Builder.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Target.h"

namespace SPIRV {

/// This pairs a version, capability or extension with the first instruction to
/// need it.
struct Requirement {
  enum class Kind { Version, Capability, Extension };
  Kind What;
  /// This is a VersionNumber, Capability or ExtensionID.
  Word Value;
  /// This is null for what every kernel module needs.
  const Inst *Cause;
};

using RefusalHandler = llvm::function_ref<void(Diagnostic, const Inst &)>;

/// Walks the module once, declares the capabilities and extensions that it
/// needs, and raises its version to the lowest that is sufficient. What
/// \p Allowed rules out goes to \p Refuse. Capabilities and extensions that the
/// module already declares count as needed.
std::vector<Requirement> deriveRequirements(Builder &B, const Target &Allowed,
                                            RefusalHandler Refuse);

} // namespace SPIRV

#endif // SPIRV_REQUIREMENTS_H
