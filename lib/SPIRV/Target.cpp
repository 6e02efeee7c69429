//===- Target.cpp - What a module that is being written may use -----------===//

#include "SPIRV/Target.h"

#include "SPIRV/Device/Device.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

Target::Target(const TranslatorOpts &Opts, const Environment &Env)
    : Env(&Env), Dev(Opts.getDevice()), MaxVersion(Opts.getMaxVersion()),
      NamedVersion(Opts.isMaxVersionNamed() ? MaxVersion
                                            : VersionNumber::SPIRV_1_0) {
  for (size_t At = 1; At < Allowed.size(); ++At) {
    Allowed[At] = Opts.isAllowedToUseExtension(ExtensionID(At));
    Named[At] = Opts.isExtensionAllowedByName(ExtensionID(At));
  }
  // This extension cannot be used alone, so naming it allows its base.
  if (allowsByName(ExtensionID::SPV_EXT_shader_atomic_float16_add))
    Allowed[size_t(ExtensionID::SPV_EXT_shader_atomic_float_add)] = true;
}

bool Target::provides(const Token &Wanted) const {
  std::optional<VersionNumber> Since = Wanted.firstVersion();
  return (Since && allows(*Since)) ||
         any_of(Wanted.extensions(), [&](ExtensionID E) { return allows(E); });
}

/// An extension that the user adds to the device's brings its capabilities.
bool Target::isLackedByDevice(Capability Wanted) const {
  return Dev && Dev->supportFor(Wanted) == Support::No &&
         none_of(tokenOf(Wanted).extensions(), [&](ExtensionID E) {
           return allows(E) &&
                  Dev->supportFor(extensionName(E)) != Support::Yes;
         });
}

bool Target::allows(Capability Wanted) const {
  const Token &Declared = tokenOf(Wanted);
  return !is_contained(Env->RuledOut, Wanted) && provides(Declared) &&
         !isLackedByDevice(Wanted) &&
         all_of(Declared.capabilities(),
                [&](Capability Implied) { return allows(Implied); });
}

bool Target::allows(const Token &Wanted) const {
  if (Wanted.capabilities().empty())
    return provides(Wanted);
  bool ComesWithCapability =
      !Wanted.firstVersion() && Wanted.extensions().empty();
  return (ComesWithCapability || provides(Wanted)) &&
         any_of(Wanted.capabilities(), [&](Capability C) { return allows(C); });
}

Diagnostic Target::explainRefusal(const Token &Wanted,
                                  const Twine &What) const {
  // The search is breadth first, so that it finds the nearest reason.
  SmallVector<const Token *> Pending{&Wanted};
  for (size_t At = 0; At < Pending.size(); ++At) {
    const Token &Next = *Pending[At];
    if (!provides(Next)) {
      if (!Next.extensions().empty())
        return needsExtension(What, Next.extensions().front());
      if (std::optional<VersionNumber> Since = Next.firstVersion())
        return needsVersion(What, *Since);
    }
    if (auto Itself = Capability(Next.Value);
        findToken(OperandKind::Capability, Next.Value) == &Next &&
        !is_contained(Env->RuledOut, Itself) && isLackedByDevice(Itself))
      return Dev->lacks(Itself);
    for (Capability Needed : Next.capabilities())
      Pending.push_back(&tokenOf(Needed));
  }
  return notAvailable(What);
}

Diagnostic Target::notAvailable(const Twine &What) const {
  return diagnose(ErrorCode::Requires,
                  What + " is not available to " + Env->Programs);
}

} // namespace SPIRV
