//===- Evaluator.h - Runs code while translating --------------------------===//
//
// LLVM's own evaluator stops at a loop, and at a cast to the generic space.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_PROGRAM_EVALUATOR_H
#define LOWERING_PROGRAM_EVALUATOR_H

#include "Lowering/Program/MemoryImage.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

#include <functional>
#include <memory>

namespace SPIRV {

/// One step of legalization may evaluate about this many instructions.
inline constexpr uint64_t EvaluationSteps = 1 << 23;

using Initializers = llvm::MapVector<llvm::GlobalVariable *, llvm::Constant *>;

/// Interprets IR without changing the module. It is unusable after a failure.
class Evaluator {
public:
  /// Whether the definition of a symbol may be run, read or written.
  using Permission = std::function<bool(llvm::GlobalObject &, bool Write)>;

  /// Subtracts the work that it does from the budget \p Steps.
  Evaluator(llvm::Module &M, uint64_t &Steps, Permission MayUse)
      : M(M), Layout(M.getDataLayout()), Steps(Steps),
        MayUse(std::move(MayUse)) {}
  ~Evaluator();

  /// Calls \p F, which has no parameters.
  bool run(llvm::Function &F);

  /// Goes on from \p Known as if it gave \p Value, until it is about to run an
  /// instruction of that function for which \p IsEnd holds. What the function
  /// computed earlier is unknown.
  bool runAfter(llvm::Instruction &Known, llvm::Constant *Value,
                llvm::function_ref<bool(llvm::Instruction &)> IsEnd);

  /// Returns the contents of each variable that was written.
  Initializers results();

private:
  struct Frame {
    using Results = llvm::DenseMap<llvm::Value *, llvm::Constant *>;
    llvm::Instruction *Next;
    /// The stack held this many objects before the call.
    size_t StackBase;
    Results Values;
  };
  struct Object {
    MemoryImage Image;
    bool IsWritten = false;
  };
  /// Converts to false if the access cannot be evaluated.
  struct Place {
    MemoryImage *Image = nullptr;
    uint64_t Offset = 0;
    explicit operator bool() const { return Image; }
  };

  bool spend(uint64_t Count);
  bool spendOnBytes(uint64_t Count) { return spend(Count / 8); }
  bool step();
  bool define(llvm::Instruction &I, llvm::Constant *Value);
  llvm::Constant *valueOf(llvm::Value *V);
  bool jump(llvm::Instruction &From, llvm::BasicBlock *To);
  bool enter(llvm::Function &F, llvm::ArrayRef<llvm::Constant *> Arguments);
  bool leave(llvm::Constant *Result);

  llvm::Constant *allocate(uint64_t Size, llvm::Type *Pointer);
  Object *objectOf(llvm::GlobalVariable &Variable);
  Place locate(llvm::Constant *Pointer, uint64_t Size, bool Write);
  llvm::Constant *load(llvm::Constant *Pointer, llvm::Type *Ty);
  bool store(llvm::Constant *Pointer, llvm::Constant *Value);
  bool copy(llvm::Constant *To, llvm::Constant *From, uint64_t Size);
  bool isOnStack(llvm::Constant *Pointer) const;

  /// \name In Operations.cpp
  /// These give null if they fail.
  /// @{
  llvm::Constant *compute(llvm::Instruction &I,
                          llvm::ArrayRef<llvm::Constant *> Operands);
  /// Gives the old value, and whether it was the expected one.
  std::pair<llvm::Constant *, bool> compareAndSwap(llvm::Constant *Pointer,
                                                   llvm::Constant *Expected,
                                                   llvm::Constant *New);
  llvm::Constant *modify(llvm::AtomicRMWInst::BinOp Operation,
                         llvm::Constant *Pointer, llvm::Constant *Operand);
  llvm::Constant *callDeclared(llvm::CallInst &Call, llvm::Function &Callee,
                               llvm::ArrayRef<llvm::Constant *> Arguments);
  llvm::Constant *callBuiltin(llvm::CallInst &Call, llvm::Function &Callee,
                              llvm::ArrayRef<llvm::Constant *> Arguments);
  /// Returns a placeholder for the result of an instruction that has none.
  llvm::Constant *succeeded(bool Success) const {
    return Success ? llvm::ConstantInt::getTrue(M.getContext()) : nullptr;
  }
  /// @}

  llvm::Module &M;
  const llvm::DataLayout &Layout;
  uint64_t &Steps;
  Permission MayUse;
  std::vector<Frame> Frames;
  llvm::MapVector<llvm::GlobalVariable *, std::unique_ptr<Object>> Objects;
  /// Variables without a module stand for allocas, so that constants can hold
  /// their addresses. Those past StackSize wait to be used again.
  std::vector<std::unique_ptr<llvm::GlobalVariable>> Stack;
  size_t StackSize = 0;
  OperationCache Operations;
};

/// Folds the instruction of SPIR-V or OpenCL.std that is called \p Name.
/// Returns null if it cannot.
llvm::Constant *foldArithmetic(llvm::StringRef Name, llvm::Type *Ty,
                               llvm::ArrayRef<llvm::Constant *> Operands);

/// Returns the variables whose initializers would lead to a cycle, if that
/// holds for any of \p Changes.
llvm::SmallVector<llvm::GlobalVariable *>
variablesReachingCycles(const Initializers &Changes);

/// A variable whose new initializer has another type is replaced.
void setInitializers(const Initializers &Changes);

} // namespace SPIRV

#endif // LOWERING_PROGRAM_EVALUATOR_H
