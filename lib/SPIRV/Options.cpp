//===- Options.cpp - TranslatorOpts, and the names of extensions ----------===//

#include "SPIRV/Device/Device.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

static constexpr char ExtensionNames[][56] = {"",
#define EXT(Name) #Name,
#include "LLVMSPIRVExtensions.inc"
#undef EXT
                                              ""};

StringRef extensionName(ExtensionID Extension) {
  return ExtensionNames[size_t(std::min(Extension, ExtensionID::Last))];
}

std::optional<ExtensionID> findExtension(StringRef Name) {
  const auto *Found = find(ExtensionNames, Name);
  if (!Name.empty() && Found != std::end(ExtensionNames))
    return ExtensionID(Found - ExtensionNames);
  if (Name.consume_front("SPV_ALTERA_"))
    return findExtension(("SPV_INTEL_" + Name).str());
  return std::nullopt;
}

void TranslatorOpts::setDevice(std::shared_ptr<const Device> Wanted) {
  OfDevice = Wanted ? DeviceChoices{Wanted, Wanted->API, Wanted->Version,
                                    Wanted->DebugSet}
                    : DeviceChoices();
}

void TranslatorOpts::setAllowedToUseExtension(ExtensionID Extension,
                                              bool Allow) {
  std::optional<bool> &Choice = Extensions[Extension];
  Choice = Allow && Choice.value_or(true);
}

void TranslatorOpts::enableAllExtensions() {
  AllExtensions = true;
  for (auto &[Extension, Choice] : Extensions)
    if (Choice == false)
      Choice.reset();
}

void TranslatorOpts::disableAllExtensions() {
  AllExtensions = DeviceExtensions = false;
  Extensions.clear();
}

bool TranslatorOpts::isAllowedToUseExtension(ExtensionID Extension) const {
  if (auto Found = Extensions.find(Extension); Found != Extensions.end())
    if (std::optional<bool> Choice = Found->second)
      return *Choice;
  return AllExtensions ||
         (DeviceExtensions && getDevice() &&
          getDevice()->supportFor(extensionName(Extension)) == Support::Yes);
}

bool TranslatorOpts::isExtensionAllowedByName(ExtensionID Extension) const {
  auto Found = Extensions.find(Extension);
  return Found != Extensions.end() && Found->second.value_or(false);
}

std::vector<std::string> TranslatorOpts::getAllowedSPIRVExtensionNames(
    std::function<bool(ExtensionID)> &Filter) const {
  std::vector<std::string> Names;
  for (auto At = size_t(ExtensionID::First) + 1; At < size_t(ExtensionID::Last);
       ++At)
    if (isAllowedToUseExtension(ExtensionID(At)) && Filter(ExtensionID(At)))
      Names.emplace_back(ExtensionNames[At]);
  return Names;
}

bool TranslatorOpts::getSpecializationConstant(uint32_t SpecId,
                                               uint64_t &Bits) const {
  auto Found = SpecConstants.find(SpecId);
  if (Found == SpecConstants.end())
    return false;
  Bits = Found->second;
  return true;
}

bool TranslatorOpts::isUnknownIntrinsicAllowed(StringRef Name) const {
  return IntrinsicPrefixes && any_of(*IntrinsicPrefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

bool TranslatorOpts::validateFnVarOpts() const {
  return (!Variants.Arch || Variants.Family) &&
         (!Variants.Family || Variants.Category) &&
         (Variants.Features.empty() || Variants.Target);
}

} // namespace SPIRV
