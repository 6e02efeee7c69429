//===- Pipeline.cpp - The passes in order, and LLVM's own -----------------===//

#include "DirectX/DXIL/Entry.h"

#include "Lowering/Shader/Shader.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace SPIRV::DXIL {

Error runPasses(Module &M, StringRef Pipeline) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassBuilder Builder;
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  ModulePassManager Passes;
  if (Error E = Builder.parsePassPipeline(Passes, Pipeline))
    return E;
  Passes.run(M, Modules);
  return Error::success();
}

/// Refuses recursion, and call trees that would fill memory when inlined.
static Error checkCallGraph(Module &M) {
  constexpr uint64_t MaxInstructions = 4'000'000;
  Reporter Report;
  SmallVector<Function *> Order = orderCalleesFirst(M, Report);
  if (Report.hasErrors())
    return Report.takeErrors();
  DenseMap<const Function *, uint64_t> InlinedSizes;
  for (Function *F : Order) {
    uint64_t Size = 0;
    for (Instruction &I : instructions(F)) {
      auto *Call = dyn_cast<CallBase>(&I);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if ((Size += 1 + InlinedSizes.lookup(Callee)) > MaxInstructions)
        return cannotExpress(I, "inlining gives more than " +
                                    Twine(MaxInstructions) + " instructions");
    }
    InlinedSizes[F] = Size;
  }
  return Error::success();
}

static void markForInlining(Module &M) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    F.removeFnAttr(Attribute::OptimizeNone);
    F.removeFnAttr(Attribute::NoInline);
    if (F.hasLocalLinkage())
      F.addFnAttr(Attribute::AlwaysInline);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I))
        Call->removeFnAttr(Attribute::NoInline);
  }
}

static bool isInlinableCall(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->getCalledFunction() &&
         !Call->getCalledFunction()->isDeclaration();
}

Error inlineIntoEntry(Module &M) {
  // A round may make a call direct, as when Taichi passes a loop its body.
  constexpr unsigned MaxRounds = 16;
  markForInlining(M);
  for (unsigned Round = 0; Round < MaxRounds; ++Round) {
    if (Error E = checkCallGraph(M))
      return E;
    // No instcombine: it erases the types that say how far an index reaches.
    if (Error E = runPasses(M, "function(sroa),always-inline,function(sroa,"
                               "early-cse,sccp,simplifycfg,adce),globaldce"))
      return E;
    if (none_of(M, [](Function &F) {
          return any_of(instructions(F), isInlinableCall);
        }))
      break;
  }
  return Error::success();
}

Expected<Manifest> prepare(Module &M, const Options &Opts) {
  if (Error E = lowerIntrinsics(M, Opts))
    return E;
  if (Error E = inlineIntoEntry(M))
    return E;
  return lowerRuntimeContext(M, Opts);
}

} // namespace SPIRV::DXIL
