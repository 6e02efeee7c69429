//===- Parser.cpp - Applies the table of options to words -----------------===//
//
// The conventions are those of llvm::cl, whose options are global and so cannot
// serve a library.
//
//===----------------------------------------------------------------------===//

#include "Interfaces/Command/Failures.h"
#include "Interfaces/Command/OptionTable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace SPIRV {

char CommandError::ID;

void CommandError::log(raw_ostream &OS) const {
  OS << Message << (Note.empty() ? "" : "\n  note: ") << Note;
}

std::error_code CommandError::convertToErrorCode() const {
  return std::make_error_code(std::errc::invalid_argument);
}

static const OptionRow *findOption(StringRef Name) {
  for (const OptionGroup &Group : optionGroups())
    for (const OptionRow &Row : Group.Rows)
      if (Row.Name == Name)
        return &Row;
  return nullptr;
}

static Error unknownOption(StringRef Argument, StringRef Name) {
  StringRef Nearest = "help";
  unsigned Least = Name.size() / 2 + 1;
  for (const OptionGroup &Group : optionGroups())
    for (const OptionRow &Row : Group.Rows)
      if (unsigned Distance = Name.edit_distance(Row.Name, true, Least);
          Distance < Least) {
        Least = Distance;
        Nearest = Row.Name;
      }
  return fail(BadFile, "unknown option '" + Argument + "'",
              "try " + spellOption(Nearest));
}

static Expected<uint32_t> parseNumber(const OptionRow &Row, StringRef Text) {
  auto Refuse = [&](const Twine &Wanted) {
    return fail(BadFile, spellOption(Row.Name) + " takes " + Wanted +
                             ", not '" + Text + "'");
  };
  uint32_t Number = 0;
  switch (Row.Kind) {
  case Takes::Switch:
    if (is_contained({"", "1", "true"}, Text.lower()))
      return 1;
    if (is_contained({"0", "false"}, Text.lower()))
      return 0;
    return Refuse("true or false");
  case Takes::Choice:
    for (StringRef Choice : split(Row.ValueName, '|')) {
      if (Choice == Text)
        return Number;
      ++Number;
    }
    return Refuse(Row.ValueName);
  case Takes::Number:
  case Takes::Numbers:
    if (Text.getAsInteger(0, Number))
      return Refuse("a number");
    return Number;
  default:
    return 0;
  }
}

static Error apply(const OptionRow &Row, StringRef Text, Draft &D) {
  SmallVector<StringRef> Values;
  Text.split(Values, ',', Row.Kind >= Takes::Numbers ? -1 : 0);
  for (StringRef Next : Values) {
    Expected<uint32_t> Number = parseNumber(Row, Next);
    if (!Number)
      return Number.takeError();
    unsigned &Count = D.Given[Row.Name];
    Count = Row.Kind == Takes::Switch && !*Number ? 0 : Count + 1;
    if (Row.Apply)
      Row.Apply(D, {Next, *Number});
  }
  return Error::success();
}

Expected<Command> parseCommand(ArrayRef<const char *> Arguments, Command Start,
                               OptionFallback Fallback) {
  Draft D;
  static_cast<Command &>(D) = std::move(Start);
  while (!Arguments.empty()) {
    StringRef Argument = Arguments.front(), Rest = Argument;
    Arguments = Arguments.drop_front();
    if (Argument == "--") {
      append_range(D.InputPaths, std::exchange(Arguments, {}));
      continue;
    }
    if (Argument == "-" ||
        !(Rest.consume_front("--") || Rest.consume_front("-"))) {
      D.InputPaths.push_back(Argument.str());
      continue;
    }
    auto [Name, Value] = Rest.split('=');
    const OptionRow *Row = findOption(Name);
    if (!Row && Fallback && Fallback(Name, Value))
      continue;
    if (!Row)
      return unknownOption(Argument, Name);
    if (Name == Rest && Row->Kind != Takes::Switch &&
        Row->Kind != Takes::OptionalTexts) {
      if (Arguments.empty())
        return fail(BadFile, spellOption(Name) + " needs a value");
      Value = Arguments.front();
      Arguments = Arguments.drop_front();
    }
    if (Error E = apply(*Row, Value, D))
      return E;
  }
  if (Error E = settle(D))
    return E;
  return std::move(static_cast<Command &>(D));
}

Expected<Command> parseCommandLine(StringRef Line, Command Start) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Arguments;
  cl::TokenizeGNUCommandLine(Line, Saver, Arguments);
  return parseCommand(Arguments, std::move(Start));
}

} // namespace SPIRV
