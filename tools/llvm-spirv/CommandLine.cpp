//===- CommandLine.cpp - Checks the flags, and makes a Request ------------===//

#include "CommandLine.h"

#include "ExtensionList.h"
#include "Flags.h"
#include "Messages.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace SPIRV::tool {

static constexpr char Examples[] = R"(
Examples:

  clang -c --target=spir64 -emit-llvm kernel.cl    Compile OpenCL C to kernel.bc
  llvm-spirv kernel.bc                             Write kernel.spv
  llvm-spirv kernel.bc --spirv-target=vulkan1.2    Write it as a compute shader
  llvm-spirv kernel.bc --spirv-ext=+all --validate
  llvm-spirv kernel.bc --spirv-tools-dis -o -      Print SPIR-V assembly
  llvm-spirv --link a.spv b.spv lib.bc -o out.spv  Link SPIR-V and LLVM IR
  llvm-spirv -r -S kernel.spv -o -                 Print it as LLVM IR
  llvm-spirv -r kernel.spv --spec-const "1:i32:64 2:f32:0.5"
)";

/// Build systems look for the first "LLVM version".
static void printVersion(raw_ostream &OS) {
  OS << "llvm-spirv (SPIRV-Bridge)\n  LLVM version " LLVM_VERSION_STRING
        "\n  SPIR-V 1.0 to "
     << formatVersionNumber(uint32_t(VersionNumber::MaximumVersion)) << '\n';
}

static bool given(const cl::Option &Flag) { return Flag.getNumOccurrences(); }

static std::string spelling(const cl::Option &Flag) {
  return ((Flag.ArgStr.size() == 1 ? "-" : "--") + Flag.ArgStr).str();
}

static Error conflict(const cl::Option &First, const cl::Option &Second) {
  return fail(BadUsage,
              spelling(First) + " cannot be used with " + spelling(Second));
}

static Expected<Mode> chooseMode(const Flags &F) {
  const ModeFlags &M = F.Modes;
  const std::pair<const cl::opt<bool> *, Mode> Choices[] = {
      {&M.Read, Mode::Read},
      {&M.Link, Mode::Link},
      {&M.Regularize, Mode::Regularize},
      {&M.ToText, Mode::ToText},
      {&M.ToBinary, Mode::ToBinary},
      {&F.Inspection.ListSpecConstants, Mode::ListSpecConstants},
      {&F.Inspection.Report, Mode::Report}};
  const cl::Option *Chosen = nullptr;
  Mode Action = Mode::Write;
  for (auto [Flag, Choice] : Choices) {
    if (!*Flag)
      continue;
    if (Chosen)
      return conflict(*Chosen, *Flag);
    Chosen = Flag;
    Action = Choice;
  }
  if (M.Disassemble && M.TextSPIRV)
    return conflict(M.Disassemble, M.TextSPIRV);
  if (M.Disassemble && Chosen && !M.Link)
    return conflict(M.Disassemble, *Chosen);
  if (M.TextIR && !M.Read && !M.Regularize)
    return fail(BadUsage, "-S needs -r or -s",
                "use --spirv-tools-dis for SPIR-V assembly");
  if (given(F.Inspection.FormatOfReport) && Action != Mode::Report)
    return fail(BadUsage, "--spirv-report-format needs --spirv-print-report");
  return Action;
}

static StringRef defaultExtension(const Request &R) {
  switch (R.Action) {
  case Mode::Read:
    return R.TextIR ? "ll" : "bc";
  case Mode::Regularize:
    return R.TextIR ? "regularized.ll" : "regularized.bc";
  case Mode::ToText:
    return "spt";
  case Mode::Write:
    return R.TextSPIRV ? "spt" : "spv";
  default:
    return "spv";
  }
}

static std::string defaultOutput(const Request &R) {
  if (R.Action == Mode::Link)
    return R.TextSPIRV ? "out.spt" : "out.spv";
  if (R.InputPath == "-" || R.Action == Mode::ListSpecConstants ||
      R.Action == Mode::Report)
    return "-";
  SmallString<128> Path(R.InputPath);
  sys::path::replace_extension(Path, defaultExtension(R));
  return Path.str().str();
}

/// Whether the user has withheld the extension by name, and not allowed it
/// again.
static bool forbidsNonSemantic(const Flags &F, const TranslatorOpts &Opts) {
  return is_contained(F.Target.Extensions, "-SPV_KHR_non_semantic_info") &&
         !Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
}

