//===- Constructors.cpp - Constructors that must run on the device --------===//

#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Lowering/Shader/Interface/Interface.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

/// Vulkan has no Initializer, so the first work-item of the first launch runs
/// it, as if it initialized a C++ static local.
static void callOnce(Function &Initializer) {
  Module &M = *Initializer.getParent();
  IRBuilder<> B(M.getContext());
  auto *Guard = new GlobalVariable(
      M, B.getInt64Ty(), /*isConstant=*/false, GlobalValue::InternalLinkage,
      B.getInt64(0), "constructed", nullptr, GlobalValue::NotThreadLocal,
      AddressSpace::Global);
  Guard->setAlignment(Align(8));
  FunctionCallee Acquire =
      M.getOrInsertFunction(GuardAcquire, B.getInt32Ty(), Guard->getType());
  FunctionCallee Release =
      M.getOrInsertFunction(GuardRelease, B.getVoidTy(), Guard->getType());
  Initializer.setCallingConv(CallingConv::SPIR_FUNC);
  for (Function &Kernel : M) {
    if (!isKernel(Kernel) || Kernel.isDeclaration())
      continue;
    B.SetInsertPoint(&*Kernel.front().getFirstNonPHIOrDbgOrAlloca());
    Value *IsFirst = B.CreateIsNotNull(B.CreateCall(Acquire, Guard));
    B.SetInsertPoint(SplitBlockAndInsertIfThen(IsFirst, B.GetInsertPoint(),
                                               /*Unreachable=*/false));
    createCallOf(B, Initializer, {});
    B.CreateCall(Release, Guard);
  }
}

void callConstructors(Module &M, StepContext Context) {
  // Lowering has left at most one kernel in each list.
  for (const Structor &Entry : structorsIn(M, ConstructorList))
    callOnce(*cast<Function>(Entry.Callee));
  for (const Structor &Entry : structorsIn(M, DestructorList))
    Context.Report.warn("Vulkan runs no destructors, unless the host launches "
                        "the kernel " +
                        Entry.Callee->getName());
  // These lists would keep alive what no kernel reaches.
  for (GlobalVariable &List : make_early_inc_range(M.globals()))
    if (List.hasAppendingLinkage() && List.use_empty())
      List.eraseFromParent();
}

} // namespace SPIRV
