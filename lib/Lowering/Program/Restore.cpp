//===- Restore.cpp - Undoes this folder's steps, for a linker -------------===//
//
// The code that tested for a trap or waited for a guard stays, but no longer
// has any effect.
//
//===----------------------------------------------------------------------===//

#include "IR/DeadBlocks.h"
#include "IR/Editing.h"
#include "Lowering/Program/Evaluator.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/Diagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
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
  Restoration(Module &M, const StringSet<> &Imported)
      : M(M), Imported(Imported), B(M.getContext()) {}

  Error run() {
    restoreInterface(M);
    if (Error E = resetVariables())
      return E;
    keepSeveralTables();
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
    restoreWeakCalls();
    restoreTestsOfImports();
    for (Function *F : Shortened)
      eraseUnreachableBlocks(*F);
    eraseUnused(Retired);
    return Error::success();
  }

private:
  Error resetVariables() {
    Initializers Before;
    for (CallInst *Call : takeCalls(ProgramKey::Reset)) {
      auto VariableAt = [&](unsigned Index) {
        auto *Variable = dyn_cast<GlobalVariable>(
            Call->getArgOperand(Index)->stripPointerCasts());
        return Variable && Variable->hasInitializer() ? Variable : nullptr;
      };
      GlobalVariable *Variable =
          Call->arg_size() == 2 ? VariableAt(0) : nullptr;
      if (!Variable)
        return damaged(*Call->getCalledFunction());
      GlobalVariable *Copy = VariableAt(1);
      Before[Variable] = Copy
                             ? Copy->getInitializer()
                             : Constant::getNullValue(Variable->getValueType());
    }
    setInitializers(Before);
    for (Function *List : definitionsWith(M, ProgramKey::ResetList)) {
      dropLinkRecord(*List, ProgramKey::ResetList);
      Retired.push_back(List);
    }
    return Error::success();
  }

  /// Another linker may have joined modules that number their handlers alike.
  void keepSeveralTables() {
    if (definitionsWith(M, ProgramKey::Register).size() < 2)
      return;
    for (Function &F : M) {
      dropLinkRecord(F, ProgramKey::Register);
      if (numberIn(F, ProgramKey::Destructor) == AtExitPriority)
        setLinkRecord(F, ProgramKey::Destructor, utostr(AtExitPriority - 1));
    }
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
    for (const Structor &Entry : structorsIn(M, List)) {
      auto *F = dyn_cast<Function>(Entry.Callee);
      bool IsEntryPoint = F && isKernel(*F) && !F->isDeclaration();
      if (IsEntryPoint && !Wrappers.empty() &&
          findLinkRecord(*F, ProgramKey::Sequence))
        Retired.push_back(F);
      else
        Entries.push_back(Entry);
      // An entry point must have a name, whether or not the source exported it.
      if (IsEntryPoint && !Imported.contains(F->getName())) {
        F->setLinkage(GlobalValue::InternalLinkage);
        makePlainFunction(*F);
        dropLinkRecord(*F, ProgramKey::Sequence);
      }
    }
    if (!Wrappers.empty())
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

  void restoreWeakCalls() {
    for (CallInst *Call : takeCalls(ProgramKey::InLink)) {
      BasicBlock *Block = Call->getParent();
      replace(*Call, Call->getType()->isIntegerTy(1) ? B.getTrue() : nullptr);
      ConstantFoldTerminator(Block);
      Shortened.insert(Block->getParent());
    }
  }

  void restoreTestsOfImports() {
    for (CallInst *Test : takeCalls(ProgramKey::Exists))
      for (Instruction &I : instructions(Test->getCalledFunction()))
        if (auto *Call = dyn_cast<CallInst>(&I))
          if (Function *F = Call->getCalledFunction();
              F && F->isDeclaration() && !F->isIntrinsic() &&
              Test->getType()->isIntegerTy(1)) {
            F->setLinkage(GlobalValue::ExternalWeakLinkage);
            B.SetInsertPoint(Test);
            replace(*Test, B.CreateIsNotNull(F));
            break;
          }
  }

  void restoreTraps() {
    for (CallInst *Call : takeCalls(ProgramKey::Trap)) {
      B.SetInsertPoint(Call);
      B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
      BasicBlock *Block = Call->getParent();
      Block->splitBasicBlock(Call);
      changeToUnreachable(Block->getTerminator());
      Shortened.insert(Block->getParent());
    }
  }

  Module &M;
  const StringSet<> &Imported;
  IRBuilder<> B;
  DenseMap<uint64_t, Function *> Handlers;
  SetVector<Function *> Shortened;
  SmallVector<GlobalValue *> Retired;
};

} // namespace

Error restoreProgram(Module &M, const StringSet<> &Imported) {
  return Restoration(M, Imported).run();
}

} // namespace SPIRV
