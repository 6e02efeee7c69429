//===- Guards.cpp - Lets one work-item initialize a static local ----------===//
//
// Work-items that run in lockstep leave a loop together, so one that waited in
// a loop would keep the initializer from running. The initializer therefore
// becomes part of the loop:
//
//   do {
//     if (acquire(guard) == Ours) { initialize(); release(guard); }
//   } while (isBusy(guard));
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linking/LinkRecords.h"
#include "Mapping/OwnAtomics.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// A guard's first word holds one of these. Callers test its first byte
/// themselves (Itanium C++ ABI, 3.3.3).
enum GuardState : uint32_t { Free = 0, Done = 1, Held = 0x100 };

/// An acquire gives one of these, and __cxa_guard_acquire only the first two.
enum Attempt : uint32_t { AlreadyDone, Ours, Busy };

using BlockSet = SmallSetVector<BasicBlock *, 8>;

/// These are the calls for one guard in one function.
struct GuardCalls {
  SmallVector<CallInst *, 1> Acquires, Releases;
};

class GuardLowering {
public:
  explicit GuardLowering(Module &M)
      : M(M), B(M.getContext()), Device(ownScope(M.getContext())) {
    createHelpers();
  }

  void lower(GuardCalls &Calls, bool IsGuardKnown) {
    // Blocks are split so that each call ends one.
    SmallPtrSet<BasicBlock *, 4> Heads, Ends;
    for (CallInst *&Call : Calls.Acquires) {
      Call->getParent()->splitBasicBlock(Call, "guard.attempt");
      Call = redirect(*Call, *Try);
      Heads.insert(Call->getParent());
    }
    BlockSet Leading;
    for (CallInst *Call : Calls.Releases) {
      BasicBlock *End = redirect(*Call, *Release)->getParent();
      Ends.insert(End);
      Leading.insert(End);
    }
    for (size_t Next = 0; Next < Leading.size(); ++Next)
      for (BasicBlock *Before : predecessors(Leading[Next]))
        if (!Heads.contains(Before))
          Leading.insert(Before);

    SmallVector<BlockSet, 1> Initializers;
    SmallPtrSet<BasicBlock *, 8> Taken;
    // An optimizer may have given two attempts one initializer, or one attempt
    // two guards. Then there is nothing better than to wait.
    bool AreApart = IsGuardKnown;
    for (CallInst *Call : Calls.Acquires) {
      BlockSet &Blocks = Initializers.emplace_back();
      Blocks.insert(Call->getParent()->getSingleSuccessor());
      for (size_t Next = 0; AreApart && Next < Blocks.size(); ++Next) {
        AreApart = Taken.insert(Blocks[Next]).second;
        if (!Ends.contains(Blocks[Next]))
          for (BasicBlock *After : successors(Blocks[Next]))
            if (Leading.contains(After))
              Blocks.insert(After);
      }
    }
    for (auto [Call, Blocks] : zip(Calls.Acquires, Initializers))
      createLoop(*Call, AreApart ? Blocks : BlockSet(), Ends);
  }

  void eraseUnusedHelpers() { eraseUnused({Try, Release, Abandon, IsBusy}); }

private:
  Value *start(Function *&Helper, StringRef Name, Type *Result,
               ArrayRef<Type *> More = {}) {
    SmallVector<Type *> Parameters{B.getPtrTy(AddressSpace::Global)};
    append_range(Parameters, More);
    Helper = startFunction(B, M, Name, Result, Parameters);
    return Helper->getArg(0);
  }

  void set(Value *Guard, GuardState State) {
    B.CreateAtomicRMW(AtomicRMWInst::Xchg, Guard, B.getInt32(State), Align(4),
                      AtomicOrdering::Release, Device);
  }

  void createHelpers() {
    Value *Guard = start(Try, "guard.try", B.getInt32Ty());
    setLinkRecord(*Try, ProgramKey::Acquire);
    Value *Old = B.CreateExtractValue(
        B.CreateAtomicCmpXchg(Guard, B.getInt32(Free), B.getInt32(Held),
                              Align(4), AtomicOrdering::Acquire,
                              AtomicOrdering::Acquire, Device),
        0);
    Value *Theirs = B.CreateSelect(B.CreateICmpEQ(Old, B.getInt32(Held)),
                                   B.getInt32(Busy), B.getInt32(AlreadyDone));
    B.CreateRet(B.CreateSelect(B.CreateICmpEQ(Old, B.getInt32(Free)),
                               B.getInt32(Ours), Theirs));

    set(start(Release, "guard.release", B.getVoidTy()), Done);
    setLinkRecord(*Release, ProgramKey::Release);
    B.CreateRetVoid();

    Guard = start(IsBusy, "guard.busy", B.getInt1Ty());
    LoadInst *State = B.CreateAlignedLoad(B.getInt32Ty(), Guard, Align(4));
    State->setAtomic(AtomicOrdering::Acquire, Device);
    B.CreateRet(B.CreateICmpEQ(State, B.getInt32(Held)));

    Guard = start(Abandon, "guard.abandon", B.getVoidTy(), B.getInt32Ty());
    Value *IsOurs = B.CreateICmpEQ(Abandon->getArg(1), B.getInt32(Ours));
    B.SetInsertPoint(SplitBlockAndInsertIfThen(
        IsOurs, B.CreateRetVoid()->getIterator(), /*Unreachable=*/false));
    set(Guard, Free);
  }

