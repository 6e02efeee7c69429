//===- Writer.cpp - The writer's phases, in order -------------------------===//

#include "SPIRVWriter/Writer.h"

#include "IR/LLVMCompat.h"
#include "Lowering/Device/DeviceLowering.h"
#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Instructions/Workarounds.h"
#include "Lowering/Lowering.h"
#include "Lowering/Matrices/Matrices.h"
#include "Lowering/Program/Twins.h"
#include "Lowering/Program/UndefinedFunctions.h"
#include "Lowering/Shader/VulkanLowering.h"
#include "SPIRV/Device/Rules.h"
#include "SPIRV/EncodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"
#include "SPIRVWriter/InputChecks.h"
#include "SPIRVWriter/OpenCL/LowerOpenCL.h"
#include "SPIRVWriter/TargetChoice.h"
#include "SPIRVWriter/Vulkan/Options.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace SPIRV {

static void promoteAllocas(Function &F) {
  SmallVector<AllocaInst *> Promotable;
  for (Instruction &I : F.getEntryBlock())
    if (auto *Slot = dyn_cast<AllocaInst>(&I); Slot && isAllocaPromotable(Slot))
      Promotable.push_back(Slot);
  if (Promotable.empty())
    return;
  DominatorTree Dominators(F);
  PromoteMemToReg(Promotable, Dominators);
}

/// \p Opts must have been fitted to their target.
static Expected<Target> lower(Module &M, const TranslatorOpts &Opts,
                              MathLibraryReader *ReadLibrary, Reporter &Report,
                              const Environment &Env) {
  Expected<Target> Allowed =
      chooseTarget(M, Opts, Opts.isForVulkan() ? VulkanEnvironment : Env);
  if (!Allowed)
    return Allowed;
  if (Opts.isForVulkan())
    if (Error Failure = limitToVulkan(*Allowed, Opts.getTarget()))
      return Failure;
  Legality Legal = legalityOf(M, *Allowed, Opts);
  // A whole program loses its twins. Elsewhere, the earlier a copy goes, the
  // less it costs.
  bool KeepsTwins = !Legal.WholeProgram && Legal.Env == &OpenCLEnvironment;
  if (KeepsTwins)
    callTwins(M);
  std::optional<InputTraits> Input = checkInput(M, Legal, Report);
  if (!Input)
    return Report.takeErrors();
  compat::useDebugRecords(M);
  if (Opts.isSPIRVMemToRegEnabled())
    for (Function &F : M)
      if (!F.isDeclaration())
        promoteAllocas(F);
  dropTransientAliasScopes(M, *Allowed);
  isolateCachedPointers(M, *Allowed, Report);
  if (Allowed->heeds(ConsumerRule::KeepBuiltinNamesFree))
    renameUserFunctions(M, Legal.WholeProgram);
  // These steps make plain IR that may itself need lowering.
  lowerBuiltinVariables(M, Report);
  lowerOpenCLBuiltins(M, *Allowed, Report, BoolVectors::AsBools);
  if (Input->HasMatrices) {
    lowerMatrices(M, *Allowed, Legal, Report);
    // The emitter would only say the same again.
    if (Report.hasErrors())
      return Report.takeErrors();
  }
  expandForTarget(
      M, {Stage::Operations, Stage::FloatBuiltins, Stage::FormatConversions},
      *Allowed, Legal, Report, BoolVectors::AsBools);
  if (Opts.isForVulkan()) {
    lowerForVulkan(M, Opts, *Allowed, Legal, ReadLibrary, Report);
    // The emitter could only repeat an error, or trip over what caused it.
    return Report.hasErrors() ? Report.takeErrors() : std::move(Allowed);
  }
  if (Allowed->heeds(ConsumerRule::NoNaNToSaturate))
    zeroSaturatedNaNs(M);
  if (!Allowed->device()) {
    legalize(M, *Allowed, Legal, Report);
  } else {
    legalizeForDevice(M, *Allowed, Legal, Report);
    // The emitter would refuse the same pointers, in vaguer words.
    if (Report.hasErrors())
      return Report.takeErrors();
  }
  if (KeepsTwins)
    callTwins(M);
  if (Allowed->heeds(ConsumerRule::OneEntryToLoop))
    giveLoopsOneEntry(M);
  return Allowed;
}

static Expected<TranslatorOpts> fitToTarget(const TranslatorOpts &Opts) {
  if (Opts.getDevice())
    if (Error E = checkInterfaceOfDevice(Opts, Opts.isForVulkan()))
      return E;
  return Opts.isForVulkan() ? optionsForVulkan(Opts) : Opts;
}

