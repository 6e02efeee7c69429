//===- Messages.cpp - Errors, warnings and exit statuses ------------------===//

#include "Messages.h"

#include "llvm/Support/WithColor.h"

#include <csignal>
#include <cstdlib>

using namespace llvm;

namespace SPIRV::tool {

Error fail(int ExitStatus, const Twine &Message, const Twine &Note) {
  return make_error<CommandError>(ExitStatus, Message, Note);
}

Error fail(ErrorCode Code, const Twine &Message, const Twine &Note) {
  return fail(int(Code), Message, Note);
}

StringRef displayName(StringRef Path) { return Path == "-" ? "<stdin>" : Path; }

void print(const Diagnostic &Problem, StringRef Origin) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (Problem.File.empty())
    OS << Origin << ": ";
  Problem.print(OS);

  // In the order of Severity.
  static constexpr std::pair<StringLiteral, HighlightColor> Labels[] = {
      {"remark: ", HighlightColor::Remark},
      {"warning: ", HighlightColor::Warning},
      {"error: ", HighlightColor::Error}};
  auto [Label, Color] = Labels[size_t(Problem.Level)];
  auto [Place, Rest] = StringRef(Text).split(Label);
  WithColor(errs(), raw_ostream::SAVEDCOLOR, /*Bold=*/true) << Place;
  WithColor(errs(), Color) << Label;
  errs() << Rest << '\n';
}

static int statusAfter(ErrorCode Code, SPIRVDbgErrorHandlingKinds OnRefusal) {
  if (OnRefusal == SPIRVDbgErrorHandlingKinds::Abort) {
    // LLVM's handler would ask for a bug report.
    std::signal(SIGABRT, SIG_DFL);
    std::abort();
  }
  return OnRefusal == SPIRVDbgErrorHandlingKinds::Exit ? int(Code) : BadUsage;
}

int conclude(Error Outcome, StringRef Origin,
             SPIRVDbgErrorHandlingKinds OnRefusal) {
  int ExitStatus = 0;
  auto Print = [](const ErrorInfoBase &Failure) {
    WithColor::error(errs(), "llvm-spirv") << Failure.message() << '\n';
  };
  handleAllErrors(
      std::move(Outcome),
      [&](const TranslationError &Failure) {
        for (const Diagnostic &Problem : Failure.diagnostics())
          print(Problem, Origin);
        ExitStatus = statusAfter(Failure.code(), OnRefusal);
      },
      [&](const CommandError &Failure) {
        Print(Failure);
        ExitStatus = Failure.status();
      },
      [&](const ErrorInfoBase &Failure) {
        Print(Failure);
        ExitStatus = BadFile;
      });
  // Otherwise a closed standard error would replace the status at exit.
  errs().clear_error();
  return ExitStatus;
}

} // namespace SPIRV::tool
