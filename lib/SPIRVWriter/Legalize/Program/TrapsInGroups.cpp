//===- TrapsInGroups.cpp - Traps in kernels that have barriers ------------===//
//
// All work-items of a group must reach the same barrier (SPIR-V,
// OpControlBarrier), and one that has trapped cannot know which comes next. So
// the kernel gets a single place where they meet, before each such instruction
// and before they return. There they learn of a trap, and all return:
//
//   for (;;) {
//     run up to the next group instruction, a return or a trap;
//     if (trapped) *flag = 1;
//     barrier();
//     if (*flag) return;
//   }
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Mapping/AddressSpaces.h"
#include "SPIRV/Mapping/FriendlyCalls.h"
#include "SPIRVWriter/Legalize/Program/Rewriting.h"
#include "SPIRVWriter/Legalize/Program/Traps.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

/// Non-uniform instructions are not among these: they take the work-items that
/// happen to be there.
static std::optional<Op> groupInstructionOf(const Function *F) {
  std::optional<FriendlyName> Parsed;
  if (F && F->isDeclaration())
    Parsed = parseFriendlyName(F->getName());
  if (!Parsed || Parsed->What.isExtended() || Parsed->What.isVariable())
    return std::nullopt;
  static constexpr StringLiteral Stems[] = {
      "ControlBarrier",         "Group",
      "UntypedGroup",           "MemoryNamedBarrier",
      "SubgroupBlock",          "SubgroupImage",
      "Subgroup2DBlock",        "SubgroupMatrix",
      "CooperativeMatrixLoad",  "CooperativeMatrixStore",
      "CooperativeMatrixMulAdd"};
  StringRef Name = Parsed->What.token().name();
  if (Name.contains("NonUniform") ||
      none_of(Stems, [&](StringRef Stem) { return Name.starts_with(Stem); }))
    return std::nullopt;
  return Parsed->What.Opcode;
}

bool isGroupInstruction(const Function &F) {
  return groupInstructionOf(&F).has_value();
}

void inlineGroupInstructions(Function &Kernel, const FunctionSet &Synchronizing,
                             uint64_t &Allowance, StepContext Context) {
  SmallVector<CallBase *> Pending;
  for (Instruction &I : instructions(Kernel))
    if (auto *Call = dyn_cast<CallInst>(&I))
      Pending.push_back(Call);
  while (!Pending.empty()) {
    CallBase *Call = Pending.pop_back_val();
    Function *Callee = Call->getCalledFunction();
    if (!Synchronizing.contains(Callee) || Callee->isDeclaration())
      continue;
    // The scopes that inlining would make hold only for one call at a time.
    for (Argument &Parameter : Callee->args()) {
      Parameter.removeAttr(Attribute::NoAlias);
      Call->removeParamAttr(Parameter.getArgNo(), Attribute::NoAlias);
    }
    DISubprogram *Scope = Kernel.getSubprogram();
    if (Scope && !Call->getDebugLoc())
      Call->setDebugLoc(DILocation::get(Kernel.getContext(), 0, 0, Scope));
    uint64_t Size = Callee->getInstructionCount();
    InlineFunctionInfo Inlined;
    if (Size > Allowance ||
        !InlineFunction(*Call, Inlined, /*MergeAttributes=*/false,
                        /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false)
             .isSuccess())
      return Context.Report.error(
          &Kernel, "a kernel that can trap must have its barriers inlined, and "
                   "the calls that lead to them are recursive or too many");
    Allowance -= Size;
    append_range(Pending, Inlined.InlinedCallSites);
  }
  if (!Kernel.getSubprogram())
    stripDebugInfo(Kernel);
}

static std::optional<Word> numberAt(const CallInst &Call, unsigned Index) {
  if (Index < Call.arg_size())
    if (auto *Number = dyn_cast<ConstantInt>(Call.getArgOperand(Index)))
      return Word(Number->getLimitedValue());
  return std::nullopt;
}

static bool isForSubgroup(const CallInst &Call, Op Opcode) {
  StringRef Name = tokenOf(Opcode).name();
  return Name.starts_with("Subgroup") || Name.starts_with("Cooperative") ||
         numberAt(Call, 0) == Word(Scope::Subgroup);
}

namespace {

class GroupMeeting {
public:
  GroupMeeting(Function &Kernel, StepContext Context)
      : Kernel(Kernel), Context(Context), B(Kernel.getContext()) {}

