//===- HugeSwitches.cpp - Switches past SPIR-V's limit on cases -----------===//
//
// Such a switch becomes a chain of switches, linked through their defaults.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"

#include "llvm/IR/CFG.h"

using namespace llvm;

namespace SPIRV {

/// The limit is from SPIR-V 2.17, "Universal Limits".
static constexpr unsigned MostCases = 16383;

bool isHugeSwitch(const Instruction &I) {
  const auto *Switch = dyn_cast<SwitchInst>(&I);
  return Switch && Switch->getNumCases() > MostCases;
}

/// Moves the default and the last cases of \p Switch to a new link.
static void splitOffLink(SwitchInst &Switch) {
  BasicBlock *Block = Switch.getParent();
  auto *Next = BasicBlock::Create(Block->getContext(), "", Block->getParent());
  SwitchInst *Link = SwitchInst::Create(
      Switch.getCondition(), Switch.getDefaultDest(), MostCases, Next);
  Link->setDebugLoc(Switch.getDebugLoc());
  Switch.setDefaultDest(Next);
  while (Link->getNumCases() < MostCases) {
    SwitchInst::CaseIt Last = std::prev(Switch.case_end());
    Link->addCase(Last->getCaseValue(), Last->getCaseSuccessor());
    Switch.removeCase(Last);
  }

  // A phi has one entry for each edge.
  DenseMap<BasicBlock *, unsigned> MovedEdges;
  for (BasicBlock *Target : successors(Next))
    ++MovedEdges[Target];
  for (auto [Target, Moved] : MovedEdges)
    for (PHINode &Phi : Target->phis())
      for (unsigned At = 0, Left = Moved; Left; ++At)
        if (Phi.getIncomingBlock(At) == Block) {
          Phi.setIncomingBlock(At, Next);
          --Left;
        }
}

void splitHugeSwitches(Function &F, StepContext) {
  for (Instruction *I : findBackwards(F, isHugeSwitch)) {
    I->setMetadata(LLVMContext::MD_prof, nullptr);
    while (isHugeSwitch(*I))
      splitOffLink(*cast<SwitchInst>(I));
  }
}

} // namespace SPIRV
