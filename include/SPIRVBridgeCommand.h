//===- SPIRVBridgeCommand.h - llvm-spirv's options, run on buffers --------===//
//
// The tool and SPIRVBridgeTranslate are both built on this. It has no part in
// LLVM's global command line.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVBRIDGECOMMAND_H
#define SPIRVBRIDGECOMMAND_H

#include "SPIRVBridgeLink.h"

#include "llvm/Support/MemoryBufferRef.h"

#pragma GCC visibility push(default)

namespace SPIRV {

enum class Mode {
  /// With a device, this also takes SPIR-V, and rewrites it.
  Write,
  Read,
  Link,
  Regularize,
  ToText,
  ToBinary,
  ListSpecConstants,
  Report,
  Check,
  /// These three have no input.
  PrintDevice,
  Help,
  Version
};

enum class ReportFormat { Text, JSON };

/// What the options ask for.
struct Command {
  Mode Action = Mode::Write;
  /// The caller reads and writes these files.
  std::vector<std::string> InputPaths;
  std::string OutputPath;

  TranslatorOpts Opts;
  LinkOptions Link;
  /// Opts have these too, but cannot add to them.
  std::vector<std::string> IntrinsicPrefixes;
  /// The values of --spec-const, which are checked against the input.
  std::vector<std::string> SpecConstants;
  ReportFormat FormatOfReport = ReportFormat::Text;
  /// The SPIR-V side of the translation is .spt text.
  bool TextSPIRV = false;
  bool TextIR = false;
  bool ExplainRequirements = false;
  bool VerifyRewrites = false;

  /// These are left to the caller, as they run programs or need a clock.
  bool Disassemble = false;
  bool Validate = false;
  bool Trace = false;

  bool hasInput() const { return Action < Mode::PrintDevice; }
};

/// An error in the options or in a file. Its status is an ErrorCode, or one of
/// those here.
class CommandError : public llvm::ErrorInfo<CommandError> {
public:
  static char ID;
  /// An option is unknown, or a file cannot be read, parsed or written.
  static constexpr int BadFile = 1;
  /// The options make no sense together, or the input is empty.
  static constexpr int BadUsage = 255;

  CommandError(int Status, const llvm::Twine &Message,
               const llvm::Twine &Note = "")
      : Status(Status), Message(Message.str()), Note(Note.str()) {}

  int status() const { return Status; }
  void log(llvm::raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override;

private:
  int Status;
  std::string Message, Note;
};

/// Gets the name and value of an option that is not ours, and returns whether
/// it has taken that.
using OptionFallback =
    llvm::function_ref<bool(llvm::StringRef Name, llvm::StringRef Value)>;

/// Adds \p Arguments to \p Start. The file of --spirv-device is read here.
llvm::Expected<Command> parseCommand(llvm::ArrayRef<const char *> Arguments,
                                     Command Start = {},
                                     OptionFallback Fallback = nullptr);
/// The same, for words that are separated and quoted as in a POSIX shell.
llvm::Expected<Command> parseCommandLine(llvm::StringRef Line,
                                         Command Start = {});

/// Each of these may be empty.
struct CommandHooks {
  /// Gets warnings and remarks, and LLVM's own report of a syntax error.
  WarningHandler Print;
  /// Gets each SPIR-V binary that is read or written, and may refuse it.
  std::function<llvm::Error(llvm::StringRef Binary)> Validate;
  /// Is told of each step that has ended.
  std::function<void(llvm::StringRef Step)> Finished;
  /// Spares the time of freeing the module, in a process that is about to end.
  bool LeaksModule = false;
};

/// Returns the output. Messages call each input by its identifier.
llvm::Expected<std::string>
runCommand(const Command &Wanted, llvm::ArrayRef<llvm::MemoryBufferRef> Inputs,
           const CommandHooks &Hooks = {});

} // namespace SPIRV

#pragma GCC visibility pop

#endif // SPIRVBRIDGECOMMAND_H
