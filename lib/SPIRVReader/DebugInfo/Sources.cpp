//===- Sources.cpp - Source files, their checksums and their text ---------===//

#include "SPIRVReader/DebugInfo/Sources.h"

#include "SPIRVReader/ReaderState.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;
using Checksum = DIFile::ChecksumInfo<StringRef>;

SourceReader::SourceReader(ReaderState &R) : R(R) {
  Id Continued = 0;
  for (const Inst *I : R.In.section(Section::Sources)) {
    if (isa<OpSource>(I)) {
      Continued = I->operands().size() > 3 ? I->operand(2) : 0;
      if (Continued)
        Files[Continued].Pieces = {I->stringOperand(3)};
    } else if (I->opcode() == Op::SourceContinued && Continued) {
      Files[Continued].Pieces.push_back(I->stringOperand(0));
    }
  }
}

static std::optional<Checksum> checksumOf(std::optional<unsigned> Kind,
                                          StringRef Digits) {
  size_t Length = Kind == DIFile::CSK_MD5    ? 32
                  : Kind == DIFile::CSK_SHA1 ? 40
                                             : 64;
  if (!Kind || Digits.size() != Length || !all_of(Digits, isHexDigit))
    return std::nullopt;
  return Checksum(DIFile::ChecksumKind(*Kind), Digits);
}

static std::optional<Checksum> takeChecksum(StringRef &Text) {
  constexpr size_t LongestComment = 96;
  StringRef End = Text.take_back(LongestComment);
  size_t At = End.rfind(ChecksumPrefix);
  if (At == StringRef::npos)
    return std::nullopt;
  auto [Kind, Digits] = End.drop_front(At + ChecksumPrefix.size()).split(':');
  std::optional<Checksum> Found =
      checksumOf(DIFile::getChecksumKind(Kind), Digits);
  if (Found)
    Text = Text.drop_back(End.size() - At);
  return Found;
}

void SourceReader::add(const DebugInst &I, const DebugFlavour &Flavour) {
  StringRef Text = I.text(F::Text);
  if (I.opcode() == DebugOp::DebugSource) {
    File &New = Files[Last = I.result()];
    New.Path = I.text(F::Name);
    if (!Flavour.is200())
      New.Checksum = takeChecksum(Text);
    else if (I.arguments().size() == 2) // The 100 set has this form.
      Text = I.text(F::ChecksumKind);
    else
      New.Checksum =
          checksumOf(toDwarf(ChecksumKinds, I.number(F::ChecksumKind)),
                     I.text(F::Checksum));
  }
  if (Text.empty() || !Last)
    return;
  // One long string may be named any number of times.
  if (errorToBool(R.charge(Text.size() / 64)))
    R.Diagnostics.warn("source text that is far longer than the module is cut");
  else
    Files[Last].Pieces.push_back(Text);
}

DIFile *SourceReader::get(Id Name) {
  File &Wanted = Files[Name];
  if (Wanted.Made)
    return Wanted.Made;
  if (const auto *String = R.In.find<OpString>(Name))
    Wanted.Path = String->text();
  if (Wanted.Path.empty())
    return nullptr;

  size_t Slash = Wanted.Path.rfind('/');
  if (Slash == StringRef::npos)
    Slash = Wanted.Path.rfind('\\');
  StringRef Folder = Slash == StringRef::npos
                         ? ""
                         : Wanted.Path.take_front(std::max<size_t>(Slash, 1));
  std::string Text = join(Wanted.Pieces, "");
  return Wanted.Made = DIFile::get(
             R.Context, Wanted.Path.drop_front(Slash + 1), Folder,
             Wanted.Checksum,
             Text.empty() ? std::nullopt : std::optional<StringRef>(Text));
}

} // namespace SPIRV
