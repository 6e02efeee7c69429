//===- TextFormat.cpp - The .spt text form --------------------------------===//
//
// The text has the five header words, and then a line for each instruction: its
// word count, its opcode's name without "Op", and its operands. Strings are
// quoted. A few kinds of enumerant are named, and every other word is a decimal
// number. Both conversions go instruction by instruction, and keep ids and
// order.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/EncodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isPrintedByName(OperandKind Kind) {
  return is_contained({OperandKind::Capability, OperandKind::Decoration,
                       OperandKind::LinkageType, OperandKind::OpenCLStd,
                       OperandKind::DebugOp},
                      Kind);
}

void printOperand(Operand Next, raw_ostream &OS) {
  if (Next.Kind == OperandKind::LiteralString) {
    OS << '"';
    for (char C : stringAt(Next.Value))
      OS << (C == '"' || C == '\\' ? "\\" : "") << C;
    OS << "\" ";
  } else if (isPrintedByName(Next.Kind)) {
    OS << describeToken(Next.Kind, Next.Value.front()) << ' ';
  } else {
    for (Word Value : Next.Value)
      OS << Value << ' ';
  }
}

Error printInst(const RawInst &Raw, std::map<Id, InstructionSet> &Sets,
                raw_ostream &OS) {
  const Token &Grammar = *Raw.Opcode;
  auto Opcode = Op(Grammar.Value);
  OS << Raw.Rest.size() + 1 << ' ' << Grammar.name() << ' ';
  // A switch is all numbers, so the width of its literals does not matter.
  ArrayRef<Word> Plain = Raw.Rest.take_front(
      Opcode == Op::Switch ? MaxWordCount
                           : Grammar.HasType + Grammar.HasResult);
  printOperand({OperandKind::LiteralInteger, Plain}, OS);
  if (Opcode == Op::Switch)
    return Error::success();

  ArrayRef<Word> Operands = Raw.Rest.drop_front(Plain.size());
  WalkContext Context;
  if (!Operands.empty()) {
    if (Opcode == Op::ExtInstImport)
      Sets[Plain.front()] = classifyInstructionSet(stringAt(Operands));
    else if (auto Found = Sets.find(Operands.front()); Found != Sets.end())
      Context.Set = Found->second;
  }
  return walkOperands(
      Grammar.operands(), Operands,
      [&](Operand Next) { printOperand(Next, OS); }, Context);
}

class TextParser {
public:
  explicit TextParser(StringRef Text) : Text(Text), Rest(Text) {
    Rest.consume_front("\xEF\xBB\xBF"); // This is a byte order mark.
  }

  Expected<std::string> run() {
    if (Text.size() > limits::ModuleBytes)
      return makeError(ErrorCode::InvalidModule,
                       "the text is larger than the limit of " +
                           Twine(limits::ModuleBytes) + " bytes");
    if (hasUTF16ByteOrderMark({Text.data(), Text.size()}))
      return fail("the text is UTF-16; save it as UTF-8");
    Words Header;
    for (Word Value = 0;
         Header.size() < HeaderWords && parseNumber(takeWord(), Value);)
      Header.add(Value);
    if (Header.size() < HeaderWords || Header.front() != MagicNumber)
      return makeError(ErrorCode::InvalidMagicNumber,
                       "the input does not start with a .spt header");
    Stream.writeWords(Header);
    for (skipSpace(); !Rest.empty(); skipSpace())
      if (Error E = parseInst())
        return E;
    return Stream.take();
  }

private:
  Error fail(const Twine &Message) const {
    size_t Line = Text.drop_back(Rest.size()).count('\n') + 1;
    return makeError(ErrorCode::InvalidModule,
                     "line " + Twine(Line) + ": " + Message);
  }

  /// Skips comments too. Returns whether a line ended.
  bool skipSpace() {
    const char *Start = Rest.data();
    for (Rest = Rest.ltrim(); Rest.starts_with(";"); Rest = Rest.ltrim())
      Rest = Rest.substr(Rest.find_first_of("\r\n"));
    return StringRef(Start, Rest.data() - Start).find_first_of("\r\n") !=
           StringRef::npos;
  }

  StringRef takeWord() {
    skipSpace();
    StringRef Taken = Rest.take_until([](char C) { return isSpace(C); });
    Rest = Rest.drop_front(Taken.size());
    return Taken;
  }

