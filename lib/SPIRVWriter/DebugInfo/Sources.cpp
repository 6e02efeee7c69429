//===- Sources.cpp - Source files, their checksums and their text ---------===//

#include "SPIRVWriter/DebugInfo/Sources.h"

#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

/// Returns a path that does not depend on the host's conventions.
static std::string pathOf(const DIFile &File) {
  StringRef Name = File.getFilename(), Folder = File.getDirectory();
  if (Folder.empty() || Name.starts_with("/") ||
      sys::path::is_absolute(Name, sys::path::Style::windows))
    return Name.str();
  return (Folder + (Folder.ends_with("/") ? "" : "/") + Name).str();
}

SourceWriter::File SourceWriter::get(const DIFile *Wanted) {
  File &Known = Files[Wanted];
  if (!Known.Source)
    Known = {E.string(Wanted ? pathOf(*Wanted) : ""), E.W.Out.reserveId()};
  return Known;
}

/// Takes what one OpString can hold, and splits no UTF-8 sequence.
static StringRef takePiece(StringRef &Text) {
  size_t Size = std::min(Text.size(), DebugEmitter::MaxStringBytes);
  for (int Back = 0; Back < 3 && Size < Text.size(); ++Back)
    Size -= (Text[Size] & 0xC0) == 0x80;
  StringRef Piece = Text.take_front(Size);
  Text = Text.drop_front(Size);
  return Piece;
}

std::string SourceWriter::textOf(const DIFile &Described) {
  StringRef Text = Described.getSource().value_or("").split('\0').first;
  if (E.Flavour.isNonSemantic())
    return Text.str();
  std::string Comment;
  if (auto Checksum = Described.getChecksum())
    Comment =
        (ChecksumPrefix + Checksum->getKindAsString() + ":" + Checksum->Value)
            .str();
  if (Text.size() + Comment.size() <= DebugEmitter::MaxStringBytes)
    return (Text + Comment).str();
  E.leaveOutBefore200("the text of files above 256 KiB");
  return Comment;
}

void SourceWriter::declare(const DIFile *Described, File Ids, StringRef Text) {
  auto Checksum = Described ? Described->getChecksum() : std::nullopt;
  Id Kind = 0, Digits = 0;
  if (Checksum && E.Flavour.is200()) {
    Kind = E.constant(fromDwarf(ChecksumKinds, Checksum->Kind).value_or(0));
    Digits = E.string(Checksum->Value);
  } else if (Checksum && E.Flavour.isNonSemantic() && !E.W.Shader) {
    // Clang always gives checksums, and a shader has no way to keep them.
    E.leaveOutBefore200("the checksums of files");
  }

  // The text is optional, but the Khronos reader for LLVM 15 aborts without it.
  bool HasText = !Text.empty() || !E.Flavour.isNonSemantic();
  E.declareFirst(DebugOp::DebugSource,
                 {{F::Name, Ids.Path},
                  {F::ChecksumKind, Kind},
                  {F::Checksum, Digits},
                  {F::Text, HasText ? E.string(takePiece(Text)) : 0}},
                 Ids.Source);
  while (!Text.empty())
    E.declareFirst(DebugOp::DebugSourceContinued,
                   {{F::Text, E.string(takePiece(Text))}});
}

/// The validator wants each position to lie within its file's text. That can
/// fail after a #line directive, or where the text is only a checksum.
void SourceWriter::dropShortTexts(TextsBySource &Texts) {
  DenseMap<Id, SmallVector<StringRef, 0>> Lines;
  for (const auto &[Source, Text] : Texts)
    if (!Text.empty())
      StringRef(Text).drop_back(Text.back() == '\n').split(Lines[Source], '\n');
  for (Id Result = 1; Result < E.W.Out.bound() && !Lines.empty(); ++Result) {
    std::optional<DebugInst> I = E.find(Result);
    auto Found = I ? Lines.find((*I)[F::Source]) : Lines.end();
    if (Found == Lines.end())
      continue;
    Word Line = I->number(F::Line);
    if (Line > Found->second.size() ||
        (Line && I->number(F::Column) > Found->second[Line - 1].size() + 1)) {
      // Clang gives every file a checksum, and a debugger can do without it.
      if (!StringRef(Texts[Found->first]).starts_with(ChecksumPrefix))
        E.leaveOut("the text of files whose text lacks their lines");
      Texts[Found->first].clear();
      Lines.erase(Found);
    }
  }
}

void SourceWriter::finish() {
  TextsBySource Texts;
  for (auto [Described, Ids] : Files)
    Texts[Ids.Source] = Described ? textOf(*Described) : "";
  if (E.IsStrict)
    dropShortTexts(Texts);
  for (auto [Described, Ids] : Files)
    declare(Described, Ids, Texts[Ids.Source]);
}

} // namespace SPIRV
