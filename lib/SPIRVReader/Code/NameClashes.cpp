//===- NameClashes.cpp - Keeps builtins apart from user functions ---------===//

#include "SPIRVReader/Code/NameClashes.h"
#include "Mapping/Calls/OperationInst.h"

using namespace llvm;

namespace SPIRV {

bool retractClash(ReaderState &R, const Operation &What, Instruction *Before,
                  Function &Last) {
  BasicBlock *Block = R.B.GetInsertBlock();
  auto Emitted =
      make_range(Before ? std::next(Before->getIterator()) : Block->begin(),
                 R.B.GetInsertPoint());
  auto Declared = make_range(std::next(Last.getIterator()), R.Out.end());
  auto Clashes = [&](Instruction &I) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || Call->getIntrinsicID())
      return false;
    StringRef Name = Call->getCalledOperand()->getName().split('.').first;
    if (!R.LinkedNames.contains(Name))
      return false;
    // Only a device can provide a work-item or group function, so an import of
    // one is the builtin.
    bool NeedsDevice =
        What.isVariable() || effectsOf(What) == Effects::Convergent;
    // A slice of a library knows the names of definitions that it lacks.
    const GlobalValue *Own = R.Out.getNamedValue(Name);
    return !NeedsDevice || !Own || !Own->isDeclaration() ||
           is_contained(make_pointer_range(Declared), Own);
  };
  if (none_of(Emitted, Clashes))
    return false;
  for (Instruction *I : reverse(to_vector(make_pointer_range(Emitted))))
    I->eraseFromParent();
  for (Function &F : make_early_inc_range(Declared))
    if (F.use_empty())
      F.eraseFromParent();
  R.Diagnostics.warn(
      "the module has its own functions with the names of OpenCL C builtins "
      "that it needs, so those builtins become __spirv_ calls");
  return true;
}

void findLinkedNames(ReaderState &R) {
  for (const GlobalValue &Symbol : R.Out.global_values()) {
    // A reserved name that is imported can only mean the driver's function.
    StringRef Name = Symbol.getName();
    bool IsReserved = Name.starts_with("llvm.") || Name.starts_with("__") ||
                      OperationInst::declaredBy(&Symbol);
    if (Symbol.hasName() && !Symbol.hasLocalLinkage() &&
        !(Symbol.isDeclaration() && IsReserved))
      R.LinkedNames.insert(Name);
  }
}

/// LLVM has numbered a builtin whose name the module defines too. If that
/// definition is local, it is renamed instead.
void reclaimBuiltinNames(ReaderState &R) {
  SmallPtrSet<const Function *, 8> Own;
  for (const auto &[Result, F] : R.Functions)
    Own.insert(F);
  for (Function &F : R.Out) {
    if (!F.isDeclaration() || F.isIntrinsic() || Own.contains(&F))
      continue;
    std::string Name = F.getName().split('.').first.str();
    GlobalValue *Holder = R.Out.getNamedValue(Name);
    if (!Holder || Holder->isDeclaration())
      continue;
    if (Holder->hasLocalLinkage()) {
      F.takeName(Holder);
      Holder->setName(Name);
    } else {
      R.Diagnostics.warn(
          "the module exports the names of builtins that it uses, so their "
          "declarations get a suffix, such as '.1'");
    }
  }
}

} // namespace SPIRV
