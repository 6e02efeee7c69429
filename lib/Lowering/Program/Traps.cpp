//===- Traps.cpp - Ends a work-item at a trap -----------------------------===//
//
// Core SPIR-V cannot stop a work-item, but it can return. A function that may
// trap takes a pointer to a flag, which it sets before it returns early, and
// which each caller tests. A caller in another module would not, so such a
// function is exported only to our own linker, which brings the traps back.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Traps.h"

#include "IR/DeadBlocks.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// Removes the attributes that an early return, or the flag, would violate.
static void weakenAttributes(Function &F) {
  F.removeFnAttr(Attribute::NoReturn);
  F.removeFnAttr(Attribute::Memory);
  F.removeFnAttr(Attribute::Speculatable);
  F.removeRetAttrs(AttributeFuncs::getUBImplyingAttributes());
  for (Argument &Parameter : F.args())
    Parameter.removeAttr(Attribute::Returned);
}

static void dropLinkRecords(Function &F) {
  for (LinkRecord Record : linkRecordsOf(F))
    dropLinkRecord(F, Record.Key);
}

static Value *newFlag(Function &F) {
  if (F.empty())
    BasicBlock::Create(F.getContext(), "", &F);
  IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().begin());
  Value *Flag = B.CreateAlloca(B.getInt8Ty(), nullptr, "trapped");
  B.CreateStore(B.getInt8(0), Flag);
  return Flag;
}

/// A function of another module may have a barrier, which a work-item that has
/// trapped in a kernel would miss. And that module may call through a
/// pointer what can trap here.
static void keepOtherLinkersAway(Module &M, const FunctionSet &Trapping) {
  FunctionSet Reached;
  for (Function *F : Trapping)
    if (isKernel(*F))
      Reached.insert(F);
  // Calling a pure virtual function is undefined.
  bool SharesPointers = any_of(Trapping, [](Function *F) {
    return !F->getName().starts_with("__cxa_") && isCalledThroughPointer(*F);
  });
  // An address can also get there through a buffer.
  if (SharesPointers)
    forbidIndirectCallers(M);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (Instruction &I : instructions(Reached[Next])) {
      auto *Call = dyn_cast<CallInst>(&I);
      if (!Call || Call->isInlineAsm())
        continue;
      if (Function *Callee = Call->getCalledFunction())
        Reached.insert(Callee);
      else
        SharesPointers |= Call->isConvergent();
    }
  if (SharesPointers)
    return hideInterface(M);
  for (Function *F : Reached)
    if (F->isConvergent() && F->isDeclaration())
      hideImport(*F);
}

namespace {

class TrapLowering {
public:
  explicit TrapLowering(StepContext Context) : Context(Context) {}

  void run(Function &Trap, const FunctionSet &Synchronizing) {
    // The set holds the trap, and then every function that can reach it.
    FunctionSet Trapping;
    Trapping.insert(&Trap);
    SmallVector<CallInst *> Calls = addCallers(Trapping);
    // Only a linker makes these calls.
    erase_if(Calls, [](CallInst *Call) {
      return Call->getCalledFunction()->isInterposable();
    });

    keepOtherLinkersAway(*Trap.getParent(), Trapping);

    SmallVector<Function *> Callers;
    for (Function &F : *Trap.getParent())
      if (&F != &Trap && Trapping.contains(&F))
        Callers.push_back(&F);
    createRaise(*Trap.getParent());
    for (Function *F : Callers)
      addFlag(*F);
    for (CallInst *Call : Calls)
      if (Call->getCalledFunction() == &Trap)
        replaceTrap(*Call);
      else
        checkAfter(*Call);
    for (Function *F : Callers) {
      if (isKernel(*F) && Synchronizing.contains(F))
        stopGroupAfterTrap(*F, *exitOf(*F), Context);
      finish(*F);
    }
  }

private:
  /// Calls of this function show a linker where the traps were.
  void createRaise(Module &M) {
    IRBuilder<> B(M.getContext());
    Raise = startFunction(B, M, "trap", B.getVoidTy(), B.getPtrTy());
    setLinkRecord(*Raise, ProgramKey::Trap);
    B.CreateStore(B.getInt8(1), Raise->getArg(0));
    B.CreateRetVoid();
  }

  Value *flagOf(Function &F) {
    Value *&Flag = Flags[&F];
    if (!Flag)
      Flag = newFlag(F);
    return Flag;
  }

  void addFlag(Function &F) {
    weakenAttributes(F);
    hideExport(F);
    if (isKernel(F) || directCalls(F).empty())
      return;
    Function *Body = detachBody(F, F.getName() + ".trapping",
                                PointerType::getUnqual(F.getContext()));
    dropLinkRecords(*Body);
    Argument *Flag = Body->getArg(F.arg_size());
    Flag->setName("trapped");
    Flags[Body] = Flag;
    Bodies[&F] = Body;
  }

  BasicBlock *exitOf(Function &F) {
    BasicBlock *&Exit = Exits[&F];
    if (Exit)
      return Exit;
    Exit = BasicBlock::Create(F.getContext(), "trap.exit", &F);
    Type *Result = F.getReturnType();
    IRBuilder<> B(Exit);
    if (Result->isVoidTy())
      B.CreateRetVoid();
    else
      B.CreateRet(Result->isTargetExtTy() ? PoisonValue::get(Result)
                                          : Constant::getNullValue(Result));
    return Exit;
  }

