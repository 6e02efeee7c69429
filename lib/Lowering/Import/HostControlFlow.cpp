//===- HostControlFlow.cpp - Exceptions and computed jumps ----------------===//
//
// No SPIR-V function can unwind, so every invoke is a call and every handler is
// dead. Only a throw is an error.
//
//===----------------------------------------------------------------------===//

#include "IR/DeadBlocks.h"
#include "Lowering/Steps.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral Throwers[] = {
    "__cxa_throw", "__cxa_rethrow", "_CxxThrowException",
    "_Unwind_RaiseException", "_Unwind_Resume"};

void removeExceptionHandling(Module &M) {
  SmallSetVector<Function *, 2> Personalities;
  for (Function &F : M) {
    if (!F.hasPersonalityFn())
      continue;
    for (BasicBlock &Block : F)
      if (auto *Invoke = dyn_cast<InvokeInst>(Block.getTerminator()))
        changeToCall(Invoke);
    eraseUnreachableBlocks(F);
    if (auto *Personality =
            dyn_cast<Function>(F.getPersonalityFn()->stripPointerCasts()))
      Personalities.insert(Personality);
    F.setPersonalityFn(nullptr);
  }
  for (Function *Personality : Personalities) {
    Personality->removeDeadConstantUsers();
    if (Personality->isDeclaration() && Personality->use_empty())
      Personality->eraseFromParent();
  }
}

void refuseThrows(Module &M, StepContext Context) {
  for (StringRef Name : Throwers)
    if (Function *Thrower = M.getFunction(Name); Thrower && Thrower->empty())
      for (User *Call : Thrower->users())
        if (isa<CallInst>(Call))
          Context.Report.error(Call, "a device cannot throw exceptions");
}

bool isHostJump(const Instruction &I) {
  return isa<IndirectBrInst, CallBrInst, ResumeInst>(I);
}

void refuseHostJumps(Function &F, StepContext Context) {
  for (Instruction *Jump : findBackwards(F, isHostJump))
    Context.Report.error(Jump, Twine("'") + Jump->getOpcodeName() +
                                   "' has no meaning on a device");
  // This keeps the emitter from reporting the same error again.
  GlobalValue::LinkageTypes Linkage = F.getLinkage();
  F.deleteBody();
  F.setLinkage(Linkage);
  new UnreachableInst(F.getContext(),
                      BasicBlock::Create(F.getContext(), "", &F));
}

} // namespace SPIRV
