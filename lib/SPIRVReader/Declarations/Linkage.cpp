//===- Linkage.cpp - Names and linkage of functions and variables ---------===//

#include "SPIRVReader/Declarations/Linkage.h"

using namespace llvm;

namespace SPIRV {

SymbolLinkage SymbolLinkage::of(const ReaderState &R, Id Symbol,
                                bool IsDefined) {
  const auto *Link = findDecorationEntry<LinkageDecoration>(R.In, Symbol);
  if (!Link)
    return {plainLocalName(R.In.nameOf(Symbol)), GlobalValue::InternalLinkage};
  switch (Link->linkage()) {
  case LinkageType::Export: {
    auto Recorded = R.Records.linkageOf(Symbol);
    bool IsODR = Recorded == GlobalValue::LinkOnceODRLinkage ||
                 Recorded == GlobalValue::WeakODRLinkage;
    return {Link->name(),
            IsODR ? GlobalValue::WeakODRLinkage : GlobalValue::ExternalLinkage};
  }
  case LinkageType::Import:
    return {Link->name(),
            IsDefined ? GlobalValue::AvailableExternallyLinkage
                      : GlobalValue::ExternalLinkage,
            /*IsImport=*/true};
  case LinkageType::LinkOnceODR:
    return {Link->name(), GlobalValue::LinkOnceODRLinkage};
  case LinkageType::WeakAMD:
    return {Link->name(), GlobalValue::WeakAnyLinkage};
  default:
    return {Link->name(), GlobalValue::InternalLinkage};
  }
}

GlobalValue *findLinkedSymbol(const Module &M, StringRef Name) {
  GlobalValue *Found = M.getNamedValue(Name);
  return Found && !Found->hasLocalLinkage() ? Found : nullptr;
}

void nameLocalSymbol(GlobalValue &Symbol, StringRef Name) {
  // LLVM gives meaning to these names.
  if (Name.consume_front("llvm."))
    Symbol.setName("llvm_" + Name);
  else
    Symbol.setName(Name);
}

bool isKernel(const GlobalValue &Symbol) {
  const auto *F = dyn_cast<Function>(&Symbol);
  return F && F->getCallingConv() == CallingConv::SPIR_KERNEL;
}

Error nameSymbol(ReaderState &R, GlobalValue &Symbol, StringRef Name) {
  if (Symbol.hasLocalLinkage() || Name.starts_with("llvm.")) {
    nameLocalSymbol(Symbol, Name);
    return Error::success();
  }
  GlobalValue *Holder = Symbol.getParent()->getNamedValue(Name);
  if (!Holder) {
    Symbol.setName(Name);
    return Error::success();
  }
  if (!Holder->hasLocalLinkage()) {
    // SPIR-V has separate namespaces for entry points and linkage names.
    if (isKernel(Symbol) == isKernel(*Holder) || Symbol.isDeclaration() ||
        Holder->isDeclaration())
      return makeError(ErrorCode::InvalidModule,
                       "two symbols are called '" + Name + "'");
    R.Diagnostics.warn("'" + Name +
                       "' is the name of a kernel and of an export, so the "
                       "export gets a suffix, such as '.1'");
    if (isKernel(*Holder)) {
      Symbol.setName(Name);
      return Error::success();
    }
  }
  Symbol.takeName(Holder);
  Holder->setName(Name);
  return Error::success();
}

} // namespace SPIRV
