//===- UseGraph.h - What each entry point reaches -------------------------===//

#ifndef SPIRVWRITER_EMIT_USEGRAPH_H
#define SPIRVWRITER_EMIT_USEGRAPH_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SparseBitVector.h"

namespace SPIRV {

/// Records which functions, variables and constants use which others.
class UseGraph {
public:
  /// A root is identified by its position in the list of roots.
  using RootSet = llvm::SparseBitVector<>;

  void add(Id User, Id Used) {
    llvm::SmallVector<Id, 4> &Edges = Uses[User];
    if (Edges.empty() || Edges.back() != Used)
      Edges.push_back(Used);
  }

  /// Maps each id that some root reaches to the roots that reach it. All roots
  /// are propagated together, so what they share is walked once.
  llvm::MapVector<Id, RootSet> reachFrom(llvm::ArrayRef<Id> Roots) const;

private:
  llvm::ArrayRef<Id> usesOf(Id User) const;

  llvm::DenseMap<Id, llvm::SmallVector<Id, 4>> Uses;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_USEGRAPH_H
