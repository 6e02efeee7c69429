//===- SPIRVTools.cpp - Runs spirv-val and spirv-dis from PATH ------------===//

#include "SPIRVTools.h"

#include "Messages.h"
#include "Output.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace SPIRV::tool {

/// Returns what the program \p Name prints for \p Binary. Its complaints go
/// straight to standard error.
static Expected<std::string> runOn(StringRef Name, StringRef Binary,
                                   ArrayRef<StringRef> Flags = {}) {
  ErrorOr<std::string> Program = sys::findProgramByName(Name);
  if (!Program)
    return fail(BadFile, Name + " is not on PATH", "install SPIRV-Tools");

  SmallString<128> Paths[2];
  FileRemover Removers[2];
  for (auto [Path, Remover] : zip(Paths, Removers)) {
    if (std::error_code Failure = sys::fs::createTemporaryFile(Name, "", Path))
      return fail(BadFile,
                  "cannot make a temporary file: " + Failure.message());
    Remover.setFile(Path);
  }
  auto &[Input, Printed] = Paths;
  if (Error E = writeOutput(Input, Binary, /*IsText=*/false))
    return E;

  SmallVector<StringRef> Command{Name};
  append_range(Command, Flags);
  Command.push_back(Input);
  std::string Reason;
  int ExitStatus = sys::ExecuteAndWait(
      *Program, Command, /*Env=*/std::nullopt,
      {StringRef(), Printed.str(), std::nullopt}, 0, 0, &Reason);
  if (ExitStatus < 0)
    return fail(BadFile, Name + " did not run to its end: " + Reason);
  if (ExitStatus != 0)
    return fail(ErrorCode::InvalidModule, Name + " rejects the module");
  ErrorOr<std::unique_ptr<MemoryBuffer>> Text = MemoryBuffer::getFile(Printed);
  if (!Text)
    return createFileError(Printed, Text.getError());
  return (*Text)->getBuffer().str();
}

Error validate(StringRef Binary, TargetAPI API) {
  if (API == TargetAPI::OpenCL)
    return runOn("spirv-val", Binary).takeError();
  StringRef Environment = API == TargetAPI::Vulkan_1_2   ? "vulkan1.2"
                          : API == TargetAPI::Vulkan_1_3 ? "vulkan1.3"
                                                         : "vulkan1.4";
  return runOn("spirv-val", Binary, {"--target-env", Environment}).takeError();
}

Expected<std::string> disassemble(StringRef Binary) {
  return runOn("spirv-dis", Binary);
}

} // namespace SPIRV::tool
