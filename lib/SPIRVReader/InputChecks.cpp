//===- InputChecks.cpp - Checks a module's version and extensions ---------===//

#include "SPIRVReader/InputChecks.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRVBridge.h"

using namespace llvm;

namespace SPIRV {

static Error isShader(const Inst &Evidence, const Twine &Why) {
  return atInst(makeError(ErrorCode::InvalidModule,
                          "this is a Vulkan or OpenGL shader (" + Why +
                              "); only OpenCL kernel modules can be read"),
                Evidence);
}

static const Inst *findCapability(const SPIRVModule &M, Capability Wanted) {
  for (const Inst *I : M.section(Section::Capabilities))
    if (const auto *Declared = dyn_cast<OpCapability>(I);
        Declared && Declared->capability() == Wanted)
      return I;
  return nullptr;
}

Error refuseShader(const SPIRVModule &M, const Environment &Env) {
  for (const Inst *I : M.section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I);
        Entry && Entry->model() != Env.Execution)
      return isShader(*I,
                      "it has a " + describe(Entry->model()) + " entry point");
  const Inst *Shader = findCapability(M, Capability::Shader);
  if (Shader && !findCapability(M, Capability::Kernel))
    return isShader(*Shader, "it has the Shader capability, and not Kernel");
  return Error::success();
}

static Error checkExtension(StringRef Name, const TranslatorOpts &Opts) {
  std::optional<ExtensionID> Known = findExtension(Name);
  if (!Known)
    return makeError(ErrorCode::RequiresExtension,
                     "the module needs the unknown extension " + Name);
  // Only this ALTERA name has an identifier of its own.
  if (Known == ExtensionID::SPV_ALTERA_arbitrary_precision_integers &&
      !Opts.isAllowedToUseExtension(*Known))
    Known = ExtensionID::SPV_INTEL_arbitrary_precision_integers;
  if (!Opts.isAllowedToUseExtension(*Known))
    return makeError(needsExtension("the module", *Known));
  return Error::success();
}

Error checkVersionAndExtensions(const SPIRVModule &M,
                                const TranslatorOpts &Opts) {
  if (!Opts.isAllowedToUseVersion(M.Version))
    return makeError(needsVersion("the module", M.Version));
  for (const Inst *I : M.section(Section::Extensions))
    if (const auto *Extension = dyn_cast<OpExtension>(I))
      if (Error E = checkExtension(Extension->name(), Opts))
        return atInst(std::move(E), *I);
  return Error::success();
}

} // namespace SPIRV
