//===- Aliases.cpp - Second names for functions and variables -------------===//
//
// SPIR-V gives a symbol one name. The uses of an alias go to its aliasee.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"
#include "Mapping/Linking/LinkRecords.h"
#include "Mapping/Linking/ProgramRecords.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Tells our linker of \p Alias. Even a weak one counts as strong there, as
/// this module's uses could not follow an override.
static void recordAlias(GlobalVariable &Variable, const GlobalAlias &Alias) {
  // LLVM copies all of a symbol's attributes for each that is added.
  constexpr unsigned MostRecords = 64;
  unsigned Count = Variable.getAttributes().getNumAttributes();
  if (Count < MostRecords && Variable.hasExternalLinkage() &&
      !Variable.hasComdat())
    setLinkRecord(Variable, (ProgramKey::Alias + Twine(Count)).str(),
                  Alias.getName());
}

/// Keeps the name of \p Alias for other modules, where that is possible.
/// Returns the function that is made to bear it, if any.
static Function *exportName(GlobalAlias &Alias, Reporter &Report) {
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
    return Wrapper;
  }
  if (Target && Target->hasLocalLinkage()) {
    Target->takeName(&Alias);
    Target->setLinkage(Alias.getLinkage());
  } else {
    if (auto *Variable = dyn_cast_if_present<GlobalVariable>(Target))
      recordAlias(*Variable, Alias);
    Report.warn("the alias '" + Alias.getName() +
                "' is not exported, as SPIR-V gives a variable only one name");
  }
  return nullptr;
}

/// Whether the module could compare the addresses of \p Alias and its aliasee.
static bool takesBothAddresses(const GlobalAlias &Alias) {
  auto TakesAddress = [](const Use &U) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    return !isa<GlobalAlias>(U.getUser()) && !(Call && Call->isCallee(&U));
  };
  return any_of(Alias.uses(), TakesAddress) &&
         any_of(Alias.getAliasee()->stripPointerCasts()->uses(), TakesAddress);
}

void replaceAliases(Module &M, StepContext Context) {
  // No alias stands for a weak one, so this leaves no chains of aliases.
  SymbolReplacer Strong, Weak;
  for (GlobalAlias &Alias : M.aliases())
    if (!Alias.isInterposable())
      Strong.add(Alias, *Alias.getAliasee());
  Strong.replaceUses();
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    Function *Wrapper =
        Alias.hasLocalLinkage() ? nullptr : exportName(Alias, Context.Report);
    // A wrapper's address would differ from the aliasee's. The uses go to the
    // aliasee then, and could not follow an override, so none may link.
    if (Wrapper && Alias.isInterposable() && takesBothAddresses(Alias))
      std::exchange(Wrapper, nullptr)->setLinkage(GlobalValue::ExternalLinkage);
    // Another module may override a weak alias, for this module's uses too.
    if (!Alias.isInterposable())
      Alias.eraseFromParent();
    else if (Wrapper && !Context.Legal.WholeProgram)
      Weak.add(Alias, *ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                          Wrapper, Alias.getType()));
    else
      Weak.add(Alias, *Alias.getAliasee());
  }
  Weak.replaceAndErase();
  for (GlobalIFunc &Resolved : M.ifuncs())
    Context.Report.error(&Resolved, "an ifunc needs a dynamic loader, which a "
                                    "device does not have");
}

} // namespace SPIRV
