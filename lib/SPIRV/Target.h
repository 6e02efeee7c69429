//===- Target.h - What a module that is being written may use -------------===//

#ifndef SPIRV_TARGET_H
#define SPIRV_TARGET_H

#include "SPIRV/Environment.h"
#include "SPIRVDiagnostic.h"

#include <bitset>

namespace SPIRV {

/// The writer asks before it emits, and then emits, emulates, drops a hint or
/// fails.
class Target {
public:
  Target(const TranslatorOpts &Opts, const Environment &Env);

  const Environment &environment() const { return *Env; }
  /// This is null unless the user has named one.
  const Device *device() const { return Dev; }

  bool allows(VersionNumber Version) const { return Version <= MaxVersion; }
  bool allows(ExtensionID Extension) const {
    return Allowed[size_t(Extension)];
  }
  /// Returns whether the user has named \p Extension. "+all" does not count.
  bool allowsByName(ExtensionID Extension) const {
    return Named[size_t(Extension)];
  }
  bool allows(Capability Wanted) const;
  /// Returns whether some allowed version, extension and capability provide
  /// \p Wanted.
  bool allows(const Token &Wanted) const;
  template <typename Enum> bool allows(Enum Wanted) const {
    return allows(tokenOf(Wanted));
  }

  /// Explains why \p Wanted, which the user knows as \p What, is refused.
  Diagnostic explainRefusal(const Token &Wanted, const llvm::Twine &What) const;
  /// Says that the environment lacks \p What, so that no option can allow it.
  Diagnostic notAvailable(const llvm::Twine &What) const;

  /// Returns the target for hints and for instructions that have a fallback.
  /// Neither raises the version unless the user has named one.
  Target forHints() const {
    Target Narrowed = *this;
    Narrowed.MaxVersion = NamedVersion;
    return Narrowed;
  }

  bool heeds(ConsumerRule Rule) const { return Env->heeds(Rule); }

  /// Lowers the cap, for a triple that names a version.
  void limitVersion(VersionNumber Version) {
    NamedVersion = MaxVersion = std::min(MaxVersion, Version);
  }
  /// Lets hints use \p Version, which an input of a link had already.
  void allowHintsUpTo(VersionNumber Version) {
    NamedVersion = std::max(NamedVersion, std::min(MaxVersion, Version));
  }

private:
  bool provides(const Token &Wanted) const;
  bool isLackedByDevice(Capability Wanted) const;

  const Environment *Env;
  const Device *Dev;
  VersionNumber MaxVersion, NamedVersion;
  std::bitset<size_t(ExtensionID::Last)> Allowed, Named;
};

} // namespace SPIRV

#endif // SPIRV_TARGET_H
