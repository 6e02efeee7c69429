//===- Run.cpp - Carries out a command ------------------------------------===//

#include "Interfaces/Command/Failures.h"
#include "Interfaces/Command/Input.h"
#include "Interfaces/Command/Listings.h"
#include "Interfaces/Command/OptionTable.h"
#include "Interfaces/Command/SpecConstants.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Device/Device.h"
#include "SPIRVBridgeDevice.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/BuryPointer.h"

#include <deque>

using namespace llvm;

namespace SPIRV {

namespace {

class CommandRun {
public:
  CommandRun(const Command &C, const CommandHooks &Hooks)
      : C(C), Hooks(Hooks),
        Print(Hooks.Print ? Hooks.Print : [](const Diagnostic &) {}) {
    // LLVM's own handler prints, and after an error ends the process.
    Context.setDiagnosticHandlerCallBack(forward, this);
  }

  Expected<std::string> run(ArrayRef<MemoryBufferRef> Inputs) {
    if (C.Action == Mode::Link)
      return linkAll(Inputs);
    if (Inputs.size() != 1)
      return fail(BadFile, "there must be one input file",
                  "use --link to join several");
    MemoryBufferRef File = Inputs.front();
    Format Wanted = formatOf(File);
    if (Error E = expectFormat(File, Wanted))
      return E;
    if (Wanted == Format::IR)
      return fromIR(File);
    if (Wanted == Format::SPIRV)
      return fromSPIRV(File.getBuffer());
    Expected<std::string> Binary = textToBinary(File.getBuffer());
    return Binary ? fromSPIRV(*Binary) : Binary.takeError();
  }

private:
  static void forward(const DiagnosticInfo *Info, void *Run) {
    if (Info->getSeverity() > DS_Warning)
      return;
    Diagnostic Warning;
    Warning.Level = Severity::Warning;
    raw_string_ostream OS(Warning.Message);
    DiagnosticPrinterRawOStream Printer(OS);
    Info->print(Printer);
    static_cast<CommandRun *>(Run)->Print(Warning);
  }

  Format formatOf(MemoryBufferRef File) const {
    if (C.Action == Mode::Write && C.Opts.getDevice() &&
        hasMagicNumber(File.getBuffer()))
      return Format::SPIRV;
    if (C.Action == Mode::Write || C.Action == Mode::Regularize)
      return Format::IR;
    if (C.Action == Mode::ToBinary || (C.TextSPIRV && C.Action != Mode::ToText))
      return Format::SPIRVText;
    return Format::SPIRV;
  }

  void finished(StringRef Step) const {
    if (Hooks.Finished)
      Hooks.Finished(Step);
  }

  Error validate(StringRef Binary) const {
    return Hooks.Validate ? Hooks.Validate(Binary) : Error::success();
  }

  std::string serializeModule() const {
    std::string Bytes;
    raw_string_ostream OS(Bytes);
    if (C.TextIR)
      M->print(OS, nullptr);
    else
      WriteBitcodeToFile(*M, OS);
    return Bytes;
  }

  /// Gives a module that has been written the form that the user wants.
  Expected<std::string> present(std::string Binary) const {
    if (Error E = validate(Binary))
      return E;
    if (C.TextSPIRV)
      return binaryToText(Binary);
    return Binary;
  }

  Expected<std::string> translateModule() {
    return C.ExplainRequirements ? translateAndExplain(*M, C.Opts, Print, Print)
                                 : translateInPlace(*M, C.Opts, Print);
  }

  Expected<std::string> fromIR(MemoryBufferRef File) {
    if (Error E = parseModule(File, Context, Print).moveInto(M))
      return E;
    finished("parse and verify");

    std::string Binary;
    if (Error E = C.Action == Mode::Regularize
                      ? regularize(*M, C.Opts, Print)
                      : translateModule().moveInto(Binary))
      return E;
    finished("translate");
    if (C.VerifyRewrites) {
      std::string Findings = "the rewritten module is not valid IR: ";
      if (raw_string_ostream OS(Findings); verifyModule(*M, &OS))
        return fail(BadUsage, Findings);
      finished("verify the rewritten module");
    }
    if (C.Action == Mode::Regularize)
      return serializeModule();
    return present(std::move(Binary));
  }

  Expected<std::string> check(StringRef Binary) {
    Error Unfit = checkForDevice(Binary, C.Opts, Print);
    if (!Unfit)
      return "The device '" + C.Opts.getDevice()->Name +
             "' loads the module.\n";
    if (errorToBool(rewriteForDevice(Context, Binary, C.Opts).takeError()))
      return Unfit;
    return handleErrors(std::move(Unfit), [](const TranslationError &Failure) {
      std::vector<Diagnostic> Reasons = Failure.diagnostics();
      Reasons.back().Flag = "-o FILE to rewrite the module for the device";
      return make_error<TranslationError>(std::move(Reasons));
    });
  }

