//===- Constructors.cpp - The lists of constructors and destructors -------===//
//
// SPIR-V gives its Initializers no order, and some drivers run none. So
// constructors are evaluated, up to the first that cannot be. One Initializer
// calls the rest in order, and one Finalizer calls the destructors.
//
// Another module may bring a constructor that comes first. For that case the
// evaluated ones stay in the module, with a list of what they have changed.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Evaluator.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linking/LinkRecords.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/StructuralHash.h"
#include "llvm/Support/xxhash.h"

#include <map>

using namespace llvm;

namespace SPIRV {

/// Entry points of the same name do not link, so ours get this as a suffix.
static std::string fingerprintOf(const Module &M) {
  std::string Text = utohexstr(StructuralHash(M, /*DetailedHash=*/true));
  for (const GlobalValue &Symbol : M.global_values())
    Text += Symbol.getName();
  return utohexstr(xxh3_64bits(Text), /*LowerCase=*/true, /*Width=*/16);
}

/// Entries of one priority keep their order.
static void sortByPriority(MutableArrayRef<Structor> Entries) {
  std::multimap<uint32_t, Structor> Sorted;
  for (const Structor &Entry : Entries)
    Sorted.emplace(Entry.Priority, Entry);
  copy(make_second_range(Sorted), Entries.begin());
}

namespace {

class StructorLowering {
public:
  StructorLowering(Module &M, StepContext Context)
      : M(M), Report(Context.Report), Legal(Context.Legal), B(M.getContext()) {}

  void run() {
    SmallVector<Structor> Constructors = takeList(ConstructorList),
                          Destructors = takeList(DestructorList);
    if (Constructors.empty() && Destructors.empty())
      return;
    forgetEarlierRecords();
    for (Structor &Entry : Constructors)
      wrap(Entry, ProgramKey::Constructor);
    for (Structor &Entry : Destructors)
      wrap(Entry, ProgramKey::Destructor);
    sortByPriority(Constructors);
    sortByPriority(Destructors);
    std::reverse(Destructors.begin(), Destructors.end());
    std::string Fingerprint = fingerprintOf(M);

    size_t Evaluated = evaluate(Constructors);
    ArrayRef<Structor> Rest = ArrayRef(Constructors).drop_front(Evaluated);
    createSequence(ConstructorList, Rest, "initializer." + Fingerprint);
    createSequence(DestructorList, Destructors, "finalizer." + Fingerprint);
    wrapCalledKernels(M);

    if (Legal.WholeProgram) {
      SmallVector<GlobalValue *> Done;
      for (const Structor &Entry : ArrayRef(Constructors).take_front(Evaluated))
        Done.push_back(cast<Function>(Entry.Callee));
      return eraseUnused(Done);
    }
    // Other linkers run what was evaluated first, and the rest in any order.
    auto HasPriority = [](const Structor &Entry) {
      return Entry.Priority != DefaultPriority &&
             Entry.Priority != AtExitPriority;
    };
    if (any_of(Rest, HasPriority) || any_of(Destructors, HasPriority) ||
        (Evaluated && Constructors.back().Priority > DefaultPriority))
      hideInterface(M);
  }

private:
  SmallVector<Structor> takeList(StringRef List) {
    GlobalVariable *Table = M.getNamedGlobal(List);
    // A list in device memory is for a runtime that calls its entries itself.
    if (!Table || (Legal.FunctionPointers && Table->getAddressSpace() != 0))
      return {};
    SmallVector<Structor> Entries = structorsIn(M, List);
    // A list that this step produced in an earlier translation is left alone.
    if (auto *Only = Entries.size() == 1 ? dyn_cast<Function>(Entries[0].Callee)
                                         : nullptr;
        Only && isKernel(*Only) && !Only->isDeclaration() &&
        findLinkRecord(*Only, ProgramKey::Sequence)) {
      setStructors(M, List, Entries);
      return {};
    }
    erase_if(Entries, [&](const Structor &Entry) {
      if (!isa<Function>(Entry.Callee))
        Report.error(Table, List + " lists what is not a function");
      return !isa<Function>(Entry.Callee) ||
             (Entry.Data && Entry.Data->isDeclarationForLinker());
    });
    setStructors(M, List, {});
    return Entries;
  }

  /// Unless our linker read it, IR from our SPIR-V still has link records.
  void forgetEarlierRecords() {
    for (Function &F : M)
      for (StringRef Key :
           {ProgramKey::Constructor, ProgramKey::Destructor,
            ProgramKey::Sequence, ProgramKey::Reset, ProgramKey::ResetList})
        dropLinkRecord(F, Key);
  }

