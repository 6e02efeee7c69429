//===- VulkanLowering.cpp - The order of the steps for Vulkan -------------===//

#include "Lowering/Shader/VulkanLowering.h"

#include "IR/DeadBlocks.h"
#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Import/Import.h"
#include "Lowering/Instructions/Workarounds.h"
#include "Lowering/Lowering.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Interface/Interface.h"
#include "Lowering/Shader/Math/Numbers.h"
#include "Lowering/Shader/Refusals.h"
#include "Lowering/Shader/Shader.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static void forEachBody(Module &M, function_ref<void(Function &)> Step) {
  for (Function &F : M)
    if (!F.isDeclaration())
      Step(F);
}

/// Shows as much as it can of where each pointer and image comes from.
static void exposeObjects(Module &M, Reporter &Report) {
  forEachBody(M, [](Function &F) {
    stripHints(F);
    saturateCasts(F);
    simplify(F);
  });
  dropUnreachedSymbols(M);
  inlineForMemory(M, Report);
  dropUnreachedSymbols(M);
}

static void expandBuiltins(Module &M, StepContext Context) {
  expandPointerOperations(M, Context);
  expandPlainOperations(M, Context);
  lowerImages(M, Context);
  lowerPrintfRecords(M, Context);
  lowerAsyncCopies(M, Context);
  lowerGroupOperations(M, Context);
  lowerSubgroupVariables(M, Context);
  // This comes last, as the steps above may ask for ids and sizes.
  lowerWorkItems(M, Context);
}

/// A shader has no linkage and no attributes of parameters.
static void tidy(Function &F) {
  SmallVector<WeakTrackingVH> Unused;
  for (Instruction &I : instructions(F))
    if (isInstructionTriviallyDead(&I))
      Unused.emplace_back(&I);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
  F.setAttributes({});
  if (isKernel(F))
    return;
  DISubprogram *Description = F.getSubprogram();
  F.clearMetadata();
  F.setSubprogram(Description);
}

void lowerForVulkan(Module &M, const TranslatorOpts &Opts,
                    const Target &Allowed, const Legality &Legal,
                    MathLibraryReader *ReadLibrary, Reporter &Report) {
  BuiltinDeclarations Builtins(M, BoolVectors::AsBools);
  IntrinsicRuleCache Intrinsics;
  OperationCache Operations;
  StepContext Context{Allowed, Legal, Report, Builtins, Intrinsics, Operations};
  MathLibrary Library{ReadLibrary, Opts};

  // Until the builtins are expanded, values keep the types that those take.
  Legality AsKernels = Legal;
  AsKernels.LongestVector = Legality().LongestVector;
  AsKernels.Freeze = true;

  const std::function<void()> Phases[] = {
      [&] { refuseForeignPointers(M, Report); },
      [&] { legalize(M, Allowed, AsKernels, Report); },
      [&] {
        callConstructors(M, Context);
        dropUnreachedSymbols(M);
        refuseKernelFeatures(M, Context);
        orderCalleesFirst(M, Report);
      },
      [&] { exposeObjects(M, Report); }, [&] { expandBuiltins(M, Context); },
      // The steps above may compute with any builtin.
      [&] {
        prepareFusion(M, Context, Opts.getFPContractMode());
        lowerNumbers(M, Context, Library);
      },
      [&] {
        // A copy from a constant becomes stores of its values.
        forEachBody(M, [](Function &F) {
          expandCopies(F);
          simplify(F);
        });
        // This follows simplify, which may invent integers and vectors.
        do
          legalizeCode(M, Context);
        while (lowerNumbers(M, Context, Library));
        forEachBody(M, [](Function &F) {
          expandCopies(F);
          eraseUnreachableBlocks(F);
        });
        dropUnreachedSymbols(M);
        refuseImports(M, Context);
        refuseForeignOperations(M, Context);
      },
      // From here on, every step keeps to legal types.
      [&] { lowerProgramData(M, Report); },
      [&] { lowerEntryPoints(M, Context); },
      [&] {
        forEachBody(M, [&](Function &F) {
          expandConstantExpressions(F, Context);
          protectGuardedLoads(F, Context);
          lowerDeviceMemory(F, Report);
          tidy(F);
        });
        dropUnreachedSymbols(M);
      },
      // This comes last, as any step above may add branches.
      [&] {
        giveLoopsOneEntry(M);
        forEachBody(M, [&](Function &F) { structurize(F, Report); });
      }};
  // Each phase relies on what those before it have established.
  for (const std::function<void()> &Phase : Phases)
    if (!Report.hasErrors())
      Phase();
}

} // namespace SPIRV
