//===- BytesAPI.cpp - llvm-spirv as one C function ------------------------===//

#include "Interfaces/CDiagnostics.h"
#include "Interfaces/Command/Failures.h"
#include "SPIRV/Diagnostics.h"

#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace SPIRV {

CDiagnostic::CDiagnostic(Diagnostic Given) : Problem(std::move(Given)) {
  raw_string_ostream OS(Text);
  Problem.print(OS);
}

SPIRVBridgeDiagnostic CDiagnostic::view() const {
  static_assert(int(Severity::Error) == SPIRVBridgeError);
  return {int(Problem.Level),
          int(Problem.Code),
          Text.c_str(),
          Problem.Message.c_str(),
          Problem.Flag.c_str(),
          Problem.Symbol.c_str(),
          Problem.Instruction.c_str(),
          Problem.File.c_str(),
          Problem.Line,
          Problem.Column,
          Problem.WordOffset.value_or(0)};
}

int unpack(Error Failure, function_ref<void(const Diagnostic &)> Take) {
  int Status = 0;
  handleAllErrors(
      std::move(Failure),
      [&](const TranslationError &Refusal) {
        for_each(Refusal.diagnostics(), Take);
        Status = int(Refusal.code());
      },
      [&](const ErrorInfoBase &Other) {
        Status = Other.isA<CommandError>()
                     ? static_cast<const CommandError &>(Other).status()
                     : BadFile;
        Take(diagnose(ErrorCode(Status), Other.message()));
      });
  return Status;
}

Expected<Command> parseForLibrary(const char *Line, Command Start) {
  Expected<Command> C = parseCommandLine(Line ? Line : "", std::move(Start));
  if (C && (!C->OutputPath.empty() || C->Validate || C->Disassemble))
    return fail(BadUsage, "only the tool has -o, --validate and "
                          "--spirv-tools-dis");
  return C;
}

namespace {

struct Outcome : SPIRVBridgeResult {
  std::string Output, AllText;
  std::vector<CDiagnostic> Messages;
  std::vector<SPIRVBridgeDiagnostic> Views;
};

} // namespace

static Expected<std::string> translate(StringRef Bytes, const char *Options,
                                       const CommandHooks &Hooks) {
  Expected<Command> C = parseForLibrary(Options);
  if (!C)
    return C.takeError();
  if (!C->InputPaths.empty() && C->Action != Mode::Link)
    return fail(BadUsage, "'" + C->InputPaths.front() + "' is not an option",
                "only --link takes more inputs");
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<MemoryBufferRef> Inputs{{Bytes, "<input>"}};
  for (const std::string &Path : C->InputPaths) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
    if (!File)
      return createFileError(Path, File.getError());
    Inputs.push_back(*Files.emplace_back(std::move(*File)));
  }
  return runCommand(*C, Inputs, Hooks);
}

} // namespace SPIRV

using namespace SPIRV;

SPIRVBridgeResult *SPIRVBridgeTranslate(const void *Bytes, size_t Size,
                                        const char *Options) {
  auto *Result = new Outcome();
  CommandHooks Hooks;
  Hooks.Print = [&](const Diagnostic &Message) {
    Result->Messages.emplace_back(Message);
  };
  Result->Status =
      unpack(translate({static_cast<const char *>(Bytes), Size}, Options, Hooks)
                 .moveInto(Result->Output),
             Hooks.Print);
  for (const CDiagnostic &Message : Result->Messages)
    Result->AllText.append(Result->Views.emplace_back(Message.view()).Text) +=
        '\n';
  Result->Bytes = Result->Output.c_str();
  Result->Size = Result->Output.size();
  Result->Log = Result->AllText.c_str();
  Result->Diagnostics = Result->Views.data();
  Result->DiagnosticCount = Result->Views.size();
  return Result;
}

void SPIRVBridgeDisposeResult(SPIRVBridgeResult *Result) {
  delete static_cast<Outcome *>(Result);
}
