//===- ControlFlow.cpp - Phis and terminators -----------------------------===//

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

#include "llvm/IR/CFG.h"

using namespace llvm;

namespace SPIRV {

void FunctionWriter::findSharedEdges(const SwitchInst &Switch) {
  if (!W.Allowed.heeds(ConsumerRule::SingleEdgeToPhi))
    return;
  SmallPtrSet<const BasicBlock *, 8> Seen;
  for (const BasicBlock *Target : successors(&Switch))
    if (isa<PHINode>(Target->front()) && !Seen.insert(Target).second &&
        !SharedEdges.contains(Target))
      SharedEdges[Target] = W.Out.reserveId();
}

/// Runs just before the terminator, where a cast for a phi belongs. The first
/// predecessor makes the phi, and so gives a pointer its type.
void FunctionWriter::writePhiInputs(const BasicBlock &Block) {
  const BlockInfo &From = infoOf(&Block);
  for (auto [At, Output] : enumerate(From.Outputs)) {
    auto [Phi, Incoming] = Output;
    W.Current = Phi;
    BlockInfo &To = infoOf(Phi->getParent());
    if (isa<CallInst>(Incoming) && Phi->getType()->isTargetExtTy() &&
        W.Out.find(valueOf(Incoming))->opcode() == Op::SampledImage)
      W.error("SPIR-V cannot choose between sampled images; choose the image "
              "and the sampler instead");
    OpPhi *&Made = Phis[Phi];
    if (!Made) {
      bool TellsPointee =
          Phi->getType()->isPtrOrPtrVectorTy() && !isa<ConstantData>(Incoming);
      Made = &OpPhi::create(
          B, TellsPointee ? W.Out.typeOf(valueOf(Incoming)) : typeOf(*Phi),
          To.Predecessors);
      // The phi is inserted when its own block is written.
      Code.pop_back();
    }
    Id Between = SharedEdges.lookup(Phi->getParent());
    Made->setIncoming(To.WrittenPredecessors, valueAs(Incoming, Made->type()),
                      Between ? Between : From.Label);
    if (At + 1 == From.Outputs.size() ||
        From.Outputs[At + 1].Phi->getParent() != Phi->getParent())
      ++To.WrittenPredecessors;
  }
}

Id FunctionWriter::writePhi(const PHINode &Phi) {
  Code.push_back(Phis.lookup(&Phi));
  return Code.back()->result();
}

Id FunctionWriter::writeReturn(const ReturnInst &Return) {
  if (const Value *Returned = Return.getReturnValue())
    return B.emit(Op::ReturnValue, 0, {valueAs(Returned, ReturnType)});
  return B.emit(Op::Return, 0, {});
}

Id FunctionWriter::writeBranch(const Instruction &Branch) {
  Id First = labelOf(Branch.getSuccessor(0));
  Id Last = labelOf(Branch.getSuccessor(Branch.getNumSuccessors() - 1));
  // From 1.6 on, the two targets must differ (SPIR-V, OpBranchConditional).
  Id Condition = First == Last ? 0 : valueOf(Branch.getOperand(0));
  if (auto Found = LoopHeaders.find(Branch.getParent());
      Found != LoopHeaders.end())
    Found->second.Made = &OpLoopMerge::create(
        B, Found->second.Merge, Found->second.Continue, Found->second.Control);
  if (Condition)
    OpBranchConditional::create(B, Condition, First, Last);
  else
    OpBranch::create(B, First);
  return 0;
}

Id FunctionWriter::writeSwitch(const SwitchInst &Switch) {
  auto Edges = std::exchange(SharedEdges, {});
  if (Switch.getCondition()->getType()->isIntegerTy(1))
    return W.error("SPIR-V cannot switch on i1");
  auto EdgeTo = [&](const BasicBlock *Target) {
    Id Between = Edges.lookup(Target);
    return Between ? Between : labelOf(Target);
  };
  Words Cases;
  for (const auto &Case : Switch.cases())
    Cases.add(literalOf(Case.getCaseValue()->getValue()),
              EdgeTo(Case.getCaseSuccessor()));
  OpSwitch::create(B, valueOf(Switch.getCondition()),
                   EdgeTo(Switch.getDefaultDest()), Cases);
  for (auto [Target, Between] : Edges) {
    OpLabel::create(B, Between);
    OpBranch::create(B, labelOf(Target));
  }
  return 0;
}

} // namespace SPIRV
