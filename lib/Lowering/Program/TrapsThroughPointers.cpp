//===- TrapsThroughPointers.cpp - Direct calls for what may trap ----------===//
//
// A function that may trap gets another signature, which its address cannot
// have. So a call through a pointer first compares it with those addresses.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Program/Rewriting.h"
#include "Lowering/Program/Traps.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

bool isCalledThroughPointer(Function &F) {
  if (isKernel(F) || F.isIntrinsic())
    return false;
  F.removeDeadConstantUsers();
  bool IsTaken = false;
  forEachHolder(F, [&](User &Holder) {
    auto *Call = dyn_cast<CallInst>(&Holder);
    auto *Table = dyn_cast<GlobalVariable>(&Holder);
    if (Call && Call->getCalledFunction() == &F)
      IsTaken |= is_contained(Call->args(), &F);
    else
      IsTaken |= !Table || isProgramVariable(*Table);
  });
  return IsTaken;
}

namespace {

/// Stands between the calls of one signature and their targets.
struct Dispatcher {
  Function *F;
  /// This call through the pointer serves any other target.
  CallInst *Fallback;
};

} // namespace

static Dispatcher createDispatcher(CallInst &Example) {
  SmallVector<Type *> Parameters(Example.getFunctionType()->params());
  Parameters.push_back(Example.getCalledOperand()->getType());
  IRBuilder<> B(Example.getContext());
  Function *F = startFunction(B, *Example.getModule(), "dispatch",
                              Example.getType(), Parameters);
  F->setConvergent();
  SmallVector<Value *> Arguments(make_pointer_range(F->args()));
  Value *Pointer = Arguments.pop_back_val();
  CallInst *Fallback =
      B.CreateCall(Example.getFunctionType(), Pointer, Arguments);
  Fallback->setCallingConv(Example.getCallingConv());
  Fallback->setAttributes(
      Example.getAttributes().removeFnAttributes(B.getContext()));
  returnResult(B, Fallback);
  return {F, Fallback};
}

static void addTarget(Dispatcher Through, Function &Target) {
  IRBuilder<> B(Through.Fallback);
  Value *Pointer = Through.Fallback->getCalledOperand();
  Value *IsTarget = B.CreateICmpEQ(
      Pointer, ConstantExpr::getPointerCast(&Target, Pointer->getType()));
  Instruction *End = SplitBlockAndInsertIfThen(
      IsTarget, Through.Fallback->getIterator(), /*Unreachable=*/true);
  B.SetInsertPoint(End);
  returnResult(B, createCallOf(B, Target,
                               SmallVector<Value *>(Through.Fallback->args())));
  End->eraseFromParent();
}

static SmallVector<Dispatcher, 1> dispatch(ArrayRef<CallInst *> Calls) {
  SmallVector<Dispatcher, 1> Made;
  DenseMap<std::pair<Type *, AttributeList>, Function *> Known;
  for (CallInst *Call : Calls) {
    Value *Pointer = Call->getCalledOperand();
    Function *&F = Known[{Pointer->getType(), Call->getAttributes()}];
    if (!F)
      F = Made.emplace_back(createDispatcher(*Call)).F;
    SmallVector<Value *> Arguments(Call->args());
    Arguments.push_back(Pointer);
    redirectCall(*Call, *F, Arguments);
  }
  return Made;
}

void exposeCallers(Module &M, FunctionSet &Functions) {
  DenseMap<FunctionType *, SmallVector<CallInst *>> Indirect;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->getCalledFunction() && !Call->isInlineAsm() &&
          !Call->getFunctionType()->isVarArg())
        Indirect[Call->getFunctionType()].push_back(Call);

  DenseMap<FunctionType *, SmallVector<Dispatcher, 1>> Dispatchers;
  for (size_t Next = 0; Next < Functions.size(); ++Next) {
    Function &F = *Functions[Next];
    if (auto Calls = Indirect.find(F.getFunctionType());
        Calls != Indirect.end() && isCalledThroughPointer(F)) {
      SmallVector<Dispatcher, 1> &OfType = Dispatchers[F.getFunctionType()];
      if (OfType.empty())
        OfType = dispatch(Calls->second);
      for (Dispatcher Through : OfType)
        addTarget(Through, F);
    }
    for (CallInst *Call : directCalls(F))
      Functions.insert(Call->getFunction());
  }
}

} // namespace SPIRV
