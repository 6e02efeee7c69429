//===- UseGraph.h - What each entry point reaches -------------------------===//

#ifndef SPIRVWRITER_EMIT_USEGRAPH_H
#define SPIRVWRITER_EMIT_USEGRAPH_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace SPIRV {

/// Records which functions, variables and constants use which others.
class UseGraph {
public:
  void add(Id User, Id Used) {
    llvm::SmallVector<Id, 4> &Edges = Uses[User];
    if (Edges.empty() || Edges.back() != Used)
      Edges.push_back(Used);
  }

  /// Returns for each root the wanted ids that it uses, directly or not. What
  /// the roots share is walked once.
  std::vector<llvm::SmallVector<Id>>
  reachFrom(llvm::ArrayRef<Id> Roots,
            llvm::function_ref<bool(Id)> IsWanted) const;

private:
  llvm::ArrayRef<Id> usesOf(Id User) const;
  std::vector<Id> postOrderFrom(llvm::ArrayRef<Id> Roots) const;

  llvm::DenseMap<Id, llvm::SmallVector<Id, 4>> Uses;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_USEGRAPH_H
