//===- CacheControls.cpp - Cache hints on an operand ----------------------===//

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral OperandControls =
    "spirv.DecorationCacheControlINTEL";

static bool accessesThrough(const Instruction &I, Word Operand) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return I.mayReadOrWriteMemory() && !I.isLifetimeStartOrEnd() &&
         Operand < (Call ? Call->arg_size() : I.getNumOperands()) &&
         I.getOperand(Operand)->getType()->isPointerTy();
}

/// Each node of \p List is a decoration, and then the number of an operand.
static void isolateOperands(Instruction &I, const MDNode &List,
                            Reporter &Report) {
  SmallMapVector<Word, SmallVector<Metadata *, 2>, 2> Controls;
  // Of two controls for one level, the last wins, as in an annotation.
  for (unsigned At : reverse(seq(List.getNumOperands()))) {
    const MDNode *Node = nodeAt(&List, At);
    std::optional<Word> Operand = wordAt(Node, 3);
    if (!Operand)
      return Report.error(&I, "!" + OperandControls + " names no operand");
    if (accessesThrough(I, *Operand))
      Controls[*Operand].push_back(
          MDNode::get(I.getContext(), {operandAt(Node, 0), operandAt(Node, 1),
                                       operandAt(Node, 2)}));
  }
  IRBuilder<> B(&I);
  Type *Accessed =
      isa<LoadInst, StoreInst>(I) ? getLoadStoreType(&I) : B.getInt8Ty();
  for (auto &[Operand, Decorations] : Controls) {
    Instruction *Own = B.Insert(GetElementPtrInst::Create(
        Accessed, I.getOperand(Operand), B.getInt32(0)));
    Own->setMetadata("spirv.Decorations",
                     MDNode::get(I.getContext(), Decorations));
    I.setOperand(Operand, Own);
  }
}

void isolateCachedPointers(Module &M, const Target &Allowed, Reporter &Report) {
  SmallVector<StringRef, 64> Kinds;
  M.getMDKindNames(Kinds);
  if (!Allowed.allows(Capability::CacheControlsINTEL) ||
      !is_contained(Kinds, OperandControls))
    return;
  unsigned Kind = M.getMDKindID(OperandControls);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (const MDNode *List = I.getMetadata(Kind)) {
        isolateOperands(I, *List, Report);
        I.setMetadata(Kind, nullptr);
      }
}

} // namespace SPIRV