  void run(BasicBlock &Trapped) {
    BasicBlock &Entry = Kernel.getEntryBlock();
    BasicBlock *Start =
        Entry.splitBasicBlock(Entry.getFirstNonPHIOrDbgOrAlloca(), "start");
    SmallVector<Instruction *> Sites =
        findBackwards(Kernel, [](const Instruction &I) {
          auto *Call = dyn_cast<CallInst>(&I);
          return isa<ReturnInst>(I) ||
                 (Call && groupInstructionOf(Call->getCalledFunction()));
        });

    // PoCL takes a barrier in a loop only if every iteration reaches it, so the
    // rounds of a sub-group are a loop inside those of the work-group.
    B.SetInsertPoint(&Entry);
    Entry.getTerminator()->eraseFromParent();
    PHINode *Round = openLoop(B.getInt32(FirstSite), "round");
    PHINode *Step = openLoop(Round, "step");
    Resume = B.CreateSwitch(Step, Start, Sites.size());
    Meet = newBlock("meet");
    B.SetInsertPoint(Meet);
    State = B.CreatePHI(B.getInt32Ty(), Sites.size(), "state");
    for (Instruction *Site : Sites) {
      if (auto *Call = dyn_cast<CallInst>(Site)) {
        addSite(*Call);
        continue;
      }
      BasicBlock *Block = Site->getParent();
      arrive(*Block, Block == &Trapped ? HasTrapped : HasReturned);
    }

    B.SetInsertPoint(Meet);
    B.SetCurrentDebugLocation({});
    Value *Next = State;
    if (HasSubgroupSites) {
      Next = meetSubgroup();
      closeLoop(*Step, Next, B.CreateIsNotNull(B.CreateAnd(Next, 1)));
    }
    if (HasGroupSites) {
      Next = meetGroup(Next);
      closeLoop(*Round, Next, B.CreateICmpUGE(Next, B.getInt32(FirstSite)));
    }
    B.CreateRetVoid();
    repairDominance(Kernel);
  }

private:
  /// A site's number is odd if it concerns only a sub-group.
  enum : unsigned { HasTrapped = 0, HasReturned = 2, FirstSite = 4 };

  BasicBlock *newBlock(StringRef Name) {
    return BasicBlock::Create(Kernel.getContext(), Name, &Kernel);
  }

  PHINode *openLoop(Value *First, StringRef Name) {
    BasicBlock *Before = B.GetInsertBlock(), *Header = newBlock(Name);
    B.CreateBr(Header);
    B.SetInsertPoint(Header);
    PHINode *Site = B.CreatePHI(B.getInt32Ty(), 2, "site");
    Site->addIncoming(First, Before);
    return Site;
  }

  void closeLoop(PHINode &Site, Value *Next, Value *Repeats) {
    Site.addIncoming(Next, B.GetInsertBlock());
    BasicBlock *After = newBlock("");
    B.CreateCondBr(Repeats, Site.getParent(), After);
    B.SetInsertPoint(After);
  }

  void arrive(BasicBlock &Block, unsigned Number) {
    B.SetInsertPoint(Block.getTerminator());
    B.CreateBr(Meet);
    Block.back().eraseFromParent();
    State->addIncoming(B.getInt32(Number), &Block);
  }

  void addSite(CallInst &Call) {
    Op Opcode = *groupInstructionOf(Call.getCalledFunction());
    bool IsForSubgroup = isForSubgroup(Call, Opcode);
    if (Opcode == Op::MemoryNamedBarrier)
      return Context.Report.error(
          &Call, "a kernel that can trap cannot have named barriers");
    // The meeting does the work of a barrier, and of both halves of one.
    bool IsReplaced = !IsForSubgroup && Call.getType()->isVoidTy() &&
                      tokenOf(Opcode).name().starts_with("ControlBarrier");
    if (IsReplaced)
      widenBarrier(Call);
    if (!IsReplaced || Opcode != Op::ControlBarrierArriveINTEL) {
      BasicBlock *Before = Call.getParent();
      BasicBlock *After = Before->splitBasicBlock(&Call, "resume");
      unsigned Number =
          FirstSite + 2 * (Resume->getNumCases() + 1) + IsForSubgroup;
      arrive(*Before, Number);
      Resume->addCase(B.getInt32(Number), After);
      (IsForSubgroup ? HasSubgroupSites : HasGroupSites) = true;
    }
    if (IsReplaced)
      Call.eraseFromParent();
  }