static Error applyWriteFlags(const Flags &F, TranslatorOpts &Opts) {
  const WriteFlags &W = F.Writing;
  if (W.PreferredSet.getNumOccurrences() > 1)
    return fail(BadUsage, "--spirv-ext-inst may be given only once");
  if (given(W.PreferredSet) && given(W.FMulAddAsMad))
    return conflict(W.PreferredSet, W.FMulAddAsMad);
  Opts.setReplaceLLVMFmulAddWithOpenCLMad(W.FMulAddAsMad);
  if (given(W.PreferredSet))
    Opts.setExtInst(W.PreferredSet);
  if (given(W.UnknownIntrinsics))
    Opts.setSPIRVAllowUnknownIntrinsics(
        {W.UnknownIntrinsics.begin(), W.UnknownIntrinsics.end()});
  Opts.setFPContractMode(W.Contraction);
  Opts.setDefaultAddressSpace(W.SpaceZero);
  Opts.setTarget(W.API);
  Opts.setWholeProgram(W.WholeProgram);
  Opts.setMemToRegEnabled(W.MemToReg);
  Opts.setUseLLVMTarget(W.UseBackEnd);

  bool Is200 = W.DebugSet == DebugInfoEIS::NonSemantic_Shader_DebugInfo_200;
  bool Is100 = W.DebugSet == DebugInfoEIS::NonSemantic_Shader_DebugInfo_100;
  Opts.setDebugInfoEIS(W.DebugSet);
  if (W.StrictDebugInfo.getNumOccurrences())
    Opts.setStrictDebugInfo(W.StrictDebugInfo);
  Opts.setAllowExtraDIExpressionsEnabled(W.ExtraExpressions);
  if (F.Modes.Read || !(Is100 || Is200 || F.Target.AuxData))
    return Error::success();
  if (!forbidsNonSemantic(F, Opts))
    Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
  else if (F.Target.AuxData)
    return fail(BadUsage, "--spirv-preserve-auxdata cannot be used with "
                          "--spirv-ext=-SPV_KHR_non_semantic_info");
  return Error::success();
}

static Error applyVariantFlags(const Flags &F, TranslatorOpts &Opts) {
  const VariantFlags &V = F.Variants;
  if (V.Enable && !F.Modes.Read)
    return fail(BadUsage, "--fnvar-spec-enable needs -r");
  const cl::Option *Dependents[] = {&V.Category,
                                    &V.Family,
                                    &V.Arch,
                                    &V.Target,
                                    std::addressof(V.Capabilities),
                                    std::addressof(V.Features),
                                    &V.Output};
  for (const cl::Option *Flag : Dependents)
    if (given(*Flag) && !V.Enable)
      return fail(BadUsage, spelling(*Flag) + " needs --fnvar-spec-enable");

  Opts.setFnVarSpecEnable(V.Enable);
  if (given(V.Category))
    Opts.setFnVarCategory(V.Category);
  if (given(V.Family))
    Opts.setFnVarFamily(V.Family);
  if (given(V.Arch))
    Opts.setFnVarArch(V.Arch);
  if (given(V.Target))
    Opts.setFnVarTarget(V.Target);
  Opts.setFnVarFeatures({V.Features.begin(), V.Features.end()});
  Opts.setFnVarCapabilities({V.Capabilities.begin(), V.Capabilities.end()});
  Opts.setFnVarSpvOut(V.Output);
  if (!Opts.validateFnVarOpts())
    return fail(BadUsage,
                "--fnvar-arch needs --fnvar-family, --fnvar-family needs "
                "--fnvar-category, and --fnvar-features needs --fnvar-target");
  return Error::success();
}

static Expected<TranslatorOpts> makeOptions(const Flags &F) {
  std::optional<VersionNumber> MaxVersion;
  if (F.Target.MaxVersion.getNumOccurrences())
    MaxVersion = F.Target.MaxVersion;
  Expected<TranslatorOpts> Opts = allowExtensions(
      MaxVersion, /*StartWithAll=*/F.Modes.Read || F.Inspection.Report,
      F.Target.Extensions);
  if (!Opts)
    return Opts;
  Opts->setPreserveAuxData(F.Target.AuxData);
  Opts->setPreserveOCLKernelArgTypeMetadataThroughString(
      F.Target.ArgTypeStrings);
  Opts->setEmitFunctionPtrAddrSpace(F.Target.CodeAddressSpace);
  Opts->setDesiredBIsRepresentation(F.Reading.Builtins);
  Opts->setBuiltinFormat(F.Reading.BuiltinVariables);
  Opts->setGenKernelArgNameMDEnabled(F.Reading.ArgNames);
  Opts->setFunctionsToRead(
      {F.Reading.Functions.begin(), F.Reading.Functions.end()});
  if (Error E = applyWriteFlags(F, *Opts))
    return E;
  if (Error E = applyVariantFlags(F, *Opts))
    return E;
  return Opts;
}

