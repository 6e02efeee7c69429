//===- OptionTable.h - The options of llvm-spirv --------------------------===//

#ifndef INTERFACES_COMMAND_OPTIONTABLE_H
#define INTERFACES_COMMAND_OPTIONTABLE_H

#include "SPIRVBridgeCommand.h"

#include "llvm/ADT/StringMap.h"

namespace SPIRV {

/// A command, with what can only be settled once all options are known.
struct Draft : Command {
  /// This counts how often each option is given. A switch that is turned off
  /// counts as not given.
  llvm::StringMap<unsigned> Given;
  std::vector<std::string> Extensions, SpaceMoves;
  std::string DeviceName;
  std::optional<unsigned> DeviceIndex;

  bool has(llvm::StringRef Name) const { return Given.lookup(Name); }
};

/// What an option takes.
enum class Takes {
  /// The value is true or false, and only comes after "=".
  Switch,
  /// The value is one of the words that | separates in the row.
  Choice,
  Number,
  Text,
  /// Commas separate the values, and the row is applied to each.
  Numbers,
  Texts,
  /// The values may be left out, and only come after "=".
  OptionalTexts
};

struct OptionValue {
  llvm::StringRef Text;
  /// This is a number, the position of a choice, or 1 for a switch that is on.
  uint32_t Number;
};

struct OptionRow {
  llvm::StringLiteral Name;
  Takes Kind;
  llvm::StringLiteral ValueName;
  /// Without this, the option is hidden.
  llvm::StringLiteral Help;
  /// Without this, the option only counts in Draft::Given.
  void (*Apply)(Draft &, OptionValue) = nullptr;
  /// This option must be given too.
  llvm::StringLiteral Needs = "";
};

struct OptionGroup {
  llvm::StringLiteral Title;
  llvm::ArrayRef<OptionRow> Rows;
};

llvm::ArrayRef<OptionGroup> optionGroups();

/// Returns \p Name with its dashes.
std::string spellOption(llvm::StringRef Name);

/// Checks the options against each other, and completes \p D.
llvm::Error settle(Draft &D);

std::string helpText();
std::string versionText();

} // namespace SPIRV

#endif // INTERFACES_COMMAND_OPTIONTABLE_H
