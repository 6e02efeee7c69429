//===- MaximumRegisters.cpp - A kernel's register budget ------------------===//

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

/// Intel's drivers also take SYCL's automatic, small and large register files
/// as a number of threads.
static void writeThreadCount(ModuleWriter &W, std::optional<Word> Choice,
                             Id Result) {
  constexpr Word Threads[] = {0, 8, 4};
  if (Choice && *Choice < std::size(Threads) &&
      W.ForHints.allows(Decoration::UserSemantic))
    OpDecorate::create(
        W.B, Result, Decoration::UserSemantic,
        {("num-thread-per-eu " + Twine(Threads[*Choice])).str()});
}

void writeRegisterLimit(ModuleWriter &W, const Function &Kernel, Id Result) {
  const MDNode *Node = Kernel.getMetadata("RegisterAllocMode");
  if (!Node)
    return;
  if (!W.Allowed.allows(Capability::RegisterLimitsINTEL))
    return writeThreadCount(W, wordAt(Node, 0), Result);
  ExecutionMode Mode = ExecutionMode::MaximumRegistersINTEL;
  if (nodeAt(Node, 0))
    Mode = ExecutionMode::MaximumRegistersIdINTEL;
  else if (!textAt(Node, 0).empty())
    Mode = ExecutionMode::NamedMaximumRegistersINTEL;
  if (auto Parameters = parametersFromMetadata(W, tokenOf(Mode), *Node, 0))
    writeMode(W, Result, Mode, *Parameters);
}

} // namespace SPIRV
