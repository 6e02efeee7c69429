//===- LazyReader.cpp - Reads a library slice by slice --------------------===//

#include "SPIRVReader/Lazy/LazyReader.h"

#include "Mapping/AddressSpaces.h"
#include "SPIRVBridgeLazy.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Reader.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static std::vector<std::pair<Id, GlobalObject *>>
numberSymbols(const ReaderState &R) {
  // Finishing the module may have erased what an id was read as.
  DenseMap<const Value *, GlobalObject *> Remaining;
  for (GlobalObject &Symbol : R.Out.global_objects())
    Remaining[&Symbol] = &Symbol;
  std::vector<std::pair<Id, GlobalObject *>> Numbered;
  auto Add = [&](Id Result, const Value *Read) {
    if (GlobalObject *Symbol = Remaining.lookup(Read))
      Numbered.emplace_back(Result, Symbol);
  };

  // A kernel and the entry point that wraps it are read as one function. Its id
  // is the wrapper's, as the other alone is no kernel.
  DenseSet<Id> Wrapped;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    if (Kernel.Body != Kernel.Entry->function())
      Wrapped.insert(Kernel.Body);
  for (bool Definitions : {true, false})
    for (const InstList &Code : R.In.Functions)
      if (Id Result = Code.front()->result();
          hasBody(Code) == Definitions && !Wrapped.contains(Result))
        Add(Result, R.findFunction(Result));
  for (const Inst *I : R.In.section(Section::Globals))
    if (isa<OpVariable>(I) &&
        !R.In.hasDecoration(I->result(), Decoration::BuiltIn))
      Add(I->result(), R.findValue(I->result()));
  return Numbered;
}

Expected<LazyReader::NumberedSymbols>
LazyReader::read(const SPIRVModule &In, Module &Out, Inspector Inspect) {
  if (Error E = checkVersionAndExtensions(In, Opts))
    return E;
  ReaderState R(In, Out, Opts, OpenCLEnvironment,
                [&](const Diagnostic &Warning) { Warnings.report(Warning); });
  // LLVM would make a new type each time that a struct is read.
  R.Reached.resize(In.bound(), true);
  for (const Inst *I : In.section(Section::Globals))
    if (StructType *Known = Structs.lookup(I->result())) {
      R.define(I->result(), Known);
      R.Reached.reset(I->result());
    }

  auto Exchange = [&] {
    std::swap(R.TypeExtents, TypeExtents);
    std::swap(R.LinkedNames, LinkedNames);
  };
  Exchange();
  Error Failure = readDecoded(R);
  Exchange();
  if (Failure)
    return Failure;

  for (const Inst *I : In.section(Section::Globals))
    if (isa<OpTypeStruct, OpTypeOpaque>(I))
      Structs[I->result()] = cast<StructType>(R.findType(I->result()));
  if (Inspect)
    Inspect(R);
  return numberSymbols(R);
}

/// Such a pointer is an offset among the builtin variables of its whole module.
static bool usesInputPointers(const Module &M) {
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      for (const Value *Operand : I.operands())
        if (Operand->getType()->isPtrOrPtrVectorTy() &&
            Operand->getType()->getPointerAddressSpace() == AddressSpace::Input)
          return true;
  return false;
}

Error LazyReader::materializeSlice(const Request &Asked, bool IsAll) {
  Slice Needed(Index);
  if (IsAll)
    for (const auto &[Result, Symbol] : Symbols)
      Needed.reach(Symbol ? Result : 0);
  for (Id Root : make_first_range(Asked))
    Needed.reach(Root);
  // An import decides how a builtin of the same name is read.
  for (const BinaryIndex::Function &F : Index.Functions)
    if (!F.hasBody())
      Needed.reach(F.Result);
  Needed.close();
  // Clearing the tables that ids index costs as much as a word, for this many.
  constexpr size_t IdsPerWord = 32;
  Spent += Needed.sizeInWords() + Index.bound() / IdsPerWord;

  Expected<std::unique_ptr<SPIRVModule>> In = Needed.decode();
  if (!In)
    return In.takeError();
  Module Part("", Library.getContext());
  Expected<NumberedSymbols> Numbered = read(**In, Part);
  if (!Numbered)
    return Numbered.takeError();
  if (!IsAll && Opts.getBuiltinFormat() != BuiltinFormat::Global &&
      usesInputPointers(Part))
    return materializeModule();
  adopt(Part, *Numbered, Asked);
  return Error::success();
}

Error LazyReader::materialize(GlobalValue *Symbol) {
  auto *F = dyn_cast<Function>(Symbol);
  if (!F || !F->isMaterializable())
    return Error::success();
  // Slices overlap. Once they have cost as much as the whole module, reading
  // the rest keeps the total linear. An error there may be another function's.
  if (Spent > Index.words().size() && !std::exchange(HasTriedAll, true) &&
      !errorToBool(materializeModule()))
    return Error::success();
  Request Asked;
  Asked[Deferred.lookup(F)] = F;
  return materializeSlice(Asked, /*IsAll=*/false);
}

Error LazyReader::materializeModule() {
  Request Asked;
  for (Function &F : Library)
    if (F.isMaterializable())
      Asked[Deferred.lookup(&F)] = &F;
  return Asked.empty() ? Error::success()
                       : materializeSlice(Asked, /*IsAll=*/true);
}

std::vector<StructType *> LazyReader::getIdentifiedStructTypes() const {
  auto Types = make_second_range(Structs);
  return {Types.begin(), Types.end()};
}

Expected<std::unique_ptr<Module>>
translateLazily(LLVMContext &Context, std::unique_ptr<MemoryBuffer> Binary,
                const TranslatorOpts &Opts, const WarningHandler &Warn) {
  std::optional<BinaryIndex> Index;
  // Each of these options makes a whole module into another.
  if (Opts.getFunctionsToRead().empty() && !Opts.getFnVarSpecEnable() &&
      !Opts.getAddrSpaceMap() && !Opts.getFunctionProgramAddrSpace())
    Index = BinaryIndex::of(Binary->getBuffer());
  if (Index) {
    auto Library = std::make_unique<Module>("", Context);
    auto Reader =
        std::make_unique<LazyReader>(*Library, std::move(*Index), Opts);
    if (Reader->open()) {
      Reader->keep(std::move(Binary), Warn);
      Library->setMaterializer(Reader.release());
      return Library;
    }
  }
  return translateToLLVM(Context, Binary->getBuffer(), Opts, Warn);
}

} // namespace SPIRV
