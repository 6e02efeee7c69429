//===- CommandLine.h - What the flags ask for -----------------------------===//

#ifndef LLVM_SPIRV_COMMANDLINE_H
#define LLVM_SPIRV_COMMANDLINE_H

#include "SPIRVBridgeLink.h"

#include "llvm/Support/Error.h"

namespace SPIRV::tool {

enum class Mode {
  Write,
  Read,
  Link,
  Regularize,
  ToText,
  ToBinary,
  ListSpecConstants,
  Report
};

enum class ReportFormat { Text, JSON };

struct Request {
  Mode Action = Mode::Write;
  /// "-" stands for a standard stream.
  std::string InputPath, OutputPath;
  /// The inputs of a link. Its InputPath is what messages call the result.
  std::vector<std::string> LinkPaths;
  LinkOptions Link;
  bool OutputIsDefault = false;
  TranslatorOpts Opts;
  /// The values of --spec-const, which are checked against the input.
  std::vector<std::string> SpecConstants;
  /// The SPIR-V side of the translation is .spt text.
  bool TextSPIRV = false;
  bool TextIR = false;
  ReportFormat FormatOfReport = ReportFormat::Text;
  bool Disassemble = false;
  bool Validate = false;
  bool ExplainRequirements = false;
  bool VerifyRewrites = false;
  bool Trace = false;
};

/// Ends the process after --help and --version, and with status 1 after an
/// unknown flag or value.
llvm::Expected<Request> parseCommandLine(int Argc, const char *const *Argv);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_COMMANDLINE_H
