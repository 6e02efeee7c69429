//===- Pruning.cpp - Decoding only chosen functions -----------------------===//
//
// Decoding a library costs far more than reading one function of it. So a
// scan of the raw words finds what the decoder may pass over. It takes every
// word for an id, and so keeps too much rather than too little; Selection.cpp
// makes the exact choice afterwards.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Selection/Pruning.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace SPIRV {
namespace {

class Pruner {
public:
  Pruner(DecodeStream &Stream, ArrayRef<std::string> Names)
      : Stream(Stream),
        Kept(std::min<size_t>(Stream.bound(), limits::LargestId + 1)) {
    for (const std::string &Name : Names)
      Chosen.insert(Name);
  }

  /// Returns a bit for each word, which is set in the instructions that are not
  /// needed.
  Expected<BitVector> run();

private:
  struct Body {
    size_t WordOffset;
    ArrayRef<Word> Code;
  };
  struct Remark {
    size_t WordOffset, End;
    Id Target;
  };

  void keep(Word Candidate) {
    if (Candidate < Kept.size() && !Kept[Candidate]) {
      Kept.set(Candidate);
      Pending.push_back(Candidate);
    }
  }
  bool isKept(Id Target) const { return Target >= Kept.size() || Kept[Target]; }
  void noteGlobal(const RawInst &I);
  Error noteFunction(const RawInst &Header);

  DecodeStream &Stream;
  StringSet<> Chosen;
  BitVector Kept;
  SmallVector<Id> Pending;
  DenseMap<uint64_t, Body> Bodies;
  /// These instructions only describe an id, and are dropped with it.
  std::vector<Remark> Remarks;
};

void Pruner::noteGlobal(const RawInst &I) {
  ArrayRef<Word> Rest = I.Rest;
  if (I.Opcode->HasResult && Rest.size() > I.Opcode->HasType)
    keep(Rest[I.Opcode->HasType]);
  if (Rest.size() < 2)
    return;
  switch (Op(I.Opcode->Value)) {
  case Op::EntryPoint:
    Remarks.push_back({I.WordOffset, Stream.position(), Rest[1]});
    if (Chosen.contains(stringAt(Rest.drop_front(2))))
      keep(Rest[1]);
    return;
  case Op::ConstantFunctionPointerINTEL:
    return keep(Rest.back());
  case Op::ExecutionMode:
    if (is_contained({ExecutionMode::Initializer, ExecutionMode::Finalizer},
                     ExecutionMode(Rest[1])))
      keep(Rest[0]);
    break;
  case Op::Decorate:
    if (Decoration(Rest[1]) == Decoration::LinkageAttributes &&
        Chosen.contains(stringAt(Rest.drop_front(2))))
      keep(Rest[0]);
    break;
  case Op::ExecutionModeId:
  case Op::DecorateId:
  case Op::DecorateString:
  case Op::Name:
    break;
  default:
    return;
  }
  Remarks.push_back({I.WordOffset, Stream.position(), Rest[0]});
}

Error Pruner::noteFunction(const RawInst &Header) {
  while (!Stream.atEnd()) {
    Expected<RawInst> Next = Stream.next();
    if (!Next)
      return Next.takeError();
    if (Op(Next->Opcode->Value) == Op::FunctionEnd) {
      if (Header.Rest.size() > 1)
        Bodies[Header.Rest[1]] = {Header.WordOffset,
                                  {Header.Rest.begin(), Next->Rest.end()}};
      break;
    }
  }
  return Error::success();
}

Expected<BitVector> Pruner::run() {
  while (!Stream.atEnd()) {
    Expected<RawInst> Next = Stream.next();
    if (!Next)
      return Next.takeError();
    if (Op(Next->Opcode->Value) != Op::Function)
      noteGlobal(*Next);
    else if (Error E = noteFunction(*Next))
      return E;
  }
  while (!Pending.empty())
    for (Word Candidate : Bodies.lookup(Pending.pop_back_val()).Code)
      keep(Candidate);

  BitVector Skipped(Stream.sizeInWords());
  for (const auto &[Function, Next] : Bodies)
    if (!isKept(Function))
      Skipped.set(Next.WordOffset, Next.WordOffset + 1 + Next.Code.size());
  for (Remark Next : Remarks)
    if (!isKept(Next.Target))
      Skipped.set(Next.WordOffset, Next.End);
  return Skipped;
}

} // namespace

static Expected<std::unique_ptr<SPIRVModule>>
decodePruned(StringRef Binary, ArrayRef<std::string> Names) {
  Expected<DecodeStream> Stream = DecodeStream::open(Binary);
  if (!Stream)
    return Stream.takeError();
  Expected<BitVector> Skipped = Pruner(*Stream, Names).run();
  if (!Skipped)
    return Skipped.takeError();
  return decode(Binary, *Skipped);
}

Expected<std::unique_ptr<SPIRVModule>>
decodeForReading(StringRef Binary, const TranslatorOpts &Opts) {
  if (Opts.getFunctionsToRead().empty() || Opts.getFnVarSpecEnable())
    return decode(Binary);
  Expected<std::unique_ptr<SPIRVModule>> Pruned =
      decodePruned(Binary, Opts.getFunctionsToRead());
  if (Pruned)
    return Pruned;
  // A kept instruction, such as a decoration group, names a pruned id.
  consumeError(Pruned.takeError());
  return decode(Binary);
}

} // namespace SPIRV
