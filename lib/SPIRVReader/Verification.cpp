//===- Verification.cpp - Runs LLVM's verifier on the result --------------===//

#include "SPIRVReader/Verification.h"

#include "IR/Stripping.h"
#include "SPIRVReader/DebugInfo/DebugReader.h"

#include "llvm/IR/Verifier.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace SPIRV {

/// Only the first line is kept: the rest is IR that the user has never seen.
static Error rejected(StringRef Report) {
  return makeError(ErrorCode::InvalidModule,
                   "the module has no valid form in LLVM IR: " +
                       Report.split('\n').first);
}

/// The verifier recurses along debug metadata, so a large graph gets a stack of
/// its own.
static void runDeep(size_t Depth, function_ref<void()> Work) {
  constexpr size_t SafeDepth = 1024, BytesPerLevel = 1024, Spare = 1 << 20;
  if (Depth <= SafeDepth)
    return Work();
  std::optional<unsigned> Stack =
      std::min<size_t>(Spare + Depth * BytesPerLevel, -Spare & UINT_MAX);
  llvm::thread(Stack, Work).join();
}

static bool passesWithDebugInfo(ReaderState &R) {
  bool IsBroken = false, HasBrokenDebugInfo = false;
  runDeep(R.Debug->longestPath(), [&] {
    IsBroken = verifyModule(R.Out, nullptr, &HasBrokenDebugInfo);
    if (IsBroken || HasBrokenDebugInfo)
      stripDebugInfoAndFlags(R.Out);
  });
  if (HasBrokenDebugInfo)
    R.Diagnostics.warn("the debug information is not valid, and is left out");
  return !IsBroken && !HasBrokenDebugInfo;
}

Error verifyResult(ReaderState &R) {
  if ((R.Debug && passesWithDebugInfo(R)) || !verifyModule(R.Out))
    return Error::success();

  std::string Report;
  raw_string_ostream OS(Report);
  for (const Function &F : R.Out) {
    if (!verifyFunction(F, &OS))
      continue;
    for (const InstList &Code : R.In.Functions)
      if (R.findFunction(Code.front()->result()) == &F)
        return atSymbol(rejected(Report), *Code.front(), F);
    return amend(rejected(Report),
                 [&](Diagnostic &Problem) { Problem.Symbol = F.getName(); });
  }
  verifyModule(R.Out, &OS);
  return rejected(Report);
}

} // namespace SPIRV
