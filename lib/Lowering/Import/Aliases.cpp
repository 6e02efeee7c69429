//===- Aliases.cpp - Second names for functions and variables -------------===//
//
// SPIR-V gives a symbol one name. Uses of an alias go to what it stands for.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Keeps the name of \p Alias for other modules, where that is possible.
static void exportName(GlobalAlias &Alias, Reporter &Report) {
  auto *Target =
      dyn_cast<GlobalObject>(Alias.getAliasee()->stripPointerCasts());
  auto *Callee = dyn_cast_if_present<Function>(Target);
  if (Callee && !Callee->isVarArg()) {
    Function *Wrapper =
        Function::Create(Callee->getFunctionType(), Alias.getLinkage(),
                         Callee->getAddressSpace(), "", Alias.getParent());
    Wrapper->takeName(&Alias);
    Wrapper->setCallingConv(Callee->getCallingConv());
    Wrapper->setAttributes(Callee->getAttributes());
    Wrapper->copyMetadata(Callee, /*Offset=*/0);
    Wrapper->setSubprogram(nullptr);
    forwardTo(*Wrapper, *Callee);
  } else if (Target && Target->hasLocalLinkage()) {
    Target->takeName(&Alias);
    Target->setLinkage(Alias.getLinkage());
  } else {
    Report.warn("the alias '" + Alias.getName() +
                "' is not exported, as SPIR-V gives a variable only one name");
  }
}

void replaceAliases(Module &M, StepContext Context) {
  SymbolReplacer Aliases;
  for (GlobalAlias &Alias : M.aliases())
    Aliases.add(Alias, *Alias.getAliasee());
  Aliases.replaceUses();
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    if (!Alias.hasLocalLinkage())
      exportName(Alias, Context.Report);
    Alias.eraseFromParent();
  }
  for (GlobalIFunc &Resolved : M.ifuncs())
    Context.Report.error(&Resolved, "an ifunc needs a dynamic loader, which a "
                                    "device does not have");
}

} // namespace SPIRV
