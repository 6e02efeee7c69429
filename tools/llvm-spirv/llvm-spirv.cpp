//===- llvm-spirv.cpp - Translates between LLVM IR and SPIR-V -------------===//

#include "CommandLine.h"
#include "Input.h"
#include "Listings.h"
#include "Messages.h"
#include "Output.h"
#include "SPIRVBridge.h"
#include "SPIRVTools.h"
#include "SpecConstants.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <chrono>
#include <csignal>

using namespace llvm;

namespace SPIRV::tool {
namespace {

/// One run, from the input file to the output file.
class Driver {
public:
  explicit Driver(Request R) : R(std::move(R)) {}

  Error run();

private:
  using Clock = std::chrono::steady_clock;

  Format inputFormat() const;
  bool outputIsText() const;
  Expected<std::string> translateModule();
  Expected<std::string> present(std::string Binary) const;
  Expected<LinkInput> readForLink(StringRef Path);
  Expected<std::string> linkFiles();
  Expected<std::string> convertFile();
  Expected<std::string> fromIR(const MemoryBuffer &File);
  Expected<std::string> fromSPIRV(StringRef Binary);
  Expected<std::string> convert(const MemoryBuffer &File);
  std::string serializeModule() const;
  void finished(StringRef Step);

  Request R;
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  LLVMContext Context;
  std::unique_ptr<Module> M;
  WarningHandler Print = [this](const Diagnostic &Message) {
    print(Message, displayName(R.InputPath));
  };
  Clock::time_point StepStart = Clock::now();
};

} // namespace

Format Driver::inputFormat() const {
  if (R.Action == Mode::Write || R.Action == Mode::Regularize)
    return Format::IR;
  if (R.Action == Mode::ToBinary || (R.TextSPIRV && R.Action != Mode::ToText))
    return Format::SPIRVText;
  return Format::SPIRV;
}

bool Driver::outputIsText() const {
  if (R.Action == Mode::Read || R.Action == Mode::Regularize)
    return R.TextIR;
  if (R.Action == Mode::Write || R.Action == Mode::Link)
    return R.TextSPIRV || R.Disassemble;
  return R.Action != Mode::ToBinary;
}

void Driver::finished(StringRef Step) {
  if (!R.Trace)
    return;
  std::chrono::duration<double, std::milli> Time = Clock::now() - StepStart;
  errs() << "llvm-spirv: " << Step << format(": %.2f ms\n", Time.count());
  StepStart = Clock::now();
}

std::string Driver::serializeModule() const {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  if (R.TextIR)
    M->print(OS, nullptr);
  else
    WriteBitcodeToFile(*M, OS);
  return Bytes;
}

Expected<std::string> Driver::translateModule() {
  return R.ExplainRequirements ? translateAndExplain(*M, R.Opts, Print, Print)
                               : translateInPlace(*M, R.Opts, Print);
}

Expected<std::string> Driver::fromIR(const MemoryBuffer &File) {
  if (Error E = parseModule(File, Context).moveInto(M))
    return E;
  finished("parse and verify");

  std::string Binary;
  if (Error E = R.Action == Mode::Regularize
                    ? regularize(*M, R.Opts, Print)
                    : translateModule().moveInto(Binary))
    return E;
  finished("translate");
  if (R.VerifyRewrites) {
    if (verifyModule(*M, &errs()))
      return fail(BadUsage, "the rewritten module is not valid IR");
    finished("verify the rewritten module");
  }

  if (R.Action == Mode::Regularize)
    return serializeModule();
  return present(std::move(Binary));
}

/// Gives a module that has been written the form that the user wants.
Expected<std::string> Driver::present(std::string Binary) const {
  if (R.Validate)
    if (Error E = validate(Binary, R.Opts.getTarget()))
      return E;
  if (R.Disassemble)
    return disassemble(Binary);
  if (R.TextSPIRV)
    return binaryToText(Binary);
  return Binary;
}

Expected<std::string> Driver::fromSPIRV(StringRef Binary) {
  if (R.Validate)
    if (Error E = validate(Binary))
      return E;
  switch (R.Action) {
  case Mode::ToBinary:
    return Binary.str();
  case Mode::ToText:
    return binaryToText(Binary);
  case Mode::ListSpecConstants:
    return listSpecConstants(Binary);
  default:
    break;
  }
  if (Error E = setSpecConstants(R.SpecConstants, Binary, R.Opts))
    return E;
  if (R.Action == Mode::Report)
    return R.FormatOfReport == ReportFormat::JSON
               ? reportAsJSON(Binary, R.Opts)
               : reportOn(Binary, R.Opts, Print);
  if (Error E = translateToLLVM(Context, Binary, R.Opts, Print).moveInto(M))
    return E;
  finished("translate");
  return serializeModule();
}

Expected<std::string> Driver::convert(const MemoryBuffer &File) {
  if (inputFormat() == Format::IR)
    return fromIR(File);
  if (inputFormat() == Format::SPIRV)
    return fromSPIRV(File.getBuffer());
  Expected<std::string> Binary = textToBinary(File.getBuffer());
  return Binary ? fromSPIRV(*Binary) : Binary.takeError();
}

Expected<std::string> Driver::convertFile() {
  std::unique_ptr<MemoryBuffer> &File = Files.emplace_back();
  if (Error E = readInput(R.InputPath, inputFormat()).moveInto(File))
    return E;
  if (R.OutputIsDefault && R.OutputPath == R.InputPath && R.InputPath != "-")
    return fail(BadUsage, "the output would replace '" + R.InputPath + "'",
                "name another with -o");
  finished("read");
  return convert(*File);
}

Expected<LinkInput> Driver::readForLink(StringRef Path) {
  Format Kind = Format::IR;
  std::unique_ptr<MemoryBuffer> &File = Files.emplace_back();
  if (Error E = readAnyInput(Path, Kind).moveInto(File))
    return E;
  std::string Name = displayName(Path).str();
  if (Kind == Format::IR) {
    Expected<std::unique_ptr<Module>> IR = parseModule(*File, Context);
    if (!IR)
      return IR.takeError();
    return LinkInput(Name, std::move(*IR));
  }
  if (Kind == Format::SPIRVText) {
    Expected<std::string> Binary = textToBinary(File->getBuffer());
    if (!Binary)
      return fail(BadFile, "'" + Name + "' is not valid .spt text",
                  toString(Binary.takeError()));
    File = MemoryBuffer::getMemBufferCopy(*Binary);
  }
  return LinkInput(Name, File->getBuffer());
}

Expected<std::string> Driver::linkFiles() {
  std::vector<LinkInput> Inputs;
  for (StringRef Path : R.LinkPaths) {
    Expected<LinkInput> Input = readForLink(Path);
    if (!Input)
      return Input.takeError();
    Inputs.push_back(std::move(*Input));
  }
  finished("read");
  if (R.ExplainRequirements)
    R.Link.Explain = Print;
  Expected<std::string> Binary =
      SPIRV::link(Context, std::move(Inputs), R.Opts, R.Link, Print);
  if (!Binary)
    return Binary;
  finished("link");
  return present(std::move(*Binary));
}

Error Driver::run() {
  Expected<std::string> Bytes =
      R.Action == Mode::Link ? linkFiles() : convertFile();
  if (!Bytes)
    return Bytes.takeError();
  if (Error E = writeOutput(R.OutputPath, *Bytes, outputIsText()))
    return E;
  finished("write");
  return Error::success();
}

} // namespace SPIRV::tool

int main(int Argc, char **Argv) {
  using namespace SPIRV::tool;
  InitLLVM Init(Argc, Argv, /*InstallPipeSignalExitHandler=*/false);
  setBugReportMsg("This is a bug in SPIRV-Bridge or LLVM. Please report it, "
                  "with the input file.\n");
  // A closed pipe or a file size limit then gives an error with its reason.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  Expected<Request> R = parseCommandLine(Argc, Argv);
  if (!R)
    return conclude(R.takeError(), "");
  auto Run = std::make_unique<Driver>(*R);
  int ExitStatus = conclude(Run->run(), R->InputPath);
  // Taking a large module apart costs time, and the process is about to end.
  BuryPointer(std::move(Run));
  return ExitStatus;
}
