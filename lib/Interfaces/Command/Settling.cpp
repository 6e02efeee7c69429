//===- Settling.cpp - What options mean together --------------------------===//

#include "Interfaces/Command/ExtensionList.h"
#include "Interfaces/Command/Failures.h"
#include "Interfaces/Command/OptionTable.h"
#include "SPIRVBridgeDevice.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace SPIRV {

/// These exclude one another.
static constexpr std::pair<StringLiteral, Mode> Modes[] = {
    {"r", Mode::Read},
    {"link", Mode::Link},
    {"s", Mode::Regularize},
    {"to-text", Mode::ToText},
    {"to-binary", Mode::ToBinary},
    {"spec-const-info", Mode::ListSpecConstants},
    {"spirv-print-report", Mode::Report},
    {"check", Mode::Check},
    {"spirv-print-device", Mode::PrintDevice}};

static constexpr std::pair<StringLiteral, StringLiteral> Conflicts[] = {
    {"spirv-tools-dis", "spirv-text"},
    {"spec-const", "link"},
    {"spirv-functions", "link"}};

static Error conflict(StringRef First, StringRef Second) {
  return fail(BadUsage, spellOption(First) + " cannot be used with " +
                            spellOption(Second));
}

static Error chooseMode(Draft &D) {
  StringRef Chosen;
  D.Action = Mode::Write;
  for (auto [Name, Action] : Modes) {
    if (!D.has(Name))
      continue;
    if (!Chosen.empty())
      return conflict(Chosen, Name);
    Chosen = Name;
    D.Action = Action;
  }
  if (D.Disassemble && !Chosen.empty() && D.Action != Mode::Link)
    return conflict("spirv-tools-dis", Chosen);
  if (D.TextIR && D.Action != Mode::Read && D.Action != Mode::Regularize)
    return fail(BadUsage, "-S needs -r or -s",
                "use --spirv-tools-dis for SPIR-V assembly");
  return Error::success();
}

static Error checkCombination(Draft &D) {
  for (auto [First, Second] : Conflicts)
    if (D.has(First) && D.has(Second))
      return conflict(First, Second);
  for (const OptionGroup &Group : optionGroups())
    for (const OptionRow &Row : Group.Rows)
      if (!Row.Needs.empty() && D.has(Row.Name) && !D.has(Row.Needs))
        return fail(BadUsage,
                    spellOption(Row.Name) + " needs " + spellOption(Row.Needs));
  constexpr StringLiteral Set = "spirv-ext-inst",
                          Mad = "spirv-replace-fmuladd-with-ocl-mad";
  if (D.Given.lookup(Set) > 1)
    return fail(BadUsage, spellOption(Set) + " may be given only once");
  if (D.has(Set) && D.Given.contains(Mad))
    return conflict(Set, Mad);
  if (!D.Opts.validateFnVarOpts())
    return fail(BadUsage,
                "--fnvar-arch needs --fnvar-family, --fnvar-family needs "
                "--fnvar-category, and --fnvar-features needs --fnvar-target");
  return Error::success();
}

static Error chooseDevice(Draft &D) {
  if (!D.has("spirv-device"))
    return Error::success();
  std::shared_ptr<const Device> Found = findDeviceProfile(D.DeviceName);
  if (Found && D.DeviceIndex.value_or(0) != 0)
    return fail(BadUsage, "--spirv-device-index chooses among the devices of a "
                          "file, and '" +
                              D.DeviceName + "' is a profile");
  if (!Found) {
    constexpr uint64_t LargestFile = 64 << 20;
    std::string Subject = "--spirv-device '" + D.DeviceName + "': ";
    if (uint64_t Size = 0;
        !sys::fs::file_size(D.DeviceName, Size) && Size > LargestFile)
      return fail(BadFile, Subject + "it is larger than the limit of " +
                               Twine(LargestFile) + " bytes");
    auto File = MemoryBuffer::getFile(D.DeviceName);
    if (!File)
      return fail(BadFile, Subject + File.getError().message(),
                  "the profiles are " + join(deviceProfiles(), ", "));
    if (Error E =
            parseDevice((*File)->getBuffer(), D.DeviceIndex).moveInto(Found))
      return handleErrors(std::move(E), [&](const TranslationError &Failure) {
        const Diagnostic &Problem = Failure.diagnostics().front();
        return fail(BadFile, Subject + Problem.Message,
                    Problem.Flag.empty() ? "" : "use " + Problem.Flag);
      });
  }
  D.Opts.setDevice(std::move(Found));
  return Error::success();
}

static Error chooseExtensions(Draft &D) {
  constexpr ExtensionID NonSemantic = ExtensionID::SPV_KHR_non_semantic_info;
  bool Reads = D.Action == Mode::Read || D.Action == Mode::Report;
  if (Reads)
    D.Opts.enableAllExtensions();
  if (Error E = changeExtensions(D.Opts, D.Extensions))
    return E;
  bool HasAuxData = D.has("spirv-preserve-auxdata");
  if (Reads ||
      !(HasAuxData || (D.has("spirv-debug-info-version") &&
                       D.Opts.getDebugInfoEIS() >=
                           DebugInfoEIS::NonSemantic_Shader_DebugInfo_100)))
    return Error::success();
  // The user may have forbidden it by name, and not allowed it again.
  if (!is_contained(D.Extensions, "-SPV_KHR_non_semantic_info") ||
      D.Opts.isAllowedToUseExtension(NonSemantic))
    D.Opts.setAllowedToUseExtension(NonSemantic);
  else if (HasAuxData)
    return conflict("spirv-preserve-auxdata",
                    "spirv-ext=-SPV_KHR_non_semantic_info");
  return Error::success();
}

static Error mapAddressSpaces(Draft &D) {
  for (StringRef Move : D.SpaceMoves) {
    AddrSpaceMap Spaces;
    for (auto [Space, Mapped] : enumerate(Spaces))
      Mapped = D.Opts.mapAddrSpace(Space);
    uint32_t From = 0;
    auto [FromText, ToText] = Move.split(':');
    if (FromText.trim().getAsInteger(10, From) || From >= Spaces.size() ||
        ToText.trim().getAsInteger(10, Spaces[From]))
      return fail(BadUsage, "--spirv-addrspace-map: '" + Move +
                                "' is not FROM:TO, with FROM from 0 to 9");
    D.Opts.setAddrSpaceMap(Spaces);
  }
  return Error::success();
}

Error settle(Draft &D) {
  bool WantsHelp =
      D.has("help") || D.has("h") || D.has("help-hidden") || D.has("help-list");
  if (WantsHelp || D.has("version")) {
    D.Action = WantsHelp ? Mode::Help : Mode::Version;
    return Error::success();
  }
  for (Error (*Step)(Draft &) : {chooseMode, checkCombination, chooseDevice,
                                 chooseExtensions, mapAddressSpaces})
    if (Error E = Step(D))
      return E;
  return Error::success();
}

} // namespace SPIRV
