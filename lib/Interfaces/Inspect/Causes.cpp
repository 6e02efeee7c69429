//===- Causes.cpp - Why a binary declares what it does --------------------===//

#include "Interfaces/Inspect/Causes.h"

#include "SPIRV/Device/Device.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Requirements.h"
#include "SPIRVBridge.h"
#include "SPIRVReader/InputChecks.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

std::optional<const Inst *> Causes::of(const Inst &Declaration) const {
  auto LookUp = [](const auto &Table, auto Key) -> std::optional<const Inst *> {
    auto Found = Table.find(Key);
    return Found == Table.end() ? std::nullopt : std::optional(Found->second);
  };
  if (const auto *Declared = dyn_cast<OpCapability>(&Declaration))
    return LookUp(OfCapabilities, Declared->capability());
  return LookUp(OfExtensions,
                std::string_view(cast<OpExtension>(Declaration).name()));
}

/// Where the grammar leaves a choice, these options take what \p Declarations
/// have taken.
static TranslatorOpts allowingOnly(VersionNumber Version,
                                   ArrayRef<const Inst *> Declarations) {
  TranslatorOpts Opts(Version);
  auto Dev = std::make_shared<Device>();
  for (const Inst *I : Declarations) {
    if (const auto *Declared = dyn_cast<OpCapability>(I)) {
      Dev->add(Declared->capability());
    } else if (auto Known = findExtension(cast<OpExtension>(I)->name())) {
      Dev->Extensions[extensionName(*Known).str()] = true;
      Opts.setAllowedToUseExtension(*Known);
    }
  }
  Opts.setDevice(std::move(Dev));
  return Opts;
}

Causes findCauses(SPIRVModule &M) {
  const Environment &Env = isShader(M) ? VulkanEnvironment : OpenCLEnvironment;
  Causes Found;
  Found.Version = std::exchange(M.Version, VersionNumber::SPIRV_1_0);
  for (Section Where : {Section::Capabilities, Section::Extensions}) {
    copy_if(M.section(Where), std::back_inserter(Found.Declarations),
            IsaPred<OpCapability, OpExtension>);
    M.clear(Where);
  }
  TranslatorOpts Opts = allowingOnly(Found.Version, Found.Declarations);
  Builder B(M);
  for (auto [What, Value, Cause] : deriveRequirements(
           B, Target(Opts, Env), [](const Diagnostic &, const Inst &) {})) {
    if (What == Requirement::Kind::Version) {
      Found.LowestVersion = VersionNumber(Value);
      Found.OfVersion = Cause;
    } else if (What == Requirement::Kind::Capability) {
      Found.OfCapabilities[Capability(Value)] = Cause;
    } else {
      Found.OfExtensions[extensionName(ExtensionID(Value)).str()] = Cause;
    }
  }
  return Found;
}

std::vector<std::pair<const Inst *, StringRef>>
findImports(const SPIRVModule &M) {
  std::vector<std::pair<const Inst *, StringRef>> Imports;
  // A module may import its own export, to make spirv-link refuse a second.
  DenseSet<StringRef> Exports;
  for (const Inst *I : M.section(Section::Annotations))
    if (const auto *Linkage = dyn_cast<LinkageDecoration>(I)) {
      if (Linkage->linkage() != LinkageType::Import)
        Exports.insert(Linkage->name());
      else if (!M.hasDecoration(Linkage->target(), Decoration::BuiltIn))
        Imports.emplace_back(M.find(Linkage->target()), Linkage->name());
    }
  erase_if(Imports, [&](auto Import) {
    return !Import.first || Exports.contains(Import.second);
  });
  return Imports;
}

} // namespace SPIRV
