//===- LinkRecords.cpp - Restores what the writer recorded for linkers ----===//
//
// A linker gets each symbol as it was. A driver gets no less than the SPIR-V
// promises: an export cannot be discarded, and a body is not left to others.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Linking/LinkRecords.h"

#include "SPIRVReader/Declarations/Linkage.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace SPIRV {

/// Returns whether \p Symbol, as it was read, can have been written from
/// \p Recorded.
static bool mayHave(const GlobalObject &Symbol,
                    GlobalValue::LinkageTypes Recorded) {
  if (!Symbol.hasName() || Symbol.hasAppendingLinkage() ||
      Symbol.isDeclaration() != GlobalValue::isExternalWeakLinkage(Recorded))
    return false;
  if (GlobalValue::isAvailableExternallyLinkage(Recorded))
    return Symbol.hasLocalLinkage();
  if (!GlobalValue::isCommonLinkage(Recorded))
    return !Symbol.hasLocalLinkage();
  const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  return Variable && !Variable->hasLocalLinkage() && !Variable->isConstant() &&
         Variable->getInitializer()->isNullValue();
}

static void restoreLinkage(ReaderState &R, GlobalObject &Symbol,
                           GlobalValue::LinkageTypes Recorded, Id Source) {
  if (!mayHave(Symbol, Recorded))
    return;
  if (!R.ForLink) {
    if (!GlobalValue::isWeakForLinker(Recorded) || Symbol.hasLinkOnceLinkage())
      return;
    // A driver must keep a kernel, and find it.
    if (isKernel(Symbol) && !Symbol.isDeclaration())
      return;
    if (GlobalValue::isLinkOnceLinkage(Recorded))
      Recorded = GlobalValue::getWeakLinkage(
          GlobalValue::isLinkOnceODRLinkage(Recorded));
  } else if (GlobalValue::isAvailableExternallyLinkage(Recorded) &&
             Symbol.getName() != plainLocalName(R.In.nameOf(Source))) {
    // The module has the real definition too.
    return;
  }
  Symbol.setLinkage(Recorded);
  Symbol.setDSOLocal(Symbol.hasLocalLinkage());
}

static void restoreComdat(ReaderState &R, GlobalObject &Symbol, StringRef Name,
                          Id Source) {
  if (Symbol.isDeclarationForLinker() || Symbol.hasCommonLinkage())
    return;
  Comdat *Group =
      R.Out.getOrInsertComdat(Name.empty() ? Symbol.getName() : Name);
  const auto *Kind = find(
      SelectionKinds, R.Records.find(Source, LinkKey::Selection).value_or(""));
  if (Kind != std::end(SelectionKinds))
    Group->setSelectionKind(Comdat::SelectionKind(Kind - SelectionKinds));
  Symbol.setComdat(Group);
}

static bool isAttribute(const LinkRecord &Record) {
  return !is_contained({LinkKey::Linkage, LinkKey::Comdat, LinkKey::Selection,
                        LinkKey::SetByHost, LinkKey::Used, LinkKey::Guard},
                       Record.Key);
}

Error restoreLinkRecords(ReaderState &R) {
  SmallVector<GlobalValue *> Used;
  for (const auto &[Source, Records] : R.Records.OfSymbols) {
    GlobalObject *Symbol = R.findFunction(Source);
    if (auto *Variable =
            dyn_cast_if_present<GlobalVariable>(R.findValue(Source));
        Variable && !R.BuiltinVariables.contains(Variable))
      Symbol = Variable;
    if (!Symbol)
      continue;
    for (const LinkRecord &Record : make_filter_range(Records, isAttribute)) {
      // LLVM copies all of a symbol's attributes for each that is added.
      if (Error E = R.charge(Records.size()))
        return E;
      setLinkRecord(*Symbol, Record.Key, Record.Value);
    }
    if (auto Linkage = R.Records.linkageOf(Source))
      restoreLinkage(R, *Symbol, *Linkage, Source);
    if (!R.ForLink)
      continue;
    if (auto Group = R.Records.find(Source, LinkKey::Comdat))
      restoreComdat(R, *Symbol, *Group, Source);
    if (auto *Variable = dyn_cast<GlobalVariable>(Symbol);
        Variable && R.Records.find(Source, LinkKey::SetByHost))
      Variable->setExternallyInitialized(true);
    if (Symbol->hasName() && R.Records.find(Source, LinkKey::Used))
      Used.push_back(Symbol);
  }
  if (!Used.empty() && !R.Out.getNamedValue("llvm.compiler.used"))
    appendToCompilerUsed(R.Out, Used);
  for (auto [Key, Value] : R.Records.OfModule)
    addLinkRecord(R.Out, Key, Value);
  return Error::success();
}

} // namespace SPIRV
