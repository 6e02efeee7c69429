//===- Merge.cpp - Runs LLVM's linker -------------------------------------===//

#include "Interfaces/Link/Merge.h"

#include "IR/Constants.h"
#include "IR/LLVMCompat.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// LLVM's linker reports to the context, whose own handler may end the process.
struct Collector : DiagnosticHandler {
  explicit Collector(DiagnosticSink &Sink) : Sink(Sink) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    std::string Text;
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    Diagnostic Problem = Unit->problem(StringRef(Text).trim());
    if (Info.getSeverity() != DS_Error)
      Problem.Level = Severity::Warning;
    Sink.report(std::move(Problem));
    return true;
  }

  DiagnosticSink &Sink;
  const LinkUnit *Unit = nullptr;
};

} // namespace

static constexpr StringLiteral AnchorName = "spirv.link.anchor.";

/// LLVM's linker discards a link-once symbol that nothing uses so far, though a
/// later input or the host may need it. A variable that points to it keeps it.
static void anchorLinkOnceSymbols(LinkUnits Units, bool IsLibrary) {
  StringSet<> Imported;
  for (const LinkUnit &Unit : Units)
    for (const GlobalValue &Symbol : Unit.IR->global_values())
      if (Symbol.isDeclarationForLinker())
        Imported.insert(Symbol.getName());
  auto IsForHost = [](const GlobalValue &Symbol) {
    if (const auto *Variable = dyn_cast<GlobalVariable>(&Symbol))
      return Variable->isExternallyInitialized();
    const auto *F = dyn_cast<Function>(&Symbol);
    return F && F->getCallingConv() == CallingConv::SPIR_KERNEL;
  };

  for (auto [At, Unit] : enumerate(Units)) {
    SmallVector<Constant *> Kept;
    for (GlobalValue &Symbol : Unit.IR->global_values())
      if (Symbol.isDiscardableIfUnused() &&
          (IsForHost(Symbol) ||
           (!Symbol.hasLocalLinkage() &&
            (IsLibrary || Imported.contains(Symbol.getName())))))
        Kept.push_back(&Symbol);
    if (Kept.empty())
      continue;
    Constant *List = ConstantStruct::getAnon(Kept);
    Unit.IR->insertGlobalVariable(new GlobalVariable(
        List->getType(), /*isConstant=*/true, GlobalValue::ExternalLinkage,
        List, AnchorName + Twine(At)));
  }
}

/// Converts \p Row to the address spaces of \p Wanted, or returns null.
static Constant *convertRow(Constant *Row, Type *Wanted, bool IsField = false) {
  if (Row->getType() == Wanted)
    return Row;
  if (Row->getType()->isPointerTy() && Wanted->isPointerTy())
    return Row->isNullValue() ? Constant::getNullValue(Wanted)
                              : ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                                    Row->stripPointerCasts(), Wanted);
  if (IsField || !Row->getType()->isStructTy() || !Wanted->isStructTy() ||
      Row->getType()->getStructNumElements() != Wanted->getStructNumElements())
    return nullptr;
  SmallVector<Constant *> Fields;
  for (auto [At, Field] : enumerate(Wanted->subtypes()))
    Fields.push_back(
        convertRow(Row->getAggregateElement(At), Field, /*IsField=*/true));
  return is_contained(Fields, nullptr) ? nullptr : aggregateOf(Wanted, Fields);
}

/// Lists are joined row by row, though a zeroinitializer spells out none.
static Error checkListLengths(LinkUnits Units) {
  uint64_t Rows = 0;
  for (const LinkUnit &Unit : Units)
    for (const GlobalVariable &List : Unit.IR->globals()) {
      if (!List.hasAppendingLinkage() || !List.hasInitializer() ||
          !isa<ConstantAggregateZero, UndefValue>(List.getInitializer()))
        continue;
      Rows = SaturatingAdd(Rows, List.getValueType()->getArrayNumElements());
      if (Rows > limits::ExpansionSteps)
        return Unit.locate(makeError(ErrorCode::InvalidLlvmModule,
                                     "the list '" + List.getName() +
                                         "' has too many empty rows to link"));
    }
  return Error::success();
}

/// Front ends and the reader choose different address spaces for lists such as
/// llvm.global_ctors, and LLVM appends only lists that are alike.
static void alignLists(LinkUnits Units) {
  StringMap<const GlobalVariable *> Models;
  for (LinkUnit &Unit : Units) {
    for (GlobalVariable &List : make_early_inc_range(Unit.IR->globals())) {
      if (!List.hasAppendingLinkage() || !List.hasInitializer() ||
          !List.getName().starts_with("llvm.") || !List.use_empty())
        continue;
      auto [Found, IsFirst] = Models.try_emplace(List.getName(), &List);
      if (IsFirst)
        continue;
      const GlobalVariable &Model = *Found->second;
      Type *Wanted = Model.getValueType()->getArrayElementType();
      SmallVector<Constant *> Rows;
      while (Constant *Row =
                 List.getInitializer()->getAggregateElement(Rows.size()))
        Rows.push_back(convertRow(Row, Wanted));
      if (is_contained(Rows, nullptr))
        continue;
      Type *Ty = ArrayType::get(Wanted, Rows.size());
      auto *Aligned = new GlobalVariable(
          *Unit.IR, Ty, Model.isConstant(), Model.getLinkage(),
          aggregateOf(Ty, Rows), "", &List, GlobalValue::NotThreadLocal,
          Model.getAddressSpace());
      Aligned->copyAttributesFrom(&Model);
      Aligned->takeName(&List);
      List.eraseFromParent();
    }
  }
}

