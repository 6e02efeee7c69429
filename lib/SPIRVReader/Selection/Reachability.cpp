//===- Reachability.cpp - Finds what the chosen definitions use -----------===//

#include "SPIRVReader/Selection/Reachability.h"

#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

Reachability::Reachability(const SPIRVModule &M, BitVector &Reached)
    : M(M), Reached(Reached) {
  Reached.resize(M.bound());
  for (const InstList &Code : M.Functions)
    Bodies[Code.front()->result()] = &Code;
  for (const Inst *I : M.section(Section::ExecutionModes))
    Modes[cast<OpExecutionMode>(I)->function()].push_back(I);
}

void Reachability::reachConstructorsAndDestructors() {
  for (const Inst *I : M.section(Section::ExecutionModes))
    if (const auto *Mode = cast<OpExecutionMode>(I);
        Mode->mode() == ExecutionMode::Initializer ||
        Mode->mode() == ExecutionMode::Finalizer)
      reach(Mode->function());
}

Error Reachability::close(function_ref<void(Id)> Visit) {
  while (!Pending.empty()) {
    const Inst *Definition = M.find(Pending.pop_back_val());
    if (!Definition)
      continue;
    if (Visit && isa<OpFunction, OpVariable>(Definition))
      Visit(Definition->result());
    if (Error E = follow(*Definition))
      return E;
  }
  return Error::success();
}

Error Reachability::follow(const Inst &Definition) {
  Id Result = Definition.result();
  if (Error E = reachOperands(M.annotationsOf(Result)))
    return E;
  if (!isa<OpFunction>(Definition))
    return reachOperands(&Definition);
  if (Error E = reachOperands(Modes.lookup(Result)))
    return E;
  return reachOperands(*Bodies[Result]);
}

Error Reachability::reachOperands(ArrayRef<const Inst *> Users) {
  for (const Inst *I : Users) {
    reach(I->type());
    reach(I->result());
    if (Error E = walkOperands(M, *I, [&](Operand Next) {
          if (Next.isId())
            reach(Next.Value.front());
        }))
      return E;
  }
  return Error::success();
}

} // namespace SPIRV
