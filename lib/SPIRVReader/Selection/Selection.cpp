//===- Selection.cpp - Reading only chosen functions ----------------------===//

#include "SPIRVReader/Selection/Selection.h"

#include "SPIRVReader/Selection/Reachability.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace SPIRV {

/// Reaches the entry points and exported functions called one of \p Names.
static Error reachChosen(ReaderState &R, Reachability &Graph,
                         ArrayRef<std::string> Names) {
  StringMap<bool> IsFound;
  for (const std::string &Name : Names)
    IsFound[Name] = false;
  auto Offer = [&](StringRef Name, Id Function) {
    if (auto Chosen = IsFound.find(Name); Chosen != IsFound.end()) {
      Chosen->second = true;
      Graph.reach(Function);
    }
  };
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Offer(Kernel.Entry->name(), Kernel.Entry->function());
  for (const InstList &Code : R.In.Functions) {
    Id Function = Code.front()->result();
    const auto *Link = findDecorationEntry<LinkageDecoration>(R.In, Function);
    if (Link && Link->linkage() != LinkageType::Import)
      Offer(Link->name(), Function);
  }
  for (const std::string &Name : Names)
    if (!IsFound[Name])
      return makeError(ErrorCode::InvalidModule,
                       "the module has no entry point or exported function "
                       "called '" +
                           Name + "'");
  return Error::success();
}

Error selectFunctions(ReaderState &R) {
  if (R.Opts.getFunctionsToRead().empty())
    return Error::success();
  Reachability Graph(R.In, R.Reached);
  if (Error E = reachChosen(R, Graph, R.Opts.getFunctionsToRead()))
    return E;
  Graph.reachConstructorsAndDestructors();
  if (Error E = Graph.close())
    return E;
  erase_if(R.Kernels, [&](const KernelEntryPoint &Kernel) {
    return !R.isWanted(Kernel.Entry->function());
  });
  return Error::success();
}

} // namespace SPIRV
