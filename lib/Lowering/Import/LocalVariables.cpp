//===- LocalVariables.cpp - Local memory that a callee names --------------===//
//
// In OpenCL C only a kernel can name a variable in local memory, and PoCL gives
// each work-group a copy only of those. So the kernel passes its callees the
// addresses of the variables that they reach.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

using VariableLists = MapVector<Function *, SmallVector<Value *, 2>>;

static VariableLists findVariablesToPass(Module &M) {
  VariableLists Lists;
  uint64_t Steps = 0;
  for (GlobalVariable &Variable : M.globals()) {
    if (Variable.getAddressSpace() != AddressSpace::Local ||
        !isProgramVariable(Variable) || Steps > limits::ExpansionSteps)
      continue;
    SetVector<Function *> Users;
    forEachHolder(Variable, [&](User &Holder) {
      if (auto *I = dyn_cast<Instruction>(&Holder))
        Users.insert(I->getFunction());
    });
    Steps += addCallers(Users).size();
    if (none_of(Users, [](Function *F) { return isKernel(*F); }))
      continue;
    // A call of a weak function must still refer to the overridable symbol.
    for (Function *F : Users)
      if (!isKernel(*F) && !F->isInterposable())
        Lists[F].push_back(&Variable);
  }
  return Lists;
}

void passLocalVariables(Module &M, StepContext Context) {
  VariableLists Lists = findVariablesToPass(M);
  DenseMap<std::pair<Function *, Value *>, Value *> Parameters;
  auto AddressIn = [&](Function *F, Value *Variable) {
    Value *Parameter = Parameters.lookup({F, Variable});
    return Parameter ? Parameter : Variable;
  };

  SmallVector<Function *> Bodies;
  SmallSetVector<Value *, 4> Passed;
  for (auto &[F, Variables] : Lists) {
    expandConstantExpressions(*F, Context);
    SmallVector<Type *> Types(Variables.size(), Variables.front()->getType());
    Function *Body = detachBody(*F, F->getName() + ".body", Types);
    Body->copyMetadata(F, /*Offset=*/0);
    Body->removeFnAttr(Attribute::Memory);
    for (auto [Variable, Parameter] :
         zip(Variables, drop_begin(Body->args(), F->arg_size()))) {
      Parameter.setName(Variable->getName());
      Parameters[{Body, Variable}] = &Parameter;
      Passed.insert(Variable);
    }
    Bodies.push_back(Body);
  }
  for (Value *Variable : Passed)
    for (Use &U : make_early_inc_range(Variable->uses()))
      if (auto *I = dyn_cast<Instruction>(U.getUser()))
        U = AddressIn(I->getFunction(), Variable);

  for (auto [Entry, Body] : zip(Lists, Bodies)) {
    auto &[F, Variables] = Entry;
    for (CallInst *Call : directCalls(*F)) {
      SmallVector<Value *> Arguments(Call->args());
      for (Value *Variable : Variables)
        Arguments.push_back(AddressIn(Call->getFunction(), Variable));
      redirectCall(*Call, *Body, Arguments);
    }
    // Other modules, and calls through a pointer, keep the old signature.
    if (F->hasLocalLinkage() && F->use_empty()) {
      Body->takeName(F);
      F->eraseFromParent();
    } else {
      forwardTo(*F, *Body, Variables);
    }
  }
}

} // namespace SPIRV
