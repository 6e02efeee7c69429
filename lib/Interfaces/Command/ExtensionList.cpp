//===- ExtensionList.cpp - The value of --spirv-ext -----------------------===//

#include "Interfaces/Command/ExtensionList.h"

#include "Interfaces/Command/Failures.h"
#include "SPIRVBridge.h"

using namespace llvm;

namespace SPIRV {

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

Error changeExtensions(TranslatorOpts &Opts, ArrayRef<std::string> Changes) {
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
      if (Allow)
        Opts.enableAllExtensions();
      else
        Opts.disableAllExtensions();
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

  for (auto [Extension, Choice] : Named)
    if (Choice)
      Opts.setAllowedToUseExtension(Extension, *Choice);
  return Error::success();
}

} // namespace SPIRV