static void dropAnchorsAndUnusedImports(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.getName().starts_with(AnchorName) && Variable.use_empty())
      Variable.eraseFromParent();
  for (GlobalObject &Symbol : M.global_objects())
    Symbol.removeDeadConstantUsers();
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.isDeclarationForLinker() && Variable.use_empty())
      Variable.eraseFromParent();
}

/// Decides the tests of whether a weak import exists, and removes what they
/// guard: core SPIR-V has no addresses of functions.
static void foldTestsOfImports(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<ICmpInst>(I))
      if (Constant *Known = ConstantFoldInstruction(&I, F.getDataLayout())) {
        I.replaceAllUsesWith(Known);
        I.eraseFromParent();
      }
  // This also turns a call through null into unreachable.
  removeUnreachableBlocks(F);
}

/// Nothing is left to override a definition, or to provide a weak import.
static void settleWeakSymbols(Module &M, const StringSet<> &WeakImports) {
  SymbolReplacer Absent;
  SmallSetVector<Function *, 4> Testers;
  for (GlobalValue &Symbol : M.global_values()) {
    if (WeakImports.contains(Symbol.getName()))
      for (User *Next : Symbol.users())
        if (auto *I = dyn_cast<Instruction>(Next))
          Testers.insert(I->getFunction());
    if (Symbol.hasExternalWeakLinkage()) {
      if (none_of(Symbol.users(), IsaPred<NoCFIValue>))
        Absent.add(Symbol, *Constant::getNullValue(Symbol.getType()));
    } else if (Symbol.isWeakForLinker()) {
      Symbol.setLinkage(GlobalValue::ExternalLinkage);
    }
    if (auto *Object = dyn_cast<GlobalObject>(&Symbol))
      Object->setComdat(nullptr);
  }
  Absent.replaceAndErase();
  for (Function *F : Testers)
    foldTestsOfImports(*F);
}

/// LLVM's linker walks all of its destination for each module that it adds. So
/// many modules are joined as a tree. Returns whether that has succeeded.
static bool runLinker(Module &Out, LinkUnits Units, Collector &Reports) {
  constexpr size_t MostBranches = 128;
  size_t Leaves = Units.size() <= MostBranches
                      ? 1
                      : std::max(MostBranches, Units.size() / MostBranches);
  Linker Merger(Out);
  while (!Units.empty()) {
    LinkUnits Branch = Units.take_front(Leaves);
    Units = Units.drop_front(Branch.size());
    LinkUnit Joined{Branch.front().Name, nullptr, nullptr};
    if (Branch.size() == 1) {
      Joined.IR = std::move(Branch.front().IR);
    } else {
      Joined.Name += " to " + Branch.back().Name;
      Joined.IR = std::make_unique<Module>(Joined.Name, Out.getContext());
      compat::useDebugRecords(*Joined.IR);
      if (!runLinker(*Joined.IR, Branch, Reports))
        return false;
    }
    Reports.Unit = &Joined;
    if (Merger.linkInModule(std::move(Joined.IR)))
      return false;
  }
  return true;
}

Error mergeInto(Module &Out, LinkUnits Units, bool IsLibrary,
                const WarningHandler &Warn) {
  if (Error E = checkListLengths(Units))
    return E;
  StringSet<> WeakImports;
  for (LinkUnit &Unit : Units) {
    compat::useDebugRecords(*Unit.IR);
    for (const GlobalValue &Symbol : Unit.IR->global_values())
      if (Symbol.hasExternalWeakLinkage())
        WeakImports.insert(Symbol.getName());
  }
  compat::useDebugRecords(Out);
  anchorLinkOnceSymbols(Units, IsLibrary);
  alignLists(Units);

  LLVMContext &Context = Out.getContext();
  DiagnosticSink Problems(Warn);
  auto Handler = std::make_unique<Collector>(Problems);
  Collector &Reports = *Handler;
  std::unique_ptr<DiagnosticHandler> Saved = Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::move(Handler));
  runLinker(Out, Units, Reports);
  Context.setDiagnosticHandler(std::move(Saved));
  if (Error E = Problems.takeErrors())
    return E;

  dropAnchorsAndUnusedImports(Out);
  if (!IsLibrary)
    settleWeakSymbols(Out, WeakImports);
  return Error::success();
}

} // namespace SPIRV