  Expected<std::string> rewrite(StringRef Binary) {
    Expected<std::string> Fitted =
        rewriteForDevice(Context, Binary, C.Opts, Print);
    finished("rewrite");
    return Fitted ? present(std::move(*Fitted)) : Fitted.takeError();
  }

  Expected<std::string> fromSPIRV(StringRef Binary) {
    if (Error E = validate(Binary))
      return E;
    if (C.ExplainRequirements)
      if (Error E = explainBinary(Binary, Print))
        return E;
    switch (C.Action) {
    case Mode::Write:
      return rewrite(Binary);
    case Mode::Check:
      return check(Binary);
    case Mode::ToBinary:
      return Binary.str();
    case Mode::ToText:
      return binaryToText(Binary);
    case Mode::ListSpecConstants:
      return listSpecConstants(Binary);
    default:
      break;
    }
    if (C.Opts.getDevice()) {
      Diagnostic Warning;
      Warning.Level = Severity::Warning;
      Warning.Message = "a device has no say in what is read";
      Warning.Flag = "--check to ask whether it loads the module";
      Print(Warning);
    }
    TranslatorOpts Opts = C.Opts;
    Opts.setDevice(nullptr);
    if (Error E = setSpecConstants(C.SpecConstants, Binary, Opts, Print))
      return E;
    if (C.Action == Mode::Report)
      return C.FormatOfReport == ReportFormat::JSON
                 ? reportAsJSON(Binary, Opts)
                 : reportOn(Binary, Opts, Print);
    if (Error E = translateToLLVM(Context, Binary, Opts, Print).moveInto(M))
      return E;
    finished("translate");
    return serializeModule();
  }

  Expected<LinkInput> openForLink(MemoryBufferRef File) {
    Expected<Format> Kind = identify(File);
    if (!Kind)
      return Kind.takeError();
    std::string Name = File.getBufferIdentifier().str();
    if (*Kind == Format::SPIRV)
      return LinkInput(Name, File.getBuffer());
    if (*Kind == Format::IR) {
      Expected<std::unique_ptr<Module>> IR = parseModule(File, Context, Print);
      if (!IR)
        return IR.takeError();
      return LinkInput(Name, std::move(*IR));
    }
    if (Error E =
            textToBinary(File.getBuffer()).moveInto(Assembled.emplace_back()))
      return fail(BadFile, "'" + Name + "' is not valid .spt text",
                  toString(std::move(E)));
    return LinkInput(Name, Assembled.back());
  }

  Expected<std::string> linkAll(ArrayRef<MemoryBufferRef> Files) {
    if (Files.empty())
      return fail(BadUsage, "--link needs input files");
    std::vector<LinkInput> Inputs;
    for (MemoryBufferRef File : Files) {
      Expected<LinkInput> Input = openForLink(File);
      if (!Input)
        return Input.takeError();
      Inputs.push_back(std::move(*Input));
    }
    LinkOptions Link = C.Link;
    if (C.ExplainRequirements)
      Link.Explain = Print;
    Expected<std::string> Binary =
        link(Context, std::move(Inputs), C.Opts, Link, Print);
    if (!Binary)
      return Binary;
    finished("link");
    return present(std::move(*Binary));
  }

  const Command &C;
  const CommandHooks &Hooks;
  WarningHandler Print;
  std::deque<std::string> Assembled;
  LLVMContext Context;
  std::unique_ptr<Module> M;
};

} // namespace

static Expected<std::string> deviceText(const Device *Described) {
  if (!Described)
    return fail(BadUsage, "the options name no device");
  std::string Text;
  raw_string_ostream OS(Text);
  printDevice(*Described, OS);
  return Text;
}

Expected<std::string> runCommand(const Command &Wanted,
                                 ArrayRef<MemoryBufferRef> Inputs,
                                 const CommandHooks &Hooks) {
  if (Wanted.Action == Mode::PrintDevice)
    return deviceText(Wanted.Opts.getDevice());
  if (!Wanted.hasInput())
    return Wanted.Action == Mode::Help ? helpText() : versionText();
  auto Run = std::make_unique<CommandRun>(Wanted, Hooks);
  Expected<std::string> Output = Run->run(Inputs);
  if (Hooks.LeaksModule)
    BuryPointer(std::move(Run));
  return Output;
}

} // namespace SPIRV
