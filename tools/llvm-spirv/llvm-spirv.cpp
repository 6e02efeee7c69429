//===- llvm-spirv.cpp - Translates between LLVM IR and SPIR-V -------------===//

#include "CommandLine.h"
#include "LLVMSPIRVLib.h"
#include "Messages.h"
#include "Output.h"
#include "SPIRVTools.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <chrono>
#include <csignal>

using namespace llvm;

namespace SPIRV::tool {
namespace {

/// One run, from the input files to the output file.
class Driver {
public:
  explicit Driver(Command C) : C(std::move(C)) {}

  Error run();
  /// Messages without a place of their own go under this name.
  StringRef origin() const {
    return C.Action == Mode::Link || !C.hasInput()
               ? "llvm-spirv"
               : displayName(C.InputPaths.front());
  }

private:
  using Clock = std::chrono::steady_clock;

  Error read(StringRef Path);
  Error chooseOutput();
  void finished(StringRef Step);

  Command C;
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<MemoryBufferRef> Inputs;
  Clock::time_point StepStart = Clock::now();
};

} // namespace

void Driver::finished(StringRef Step) {
  if (!C.Trace)
    return;
  std::chrono::duration<double, std::milli> Time = Clock::now() - StepStart;
  errs() << "llvm-spirv: " << Step << format(": %.2f ms\n", Time.count());
  StepStart = Clock::now();
}

Error Driver::read(StringRef Path) {
  // The library has this limit too, but sees a file only once it is in memory.
  constexpr uint64_t LargestModule = 1 << 30;
  bool IsIR = C.Action == Mode::Write || C.Action == Mode::Regularize;
  if (uint64_t Size = 0; !IsIR && Path != "-" &&
                         !sys::fs::file_size(Path, Size) &&
                         Size > LargestModule)
    return fail(ErrorCode::InvalidModule, "'" + Path +
                                              "' is larger than the limit of " +
                                              Twine(LargestModule) + " bytes");
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return fail(BadFile, "cannot read '" + displayName(Path) +
                             "': " + File.getError().message());
  Inputs.push_back(*Files.emplace_back(std::move(*File)));
  return Error::success();
}

Error Driver::chooseOutput() {
  if (!C.OutputPath.empty())
    return Error::success();
  bool IsSPIRV = C.Action == Mode::Write &&
                 isSpirvBinary(Inputs[0].getBuffer().take_front(4).str());
  // SPIR-V is rewritten for a device only if the result has somewhere to go.
  if (IsSPIRV && C.Opts.getDevice()) {
    C.Action = Mode::Check;
    C.TextSPIRV = C.Disassemble = false;
  }
  C.OutputPath = defaultOutput(C);
  if (!IsSPIRV && C.Action != Mode::Link && C.OutputPath != "-" &&
      C.OutputPath == C.InputPaths.front())
    return fail(BadUsage, "the output would replace '" + C.OutputPath + "'",
                "name another with -o");
  return Error::success();
}

Error Driver::run() {
  for (StringRef Path : C.InputPaths)
    if (Error E = read(Path))
      return E;
  if (Error E = chooseOutput())
    return E;
  finished("read");

  CommandHooks Hooks;
  Hooks.Print = [&](const Diagnostic &Message) { print(Message, origin()); };
  Hooks.Finished = [&](StringRef Step) { finished(Step); };
  Hooks.LeaksModule = true;
  if (C.Validate)
    Hooks.Validate = [&](StringRef Binary) {
      // A kernel that is rewritten for Vulkan is no shader yet.
      bool IsRewritten = C.Action == Mode::Write &&
                         Binary.data() == Inputs[0].getBufferStart();
      return validate(Binary,
                      IsRewritten ? TargetAPI::OpenCL : C.Opts.getTarget());
    };
  Expected<std::string> Bytes = runCommand(C, Inputs, Hooks);
  if (Bytes && C.Disassemble && C.hasInput())
    Bytes = disassemble(*Bytes);
  if (!Bytes)
    return Bytes.takeError();
  if (Error E = writeOutput(C.OutputPath, *Bytes, outputIsText(C)))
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

  Expected<SPIRV::Command> C = parseArguments(Argc, Argv);
  if (!C)
    return conclude(C.takeError(), "llvm-spirv");
  Driver Run(*C);
  return conclude(Run.run(), Run.origin(), C->Opts.getErrorHandlingKind());
}