  static bool parseNumber(StringRef Spelling, Word &Value) {
    int64_t Wide = 0;
    if (Spelling.getAsInteger(10, Wide) ||
        !(isUInt<32>(Wide) || isInt<32>(Wide)))
      return false;
    Value = Wide;
    return true;
  }

  /// Word counts are often wrong in files that people edit, so an instruction
  /// ends where a line starts with a number and an opcode.
  bool atInstructionEnd() {
    bool LineEnded = skipSpace();
    if (Rest.empty() || !LineEnded)
      return Rest.empty();
    StringRef Saved = Rest;
    Word Count = 0;
    bool Starts = parseNumber(takeWord(), Count) && !skipSpace() &&
                  !Rest.empty() && isAlpha(Rest.front());
    Rest = Saved;
    return Starts;
  }

  Error parseString(Words &Operands) {
    std::string Value;
    for (size_t At = 1; At < Rest.size(); ++At) {
      if (Rest[At] == '"') {
        Rest = Rest.drop_front(At + 1);
        Operands.add(Value);
        return Error::success();
      }
      if (Rest[At] == '\0')
        return fail("a string cannot hold a null character");
      StringRef Here = Rest.substr(At);
      At += Here.starts_with("\\\"") || Here.starts_with("\\\\") ||
            (HasCRLF && Here.starts_with("\r\n"));
      Value += Rest[At];
    }
    return fail("the string has no closing quote");
  }

  static const Token *findNamedOperand(Op Opcode, StringRef Name) {
    auto FindIn = [&](OperandKind First, OperandKind Second) {
      const Token *Found = findToken(First, Name);
      return Found ? Found : findToken(Second, Name);
    };
    if (Opcode == Op::SpecConstantArchitectureINTEL)
      return findToken(OperandKind::Op, Name);
    if (sectionOf(Opcode) == Section::Capabilities ||
        Opcode == Op::SpecConstantCapabilitiesINTEL)
      return findToken(OperandKind::Capability, Name);
    if (sectionOf(Opcode) != Section::Annotations)
      return FindIn(OperandKind::OpenCLStd, OperandKind::DebugOp);
    Name.consume_front("Decoration");
    return FindIn(OperandKind::Decoration, OperandKind::LinkageType);
  }

  Error parseInst() {
    Word Count = 0;
    if (!parseNumber(takeWord(), Count))
      return fail("an instruction must start with its word count");
    StringRef Name = takeWord();
    const Token *Grammar = findToken(OperandKind::Op, Name);
    if (!Grammar)
      return fail("unknown opcode '" + Name + "'");
    auto Opcode = Op(Grammar->Value);

    Words Operands;
    while (!atInstructionEnd()) {
      if (Rest.starts_with("\"")) {
        if (Error E = parseString(Operands))
          return E;
        continue;
      }
      StringRef Spelling = takeWord();
      if (Word Value = 0; parseNumber(Spelling, Value))
        Operands.add(Value);
      else if (const Token *Named = findNamedOperand(Opcode, Spelling))
        Operands.add(Named->Value);
      else
        return fail("unknown operand '" + Spelling + "'");
    }
    // This is how other translators print a padding word.
    if (Count == 0 && Operands.empty())
      return Error::success();
    return Stream.writeInst(Opcode, 0, 0, Operands);
  }

  StringRef Text, Rest;
  /// An editor that saves with CRLF also changes the line ends inside strings.
  bool HasCRLF = Text.split('\n').first.ends_with("\r");
  EncodeStream Stream;
};

} // namespace

Expected<std::string> binaryToText(StringRef Binary) {
  Expected<DecodeStream> Stream = DecodeStream::open(Binary);
  if (!Stream)
    return Stream.takeError();
  std::string Text;
  raw_string_ostream OS(Text);
  printOperand({OperandKind::LiteralInteger, Stream->header()}, OS);
  std::map<Id, InstructionSet> Sets;
  for (OS << '\n'; !Stream->atEnd(); OS << '\n') {
    Expected<RawInst> Raw = Stream->next();
    if (!Raw)
      return Raw.takeError();
    if (Error E = printInst(*Raw, Sets, OS))
      return atWord(std::move(E), Raw->WordOffset, Op(Raw->Opcode->Value));
  }
  return Text;
}

Expected<std::string> textToBinary(StringRef Text) {
  return TextParser(Text).run();
}

} // namespace SPIRV
