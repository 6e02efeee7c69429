//===- Meetings.cpp - Barriers at which a group learns of a trap ----------===//
//
// A work-item that traps cannot know which group instruction the others reach
// next. So such code becomes a loop with a single barrier, called a meeting:
//
//   do {
//     run the group instruction that is due;
//     go on up to the next one, to the end, or to a trap;
//     if (trapped) raise the signal;
//     barrier();
//   } while (the signal is not raised && not at the end);
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Meetings.h"

#include "Lowering/Program/Rewriting.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyCalls.h"

using namespace llvm;

namespace SPIRV {

/// A site's number is odd if it concerns only a sub-group.
enum : unsigned { HasTrapped = 0, AtEnd = 2, SitsOut = 4, AtStart = 6 };

static std::optional<Word> numberAt(const CallInst &Call, unsigned Index) {
  if (Index < Call.arg_size())
    if (auto *Number = dyn_cast<ConstantInt>(Call.getArgOperand(Index)))
      return Word(Number->getLimitedValue());
  return std::nullopt;
}

static bool isForSubgroup(GroupSite Site) {
  StringRef Name = tokenOf(Site.Opcode).name();
  return Name.starts_with("Subgroup") || Name.starts_with("Cooperative") ||
         numberAt(*Site.Call, 0) == Word(Scope::Subgroup);
}

void Meetings::Fence::widen(const CallInst &Barrier) {
  constexpr Word AnyStorage = Word(MemorySemantics::WorkgroupMemory) |
                              Word(MemorySemantics::CrossWorkgroupMemory) |
                              Word(MemorySemantics::ImageMemory);
  constexpr Word Sequential = Word(MemorySemantics::SequentiallyConsistent);
  // A wider scope has a lower number.
  Where = std::min(Where, numberAt(Barrier, 1).value_or(Word(Scope::Device)));
  Word Wanted = numberAt(Barrier, 2).value_or(AnyStorage | Sequential);
  Storage |= Wanted & AnyStorage;
  if (Wanted & Sequential)
    Order = Sequential;
}

BasicBlock *Meetings::newBlock(StringRef Name) {
  return BasicBlock::Create(Kernel.getContext(), Name, &Kernel);
}

void Meetings::emitBarrier(Fence Ordered) {
  emitFriendlyCall(
      B, Context.Builtins,
      {Op::ControlBarrier,
       B.getVoidTy(),
       {B.getInt32(Word(Scope::Workgroup)), B.getInt32(Ordered.Where),
        B.getInt32(Ordered.Storage | Ordered.Order)}});
}

void Meetings::startMeeting(ArrayRef<BasicBlock *> Traps) {
  B.SetInsertPoint(newBlock("meet"));
  State = B.CreatePHI(B.getInt32Ty(), Traps.size() + 1, "state");
  for (BasicBlock *Trap : Traps)
    arrive(*Trap, HasTrapped);
}

void Meetings::arrive(BasicBlock &From, unsigned Number) {
  From.getTerminator()->setSuccessor(0, State->getParent());
  State->addIncoming(B.getInt32(Number), &From);
}

Value *Meetings::nextRound() {
  if (!Counter) {
    IRBuilderBase::InsertPointGuard Later(B);
    Counter = createLocal(Kernel, B.getInt32Ty(), Align(4), "round");
    B.SetInsertPoint(Kernel.getEntryBlock().getTerminator());
    B.CreateStore(B.getInt32(0), Counter);
    Signals = createInternalVariable(
        *Kernel.getParent(),
        UndefValue::get(ArrayType::get(B.getInt32Ty(), SignalWords)),
        AddressSpace::Local, Kernel.getName() + ".signals");
    for (Signal Which : {Trapped, Busy})
      for (unsigned Turn : {0, 1})
        B.CreateStore(B.getInt32(0),
                      wordOf(B.getInt32(Which), B.getInt32(Turn)),
                      /*isVolatile=*/true);
    // No signal may be raised before all have cleared it.
    emitBarrier({});
  }
  Value *Round =
      B.CreateAdd(B.CreateLoad(B.getInt32Ty(), Counter), B.getInt32(1));
  B.CreateStore(Round, Counter);
  return Round;
}

/// Rounds take turns at two words, as a fast work-item may raise a signal while
/// a slow one has yet to read that of the round before.
Value *Meetings::wordOf(Value *Which, Value *Round) {
  Value *Index = B.CreateOr(Which, B.CreateAnd(Round, 1));
  return B.CreateGEP(Signals->getValueType(), Signals, {B.getInt32(0), Index});
}

/// Intel's CPU runtime loses a signal that is raised behind a branch on the
/// state, so every work-item raises one.
void Meetings::raise(Value *Otherwise, Value *Round) {
  Value *Which =
      B.CreateSelect(B.CreateIsNull(State), B.getInt32(Trapped), Otherwise);
  B.CreateStore(Round, wordOf(Which, Round), /*isVolatile=*/true);
}

Value *Meetings::isRaised(Signal Which, Value *Round) {
  return B.CreateICmpEQ(B.CreateLoad(B.getInt32Ty(),
                                     wordOf(B.getInt32(Which), Round),
                                     /*isVolatile=*/true),
                        Round);
}

void Meetings::meetBefore(Instruction &I, ArrayRef<BasicBlock *> Traps) {
  BasicBlock *Before = I.getParent(), *After = Before->splitBasicBlock(&I);
  startMeeting(Traps);
  arrive(*Before, AtEnd);
  Value *Round = nextRound();
  raise(B.getInt32(Ready), Round);
  emitBarrier({});
  B.CreateCondBr(isRaised(Trapped, Round), &Stop, After);
}

void Meetings::meetInRounds(const Stretch &Code) {
  // PoCL needs a loop with one entry and one latch, in which the paths through
  // group instructions join again at once.
  BasicBlock *Entry = Code.First->getParent();
  BasicBlock *Start = Entry->splitBasicBlock(Code.First);
  BasicBlock *Header = newBlock("round"), *Joined = newBlock("resume");
  Entry->getTerminator()->setSuccessor(0, Header);
  B.SetInsertPoint(Header);
  auto CarryState = [&](StringRef Name) {
    PHINode *Phi = B.CreatePHI(B.getInt32Ty(), 2, Name);
    Phi->addIncoming(B.getInt32(AtStart), Entry);
    return Phi;
  };
  bool HasSubgroupSites = any_of(Code.Sites, isForSubgroup);
  PHINode *Due = CarryState("due");
  PHINode *Earlier = HasSubgroupSites ? CarryState("earlier") : nullptr;
  SwitchInst *Run = B.CreateSwitch(Due, Joined);
  B.SetInsertPoint(Joined);
  SwitchInst *Resume = B.CreateSwitch(Due, Start);

  startMeeting(Code.Traps);
  BasicBlock *Last = Code.End->getParent();
  BasicBlock *After = Last->splitBasicBlock(Code.End);
  arrive(*Last, AtEnd);
  Fence Ordered;
  for (GroupSite Site : Code.Sites) {
    if (Site.Opcode == Op::MemoryNamedBarrier)
      Context.Report.error(Site.Call,
                           "a named barrier cannot be next to a trap");
    BasicBlock *Block = Site.Call->getParent();
    BasicBlock *Rest = Block->splitBasicBlock(Site.Call->getNextNode());
    ConstantInt *Number = B.getInt32(AtStart + 2 * (Resume->getNumCases() + 1) +
                                     isForSubgroup(Site));
    arrive(*Block, Number->getZExtValue());
    Resume->addCase(Number, Rest);
    // The meeting does the work of a barrier, and of both halves of one.
    if (!isForSubgroup(Site) && Site.Call->getType()->isVoidTy() &&
        tokenOf(Site.Opcode).name().starts_with("ControlBarrier")) {
      Ordered.widen(*Site.Call);
      Site.Call->eraseFromParent();
      continue;
    }
    BasicBlock *Alone = newBlock("together");
    IRBuilder<>(Alone).CreateBr(Joined);
    Site.Call->moveBefore(*Alone, Alone->begin());
    Run->addCase(Number, Alone);
  }

  Value *Round = nextRound();
  Value *IsForSubgroup = HasSubgroupSites
                             ? B.CreateIsNotNull(B.CreateAnd(State, 1))
                             : B.getFalse();
  raise(B.CreateSelect(IsForSubgroup, B.getInt32(Busy), B.getInt32(Ready)),
        Round);
  emitBarrier(Ordered);
  Value *Next = State, *Repeats = B.CreateICmpUGE(State, B.getInt32(AtStart));
  if (HasSubgroupSites) {
    // Sub-groups go their own ways between two barriers. One that has come to
    // the next, or to the end, sits out the rounds that others still need.
    Value *IsBusy = isRaised(Busy, Round);
    Value *Waits = B.CreateAnd(IsBusy, B.CreateNot(IsForSubgroup));
    Next = B.CreateSelect(Waits, B.getInt32(SitsOut), State);
    Repeats = B.CreateOr(Repeats, Waits);
    Earlier->addIncoming(State, B.GetInsertBlock());
    Resume->addCase(B.getInt32(SitsOut), State->getParent());
    State->addIncoming(Earlier, Joined);
  }
  Value *Stops = isRaised(Trapped, Round);
  Due->addIncoming(Next, B.GetInsertBlock());
  BasicBlock *Done = newBlock("");
  B.CreateCondBr(B.CreateAnd(Repeats, B.CreateNot(Stops)), Header, Done);
  B.SetInsertPoint(Done);
  B.CreateCondBr(Stops, &Stop, After);
}

} // namespace SPIRV
