//===- Diagnostics.h - Making errors, and the sink that gathers them ------===//

#ifndef SPIRV_DIAGNOSTICS_H
#define SPIRV_DIAGNOSTICS_H

#include "LLVMSPIRVOpts.h"
#include "SPIRVDiagnostic.h"

#include "llvm/ADT/StringSet.h"

namespace SPIRV {

[[gnu::cold]] Diagnostic diagnose(ErrorCode Code, const llvm::Twine &Message);
/// Makes the error "<What> needs <Extension>", with the flag that allows it.
Diagnostic needsExtension(const llvm::Twine &What, ExtensionID Extension);
Diagnostic needsVersion(const llvm::Twine &What, VersionNumber Version);

[[gnu::cold]] llvm::Error makeError(Diagnostic Problem);
[[gnu::cold]] llvm::Error makeError(ErrorCode Code, const llvm::Twine &Message);
/// Makes an error about the current instruction. The caller adds the place.
[[gnu::cold]] llvm::Error invalid(const llvm::Twine &Message);

/// Lets \p Amend add what it knows to each diagnostic in \p Failure.
llvm::Error amend(llvm::Error Failure,
                  llvm::function_ref<void(Diagnostic &)> Amend);

/// Returns the bare message of the first diagnostic in \p Failure.
std::string messageOf(llvm::Error Failure);

/// Describes \p Code. The result is empty for an unknown code.
llvm::StringRef describeErrorCode(ErrorCode Code);

/// A sink gathers one translation's errors, and passes its warnings on.
class DiagnosticSink {
public:
  explicit DiagnosticSink(WarningHandler Warn = {}) : Warn(std::move(Warn)) {}

  /// Each warning is reported once per module, and each error once per symbol.
  void report(Diagnostic Problem);
  void warn(const llvm::Twine &Message, const llvm::Twine &Flag = "");

  bool hasErrors() const { return !Errors.empty(); }
  /// Returns whether further errors would be dropped, so that work may stop.
  bool isFull() const;
  llvm::Error takeErrors();

protected:
  bool wouldKeep(const Diagnostic &Problem) const;

private:
  WarningHandler Warn;
  llvm::StringSet<> Given;
  std::vector<Diagnostic> Errors;
};

} // namespace SPIRV

#endif // SPIRV_DIAGNOSTICS_H
