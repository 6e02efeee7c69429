//===- AnnotationText.cpp - Hints in the text of annotations --------------===//

#include "Mapping/AnnotationText.h"

#include "Mapping/MetadataRules.h"
#include "SPIRV/Extensions/CacheControls.h"
#include "SPIRV/OperandWalker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

/// For a decoration without parameters, the name is the whole item.
static constexpr MetadataRule<Decoration> NamedHints[] = {
    {"register:1", Decoration::RegisterINTEL},
    {"memory", Decoration::MemoryINTEL},
    {"bankwidth", Decoration::BankwidthINTEL},
    {"numbanks", Decoration::NumbanksINTEL},
    {"private_copies", Decoration::MaxPrivateCopiesINTEL},
    {"pump:1", Decoration::SinglepumpINTEL},
    {"pump:2", Decoration::DoublepumpINTEL},
    {"max_replicates", Decoration::MaxReplicatesINTEL},
    {"simple_dual_port:1", Decoration::SimpleDualPortINTEL},
    {"merge", Decoration::MergeINTEL},
    {"bank_bits", Decoration::BankBitsINTEL},
    {"force_pow2_depth", Decoration::ForcePow2DepthINTEL},
    {"stride_size", Decoration::StridesizeINTEL},
    {"word_size", Decoration::WordsizeINTEL},
    {"true_dual_port", Decoration::TrueDualPortINTEL},
    {"cache-size", Decoration::CacheSizeINTEL},
    {"sycl-buffer-location", Decoration::BufferLocationINTEL},
    {"sycl-latency-anchor-id", Decoration::LatencyControlLabelINTEL},
    {"sycl-latency-constraint", Decoration::LatencyControlConstraintINTEL}};

/// These are the bits of {params:N}, from the lowest. The cache's size is an
/// item of its own, which counts only if the bit is set.
static constexpr Decoration AccessBits[] = {
    Decoration::BurstCoalesceINTEL, Decoration::CacheSizeINTEL,
    Decoration::DontStaticallyCoalesceINTEL, Decoration::PrefetchINTEL};

bool isMemoryAttribute(Decoration Kind) {
  return is_contained(tokenOf(Kind).capabilities(),
                      Capability::FPGAMemoryAttributesINTEL);
}

bool hasAnnotationName(Decoration Kind) {
  return ruleFor(NamedHints, Kind) || is_contained(AccessBits, Kind);
}

static std::optional<Words> parseParameters(const Token &Hint, StringRef Text) {
  ArrayRef<OperandSpec> Specs = Hint.operands();
  Words Parameters;
  if (!Specs.empty() && Specs.front().Kind == OperandKind::LiteralString) {
    for (size_t Left = Specs.size(); Left--;) {
      size_t End = Left ? Text.find_first_of(",:") : StringRef::npos;
      Parameters.add(Text.take_front(End).trim('"'));
      Text = Text.substr(End).substr(1);
    }
  } else if (!Text.empty()) {
    for (StringRef Part : split(Text, ',')) {
      int64_t Number;
      if (Part.trim("\" ").getAsInteger(10, Number) ||
          !(isInt<32>(Number) || isUInt<32>(Number)))
        return std::nullopt;
      Parameters.add(Number);
    }
  }
  if (errorToBool(walkOperands(Specs, Parameters, [](Operand) {})))
    return std::nullopt;
  return Parameters;
}

/// Parses \p Item, whose braces have been removed.
static std::optional<AnnotatedHint> parseHint(StringRef Item,
                                              const Target &Allowed) {
  auto [Key, Values] = Item.split(':');
  const Token *Hint = nullptr;
  if (Word Number; to_integer(Key, Number, 10))
    Hint = findToken(OperandKind::Decoration, Number);
  for (auto [Name, Kind] : NamedHints) {
    bool IsFlag = tokenOf(Kind).operands().empty();
    if (Name == (IsFlag ? Item : Key)) {
      Hint = &tokenOf(Kind);
      Values = IsFlag ? "" : Values;
    }
  }
  if (!Hint || !Allowed.allows(*Hint))
    return std::nullopt;
  auto Kind = Decoration(Hint->Value);
  if (!hasAnnotationName(Kind) && !CacheControlDecoration::covers(Kind))
    return std::nullopt;
  if (std::optional<Words> Parameters = parseParameters(*Hint, Values))
    return AnnotatedHint{Kind, *Parameters};
  return std::nullopt;
}

static void applyAccessBits(Word Bits, SmallVectorImpl<AnnotatedHint> &Hints) {
  for (auto [At, Kind] : enumerate(AccessBits)) {
    auto IsThat = [Kind = Kind](const AnnotatedHint &Hint) {
      return Hint.Kind == Kind;
    };
    if (!(Bits >> At & 1))
      erase_if(Hints, IsThat);
    else if (none_of(Hints, IsThat))
      Hints.push_back(
          {Kind, tokenOf(Kind).operands().empty() ? Words() : Words{0}});
  }
}

ParsedAnnotation parseAnnotation(StringRef Text, const Target &Allowed) {
  ParsedAnnotation Parsed;
  std::optional<Word> Bits;
  StringRef Rest = Text;
  while (Rest.starts_with('{') && Rest.contains('}')) {
    StringRef Braced = Rest.take_front(Rest.find('}') + 1);
    Rest = Rest.drop_front(Braced.size());
    StringRef Item = Braced.drop_front().drop_back();
    auto [Key, Value] = Item.split(':');
    if (Word Number; Key == "params" && to_integer(Value, Number, 10) &&
                     Allowed.allows(Capability::FPGAMemoryAccessesINTEL))
      Bits = Number;
    else if (std::optional<AnnotatedHint> Hint = parseHint(Item, Allowed))
      Parsed.Hints.push_back(std::move(*Hint));
    else
      Parsed.Others.push_back(Braced);
  }
  if (Bits)
    applyAccessBits(*Bits, Parsed.Hints);
  if (Parsed.Hints.empty() || !Rest.empty())
    return {{}, {Text}};
  return Parsed;
}

static void printHint(raw_ostream &Out, StringRef Name,
                      const AnnotatedHint &Hint) {
  Out << '{' << Name;
  char Separator = ':';
  // The decoder has walked these parameters already.
  consumeError(walkOperands(
      tokenOf(Hint.Kind).operands(), Hint.Parameters, [&](Operand Next) {
        if (Next.Kind == OperandKind::LiteralString)
          Out << ':' << stringAt(Next.Value);
        else
          Out << std::exchange(Separator, ',') << int32_t(Next.Value.front());
      }));
  Out << '}';
}

std::string printAnnotation(ArrayRef<AnnotatedHint> Hints) {
  std::string Text;
  raw_string_ostream Out(Text);
  Word Bits = 0;
  for (const AnnotatedHint &Hint : Hints)
    for (auto [At, Kind] : enumerate(AccessBits))
      Bits |= Word(Hint.Kind == Kind) << At;
  if (Bits)
    Out << "{params:" << Bits << '}';
  for (auto [Name, Kind] : NamedHints)
    for (const AnnotatedHint &Hint : Hints)
      if (Hint.Kind == Kind)
        printHint(Out, Name, Hint);
  return Text;
}

} // namespace SPIRV
