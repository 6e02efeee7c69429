//===- UseGraph.cpp - What each entry point reaches -----------------------===//

#include "SPIRVWriter/Emit/UseGraph.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SparseBitVector.h"

using namespace llvm;

namespace SPIRV {

ArrayRef<Id> UseGraph::usesOf(Id User) const {
  auto Found = Uses.find(User);
  return Found == Uses.end() ? ArrayRef<Id>() : Found->second;
}

std::vector<Id> UseGraph::postOrderFrom(ArrayRef<Id> Roots) const {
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
  return PostOrder;
}

std::vector<SmallVector<Id>>
UseGraph::reachFrom(ArrayRef<Id> Roots, function_ref<bool(Id)> IsWanted) const {
  struct Node {
    /// These edges pass over any unwanted node that has few of its own, so that
    /// shared code need not know all the roots that reach it.
    SmallVector<Id, 4> Shortcuts;
    /// A root is identified by its position.
    SparseBitVector<> Roots;
    bool CanBeSkipped = false;
  };
  constexpr size_t MostShortcuts = 64;
  std::vector<Id> PostOrder = postOrderFrom(Roots);
  DenseMap<Id, Node> Nodes(PostOrder.size());
  for (Id User : PostOrder) {
    SmallSetVector<Id, 16> Shortcuts;
    for (Id Used : usesOf(User))
      if (const Node &Next = Nodes[Used]; Next.CanBeSkipped)
        Shortcuts.insert(Next.Shortcuts.begin(), Next.Shortcuts.end());
      else
        Shortcuts.insert(Used);
    Node &Finished = Nodes[User];
    Finished.Shortcuts.assign(Shortcuts.begin(), Shortcuts.end());
    Finished.CanBeSkipped =
        Shortcuts.size() <= MostShortcuts && !IsWanted(User);
  }

  for (auto [At, Root] : enumerate(Roots))
    Nodes[Root].Roots.set(At);
  // Users come first, so only recursion brings a node back to the list.
  SetVector<Id> Pending(PostOrder.begin(), PostOrder.end());
  while (!Pending.empty())
    if (const Node &User = Nodes[Pending.pop_back_val()]; !User.Roots.empty())
      for (Id Used : User.Shortcuts)
        if (bool Grew = Nodes[Used].Roots |= User.Roots; Grew)
          Pending.insert(Used);

  std::vector<SmallVector<Id>> Reached(Roots.size());
  for (Id Used : reverse(PostOrder))
    if (IsWanted(Used))
      for (unsigned Root : Nodes[Used].Roots)
        Reached[Root].push_back(Used);
  return Reached;
}

} // namespace SPIRV
