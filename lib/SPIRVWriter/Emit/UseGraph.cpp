//===- UseGraph.cpp - What each entry point reaches -----------------------===//

#include "SPIRVWriter/Emit/UseGraph.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace SPIRV {

ArrayRef<Id> UseGraph::usesOf(Id User) const {
  auto Found = Uses.find(User);
  return Found == Uses.end() ? ArrayRef<Id>() : Found->second;
}

MapVector<Id, UseGraph::RootSet> UseGraph::reachFrom(ArrayRef<Id> Roots) const {
  std::vector<Id> PostOrder;
  DenseSet<Id> Seen;
  SmallVector<std::pair<Id, ArrayRef<Id>>> Path{{0, Roots}};
  while (!Path.empty()) {
    ArrayRef<Id> &Unvisited = Path.back().second;
    if (Unvisited.empty()) {
      PostOrder.push_back(Path.pop_back_val().first);
      continue;
    }
    Id Next = Unvisited.front();
    Unvisited = Unvisited.drop_front();
    if (Seen.insert(Next).second)
      Path.push_back({Next, usesOf(Next)});
  }
  PostOrder.pop_back();

  MapVector<Id, RootSet> Reached;
  Reached.reserve(PostOrder.size());
  for (Id Node : reverse(PostOrder))
    Reached[Node];
  for (auto [At, Root] : enumerate(Roots))
    Reached[Root].set(At);
  // Users come first, so only recursion brings a node back to the list.
  SetVector<Id> Pending(PostOrder.begin(), PostOrder.end());
  while (!Pending.empty()) {
    Id User = Pending.pop_back_val();
    const RootSet &Set = Reached[User];
    for (Id Used : usesOf(User))
      if (bool Grew = Reached[Used] |= Set; Grew)
        Pending.insert(Used);
  }
  return Reached;
}

} // namespace SPIRV
