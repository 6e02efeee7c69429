//===- ExtensionList.cpp - The value of --spirv-ext -----------------------===//

#include "ExtensionList.h"

#include "Messages.h"
#include "SPIRVBridge.h"

using namespace llvm;

namespace SPIRV::tool {

static StringRef nearestExtension(StringRef Name) {
  StringRef Nearest = "all";
  unsigned Least = Name.edit_distance_insensitive(Nearest);
  for (auto At = size_t(ExtensionID::First) + 1; At < size_t(ExtensionID::Last);
       ++At) {
    StringRef Known = extensionName(ExtensionID(At));
    // People also leave out "SPV_VENDOR_".
    StringRef Bare = Known.split('_').second.split('_').second;
    unsigned Distance = std::min(Name.edit_distance_insensitive(Known),
                                 Name.edit_distance_insensitive(Bare));
    if (Distance < Least) {
      Least = Distance;
      Nearest = Known;
    }
  }
  return Nearest;
}

Expected<TranslatorOpts>
allowExtensions(std::optional<VersionNumber> MaxVersion, bool StartWithAll,
                ArrayRef<std::string> Changes) {
  bool All = StartWithAll;
  TranslatorOpts::ExtensionsStatusMap Named;
  for (StringRef Name : Changes) {
    Name = Name.trim();
    if (Name.empty())
      continue;
    bool Allow = Name.consume_front("+");
    if (!Allow && !Name.consume_front("-"))
      return fail(BadUsage, "--spirv-ext: '" + Name + "' has no + or -",
                  "use --spirv-ext=+" + nearestExtension(Name));
    if (Name == "all") {
      All = Allow;
      // What was allowed by name stays so after "+all".
      for (auto &[Extension, Choice] : Named)
        if (!Allow || Choice == false)
          Choice.reset();
    } else if (std::optional<ExtensionID> Extension = findExtension(Name)) {
      Named[*Extension] = Allow;
    } else {
      return fail(BadUsage, "--spirv-ext: unknown extension '" + Name + "'",
                  "did you mean '" + nearestExtension(Name) + "'?");
    }
  }

  TranslatorOpts Opts =
      MaxVersion ? TranslatorOpts(*MaxVersion) : TranslatorOpts();
  if (All)
    Opts.enableAllExtensions();
  for (auto [Extension, Choice] : Named)
    if (Choice)
      Opts.setAllowedToUseExtension(Extension, *Choice);
  return Opts;
}

} // namespace SPIRV::tool
