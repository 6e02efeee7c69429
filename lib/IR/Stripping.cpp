//===- Stripping.cpp - Removes debug information from a module ------------===//

#include "IR/Stripping.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static bool namesCompileUnit(const MDNode *Flag) {
  SmallSetVector<const MDNode *, 8> Reached;
  Reached.insert(Flag);
  for (size_t At = 0; At < Reached.size(); ++At) {
    if (isa<DICompileUnit>(Reached[At]))
      return true;
    for (const Metadata *Operand : Reached[At]->operands())
      if (const auto *Node = dyn_cast_if_present<MDNode>(Operand))
        Reached.insert(Node);
  }
  return false;
}

bool stripDebugInfoAndFlags(Module &M) {
  if (NamedMDNode *Flags = M.getModuleFlagsMetadata()) {
    SmallVector<MDNode *> All(Flags->operands());
    Flags->clearOperands();
    for (MDNode *Flag : All)
      if (!namesCompileUnit(Flag))
        Flags->addOperand(Flag);
  }
  return StripDebugInfo(M);
}

} // namespace SPIRV
