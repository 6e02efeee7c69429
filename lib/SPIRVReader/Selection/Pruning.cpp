//===- Pruning.cpp - Decoding only chosen functions -----------------------===//
//
// The slice may hold more than is wanted. Selection.cpp makes the exact choice.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Selection/Pruning.h"

#include "SPIRV/Decoder.h"
#include "SPIRV/Slice.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

static bool isChosen(UndecodedInst Remark, const DenseSet<StringRef> &Names) {
  if (Remark.opcode() == Op::EntryPoint ||
      Remark.isDecoration(Decoration::LinkageAttributes))
    return Names.contains(stringAt(Remark.rest(2)));
  return Remark.opcode() == Op::ExecutionMode &&
         is_contained({ExecutionMode::Initializer, ExecutionMode::Finalizer},
                      ExecutionMode(Remark[1]));
}

static Expected<std::unique_ptr<SPIRVModule>>
decodeChosen(const BinaryIndex &Index, ArrayRef<std::string> Chosen) {
  DenseSet<StringRef> Names(Chosen.begin(), Chosen.end());
  Slice Part(Index);
  for (const BinaryIndex::Remark &Next : Index.Remarks)
    if (isChosen(Index.at(Next.At), Names))
      Part.reach(Next.Target);
  // The grammar does not say what debug info and the like refer to.
  if (Index.HasOtherSets)
    for (Id Global : Index.Globals)
      Part.reach(Global);
  Part.close();
  return Part.decode();
}

Expected<std::unique_ptr<SPIRVModule>>
decodeForReading(StringRef Binary, const TranslatorOpts &Opts) {
  if (Opts.getFunctionsToRead().empty() || Opts.getFnVarSpecEnable())
    return decode(Binary);
  if (std::optional<BinaryIndex> Index = BinaryIndex::of(Binary))
    if (auto Part =
            expectedToOptional(decodeChosen(*Index, Opts.getFunctionsToRead())))
      return std::move(*Part);
  return decode(Binary);
}

} // namespace SPIRV