Expected<Target> prepareModule(Module &M, const TranslatorOpts &Given,
                               MathLibraryReader *ReadLibrary, Reporter &Report,
                               const Environment &Env) {
  Expected<TranslatorOpts> Opts = fitToTarget(Given);
  return Opts ? lower(M, *Opts, ReadLibrary, Report, Env) : Opts.takeError();
}

static std::vector<Requirement> emit(ModuleWriter &W, RefusalHandler Refuse) {
  std::optional<ShaderWriter> Shader;
  if (W.Env.isForShaders())
    W.Shader = &Shader.emplace(W);
  std::vector<Requirement> Needs = W.run(Refuse);
  W.Shader = nullptr;
  // After an error, the module need not be well formed.
  if (const Device *Dev = W.Allowed.device(); Dev && !W.Report.hasErrors()) {
    checkFeatures(W.Out, *Dev, Refuse);
    checkKernels(W.Out, *Dev, Refuse);
  }
  return Needs;
}

/// Emits the module a second time, noting where each instruction comes from.
/// A translation that succeeds thus pays nothing for good messages.
static void traceRequirements(const Module &M, const TranslatorOpts &Opts,
                              const Target &Allowed, Reporter &Report,
                              RequirementHandler Explain) {
  ModuleWriter W(M, Opts, Allowed, Report);
  DenseMap<const Inst *, const Value *> Origins;
  W.B.observe([&](const Inst &I) { Origins[&I] = W.Current; });
  SmallVector<std::pair<const Value *, Diagnostic>, 0> Refusals;
  auto Refuse = [&](Diagnostic Problem, const Inst &Cause) {
    Refusals.emplace_back(Origins.lookup(&Cause), std::move(Problem));
  };
  for (const Requirement &Needed : emit(W, Refuse))
    if (Explain)
      Explain(Needed, Origins.lookup(Needed.Cause));
  for (auto &[Where, Problem] : Refusals)
    Report.error(Where, std::move(Problem));
}

/// The option that an error suggests would override what the device reports.
static Error blameDevice(Error Failure, const TranslatorOpts &Opts) {
  const Device *Dev = Opts.getDevice();
  if (!Dev)
    return Failure;
  return amend(std::move(Failure), [&](Diagnostic &Problem) {
    StringRef Needed = Problem.Flag;
    if (Needed.consume_front("--spirv-ext=+")
            ? Dev->supportFor(Needed) != Support::No
            : !Needed.starts_with("--spirv-max-version=") ||
                  Dev->Version != Opts.getMaxVersion())
      return;
    Problem.Message += ", which the device '" + Dev->Name + "' does not report";
    Problem.Flag += " if its driver takes that all the same";
  });
}

Expected<std::string> writeModule(Module &M, const TranslatorOpts &Given,
                                  MathLibraryReader *ReadLibrary,
                                  const WarningHandler &Warn,
                                  RequirementHandler Explain,
                                  const Environment &Env) {
  Expected<TranslatorOpts> Fitted = fitToTarget(Given);
  if (!Fitted)
    return Fitted.takeError();
  const TranslatorOpts &Opts = *Fitted;
  Reporter Report(Warn);
  if (Opts.getUseLLVMTarget())
    Report.warn("the request for LLVM's own SPIR-V back end is ignored, as it "
                "can end the process");
  Expected<Target> Allowed = lower(M, Opts, ReadLibrary, Report, Env);
  if (!Allowed)
    return blameDevice(Allowed.takeError(), Opts);
  // Regularized IR may keep such calls, as its user may have a meaning for
  // them.
  if (Opts.isWholeProgram() && !Opts.isForVulkan())
    refuseUndefinedFunctions(M, Report);
  if (Opts.omitsDebugInfo() && !M.debug_compile_units().empty())
    Report.warn("debug information is left out, as the device '" +
                    Opts.getDevice()->Name + "' reports no set for it",
                "--spirv-debug-info-version to keep it");

  std::optional<ModuleWriter> W;
  bool IsRefused = false;
  auto Emit = [&] {
    emit(W.emplace(M, Opts, *Allowed, Report),
         [&](const Diagnostic &, const Inst &) { IsRefused = true; });
  };
  Emit();
  if (W->Out.bound() - 1 > limits::LargestId && StripDebugInfo(M)) {
    Report.warn("debug information is left out, as it needs too many ids");
    Emit();
  }
  if (IsRefused || Explain)
    traceRequirements(M, Opts, *Allowed, Report, Explain);
  if (Error Failure = Report.takeErrors())
    return blameDevice(std::move(Failure), Opts);
  return encode(W->Out);
}

} // namespace SPIRV
