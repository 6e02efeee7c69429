//===- Interface.cpp - Hides symbols from other linkers -------------------===//

#include "SPIRV/Mapping/AddressSpaces.h"
#include "SPIRV/Mapping/FriendlyCalls.h"
#include "SPIRV/Mapping/LinkRecords.h"
#include "SPIRVWriter/Legalize/Editing.h"
#include "SPIRVWriter/Legalize/Program/Records.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// A linker's message about the undefined symbol thus gives the remedy.
static constexpr StringLiteral ImportSuffix = ".needs_llvm_spirv_link";
static constexpr StringLiteral DefinitionSuffix = ".hidden";

static void changeLinkage(GlobalObject &Symbol,
                          GlobalValue::LinkageTypes Linkage) {
  StringRef Was;
  for (const auto &Row : RecordedLinkages)
    if (Row.Linkage == Symbol.getLinkage())
      Was = Row.Name;
  setLinkRecord(Symbol, ProgramKey::WasLinked, Was);
  Symbol.setLinkage(Linkage);
}

bool canHideExport(const GlobalObject &Symbol) {
  if (const auto *F = dyn_cast<Function>(&Symbol))
    return !isKernel(*F);
  // Each module would keep its own copy of a weak variable.
  const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  return Variable && isProgramVariable(*Variable) &&
         !Variable->isWeakForLinker() && !Variable->isExternallyInitialized();
}

void hideExport(GlobalObject &Symbol) {
  if (Symbol.hasLocalLinkage() || Symbol.isDeclarationForLinker() ||
      !canHideExport(Symbol))
    return;
  bool CanBeOverridden = Symbol.isInterposable();
  changeLinkage(Symbol, GlobalValue::InternalLinkage);
  if (!CanBeOverridden)
    return;
  // The name stays taken, or a definition that overrides it would be ignored.
  std::string Name = Symbol.getName().str();
  Symbol.setName(Name + DefinitionSuffix);
  Type *Int = Type::getInt32Ty(Symbol.getContext());
  new GlobalVariable(*Symbol.getParent(), Int, /*isConstant=*/true,
                     GlobalValue::WeakAnyLinkage, Constant::getNullValue(Int),
                     Name, nullptr, GlobalValue::NotThreadLocal,
                     AddressSpace::Constant);
}

/// Whether \p Name is reserved for the implementation, or has a vendor's
/// prefix.
static bool belongsToDriver(StringRef Name) {
  if (Name.consume_front("_Z"))
    Name = Name.drop_while(isDigit);
  static constexpr StringLiteral Prefixes[] = {"__", "llvm.", "intel_", "amd_",
                                               "arm_"};
  return Name == "printf" || (!Name.starts_with("__clang_ocl_kern_imp_") &&
                              any_of(Prefixes, [&](StringRef Prefix) {
                                return Name.starts_with(Prefix);
                              }));
}

void hideImport(GlobalObject &Symbol) {
  StringRef Name = Symbol.getName();
  if (Symbol.isDeclaration() && !Symbol.use_empty() &&
      Symbol.getAddressSpace() != AddressSpace::Local &&
      !Name.ends_with(ImportSuffix) && !belongsToDriver(Name) &&
      !parseFriendlyName(Name))
    Symbol.setName(Name.str() + ImportSuffix);
}

void hideInterface(Module &M) {
  for (GlobalObject *Symbol :
       to_vector(make_pointer_range(M.global_objects()))) {
    hideExport(*Symbol);
    hideImport(*Symbol);
  }
}

void forbidMerging(GlobalVariable &Variable) {
  if (Variable.hasLinkOnceODRLinkage() || Variable.hasWeakODRLinkage())
    changeLinkage(Variable, GlobalValue::WeakAnyLinkage);
}

static void restoreExport(GlobalObject &Symbol, StringRef Was) {
  if (StringRef Name = Symbol.getName(); Name.consume_back(DefinitionSuffix))
    if (GlobalVariable *Holder = Symbol.getParent()->getNamedGlobal(Name);
        Holder && Holder->use_empty()) {
      Symbol.takeName(Holder);
      Holder->eraseFromParent();
    }
  Symbol.setLinkage(GlobalValue::ExternalLinkage);
  for (auto [Name, Linkage] : RecordedLinkages)
    if (Name == Was && Linkage != GlobalValue::CommonLinkage &&
        Linkage != GlobalValue::ExternalWeakLinkage)
      Symbol.setLinkage(Linkage);
  dropLinkRecord(Symbol, ProgramKey::WasLinked);
}

void restoreInterface(Module &M) {
  SmallVector<WeakVH> Exports;
  for (GlobalObject &Symbol : M.global_objects())
    if (StringRef Name = Symbol.getName(); Name.consume_back(ImportSuffix))
      Symbol.setName(Name.str());
    else if (!Symbol.isDeclaration() &&
             findLinkRecord(Symbol, ProgramKey::WasLinked))
      Exports.push_back(&Symbol);
  for (Value *Export : Exports)
    if (auto *Symbol = cast_if_present<GlobalObject>(Export))
      restoreExport(*Symbol, *findLinkRecord(*Symbol, ProgramKey::WasLinked));
}

} // namespace SPIRV