  void replaceTrap(CallInst &Trap) {
    Function &F = *Trap.getFunction();
    Value *Flag = flagOf(F);
    BasicBlock *Block = Trap.getParent();
    Block->splitBasicBlock(&Trap);
    Block->getTerminator()->setSuccessor(0, exitOf(F));
    IRBuilder<> B(Block->getTerminator());
    createCallOf(B, *Raise, Flag);
    Trap.eraseFromParent();
  }

  void checkAfter(CallInst &Call) {
    Function &F = *Call.getFunction();
    Value *Flag = flagOf(F);
    SmallVector<Value *> Arguments(Call.args());
    Arguments.push_back(Flag);
    CallInst *New =
        redirectCall(Call, *Bodies[Call.getCalledFunction()], Arguments);
    BasicBlock *Block = New->getParent();
    BasicBlock *Rest = Block->splitBasicBlock(New->getNextNode());
    Block->getTerminator()->eraseFromParent();
    IRBuilder<> B(Block);
    B.SetCurrentDebugLocation(New->getDebugLoc());
    B.CreateCondBr(B.CreateIsNotNull(B.CreateLoad(B.getInt8Ty(), Flag)),
                   exitOf(F), Rest);
  }

  /// Leaves \p F for the callers that cannot pass a flag, if there can be any.
  void finish(Function &F) {
    Function *Body = Bodies.lookup(&F);
    eraseUnreachableBlocks(Body ? *Body : F);
    F.removeDeadConstantUsers();
    bool HasOtherCallers =
        !F.hasLocalLinkage() || !F.use_empty() || !linkRecordsOf(F).empty();
    if (Body && HasOtherCallers) {
      forwardTo(F, *Body, newFlag(F));
    } else if (Body) {
      Body->takeName(&F);
      Body->copyMetadata(&F, /*Offset=*/0);
      F.eraseFromParent();
    }
  }

  StepContext Context;
  Function *Raise = nullptr;
  DenseMap<Function *, Function *> Bodies;
  DenseMap<Function *, Value *> Flags;
  DenseMap<Function *, BasicBlock *> Exits;
};

} // namespace

/// Callers come to depend on the bodies of \p Functions, and yet a linker may
/// override a weak one. So each call goes to that body, unless it is in a link.
static void bindWeakFunctions(Module &M, const FunctionSet &Functions) {
  IRBuilder<> B(M.getContext());
  Function *InLink = nullptr;
  for (Function *F : to_vector(make_pointer_range(M))) {
    if (!Functions.contains(F) || F->isDeclaration() || !F->isInterposable() ||
        isKernel(*F))
      continue;
    if (!InLink) {
      InLink = startFunction(B, M, "in.link", B.getInt1Ty());
      setLinkRecord(*InLink, ProgramKey::InLink);
      B.CreateRet(B.getFalse());
    }
    Function *Body = detachBody(*F, F->getName() + ".default");
    dropLinkRecords(*Body);
    forwardTo(*F, *Body);
    SmallVector<CallInst *> Calls = directCalls(*F);
    Function *Chooser =
        startFunction(B, M, F->getName() + ".choice", F->getReturnType(),
                      F->getFunctionType()->params());
    Chooser->setAttributes(Body->getAttributes());
    SmallVector<Value *> Arguments(make_pointer_range(Chooser->args()));
    auto *Linked = BasicBlock::Create(M.getContext(), "linked", Chooser);
    auto *Alone = BasicBlock::Create(M.getContext(), "alone", Chooser);
    B.CreateCondBr(createCallOf(B, *InLink, {}), Linked, Alone);
    for (auto [Block, Callee] :
         {std::pair(Linked, F), std::pair(Alone, Body)}) {
      B.SetInsertPoint(Block);
      returnResult(B, createCallOf(B, *Callee, Arguments));
    }
    for (CallInst *Call : Calls)
      redirectCall(*Call, *Chooser, SmallVector<Value *>(Call->args()));
  }
}

/// Returns the functions that can reach a group instruction. Those of them that
/// are kernels, and can trap, no longer do so through a call.
static FunctionSet prepareCalls(Function &Trap, StepContext Context) {
  Module &M = *Trap.getParent();
  FunctionSet Trapping, Synchronizing;
  Trapping.insert(&Trap);
  for (Function &F : M)
    if (isGroupInstruction(F))
      Synchronizing.insert(&F);
  FunctionSet Either = Synchronizing;
  Either.insert(&Trap);
  exposeCallers(M, Either);
  bindWeakFunctions(M, Either);
  addCallers(Trapping);
  addCallers(Synchronizing);

  uint64_t Allowance =
      limits::ExpansionSteps +
      limits::ExpansionStepsPerInstruction * M.getInstructionCount();
  for (Function &F : M)
    if (isKernel(F) && Trapping.contains(&F) && Synchronizing.contains(&F))
      inlineGroupInstructions(F, Synchronizing, Allowance, Context);
  return Synchronizing;
}

bool lowerTraps(Module &M, StepContext Context) {
  Function *Trap = M.getFunction("llvm.trap");
  if (!Trap || Trap->use_empty())
    return false;
  if (Context.Legal.Abort) {
    // The instruction ends its block.
    for (User *Call : Trap->users())
      if (Instruction *Next = cast<Instruction>(Call)->getNextNode();
          !isa<UnreachableInst>(Next)) {
        BasicBlock *Block = Next->getParent();
        Block->splitBasicBlock(Next);
        changeToUnreachable(Block->getTerminator());
      }
    return false;
  }
  TrapLowering(Context).run(*Trap, prepareCalls(*Trap, Context));
  return true;
}

} // namespace SPIRV