static Error chooseInputs(const Flags &F, Request &R) {
  const LinkFlags &L = F.Linking;
  const cl::list<std::string> &Inputs = F.Modes.Inputs;
  if (R.Action != Mode::Link) {
    const cl::Option *Dependents[] = {&L.CreateLibrary,        &L.AllowPartial,
                                      &L.AllowPointerMismatch, &L.VerifyIds,
                                      &L.UseHighestVersion,    &L.Environment};
    for (const cl::Option *Flag : Dependents)
      if (given(*Flag))
        return fail(BadUsage, spelling(*Flag) + " needs --link");
    if (Inputs.size() > 1)
      return fail(BadFile, "there is more than one input file",
                  "use --link to join them");
    R.InputPath = Inputs.empty() ? "-" : Inputs[0];
    return Error::success();
  }
  if (Inputs.empty())
    return fail(BadUsage, "--link needs input files");
  if (given(F.Reading.SpecConstants))
    return conflict(F.Reading.SpecConstants, F.Modes.Link);
  if (given(F.Reading.Functions))
    return conflict(F.Reading.Functions, F.Modes.Link);
  R.InputPath = "llvm-spirv";
  append_range(R.LinkPaths, Inputs);
  R.Link.CreateLibrary = L.CreateLibrary || L.AllowPartial;
  R.Link.KeepDebugFlavour = !given(F.Writing.DebugSet);
  return Error::success();
}

static Expected<Request> makeRequest(const Flags &F) {
  Request R;
  if (Error E = chooseMode(F).moveInto(R.Action))
    return E;
  if (Error E = makeOptions(F).moveInto(R.Opts))
    return E;
  append_range(R.SpecConstants, F.Reading.SpecConstants);
  R.TextSPIRV = F.Modes.TextSPIRV;
  R.TextIR = F.Modes.TextIR;
  R.Disassemble = F.Modes.Disassemble;
  R.FormatOfReport = F.Inspection.FormatOfReport;
  R.Validate = F.Inspection.Validate;
  R.ExplainRequirements = F.Inspection.Explain;
  R.VerifyRewrites = F.Inspection.VerifyRewrites;
  R.Trace = F.Inspection.Trace;
  if (Error E = chooseInputs(F, R))
    return E;
  R.OutputIsDefault = F.Modes.Output.empty();
  R.OutputPath =
      R.OutputIsDefault ? defaultOutput(R) : F.Modes.Output.getValue();
  return R;
}

static void prepareLLVMFlags() {
  auto &Registered = cl::getRegisteredOptions();
  // LLVM's SPIR-V back end has a flag of this name.
  if (cl::Option *Theirs = Registered.lookup("spirv-ext"))
    Theirs->setArgStr("spirv-back-end-ext");
  // The upgrade verifies each module that has debug info and aborts on a broken
  // one. parseModule does its work, and returns an error.
  if (cl::Option *Flag = Registered.lookup("disable-auto-upgrade-debug-info"))
    Flag->addOccurrence(0, Flag->ArgStr, "true");
}

Expected<Request> parseCommandLine(int Argc, const char *const *Argv) {
  prepareLLVMFlags();
  static Flags F;
  cl::HideUnrelatedOptions({&F.Modes.Group, &F.Inspection.Group,
                            &F.Target.Group, &F.Reading.Group, &F.Writing.Group,
                            &F.Linking.Group, &F.Variants.Group});
  cl::SetVersionPrinter(printVersion);
  cl::extrahelp Help(Examples);
  cl::ParseCommandLineOptions(
      Argc, Argv, "translates LLVM IR to SPIR-V and, with -r, back\n");
  // Clients that run spirv-link get this tool through a link of that name.
  if (sys::path::filename(Argv[0]).starts_with("spirv-link"))
    F.Modes.Link = true;
  return makeRequest(F);
}

} // namespace SPIRV::tool
