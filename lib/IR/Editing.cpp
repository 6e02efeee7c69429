//===- Editing.cpp - Changes to IR that several steps make ----------------===//

#include "IR/Editing.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

void replace(Instruction &I, Value *Result) {
  if (!I.getType()->isVoidTy()) {
    if (isa_and_present<Instruction>(Result) && !Result->hasName())
      Result->takeName(&I);
    I.replaceAllUsesWith(Result ? Result : PoisonValue::get(I.getType()));
  }
  I.eraseFromParent();
}

void replaceCall(CallInst &Call, Value *Result) {
  if (auto *Made = dyn_cast<Instruction>(Result);
      Made && Made != &Call && Made->getType() == Call.getType() &&
      !is_contained(Call.args(), Made)) {
    Made->takeName(&Call);
    if (isa<CallInst>(Made))
      Made->copyMetadata(Call);
  }
  if (!Call.getType()->isVoidTy())
    Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
}

AllocaInst *createLocal(Function &F, Type *Ty, Align Alignment,
                        const Twine &Name) {
  return new AllocaInst(Ty, /*AddrSpace=*/0, /*ArraySize=*/nullptr, Alignment,
                        Name, F.getEntryBlock().begin());
}

Value *copyByValue(IRBuilderBase &B, Value *Pointer, Type *Ty,
                   MaybeAlign Alignment) {
  Function &F = *B.GetInsertBlock()->getParent();
  const DataLayout &Layout = F.getDataLayout();
  AllocaInst *Copy = createLocal(
      F, Ty, Layout.getValueOrABITypeAlignment(Alignment, Ty), "copy");
  B.CreateMemCpy(Copy, Copy->getAlign(), Pointer, Align(),
                 Layout.getTypeAllocSize(Ty));
  return B.CreateAddrSpaceCast(Copy, Pointer->getType());
}

SmallVector<Instruction *>
findBackwards(Function &F, function_ref<bool(const Instruction &)> IsWanted) {
  SmallVector<Instruction *> Found;
  for (BasicBlock &Block : reverse(F))
    for (Instruction &I : reverse(Block))
      if (IsWanted(I))
        Found.push_back(&I);
  return Found;
}

GlobalVariable *redeclareVariable(unsigned Space, GlobalVariable &Variable,
                                  Type *Ty) {
  auto *Copy = new GlobalVariable(
      *Variable.getParent(), Ty, Variable.isConstant(), Variable.getLinkage(),
      nullptr, "", &Variable, Variable.getThreadLocalMode(), Space);
  Copy->copyAttributesFrom(&Variable);
  Copy->copyMetadata(&Variable, /*Offset=*/0);
  Copy->setComdat(Variable.getComdat());
  Copy->takeName(&Variable);
  return Copy;
}

void forEachHolder(Constant &Root, function_ref<void(User &)> Visit) {
  SmallVector<User *> Pending(Root.users());
  SmallPtrSet<User *, 8> Seen;
  while (!Pending.empty()) {
    User *Next = Pending.pop_back_val();
    if (!Seen.insert(Next).second)
      continue;
    if (isa<Instruction, GlobalValue>(Next))
      Visit(*Next);
    else
      append_range(Pending, Next->users());
  }
}

static void moveBody(Function &From, Function &To) {
  To.splice(To.end(), &From);
  for (auto [Old, New] : zip_first(From.args(), To.args())) {
    New.setName(Old.getName());
    Value *Given = &New;
    if (New.getType() != Old.getType())
      Given = new AddrSpaceCastInst(&New, Old.getType(), "",
                                    To.getEntryBlock().getFirstInsertionPt());
    Old.replaceAllUsesWith(Given);
  }
}

Function *redeclareFunction(Function &F, FunctionType *Ty) {
  Function *New = Function::Create(Ty, F.getLinkage(), F.getAddressSpace());
  F.getParent()->getFunctionList().insert(F.getIterator(), New);
  New->copyAttributesFrom(&F);
  New->copyMetadata(&F, /*Offset=*/0);
  New->setComdat(F.getComdat());
  New->takeName(&F);
  return New;
}

Function *retype(Function &F, FunctionType *Ty, SymbolReplacer &Symbols) {
  Function *New = redeclareFunction(F, Ty);
  // takeName does not update the function's intrinsic ID.
  New->updateAfterNameChange();
  if (!F.isDeclaration())
    moveBody(F, *New);
  Symbols.add(F, *New);
  return New;
}

Function *detachBody(Function &F, const Twine &Name, ArrayRef<Type *> Extra) {
  SmallVector<Type *> Parameters(F.getFunctionType()->params());
  append_range(Parameters, Extra);
  Function *Body = Function::Create(
      FunctionType::get(F.getReturnType(), Parameters, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, F.getAddressSpace(), Name);
  F.getParent()->getFunctionList().insert(F.getIterator(), Body);
  Body->setCallingConv(CallingConv::SPIR_FUNC);
  Body->setAttributes(F.getAttributes());
  moveBody(F, *Body);
  Body->setSubprogram(F.getSubprogram());
  F.setSubprogram(nullptr);
  return Body;
}

void forwardTo(Function &F, Function &Callee, ArrayRef<Value *> Extra) {
  IRBuilder<> B(F.empty() ? BasicBlock::Create(F.getContext(), "", &F)
                          : &F.getEntryBlock());
  SmallVector<Value *> Arguments(make_pointer_range(F.args()));
  append_range(Arguments, Extra);
  returnResult(B, createCallOf(B, Callee, Arguments));
}

CallInst *createCallOf(IRBuilderBase &B, Function &Callee,
                       ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(&Callee, Arguments);
  Call->setCallingConv(Callee.getCallingConv());
  Call->setAttributes(
      Callee.getAttributes().removeFnAttributes(B.getContext()));
  return Call;
}

void returnResult(IRBuilderBase &B, Value *Result) {
  if (Result->getType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Result);
}

CallInst *redirectCall(CallInst &Call, Function &Callee,
                       ArrayRef<Value *> Arguments) {
  IRBuilder<> B(&Call);
  CallInst *New = createCallOf(B, Callee, Arguments);
  New->copyMetadata(Call);
  replace(Call, New);
  return New;
}

SmallVector<CallInst *> directCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Use &U : F.uses()) {
    auto *Call = dyn_cast<CallInst>(U.getUser());
    if (Call && Call->isCallee(&U) && Call->getCalledFunction() == &F)
      Calls.push_back(Call);
  }
  return Calls;
}

SmallVector<CallInst *> addCallers(SetVector<Function *> &Functions) {
  SmallVector<CallInst *> Calls;
  for (size_t Next = 0; Next < Functions.size(); ++Next)
    for (CallInst *Call : directCalls(*Functions[Next])) {
      Functions.insert(Call->getFunction());
      Calls.push_back(Call);
    }
  return Calls;
}

} // namespace SPIRV
