//===- Interface.cpp - Hides symbols from other linkers -------------------===//

#include "IR/Editing.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Linking/LinkRecords.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral OverrideSuffix = ".override",
                               KernelBodyPrefix = "__clang_ocl_kern_imp_";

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

/// Other linkers refuse two variables of one name if either is weak.
static void createClash(Module &M, const Twine &Name,
                        GlobalValue::LinkageTypes Linkage) {
  Type *Int = Type::getInt32Ty(M.getContext());
  if (M.getNamedValue(Name.str()))
    return;
  auto *Variable = new GlobalVariable(
      M, Int, /*isConstant=*/false, Linkage, Constant::getNullValue(Int), Name,
      nullptr, GlobalValue::NotThreadLocal, AddressSpace::Constant);
  setLinkRecord(*Variable, ProgramKey::Clash);
}

void hideExport(GlobalObject &Symbol) {
  if (Symbol.hasLocalLinkage() || Symbol.isDeclarationForLinker() ||
      !canHideExport(Symbol))
    return;
  Module &M = *Symbol.getParent();
  std::string Name = Symbol.getName().str();
  bool CanOverride = isa<Function>(Symbol) && Symbol.hasExternalLinkage() &&
                     !Symbol.getName().starts_with(KernelBodyPrefix);
  bool CanBeOverridden = Symbol.isInterposable();
  changeLinkage(Symbol, GlobalValue::InternalLinkage);
  // Either way, another linker would not see that there are two definitions.
  if (CanOverride)
    createClash(M, Name + OverrideSuffix, GlobalValue::ExternalLinkage);
  if (CanBeOverridden) {
    Symbol.setName(Name + HiddenDefinition);
    createClash(M, Name, GlobalValue::WeakAnyLinkage);
  }
}

void watchForHiddenOverrides(Module &M) {
  for (Function &F : M)
    if (F.isInterposable() && !F.isDeclaration() && !isKernel(F))
      createClash(M, F.getName() + OverrideSuffix, GlobalValue::WeakAnyLinkage);
}

/// Whether \p Name is reserved for the implementation, or has a vendor's
/// prefix.
static bool belongsToDriver(StringRef Name) {
  if (Name.consume_front("_Z"))
    Name = Name.drop_while(isDigit);
  static constexpr StringLiteral Prefixes[] = {"__", "llvm.", "intel_", "amd_",
                                               "arm_"};
  return Name == "printf" || (!Name.starts_with(KernelBodyPrefix) &&
                              any_of(Prefixes, [&](StringRef Prefix) {
                                return Name.starts_with(Prefix);
                              }));
}

void hideImport(GlobalObject &Symbol) {
  StringRef Name = Symbol.getName();
  if (Symbol.isDeclaration() && !Symbol.use_empty() &&
      Symbol.getAddressSpace() != AddressSpace::Local &&
      !Name.ends_with(HiddenImport) && !belongsToDriver(Name) &&
      !OperationInst::declaredBy(&Symbol))
    Symbol.setName(Name.str() + HiddenImport);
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
  if (StringRef Name = Symbol.getName(); Name.consume_back(HiddenDefinition))
    Symbol.setName(Name.str());
  Symbol.setLinkage(GlobalValue::ExternalLinkage);
  for (auto [Name, Linkage] : RecordedLinkages)
    if (Name == Was && Linkage != GlobalValue::CommonLinkage &&
        Linkage != GlobalValue::ExternalWeakLinkage)
      Symbol.setLinkage(Linkage);
  dropLinkRecord(Symbol, ProgramKey::WasLinked);
}

void restoreInterface(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.use_empty() && findLinkRecord(Variable, ProgramKey::Clash))
      Variable.eraseFromParent();
  for (GlobalObject &Symbol : M.global_objects())
    if (StringRef Name = Symbol.getName(); Name.consume_back(HiddenImport))
      Symbol.setName(Name.str());
    else if (auto Was = findLinkRecord(Symbol, ProgramKey::WasLinked);
             Was && !Symbol.isDeclaration())
      restoreExport(Symbol, *Was);
}

} // namespace SPIRV
