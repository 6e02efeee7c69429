//===- Interface.cpp - Hides symbols from other linkers -------------------===//

#include "IR/Editing.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Lowering/Program/Twins.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/KernelBodies.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral OverrideSuffix = ".override",
                               IndirectCalls = "calls.through.pointers";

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
         !Variable->isWeakForLinker() && !Variable->isExternallyInitialized() &&
         !findLinkRecord(*Variable, ProgramKey::Clash);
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
  bool CanOverride =
      Symbol.hasExternalLinkage() && !Symbol.getName().starts_with(TwinPrefix);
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
  for (GlobalVariable &Variable : M.globals())
    if (Variable.isInterposable() && !Variable.isDeclaration() &&
        !findLinkRecord(Variable, ProgramKey::Clash))
      createClash(M, Variable.getName() + OverrideSuffix,
                  GlobalValue::WeakAnyLinkage);
}

void announceIndirectCalls(Module &M) {
  if (M.getNamedValue(IndirectCalls))
    return;
  // Every linker accepts several exports of one name that have no contents.
  GlobalVariable *Variable = createInternalVariable(
      M, UndefValue::get(Type::getInt32Ty(M.getContext())),
      AddressSpace::Global, IndirectCalls);
  Variable->setLinkage(GlobalValue::ExternalLinkage);
  setLinkRecord(*Variable, ProgramKey::Clash);
}

void forbidIndirectCallers(Module &M) {
  createClash(M, IndirectCalls, GlobalValue::WeakAnyLinkage);
  M.getNamedValue(IndirectCalls)->setLinkage(GlobalValue::WeakAnyLinkage);
}

void deferTestsOfImports(Module &M) {
  IRBuilder<> B(M.getContext());
  for (Function &F : M) {
    if (!F.hasExternalWeakLinkage() || F.isVarArg() || directCalls(F).empty())
      continue;
    SmallVector<ICmpInst *> Tests;
    for (User *Next : F.users())
      if (auto *Test = dyn_cast<ICmpInst>(Next);
          Test && Test->isEquality() &&
          any_of(Test->operand_values(), IsaPred<ConstantPointerNull>))
        Tests.push_back(Test);
    if (Tests.empty())
      continue;
    // Other linkers must find a definition, which makes the answer true.
    F.setLinkage(GlobalValue::ExternalLinkage);
    Function *Exists =
        startFunction(B, M, F.getName() + ".exists", B.getInt1Ty());
    setLinkRecord(*Exists, ProgramKey::Exists);
    auto *Never = BasicBlock::Create(M.getContext(), "never", Exists);
    auto *End = BasicBlock::Create(M.getContext(), "end", Exists);
    B.CreateCondBr(B.getFalse(), Never, End);
    B.SetInsertPoint(Never);
    SmallVector<Value *> Arguments;
    for (Type *Parameter : F.getFunctionType()->params())
      Arguments.push_back(PoisonValue::get(Parameter));
    createCallOf(B, F, Arguments);
    B.CreateBr(End);
    B.SetInsertPoint(End);
    B.CreateRet(B.getTrue());
    for (ICmpInst *Test : Tests) {
      IRBuilder<> AtTest(Test);
      Value *Found = createCallOf(AtTest, *Exists, {});
      replace(*Test, Test->isTrueWhenEqual() ? AtTest.CreateNot(Found) : Found);
    }
  }
}

/// Whether \p Name is reserved for the implementation, or has a vendor's
/// prefix.
static bool belongsToDriver(StringRef Name) {
  if (Name.consume_front("_Z"))
    Name = Name.drop_while(isDigit);
  for (StringRef Prefix : {"__", "llvm.", "intel_", "amd_", "arm_"})
    if (Name.starts_with(Prefix))
      return !Name.starts_with(TwinPrefix);
  return Name == "printf";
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
  for (GlobalVariable &Variable : M.globals())
    for (auto [Key, Name] : linkRecordsOf(Variable))
      if (Key.starts_with(ProgramKey::Alias)) {
        if (Variable.hasInitializer() && !M.getNamedValue(Name))
          GlobalAlias::create(GlobalValue::ExternalLinkage, Name, &Variable);
        dropLinkRecord(Variable, Key);
      }
}

} // namespace SPIRV
