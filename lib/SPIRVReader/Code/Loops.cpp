//===- Loops.cpp - Loop controls, as llvm.loop metadata -------------------===//

#include "SPIRVReader/Code/Loops.h"

#include "Mapping/Extensions/FPGARules.h"
#include "Mapping/MetadataRules.h"
#include "SPIRVReader/Extensions/FPGALoopControls.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace SPIRV {

/// \p L may be null, unless the control names arrays in a loop.
static Expected<MDNode *>
readControl(ReaderState &R, const MaskOperand &Control, const Loop *L) {
  Word Bits = Control.bits();
  SmallVector<Metadata *> Properties{nullptr};
  auto Add = [&](StringRef Name, ArrayRef<Word> Numbers) {
    SmallVector<Metadata *> Parts{MDString::get(R.Context, Name)};
    for (Word Number : Numbers)
      Parts.push_back(R.wordAsMetadata(Number));
    Properties.push_back(MDNode::get(R.Context, Parts));
  };

  constexpr Word Unrolling = LoopControl::Unroll | LoopControl::PartialCount;
  if (Control.has(LoopControl::DontUnroll)) {
    Bits &= ~Unrolling;
  } else if (Control.has(LoopControl::Unroll) &&
             Control.valueOf(LoopControl::PartialCount) == 1u) {
    // By convention, a PartialCount of one here asks for full unrolling.
    Add("llvm.loop.unroll.full", {});
    Bits &= ~Unrolling;
  } else if (Control.has(LoopControl::PartialCount)) {
    Bits &= ~Word(LoopControl::Unroll);
  }
  for (; Bits; Bits &= Bits - 1) {
    auto Bit = LoopControl::Bit(Bits & -Bits);
    SmallVector<Word, 2> Parameters = Control.parametersOf(Bit);
    if (Bit == LoopControl::LoopCoalesceINTEL && !Parameters.front())
      Add(CoalesceAll, {});
    else if (const auto *Rule = ruleFor(LoopControlRules, Bit))
      Add(Rule->Name, Parameters);
    else if (Bit == LoopControl::LoopCountINTEL)
      readLoopCounts(R, Parameters, Properties);
    else if (Bit == LoopControl::DependencyArrayINTEL && L)
      if (Error E = readDependencyArray(R, *L, Parameters, Properties))
        return E;
  }

  MDNode *Loop = MDNode::getDistinct(R.Context, Properties);
  Loop->replaceOperandWith(0, Loop);
  return Loop;
}

Error attachLoopHints(ReaderState &R, Function &F, ArrayRef<LoopHint> Hints) {
  if (Hints.empty())
    return Error::success();
  DominatorTree Dominators(F);
  std::optional<LoopInfo> Loops;
  SmallPtrSet<BasicBlock *, 8> Headers;
  for (const LoopHint &Hint : Hints) {
    if (!Headers.insert(Hint.Header).second)
      continue;
    SmallVector<BasicBlock *> Latches;
    for (BasicBlock *From : predecessors(Hint.Header))
      if (Dominators.dominates(Hint.Header, From))
        Latches.push_back(From);
    // Khronos's translator puts OpLoopControlINTEL in the latch.
    if (Latches.empty() && Hint.Source->opcode() != Op::LoopMerge)
      Latches.push_back(Hint.Block);
    if (Latches.empty())
      continue;

    MaskOperand Control = Hint.Source->control();
    if (!Loops && Control.has(LoopControl::DependencyArrayINTEL))
      Loops.emplace(Dominators);
    Expected<MDNode *> Properties = readControl(
        R, Control, Loops ? Loops->getLoopFor(Hint.Header) : nullptr);
    if (!Properties)
      return atSymbol(Properties.takeError(), *Hint.Source, F);
    for (BasicBlock *Latch : Latches)
      Latch->back().setMetadata(LLVMContext::MD_loop, *Properties);
  }
  return Error::success();
}

} // namespace SPIRV