  CallInst *redirect(CallInst &Call, Function &Helper) {
    BasicBlock *Block = Call.getParent();
    Block->splitBasicBlock(Call.getNextNode());
    B.SetInsertPoint(&Call);
    CallInst *New =
        createCallOf(B, Helper,
                     B.CreatePointerBitCastOrAddrSpaceCast(
                         Call.getArgOperand(0), Helper.getArg(0)->getType()));
    B.SetInsertPoint(&Block->getSingleSuccessor()->front());
    replace(Call, New->getType()->isIntegerTy() && Call.getType()->isIntegerTy()
                      ? B.CreateZExtOrTrunc(New, Call.getType())
                      : nullptr);
    return New;
  }

  /// Leads every edge that leaves \p Initializer through the loop's latch.
  void createLoop(CallInst &Attempt, const BlockSet &Initializer,
                  const SmallPtrSetImpl<BasicBlock *> &Ends) {
    BasicBlock *Head = Attempt.getParent(), *Rest = Head->getSingleSuccessor();
    auto NewBlock = [&](StringRef Name) {
      return BasicBlock::Create(M.getContext(), Name, Head->getParent());
    };
    BasicBlock *Latch = NewBlock("guard.latch"),
               *Leave = NewBlock("guard.leave");
    Value *Guard = Attempt.getArgOperand(0);
    Head->getTerminator()->eraseFromParent();
    B.SetInsertPoint(Head);
    B.SetCurrentDebugLocation(Attempt.getDebugLoc());
    B.CreateCondBr(B.CreateICmpEQ(&Attempt, B.getInt32(Busy)), Latch, Rest);

    // Zero is for those that wait, and a negative number for those that leave
    // without having initialized anything.
    B.SetInsertPoint(Latch);
    PHINode *Edge = B.CreatePHI(B.getInt32Ty(), 2, "edge");
    Edge->addIncoming(B.getInt32(0), Head);
    Value *Stays = B.CreateICmpSGE(Edge, B.getInt32(0));
    B.CreateCondBr(B.CreateAnd(createCallOf(B, *IsBusy, Guard), Stays), Head,
                   Leave);
    B.SetInsertPoint(Leave);
    SwitchInst *Switch = B.CreateSwitch(Edge, Head);

    for (BasicBlock *Block : Initializer) {
      bool IsReleased = Ends.contains(Block);
      for (BasicBlock *After : BlockSet(succ_begin(Block), succ_end(Block))) {
        if (!IsReleased && Initializer.contains(After))
          continue;
        BasicBlock *Out = NewBlock("guard.out"), *On = NewBlock("guard.on");
        for (unsigned Edges = count(successors(Block), After); --Edges;)
          After->removePredecessor(Block, /*KeepOneInputPHIs=*/true);
        Block->getTerminator()->replaceSuccessorWith(After, Out);
        After->replacePhiUsesWith(Block, On);
        B.SetInsertPoint(Out);
        // After a trap in the initializer, the next work-item has its turn.
        if (!IsReleased)
          createCallOf(B, *Abandon, {Guard, &Attempt});
        B.CreateBr(Latch);
        B.SetInsertPoint(On);
        B.CreateBr(After);
        int Number = int(Edge->getNumIncomingValues());
        ConstantInt *Label = B.getInt32(IsReleased ? Number : -Number);
        Edge->addIncoming(Label, Out);
        Switch->addCase(Label, On);
      }
    }
  }

  Module &M;
  IRBuilder<> B;
  SyncScope::ID Device;
  Function *Try = nullptr, *Release = nullptr, *Abandon = nullptr,
           *IsBusy = nullptr;
};

} // namespace

bool lowerGuards(Module &M) {
  MapVector<Function *, MapVector<Value *, GuardCalls>> Functions;
  for (auto [Name, List] : {std::pair(GuardAcquire, &GuardCalls::Acquires),
                            std::pair(GuardRelease, &GuardCalls::Releases)})
    for (CallInst *Call : callsOfImport(M, Name, /*Arguments=*/1))
      if (Value *Guard = Call->getArgOperand(0);
          Guard->getType()->isPointerTy())
        (Functions[Call->getFunction()][Guard->stripPointerCasts()].*List)
            .push_back(Call);
  if (!Functions.empty()) {
    GuardLowering Lowering(M);
    for (auto &[F, Guards] : Functions) {
      bool AreKnown = all_of(make_first_range(Guards), IsaPred<Constant>);
      for (GuardCalls &Calls : make_second_range(Guards))
        Lowering.lower(Calls, AreKnown);
      repairDominance(*F);
    }
    Lowering.eraseUnusedHelpers();
  }
  // Only exception handlers call __cxa_guard_abort.
  eraseUnused({M.getFunction(GuardAcquire), M.getFunction(GuardRelease),
               M.getFunction("__cxa_guard_abort")});
  return !Functions.empty();
}

} // namespace SPIRV
