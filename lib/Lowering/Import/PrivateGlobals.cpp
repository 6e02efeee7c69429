//===- PrivateGlobals.cpp - Variables in address space 0 ------------------===//
//
// Private memory belongs to a function, so no global can be in it. Such a
// global moves to global memory, and its accesses follow. Where its address
// must stay a private pointer, a local copy can stand in for a constant.
//
//===----------------------------------------------------------------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Steps.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static void refuse(const Value &Where, const GlobalVariable &Variable,
                   Reporter &Report) {
  Diagnostic Problem = diagnose(
      ErrorCode::InvalidLlvmModule,
      "the address of '" + Variable.getName() +
          "' is used as a private pointer, but no global is in private memory");
  Problem.Flag = "--spirv-default-address-space=generic";
  Report.error(&Where, std::move(Problem));
}

/// Whether \p Cast, a private pointer into \p Variable, may point into a copy
/// that lasts as long as its function.
static bool copyWillDo(const Instruction &Cast,
                       const GlobalVariable &Variable) {
  if (!Variable.isConstant() || !Variable.hasDefinitiveInitializer())
    return false;
  bool Outlives = !isKernel(*Cast.getFunction());
  return (!Outlives && Variable.hasAtLeastLocalUnnamedAddr()) ||
         !compat::mayBeCaptured(&Cast, /*ReturnCaptures=*/true);
}

static void copyConstants(Function &F, const SetVector<GlobalVariable *> &Moved,
                          StepContext Context) {
  const DataLayout &Layout = F.getDataLayout();
  DenseMap<GlobalVariable *, AllocaInst *> Copies;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
    if (!Cast || Cast->getDestAddressSpace() != AddressSpace::Private)
      continue;
    SmallVector<const Value *> Objects;
    getUnderlyingObjects(Cast->getPointerOperand(), Objects, nullptr, 0);
    auto *Variable = dyn_cast<GlobalVariable>(const_cast<Value *>(Objects[0]));
    if (!Moved.contains(Variable))
      continue;
    if (Objects.size() != 1 || !copyWillDo(*Cast, *Variable)) {
      // A shader's private pointer can lead to any memory.
      if (!Context.Legal.Env->isForShaders()) {
        refuse(*Cast, *Variable, Context.Report);
        replace(*Cast, nullptr);
      }
      continue;
    }
    AllocaInst *&Copy = Copies[Variable];
    if (!Copy) {
      IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().begin());
      Type *Ty = Variable->getValueType();
      Copy = B.CreateAlloca(Ty, nullptr, Variable->getName());
      Copy->setAlignment(Layout.getPreferredAlign(Variable));
      B.CreateMemCpy(Copy, Copy->getAlign(), Variable, Variable->getAlign(),
                     Layout.getTypeAllocSize(Ty));
    }
    IRBuilder<> B(Cast);
    Value *Address = Cast->getPointerOperand();
    Cast->replaceAllUsesWith(
        Address == Variable
            ? Copy
            : B.CreatePtrAdd(
                  Copy, B.CreatePtrDiff(B.getInt8Ty(), Address, Variable)));
    Cast->eraseFromParent();
  }
}

static GlobalVariable *moveToGlobalMemory(GlobalVariable &Variable,
                                          SymbolReplacer &Symbols) {
  GlobalVariable *InGlobal = redeclareVariable(AddressSpace::Global, Variable,
                                               Variable.getValueType());
  if (Variable.hasInitializer())
    InGlobal->setInitializer(Variable.getInitializer());
  Symbols.add(Variable,
              *ConstantExpr::getAddrSpaceCast(InGlobal, Variable.getType()));
  return InGlobal;
}

void movePrivateGlobals(Module &M, StepContext Context) {
  SetVector<GlobalVariable *> Moved;
  SymbolReplacer Symbols;
  for (GlobalVariable &Variable : M.globals()) {
    if (!isProgramVariable(Variable))
      continue;
    if (Variable.isThreadLocal() && !Variable.isConstant())
      Context.Report.error(&Variable, "a thread-local variable has no "
                                      "counterpart on a device");
    else if (Variable.getAddressSpace() == AddressSpace::Private &&
             !Context.Legal.PrivateGlobals)
      Moved.insert(moveToGlobalMemory(Variable, Symbols));
    else if (Variable.getAddressSpace() == AddressSpace::Generic)
      moveToGlobalMemory(Variable, Symbols);
  }
  Symbols.replaceAndErase();

  SetVector<Function *> Users;
  for (GlobalVariable *Variable : Moved) {
    Constant *Private = ConstantExpr::getAddrSpaceCast(
        Variable, PointerType::get(M.getContext(), AddressSpace::Private));
    forEachHolder(*Private, [&](User &Holder) {
      auto *Table = dyn_cast<GlobalVariable>(&Holder);
      if (auto *I = dyn_cast<Instruction>(&Holder))
        Users.insert(I->getFunction());
      else if (Table && isProgramVariable(*Table))
        refuse(*Table, *Variable, Context.Report);
    });
  }
  for (Function *F : Users) {
    expandConstantExpressions(*F, Context);
    inferAddressSpaces(*F, AddressSpace::Private);
    expandConstantExpressions(*F, Context);
    copyConstants(*F, Moved, Context);
  }
}

} // namespace SPIRV