  void widenBarrier(const CallInst &Barrier) {
    constexpr Word AnyStorage = Word(MemorySemantics::WorkgroupMemory) |
                                Word(MemorySemantics::CrossWorkgroupMemory) |
                                Word(MemorySemantics::ImageMemory);
    constexpr Word Sequential = Word(MemorySemantics::SequentiallyConsistent);
    // A wider scope has a lower number.
    MemoryScope = std::min(MemoryScope,
                           numberAt(Barrier, 1).value_or(Word(Scope::Device)));
    Word Wanted = numberAt(Barrier, 2).value_or(AnyStorage | Sequential);
    Storage |= Wanted & AnyStorage;
    if (Wanted & Sequential)
      Order = Sequential;
  }

  void emitBarrier() {
    emitFriendlyCall(B, Context.Builtins,
                     {Op::ControlBarrier,
                      B.getVoidTy(),
                      {B.getInt32(Word(Scope::Workgroup)),
                       B.getInt32(MemoryScope), B.getInt32(Storage | Order)}});
  }

  /// Sub-groups go their own ways between two barriers, so each meets alone.
  Value *meetSubgroup() {
    Value *Any =
        emitFriendlyCall(B, Context.Builtins,
                         {Op::GroupAny,
                          B.getInt1Ty(),
                          {B.getInt32(Word(Scope::Subgroup)),
                           B.CreateICmpEQ(State, B.getInt32(HasTrapped))}});
    return B.CreateSelect(Any, B.getInt32(HasTrapped), State);
  }

  /// Rounds take turns at two flags, as a fast work-item may trap while a slow
  /// one has yet to read the flag of the round before.
  Value *meetGroup(Value *Next) {
    Type *Int = B.getInt32Ty();
    GlobalVariable *Flags = createInternalVariable(
        *Kernel.getParent(), UndefValue::get(ArrayType::get(Int, 2)),
        AddressSpace::Local, Kernel.getName() + ".trapped");
    auto FlagAt = [&](Value *Index) {
      return B.CreateGEP(Flags->getValueType(), Flags, {B.getInt32(0), Index});
    };
    AllocaInst *Round = createLocal(Kernel, Int, Align(4), "round");
    Value *Turn = B.CreateLoad(Int, Round);
    B.CreateStore(B.CreateXor(Turn, 1), Round);
    BasicBlock *Raise = newBlock("raise"), *Wait = newBlock("wait");
    B.CreateCondBr(B.CreateICmpEQ(Next, B.getInt32(HasTrapped)), Raise, Wait);
    B.SetInsertPoint(Raise);
    B.CreateStore(B.getInt32(1), FlagAt(Turn), /*isVolatile=*/true);
    B.CreateBr(Wait);
    B.SetInsertPoint(Wait);
    emitBarrier();
    Value *Any =
        B.CreateIsNotNull(B.CreateLoad(Int, FlagAt(Turn), /*isVolatile=*/true));
    Value *Agreed = B.CreateSelect(Any, B.getInt32(HasTrapped), Next);

    IRBuilderBase::InsertPointGuard Later(B);
    B.SetInsertPoint(Kernel.getEntryBlock().getTerminator());
    B.CreateStore(B.getInt32(0), Round);
    for (unsigned Index : {0, 1})
      B.CreateStore(B.getInt32(0), FlagAt(B.getInt32(Index)),
                    /*isVolatile=*/true);
    emitBarrier();
    return Agreed;
  }

  Function &Kernel;
  StepContext Context;
  IRBuilder<> B;
  BasicBlock *Meet = nullptr;
  SwitchInst *Resume = nullptr;
  PHINode *State = nullptr;
  bool HasGroupSites = false, HasSubgroupSites = false;
  Word MemoryScope = Word(Scope::Workgroup);
  Word Storage = Word(MemorySemantics::WorkgroupMemory);
  Word Order = Word(MemorySemantics::AcquireRelease);
};

} // namespace

/// Splitting the entry block must not leave these behind it.
static void gatherAllocas(BasicBlock &Entry) {
  for (Instruction &I : make_early_inc_range(Entry))
    if (auto *Slot = dyn_cast<AllocaInst>(&I);
        Slot && Slot->isStaticAlloca() && Slot != &Entry.front())
      Slot->moveBefore(Entry, Entry.begin());
}

void stopGroupAfterTrap(Function &Kernel, BasicBlock &Trapped,
                        StepContext Context) {
  gatherAllocas(Kernel.getEntryBlock());
  GroupMeeting(Kernel, Context).run(Trapped);
}

} // namespace SPIRV