  /// A function may be listed twice, or called, so each entry gets its own.
  void wrap(Structor &Entry, StringRef Key) {
    auto &Callee = *cast<Function>(Entry.Callee);
    // Clang makes a kernel of the function that constructs a file's variables.
    if (isKernel(Callee) && Callee.hasLocalLinkage())
      makePlainFunction(Callee);
    Function *Wrapper = startFunction(B, M, Key, B.getVoidTy());
    SmallVector<Value *> Arguments;
    for (Type *Parameter : Callee.getFunctionType()->params())
      Arguments.push_back(PoisonValue::get(Parameter));
    createCallOf(B, Callee, Arguments);
    B.CreateRetVoid();
    Entry.Callee = Wrapper;
    if (Legal.WholeProgram)
      return;
    setLinkRecord(*Wrapper, Key, utostr(Entry.Priority));
    if (Entry.Data)
      setLinkRecord(*Wrapper, ProgramKey::Data, Entry.Data->getName());
  }

  /// Returns how many of \p Constructors need not run any more.
  size_t evaluate(ArrayRef<Structor> Constructors) {
    uint64_t Steps = EvaluationSteps;
    const Structor *Current = nullptr;
    SetVector<GlobalVariable *> Shared;
    Evaluator Machine(M, Steps, [&](GlobalObject &Symbol, bool Write) {
      const Comdat *Own = Current->Data ? Current->Data->getComdat() : nullptr;
      if (Write && &Symbol != Current->Data &&
          (!Own || Symbol.getComdat() != Own))
        Shared.insert(cast<GlobalVariable>(&Symbol));
      // Without weak linkage, only our linker can override a definition.
      return !Symbol.isInterposable() || !Legal.WeakLinkage;
    });
    for (auto [Index, Entry] : enumerate(Constructors)) {
      Current = &Entry;
      // Evaluation restarts to undo what the failed constructor has written.
      if (!Machine.run(*cast<Function>(Entry.Callee)))
        return evaluate(Constructors.take_front(Index));
    }

    Initializers Changes = Machine.results();
    // Such variables are completed by this module's code, at run time.
    SmallVector<GlobalVariable *> Cyclic = variablesReachingCycles(Changes);
    if (!all_of(Cyclic, [&](GlobalVariable *Variable) {
          return Variable->getAddressSpace() == AddressSpace::Global &&
                 (Legal.WholeProgram || Variable->hasLocalLinkage() ||
                  canHideExport(*Variable));
        }))
      return 0;
    if (!Legal.WholeProgram) {
      for (GlobalVariable *Variable : Cyclic) {
        hideExport(*Variable);
        Changes.insert({Variable, Variable->getInitializer()});
      }
      // One copy would not hold what the constructors of two modules have done.
      for (GlobalVariable *Variable : Shared)
        forbidMerging(*Variable);
      createReset(Changes);
    }
    setInitializers(Changes);
    return Constructors.size();
  }

  /// The list is code, so that an optimizer which drops the evaluated
  /// constructors drops it too.
  void createReset(const Initializers &Changes) {
    if (Changes.empty())
      return;
    PointerType *Pointer = B.getPtrTy(AddressSpace::Global);
    Function *Entry =
        startFunction(B, M, "reset.entry", B.getVoidTy(), {Pointer, Pointer});
    B.CreateRetVoid();
    setLinkRecord(*Entry, ProgramKey::Reset);
    setLinkRecord(*startFunction(B, M, "reset", B.getVoidTy()),
                  ProgramKey::ResetList);
    for (GlobalVariable *Variable : make_first_range(Changes)) {
      Constant *Before = Variable->getInitializer();
      Constant *Copy = ConstantPointerNull::get(Pointer);
      if (!Before->isNullValue() && !isa<UndefValue>(Before))
        Copy = createInternalVariable(M, Before, AddressSpace::Global,
                                      Variable->getName() + ".before");
      createCallOf(B, *Entry, {Variable, Copy});
    }
    B.CreateRetVoid();
  }

  void createSequence(StringRef List, ArrayRef<Structor> Entries,
                      const Twine &Name) {
    if (Entries.empty())
      return;
    Function *Kernel = startFunction(B, M, Name, B.getVoidTy());
    Kernel->setCallingConv(CallingConv::SPIR_KERNEL);
    Kernel->setLinkage(GlobalValue::ExternalLinkage);
    if (!Legal.WholeProgram)
      setLinkRecord(*Kernel, ProgramKey::Sequence);
    for (const Structor &Entry : Entries)
      createCallOf(B, *cast<Function>(Entry.Callee), {});
    B.CreateRetVoid();
    setStructors(M, List, Structor{DefaultPriority, Kernel});
  }

  Module &M;
  Reporter &Report;
  const Legality &Legal;
  IRBuilder<> B;
};

} // namespace

void lowerConstructors(Module &M, StepContext Context) {
  StructorLowering(M, Context).run();
}

} // namespace SPIRV
