//===- Meetings.h - Barriers at which a group learns of a trap ------------===//

#ifndef LOWERING_PROGRAM_MEETINGS_H
#define LOWERING_PROGRAM_MEETINGS_H

#include "Lowering/Steps.h"
#include "SPIRV/Grammar.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// A whole work-group or sub-group makes this call together. It is alone in its
/// block.
struct GroupSite {
  llvm::CallInst *Call;
  Op Opcode;
};

/// A work-item enters this region once, and leaves it at its end or by a trap.
struct Stretch {
  llvm::Instruction *First, *End;
  llvm::SmallVector<GroupSite, 1> Sites;
  /// A work-item that has trapped passes one of these empty blocks.
  llvm::SmallVector<llvm::BasicBlock *, 1> Traps;
  /// Only some work-items may make these calls, so no meeting can precede them.
  llvm::SmallVector<llvm::CallInst *, 0> Divergent;
};

/// Adds the meetings to a kernel. The caller must repair dominance afterwards.
class Meetings {
public:
  /// A group that has learned of a trap goes to \p Stop.
  Meetings(llvm::Function &Kernel, llvm::BasicBlock &Stop, StepContext Context)
      : Kernel(Kernel), Stop(Stop), Context(Context), B(Kernel.getContext()) {}

  void meetBefore(llvm::Instruction &I,
                  llvm::ArrayRef<llvm::BasicBlock *> Traps);
  void meetInRounds(const Stretch &Code);

private:
  /// A work-item has trapped, or is on its way to its sub-group's instruction,
  /// or neither. Each signal has two words.
  enum Signal : unsigned { Trapped = 0, Busy = 2, Ready = 4, SignalWords = 6 };

  /// This says which memory a barrier orders, and how.
  struct Fence {
    void widen(const llvm::CallInst &Barrier);

    Word Where = Word(Scope::Workgroup);
    Word Storage = Word(MemorySemantics::WorkgroupMemory);
    Word Order = Word(MemorySemantics::AcquireRelease);
  };

  llvm::BasicBlock *newBlock(llvm::StringRef Name);
  void startMeeting(llvm::ArrayRef<llvm::BasicBlock *> Traps);
  void arrive(llvm::BasicBlock &From, unsigned Number);
  void emitBarrier(Fence Ordered);
  llvm::Value *nextRound();
  llvm::Value *wordOf(llvm::Value *Which, llvm::Value *Round);
  void raise(llvm::Value *Otherwise, llvm::Value *Round);
  llvm::Value *isRaised(Signal Which, llvm::Value *Round);

  llvm::Function &Kernel;
  llvm::BasicBlock &Stop;
  StepContext Context;
  llvm::IRBuilder<> B;
  /// This says why a work-item has come to the current meeting.
  llvm::PHINode *State = nullptr;
  llvm::AllocaInst *Counter = nullptr;
  /// This array in local memory holds the last round that raised each signal.
  llvm::GlobalVariable *Signals = nullptr;
};

} // namespace SPIRV

#endif // LOWERING_PROGRAM_MEETINGS_H
