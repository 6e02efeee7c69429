//===- BuiltinNames.cpp - Families of names, as patterns ------------------===//

#include "Mapping/OpenCL/BuiltinNames.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// A choice is one of the words that a placeholder stands for.
struct Choice {
  char Placeholder;
  StringLiteral Text;
  Word Value;
};

constexpr Word FloatType = 1 << 8, UnsignedType = 1 << 9, WidthMask = 0xFF;

/// Where one word starts another, the longer comes first.
constexpr Choice Choices[] = {
    {'G', "work_group", Word(Scope::Workgroup)},
    {'G', "sub_group", Word(Scope::Subgroup)},
    {'R', "reduce", Word(GroupOperation::Reduce)},
    {'R', "scan_inclusive", Word(GroupOperation::InclusiveScan)},
    {'R', "scan_exclusive", Word(GroupOperation::ExclusiveScan)},
    {'r', "_rte", Word(FPRoundingMode::RTE)},
    {'r', "_rtz", Word(FPRoundingMode::RTZ)},
    {'r', "_rtp", Word(FPRoundingMode::RTP)},
    {'r', "_rtn", Word(FPRoundingMode::RTN)},
    {'s', "_sat", 1},
    {'s', "", 0},
    {'x', "_explicit", 0},
    {'x', "", 0},
    {'a', "atomic", 0},
    {'a', "atom", 1},
    {'n', "2", 2},
    {'n', "3", 3},
    {'n', "4", 4},
    {'n', "8", 8},
    {'n', "16", 16},
    {'n', "", 1},
    {'#', "16", 16},
    {'#', "32", 32},
    {'#', "1", 1},
    {'#', "2", 2},
    {'#', "4", 4},
    {'#', "8", 8},
    {'b', "8", 1},
    {'b', "16", 2},
    {'b', "32", 4},
    {'u', "uc", 8},
    {'u', "us", 16},
    {'u', "ui", 32},
    {'u', "ul", 64},
    {'T', "char", 8},
    {'T', "short", 16},
    {'T', "int", 32},
    {'T', "long", 64},
    {'T', "uchar", UnsignedType | 8},
    {'T', "ushort", UnsignedType | 16},
    {'T', "uint", UnsignedType | 32},
    {'T', "ulong", UnsignedType | 64},
    {'T', "half", FloatType | 16},
    {'T', "float", FloatType | 32},
    {'T', "double", FloatType | 64}};

constexpr size_t PlaceholderLength = 3;

void setPart(NameParts &Parts, char Placeholder, Word Value) {
  switch (Placeholder) {
  case 'G':
    Parts.Group = Scope(Value);
    break;
  case 'R':
    Parts.Reduction = GroupOperation(Value);
    break;
  case 'r':
    Parts.Rounding = FPRoundingMode(Value);
    break;
  case 's':
    Parts.IsSaturated = Value;
    break;
  case 'n':
    Parts.Lanes = Value;
    break;
  case '#':
  case 'b':
    Parts.Numbers.push_back(Value);
    break;
  case 'u':
  case 'T':
    Parts.Width = Value & WidthMask;
    Parts.IsFloat = Value & FloatType;
    Parts.IsUnsigned = Value & UnsignedType;
    break;
  default:
    break;
  }
}

std::optional<Word> getPart(const NameParts &Parts, char Placeholder) {
  switch (Placeholder) {
  case 'G':
    return Word(Parts.Group);
  case 'R':
    return Word(Parts.Reduction);
  case 'r':
    return Parts.Rounding ? std::optional(Word(*Parts.Rounding)) : std::nullopt;
  case 's':
    return Parts.IsSaturated;
  case 'a':
    return Parts.Width == 64 && !Parts.IsFloat;
  case 'n':
    return Parts.Lanes;
  case 'u':
    return Parts.Width;
  case 'T':
    return Parts.Width | (Parts.IsFloat      ? FloatType
                          : Parts.IsUnsigned ? UnsignedType
                                             : 0);
  default:
    return 0;
  }
}

} // namespace

std::optional<NameParts> matchName(StringRef Pattern, StringRef Name) {
  NameParts Parts;
  while (!Pattern.empty()) {
    if (Pattern.front() != '{') {
      if (Name.empty() || Name.front() != Pattern.front())
        return std::nullopt;
      Name = Name.drop_front();
      Pattern = Pattern.drop_front();
      continue;
    }
    if (Pattern[1] == '*') {
      Parts.Rest = Name;
      return Parts;
    }
    const Choice *Found = find_if(Choices, [&](const Choice &Row) {
      return Row.Placeholder == Pattern[1] && Name.consume_front(Row.Text);
    });
    if (Found == std::end(Choices))
      return std::nullopt;
    setPart(Parts, Pattern[1], Found->Value);
    Pattern = Pattern.drop_front(PlaceholderLength);
  }
  return Name.empty() ? std::optional(Parts) : std::nullopt;
}

bool spellName(StringRef Pattern, const NameParts &Parts,
               SmallVectorImpl<char> &Name) {
  Name.clear();
  while (true) {
    StringRef Plain = Pattern.take_front(Pattern.find('{'));
    append_range(Name, Plain);
    Pattern = Pattern.drop_front(Plain.size());
    if (Pattern.empty())
      return true;
    if (Pattern[1] == '*') {
      append_range(Name, Parts.Rest);
      return true;
    }
    std::optional<Word> Value = getPart(Parts, Pattern[1]);
    const Choice *Found = find_if(Choices, [&](const Choice &Row) {
      return Row.Placeholder == Pattern[1] && Row.Value == Value;
    });
    if (Found == std::end(Choices))
      return false;
    append_range(Name, Found->Text);
    Pattern = Pattern.drop_front(PlaceholderLength);
  }
}

} // namespace SPIRV
