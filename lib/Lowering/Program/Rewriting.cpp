//===- Rewriting.cpp - Changes to IR that the steps of this folder share --===//

#include "Lowering/Program/Rewriting.h"

#include "IR/DeadBlocks.h"
#include "IR/Editing.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace SPIRV {

Function *startFunction(IRBuilderBase &B, Module &M, const Twine &Name,
                        Type *Result, ArrayRef<Type *> Parameters) {
  Function *F = Function::Create(
      FunctionType::get(Result, Parameters, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, Name, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  B.SetCurrentDebugLocation({});
  return F;
}

void makePlainFunction(Function &Kernel) {
  Kernel.setCallingConv(CallingConv::SPIR_FUNC);
  for (CallInst *Call : directCalls(Kernel))
    Call->setCallingConv(CallingConv::SPIR_FUNC);
}

GlobalVariable *createInternalVariable(Module &M, Constant *Initializer,
                                       unsigned Space, const Twine &Name) {
  auto *Variable =
      new GlobalVariable(M, Initializer->getType(), /*isConstant=*/false,
                         GlobalValue::InternalLinkage, Initializer, Name,
                         nullptr, GlobalValue::NotThreadLocal, Space);
  Variable->setAlignment(
      M.getDataLayout().getABITypeAlign(Initializer->getType()));
  return Variable;
}

SmallVector<CallInst *> callsOfImport(Module &M, StringRef Name,
                                      unsigned Arguments) {
  Function *F = M.getFunction(Name);
  if (!F || !F->isDeclaration() || F->arg_size() < Arguments || F->use_empty())
    return {};
  // The order of uses depends on how the module was made.
  SmallVector<CallInst *> Calls;
  SmallPtrSet<Function *, 8> Callers;
  for (CallInst *Call : directCalls(*F))
    Callers.insert(Call->getFunction());
  for (Function &Caller : M)
    if (Callers.contains(&Caller))
      for (Instruction &I : instructions(Caller))
        if (auto *Call = dyn_cast<CallInst>(&I);
            Call && Call->getCalledFunction() == F)
          Calls.push_back(Call);
  return Calls;
}

void eraseUnused(ArrayRef<GlobalValue *> Symbols) {
  SmallVector<WeakVH> Pending(Symbols.begin(), Symbols.end());
  while (!Pending.empty()) {
    auto *Symbol = cast_if_present<GlobalValue>(Pending.pop_back_val());
    if (!Symbol || !(Symbol->hasLocalLinkage() || Symbol->isDeclaration()))
      continue;
    Symbol->removeDeadConstantUsers();
    auto *Variable = dyn_cast<GlobalVariable>(Symbol);
    auto *F = dyn_cast<Function>(Symbol);
    if (!Symbol->use_empty() || (F && isKernel(*F)) ||
        (Variable && Variable->isExternallyInitialized()))
      continue;
    SmallSetVector<User *, 16> Parts;
    Parts.insert(Symbol);
    if (F)
      for (Instruction &I : instructions(F))
        Parts.insert(&I);
    for (size_t Next = 0; Next < Parts.size(); ++Next)
      for (Value *Operand : Parts[Next]->operands())
        if (isa<GlobalValue>(Operand))
          Pending.push_back(Operand);
        else if (isa<ConstantExpr, ConstantAggregate>(Operand))
          Parts.insert(cast<User>(Operand));
    Symbol->eraseFromParent();
  }
}

void repairDominance(Function &F) {
  eraseUnreachableBlocks(F);
  // Khronos's reader 15 needs the start of a lifetime to dominate its end.
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (I.isLifetimeStartOrEnd())
      I.eraseFromParent();
  DominatorTree Dominators(F);
  SmallVector<Instruction *> Broken;
  for (Instruction &I : instructions(F)) {
    if (any_of(I.uses(), [&](Use &U) { return !Dominators.dominates(&I, U); }))
      Broken.push_back(&I);
    for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      if (any_of(Record.location_ops(), [&](Value *Location) {
            return isa_and_present<Instruction>(Location) &&
                   !Dominators.dominates(Location, &I);
          }))
        Record.setKillLocation();
  }
  SmallVector<AllocaInst *> Slots;
  for (Instruction *I : Broken) {
    // A driver has to see which constant a sampler is.
    auto *Call = dyn_cast<CallInst>(I);
    if (Call && Call->getType()->isTargetExtTy() &&
        Call->getType()->getTargetExtName() == "spirv.Sampler" &&
        all_of(Call->args(), IsaPred<Constant>) &&
        Call->getCalledOperand()->getName().contains("ampler"))
      I->moveBefore(F.getEntryBlock(), F.getEntryBlock().getFirstInsertionPt());
    else
      Slots.push_back(DemoteRegToStack(*I));
  }
  PromoteMemToReg(Slots, Dominators);
}

SmallVector<Structor> structorsIn(Module &M, StringRef List) {
  GlobalVariable *Table = M.getNamedGlobal(List);
  if (!Table || !Table->hasInitializer())
    return {};
  SmallVector<Structor> Entries;
  for (Value *Operand : Table->getInitializer()->operands()) {
    auto *Row = dyn_cast<ConstantStruct>(Operand);
    if (!Row || Row->getNumOperands() < 3)
      continue;
    auto *Priority = dyn_cast<ConstantInt>(Row->getOperand(0));
    Constant *Callee = Row->getOperand(1)->stripPointerCasts();
    if (!isa<ConstantData>(Callee))
      Entries.push_back(
          {uint32_t(Priority ? Priority->getLimitedValue() : 0), Callee,
           dyn_cast<GlobalValue>(Row->getOperand(2)->stripPointerCasts())});
  }
  return Entries;
}

void setStructors(Module &M, StringRef List, ArrayRef<Structor> Entries) {
  if (GlobalVariable *Old = M.getNamedGlobal(List)) {
    Old->replaceAllUsesWith(Constant::getNullValue(Old->getType()));
    Old->eraseFromParent();
  }
  if (Entries.empty())
    return;
  IRBuilder<> B(M.getContext());
  Type *Code = B.getPtrTy(M.getDataLayout().getProgramAddressSpace());
  SmallVector<Constant *> Rows;
  for (auto [Priority, Callee, Data] : Entries)
    Rows.push_back(ConstantStruct::getAnon(
        {B.getInt32(Priority), ConstantExpr::getPointerCast(Callee, Code),
         Data ? ConstantExpr::getPointerCast(Data, B.getPtrTy())
              : Constant::getNullValue(B.getPtrTy())}));
  auto *Ty = ArrayType::get(Rows[0]->getType(), Rows.size());
  new GlobalVariable(M, Ty, /*isConstant=*/false, GlobalValue::AppendingLinkage,
                     ConstantArray::get(Ty, Rows), List, nullptr,
                     GlobalValue::NotThreadLocal, /*AddressSpace=*/0);
}

} // namespace SPIRV
