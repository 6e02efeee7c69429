//===- Loops.cpp - Loop hints, as OpLoopMerge -----------------------------===//

#include "IR/Metadata.h"
#include "Mapping/MetadataRules.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace SPIRV {

MaskOperand loopControlOf(const ModuleWriter &W, const MDNode *Properties) {
  MaskOperand Control;
  auto Set = [&](LoopControl::Bit Bit, ArrayRef<Word> Parameters) {
    if (W.ForHints.allows(Bit))
      Control.set(Bit, Parameters);
  };
  for (unsigned At = 1; Properties && At < Properties->getNumOperands(); ++At) {
    const MDNode *Property = nodeAt(Properties, At);
    StringRef Name = textAt(Property, 0);
    // Readers take Unroll with a PartialCount of one to mean full unrolling.
    if (Name == "llvm.loop.unroll.full") {
      Set(LoopControl::Unroll, {});
      Set(LoopControl::PartialCount, 1);
    }
    for (auto [RuleName, Bit] : LoopControlRules) {
      if (Name != RuleName)
        continue;
      if (tokenOf(Bit).operands().empty())
        Set(Bit, {});
      else if (std::optional<Word> Number = wordAt(Property, 1))
        Set(Bit, *Number);
    }
  }
  if (Properties && W.Allowed.allows(Capability::FPGALoopControlsINTEL))
    addFPGALoopControls(*Properties, Control);
  if (Control.has(LoopControl::DontUnroll)) {
    Control.clear(LoopControl::Unroll);
    Control.clear(LoopControl::PartialCount);
  }
  if (Control.has(LoopControl::DependencyInfinite))
    Control.clear(LoopControl::DependencyLength);
  return Control;
}

/// LLVM puts a hint on the latch, and SPIR-V on the header. A kernel's control
/// flow need not be structured, so loops without a hint are ignored.
void FunctionWriter::findHintedLoops(const llvm::Function &F) {
  LoopHeaders.clear();
  UnreachableMerges.clear();
  SmallVector<std::pair<const BasicBlock *, MaskOperand>, 4> Latches;
  for (const BasicBlock &Block : F)
    if (const MDNode *Properties =
            Block.getTerminator()->getMetadata(LLVMContext::MD_loop))
      if (MaskOperand Control = loopControlOf(W, Properties); Control.bits())
        Latches.push_back({&Block, std::move(Control)});
  if (Latches.empty())
    return;

  // The analyses only read the function.
  DominatorTree Dominators(const_cast<llvm::Function &>(F));
  LoopInfo Loops(Dominators);
  SmallPtrSet<const BasicBlock *, 8> Merges;
  auto ChooseMerge = [&](const Loop &L) {
    SmallVector<BasicBlock *> Exits;
    L.getExitBlocks(Exits);
    for (const BasicBlock *Exit : Exits)
      if (Dominators.dominates(L.getHeader(), Exit) &&
          Merges.insert(Exit).second)
        return labelOf(Exit);
    if (W.Allowed.allows(Op::LoopControlINTEL))
      return Id(0);
    return UnreachableMerges.emplace_back(W.Out.reserveId());
  };
  for (auto &[Latch, Control] : Latches) {
    const Loop *L = Loops.getLoopFor(Latch);
    while (L && !is_contained(successors(Latch), L->getHeader()))
      L = L->getParentLoop();
    // OpLoopMerge may precede only a branch, and not a switch (SPIR-V,
    // OpLoopMerge).
    if (!L || !isa<BranchInst>(L->getHeader()->getTerminator()) ||
        LoopHeaders.contains(L->getHeader()))
      continue;
    IndependentArrays Arrays;
    if (Control.has(LoopControl::DependencyArrayINTEL))
      Arrays.collect(*L,
                     *Latch->getTerminator()->getMetadata(LLVMContext::MD_loop),
                     Control);
    if (Control.bits())
      LoopHeaders[L->getHeader()] = {ChooseMerge(*L), labelOf(Latch),
                                     std::move(Control), std::move(Arrays)};
  }
}

} // namespace SPIRV
