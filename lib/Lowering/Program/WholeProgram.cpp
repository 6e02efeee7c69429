//===- WholeProgram.cpp - Drops what no kernel reaches --------------------===//

#include "Lowering/Import/Import.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Whether the host can name \p Symbol. Appending variables list constructors,
/// and whatever was marked as used.
static bool isRoot(const GlobalObject &Symbol) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Symbol))
    return Variable->isExternallyInitialized() ||
           Variable->hasAppendingLinkage();
  const auto *F = dyn_cast<Function>(&Symbol);
  return !F || isKernel(*F);
}

using ConstantSet = SmallPtrSet<const Constant *, 32>;

static ConstantSet findReached(ArrayRef<const Constant *> Roots) {
  ConstantSet Reached;
  SmallVector<const Constant *> Pending;
  auto Reach = [&](const Value *V) {
    const auto *C = dyn_cast_if_present<Constant>(V);
    if (C && !isa<ConstantData>(C) && Reached.insert(C).second)
      Pending.push_back(C);
  };
  for_each(Roots, Reach);
  while (!Pending.empty()) {
    const Constant *Next = Pending.pop_back_val();
    for_each(Next->operands(), Reach);
    if (const auto *Label = dyn_cast<BlockAddress>(Next))
      Reach(Label->getFunction());
    if (const auto *F = dyn_cast<Function>(Next))
      for (const Instruction &I : instructions(F))
        for_each(I.operands(), Reach);
  }
  return Reached;
}

/// Erases each variable and function that no root reaches.
static void keepReached(Module &M,
                        function_ref<bool(const GlobalObject &)> IsRoot) {
  SmallVector<const Constant *> Roots;
  for (const GlobalObject &Symbol : M.global_objects())
    if (IsRoot(Symbol))
      Roots.push_back(&Symbol);
  ConstantSet Reached = findReached(Roots);
  SmallVector<GlobalObject *> Unreached;
  for (GlobalVariable &Variable : M.globals())
    if (!Reached.contains(&Variable)) {
      Variable.dropAllReferences();
      Unreached.push_back(&Variable);
    }
  for (Function &F : M)
    if (!Reached.contains(&F)) {
      F.dropAllReferences();
      Unreached.push_back(&F);
    }
  for (GlobalObject *Symbol : Unreached) {
    Symbol->removeDeadConstantUsers();
    Symbol->eraseFromParent();
  }
}

void dropOrphans(Module &M, ArrayRef<Constant *> Abandoned) {
  if (Abandoned.empty())
    return;
  ConstantSet Candidates = findReached(Abandoned);
  keepReached(M, [&](const GlobalObject &Symbol) {
    return isRoot(Symbol) || !Candidates.contains(&Symbol) ||
           !(Symbol.isDiscardableIfUnused() || Symbol.isDeclaration());
  });
}

/// Undefined weak symbols become null, unless a no_cfi names them.
static void resolveWeakImports(Module &M) {
  SymbolReplacer Imports;
  for (GlobalObject &Symbol : M.global_objects())
    if (Symbol.hasExternalWeakLinkage() &&
        none_of(Symbol.users(), IsaPred<NoCFIValue>))
      Imports.add(Symbol, *Constant::getNullValue(Symbol.getType()));
  Imports.replaceUses();
}

void dropUnreachedSymbols(Module &M) {
  resolveWeakImports(M);
  keepReached(M, isRoot);
  for (Function &F : M)
    if (!F.isDeclaration() && !isRoot(F)) {
      F.setLinkage(GlobalValue::InternalLinkage);
      F.setComdat(nullptr);
    }
  // No later link can override a definition or merge with it.
  for (GlobalObject &Symbol : M.global_objects())
    if (Symbol.hasLinkOnceLinkage() || Symbol.hasWeakLinkage())
      Symbol.setLinkage(GlobalValue::ExternalLinkage);
}

} // namespace SPIRV
