//===- BinaryIndex.cpp - Finds the parts of a binary, undecoded -----------===//

#include "SPIRV/BinaryIndex.h"

#include "SPIRV/Limits.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

BinaryIndex::BinaryIndex(DecodeStream Opened)
    : Stream(std::move(Opened)), All(Stream.words()),
      // The header's bound is untrusted; a definition takes at least two words.
      Ids(std::min<size_t>(
          {Stream.bound(), All.size() / 2, limits::LargestId + 1})) {}

std::optional<BinaryIndex> BinaryIndex::of(StringRef Binary) {
  std::optional<DecodeStream> Stream =
      expectedToOptional(DecodeStream::open(Binary));
  if (!Stream)
    return std::nullopt;
  BinaryIndex Index(std::move(*Stream));
  for (Place Next = HeaderWords; Next < Index.All.size();) {
    bool IsFunction = Index.at(Next).opcode() == Op::Function;
    if (!Index.fits(Next) ||
        !(IsFunction ? Index.noteFunction(Next) : Index.noteGlobal(Next)))
      return std::nullopt;
    Next = Index.after(IsFunction ? Index.Functions.back().End : Next);
  }
  return Index;
}

const BinaryIndex::Function *BinaryIndex::findFunction(Id Wanted) const {
  Place Header = definitionOf(Wanted);
  if (!Header || at(Header).opcode() != Op::Function)
    return nullptr;
  return &*partition_point(
      Functions, [&](const Function &F) { return F.Header < Header; });
}

bool BinaryIndex::fits(Place Where) const {
  return Where < All.size() && at(Where).wordCount() != 0 &&
         after(Where) <= All.size();
}

BinaryIndex::IdInfo *BinaryIndex::infoOf(Id Wanted) {
  if (Wanted == 0 || Wanted > limits::LargestId)
    return nullptr;
  if (Wanted >= Ids.size())
    Ids.resize(Wanted + 1);
  return &Ids[Wanted];
}

bool BinaryIndex::define(Id Result, Place Where) {
  IdInfo *Info = infoOf(Result);
  return Info && !std::exchange(Info->Definition, Where);
}

bool BinaryIndex::noteRemark(Id Target, Place Where) {
  IdInfo *Info = infoOf(Target);
  if (!Info)
    return false;
  Remarks.push_back({Where, Target, Info->LastRemark});
  Info->LastRemark = Remarks.size();
  return true;
}

bool BinaryIndex::noteGlobal(Place Where) {
  UndecodedInst I = at(Where);
  switch (I.opcode()) {
  case Op::Name:
  case Op::MemberName:
  case Op::Decorate:
  case Op::DecorateId:
  case Op::DecorateString:
  case Op::MemberDecorate:
  case Op::MemberDecorateString:
  case Op::ExecutionMode:
  case Op::ExecutionModeId:
  case Op::TypeForwardPointer:
    return noteRemark(I[0], Where);
  case Op::EntryPoint:
    return noteRemark(I[1], Where);
  case Op::DecorationGroup:
    return false;
  // These go with the instruction that they continue.
  case Op::TypeStructContinuedINTEL:
  case Op::ConstantCompositeContinuedINTEL:
  case Op::SpecConstantCompositeContinuedINTEL:
    return true;
  case Op::ExtInstImport:
    HasOtherSets |= stringAt(I.rest(1)) != OpenCLSetName;
    [[fallthrough]];
  case Op::String:
    Common.push_back(Where);
    return define(I[0], Where);
  default:
    break;
  }
  const Token *Grammar = findOpcode(Word(I.opcode()));
  if (!Grammar)
    return false;
  if (!Grammar->HasResult) {
    Common.push_back(Where);
    return true;
  }
  Globals.push_back(I[Grammar->HasType]);
  return define(Globals.back(), Where);
}

bool BinaryIndex::noteFunction(Place Header) {
  Place Body = after(Header);
  for (; fits(Body) &&
         !is_contained({Op::Label, Op::FunctionEnd}, at(Body).opcode());
       Body = after(Body))
    if (at(Body).opcode() == Op::FunctionParameter &&
        !define(at(Body)[1], Body))
      return false;

  Place End = Body;
  bool SawLine = false;
  for (; fits(End) && at(End).opcode() != Op::FunctionEnd; End = after(End))
    SawLine |= at(End).opcode() == Op::Line;
  HasLines |= SawLine;
  Functions.push_back({at(Header)[1], Header, Body, End});
  return fits(End) && define(Functions.back().Result, Header);
}

} // namespace SPIRV
