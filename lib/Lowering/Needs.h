//===- Needs.h - Which function needs which step --------------------------===//

#ifndef LOWERING_NEEDS_H
#define LOWERING_NEEDS_H

#include "Lowering/Steps.h"
#include "Lowering/Types/Types.h"

namespace SPIRV {

enum class Need {
  HostJumps,
  EmptyAssembly,
  ArgumentLists,
  Atomics,
  Rounding,
  Intrinsics,
  IndirectCalls,
  HugeSwitches,
  WidePhis,
  BFloats,
  AggregateSelects,
  Freezes,
  Allocas,
  ConstantExpressions,
  Types
};

/// Records which steps each function needs. Legal code pays for just one scan.
class Needs {
public:
  Needs(llvm::Module &M, StepContext Context);

  bool any(Need Wanted) const;
  llvm::SmallVector<llvm::Function *> functionsWith(Need Wanted) const;

  /// Runs \p Step on each function that needs it, and scans those again: what
  /// one step leaves may be work for a later one. So may the functions that it
  /// adds to the end of the module.
  void meet(Need Wanted, void (*Step)(llvm::Function &, StepContext));

  /// Starts afresh, after a step that changed the whole module.
  void scanModule();

private:
  using NeedSet = unsigned;
  static NeedSet only(Need Wanted) { return 1u << unsigned(Wanted); }

  bool hasOrdinaryValues(const llvm::Instruction &I);
  NeedSet scan(const llvm::Instruction &I);
  NeedSet scan(const llvm::Function &F);

  llvm::Module &M;
  StepContext Context;
  TypeScan Types;
  RecentTypes Ordinary;
  /// These are the functions that need a step, in the module's order.
  llvm::SmallVector<std::pair<llvm::Function *, NeedSet>, 0> Functions;
  NeedSet OfSymbols = 0;
};

} // namespace SPIRV

#endif // LOWERING_NEEDS_H
