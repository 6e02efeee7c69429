//===- DeviceCheck.cpp - Whether a device loads a binary ------------------===//

#include "Interfaces/Inspect/Causes.h"
#include "Interfaces/Inspect/Places.h"
#include "Mapping/OpenCL/DriverBuiltins.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Device/Rules.h"
#include "SPIRV/Entries.h"
#include "SPIRV/ReadableName.h"
#include "SPIRVBridgeDevice.h"
#include "SPIRVBridgeLink.h"
#include "SPIRVReader/InputChecks.h"

using namespace llvm;

namespace SPIRV {

namespace {

class DeviceCheck {
public:
  DeviceCheck(SPIRVModule &M, const TranslatorOpts &Opts,
              const WarningHandler &Warn)
      : M(M), Opts(Opts), Dev(*Opts.getDevice()), Found(findCauses(M)),
        Where(M), Findings(Warn) {}

  Error run() {
    if (!Opts.isAllowedToUseVersion(Found.Version)) {
      Diagnostic Problem = Dev.refuse(
          "takes SPIR-V up to " +
          StringRef(formatVersionNumber(Word(Opts.getMaxVersion()))) +
          ", and the module is " + formatVersionNumber(Word(Found.Version)));
      Problem.Code = ErrorCode::RequiresVersion;
      report(std::move(Problem),
             Found.LowestVersion == Found.Version ? Found.OfVersion : nullptr);
    }
    for (const Inst *I : Found.Declarations) {
      const Inst *Cause = Found.of(*I).value_or(nullptr);
      if (const auto *Declared = dyn_cast<OpCapability>(I))
        check(Declared->capability(), Cause ? Cause : I);
      else
        check(cast<OpExtension>(I)->name(), Cause ? Cause : I);
    }
    for (const Inst *I : M.section(Section::Imports))
      checkInstructionSet(*cast<OpExtInstImport>(I));
    auto Refuse = [&](Diagnostic Problem, const Inst &Cause) {
      report(std::move(Problem), &Cause);
    };
    checkFeatures(M, Dev, Refuse);
    checkKernels(M, Dev, Refuse);
    for (auto [Import, Name] : findImports(M))
      if (!isDefinedByDrivers(Name))
        warn("the module must first be linked with a definition of '" +
                 readableName(Name) + "'",
             Import);
    return Findings.takeErrors();
  }

private:
  void report(Diagnostic Problem, const Inst *Cause) {
    if (Cause)
      Where.locate(Problem, *Cause);
    Findings.report(std::move(Problem));
  }

  void warn(const Twine &Message, const Inst *Cause) {
    Diagnostic Doubt = diagnose(ErrorCode::Success, Message);
    Doubt.Level = Severity::Warning;
    report(std::move(Doubt), Cause);
  }

  void doubt(const Twine &What, const Inst *Cause) {
    warn("it is not known whether the device '" + Dev.Name + "' has " + What,
         Cause);
  }

  bool isAddedByUser(std::optional<ExtensionID> Extension) const {
    return Extension && Opts.isAllowedToUseExtension(*Extension) &&
           Dev.supportFor(extensionName(*Extension)) != Support::Yes;
  }

  void check(Capability Declared, const Inst *Cause) {
    Support Has = Dev.supportFor(Declared);
    if (Has == Support::Yes ||
        any_of(tokenOf(Declared).extensions(),
               [&](ExtensionID E) { return isAddedByUser(E); }))
      return;
    if (Has == Support::No)
      report(Dev.lacks(Declared), Cause);
    else
      doubt("the capability " + describe(Declared), Cause);
  }

  void check(StringRef Extension, const Inst *Cause) {
    Support Has = Dev.supportFor(Extension);
    if (Has == Support::Yes || isAddedByUser(findExtension(Extension)))
      return;
    if (Has == Support::Unknown)
      return doubt("the extension " + Extension, Cause);
    Diagnostic Problem =
        Dev.refuse("does not report the extension " + Extension);
    Problem.Code = ErrorCode::RequiresExtension;
    report(std::move(Problem), Cause);
  }

  /// A driver skips a non-semantic set if it has the extension for those.
  void checkInstructionSet(const OpExtInstImport &Import) {
    StringRef Name = Import.name();
    bool IsKnown =
        Import.set() == InstructionSet::DebugLiterals
            ? !Dev.isForVulkan() && !Opts.omitsDebugInfo() &&
                  Opts.getDebugInfoEIS() <= DebugInfoEIS::OpenCL_DebugInfo_100
            : Name.starts_with("NonSemantic.") ||
                  Name == (Dev.isForVulkan() ? GLSLSetName : OpenCLSetName);
    if (!IsKnown)
      report(Dev.refuse("does not report the instruction set " + Name),
             &Import);
  }

  const SPIRVModule &M;
  const TranslatorOpts &Opts;
  const Device &Dev;
  Causes Found;
  Places Where;
  DiagnosticSink Findings;
};

} // namespace

Error checkForDevice(StringRef Binary, const TranslatorOpts &Opts,
                     const WarningHandler &Warn) {
  Expected<std::unique_ptr<SPIRVModule>> M = decode(Binary);
  if (!M)
    return M.takeError();
  if (Error E = checkInterfaceOfDevice(Opts, isShader(**M)))
    return E;
  return DeviceCheck(**M, Opts, Warn).run();
}

Expected<std::string> rewriteForDevice(LLVMContext &Context, StringRef Binary,
                                       const TranslatorOpts &Opts,
                                       const WarningHandler &Warn) {
  std::vector<Diagnostic> Doubts;
  Error Unfit = checkForDevice(
      Binary, Opts, [&](const Diagnostic &Doubt) { Doubts.push_back(Doubt); });
  if (!Unfit) {
    if (Warn)
      for_each(Doubts, Warn);
    return Binary.str();
  }
  // A shader that is written again would have another interface.
  Expected<std::unique_ptr<SPIRVModule>> M = decode(Binary);
  if (errorToBool(M.takeError()) || isShader(**M) || !Opts.getDevice())
    return Unfit;
  consumeError(std::move(Unfit));
  // The linker reads what only SPIR-V can say, such as specialization.
  std::vector<LinkInput> Inputs;
  Inputs.emplace_back("", Binary);
  LinkOptions Link;
  Link.CreateLibrary = !Opts.isWholeProgram();
  return link(Context, std::move(Inputs), Opts, Link, Warn);
}

} // namespace SPIRV
