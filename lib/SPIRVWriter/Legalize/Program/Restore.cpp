//===- Restore.cpp - Undoes this folder's steps, for a linker -------------===//
//
// What tested for a trap or waited for a guard stays, as code that never has
// anything to do.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Mapping/LinkRecords.h"
#include "SPIRVWriter/Legalize/Editing.h"
#include "SPIRVWriter/Legalize/Program/Evaluator.h"
#include "SPIRVWriter/Legalize/Program/Records.h"
#include "SPIRVWriter/Legalize/Program/Rewriting.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static std::optional<uint32_t> numberIn(const Function &F, StringRef Key) {
  uint32_t Number;
  if (findLinkRecord(F, Key).value_or("").getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

static SmallVector<Function *> definitionsWith(Module &M, StringRef Key) {
  SmallVector<Function *> Found;
  for (Function &F : M)
    if (!F.isDeclaration() && findLinkRecord(F, Key))
      Found.push_back(&F);
  return Found;
}

static Error damaged(const Function &F) {
  return makeError(ErrorCode::InvalidModule,
                   "the function '" + F.getName() +
                       "' is not what its link record says");
}

namespace {

class Restoration {
public:
  explicit Restoration(Module &M) : M(M), B(M.getContext()) {}

  Error run() {
    restoreInterface(M);
    for (Function *Reset : definitionsWith(M, ProgramKey::Reset))
      if (Error E = reset(*Reset))
        return E;
    restoreList(ConstructorList, ProgramKey::Constructor);
    restoreList(DestructorList, ProgramKey::Destructor);
    for (Function *Handler : definitionsWith(M, ProgramKey::Handler)) {
      Handlers[numberIn(*Handler, ProgramKey::Handler).value_or(0)] = Handler;
      dropLinkRecord(*Handler, ProgramKey::Handler);
    }
    for (CallInst *Call : takeCalls(ProgramKey::Register))
      if (Error E = restoreRegistration(*Call))
        return E;
    for (CallInst *Call : takeCalls(ProgramKey::Acquire))
      callImport(*Call, GuardAcquire, SmallVector<Value *>(Call->args()));
    for (CallInst *Call : takeCalls(ProgramKey::Release))
      callImport(*Call, GuardRelease, SmallVector<Value *>(Call->args()));
    restoreTraps();
    eraseUnused(Retired);
    return Error::success();
  }

private:
  Error reset(Function &Reset) {
    // It does less than the constructors whose work it undoes.
    uint64_t Steps = 4 * EvaluationSteps;
    Evaluator Machine(M, Steps, [](GlobalObject &, bool) { return true; });
    if (!Machine.run(Reset))
      return damaged(Reset);
    setInitializers(Machine.results());
    dropLinkRecord(Reset, ProgramKey::Reset);
    Retired.push_back(&Reset);
    return Error::success();
  }

  void restoreList(StringRef List, StringRef Key) {
    SmallVector<Function *> Wrappers = definitionsWith(M, Key);
    SmallVector<Structor> Entries;
    for (Function *Wrapper : Wrappers) {
      uint32_t Priority = numberIn(*Wrapper, Key).value_or(DefaultPriority);
      std::optional<StringRef> Data =
          findLinkRecord(*Wrapper, ProgramKey::Data);
      // The linked program gets one table for what is registered at run time.
      if (Key == ProgramKey::Destructor && Priority == AtExitPriority)
        Retired.push_back(Wrapper);
      else
        Entries.push_back(
            {Priority, Wrapper, Data ? M.getNamedValue(*Data) : nullptr});
      dropLinkRecord(*Wrapper, Key);
      dropLinkRecord(*Wrapper, ProgramKey::Data);
    }
    bool HasChanged = !Wrappers.empty();
    for (const Structor &Entry : structorsIn(M, List)) {
      auto *F = dyn_cast<Function>(Entry.Callee);
      bool IsEntryPoint = F && isKernel(*F) && !F->isDeclaration();
      if (IsEntryPoint && !Wrappers.empty() &&
          findLinkRecord(*F, ProgramKey::Sequence))
        Retired.push_back(F);
      else
        Entries.push_back(Entry);
      // The source did not export the name that an entry point must have.
      if (IsEntryPoint) {
        F->setLinkage(GlobalValue::InternalLinkage);
        makePlainFunction(*F);
        dropLinkRecord(*F, ProgramKey::Sequence);
      }
    }
    if (HasChanged)
      setStructors(M, List, Entries);
  }

  SmallVector<CallInst *> takeCalls(StringRef Key) {
    SmallVector<CallInst *> Calls;
    for (Function *Helper : definitionsWith(M, Key)) {
      append_range(Calls, directCalls(*Helper));
      dropLinkRecord(*Helper, Key);
      Retired.push_back(Helper);
    }
    return Calls;
  }

  void callImport(CallInst &Call, StringRef Name, ArrayRef<Value *> Arguments) {
    auto *Ty = FunctionType::get(
        Call.getType(),
        map_to_vector(Arguments, [](Value *V) { return V->getType(); }),
        /*isVarArg=*/false);
    B.SetInsertPoint(&Call);
    replace(Call, B.CreateCall(M.getOrInsertFunction(Name, Ty), Arguments));
  }

  Error restoreRegistration(CallInst &Call) {
    auto *Number = Call.arg_size() == 2
                       ? dyn_cast<ConstantInt>(Call.getArgOperand(0))
                       : nullptr;
    Function *Handler = Number && Number->getBitWidth() == 32
                            ? Handlers.lookup(Number->getZExtValue())
                            : nullptr;
    if (!Handler)
      return damaged(*Call.getCalledFunction());
    callImport(Call, RestoredAtExit, {Handler, Call.getArgOperand(1)});
    return Error::success();
  }

  void restoreTraps() {
    SetVector<Function *> Shortened;
    for (CallInst *Call : takeCalls(ProgramKey::Trap)) {
      B.SetInsertPoint(Call);
      B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
      BasicBlock *Block = Call->getParent();
      Block->splitBasicBlock(Call);
      changeToUnreachable(Block->getTerminator());
      Shortened.insert(Block->getParent());
    }
    for (Function *F : Shortened)
      EliminateUnreachableBlocks(*F);
  }

  Module &M;
  IRBuilder<> B;
  DenseMap<uint64_t, Function *> Handlers;
  SmallVector<GlobalValue *> Retired;
};

} // namespace

Error restoreProgram(Module &M) { return Restoration(M).run(); }

} // namespace SPIRV
