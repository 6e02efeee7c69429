//===- CalledKernels.cpp - Kernels that are also called -------------------===//
//
// An entry point cannot be called (SPIR-V 2.16.1), so its body moves to a
// function that can.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

void wrapCalledKernels(Module &M) {
  for (Function &Kernel : M) {
    if (!isKernel(Kernel) || Kernel.isDeclaration())
      continue;
    SmallVector<CallInst *> Calls = directCalls(Kernel);
    if (Calls.empty())
      continue;
    Function *Body = detachBody(Kernel, Kernel.getName() + ".body");
    forwardTo(Kernel, *Body);
    for (CallInst *Call : Calls) {
      Call->setCalledFunction(Body);
      Call->setCallingConv(Body->getCallingConv());
    }
  }
}

} // namespace SPIRV
