//===- CDiagnostics.h - Diagnostics as C has them -------------------------===//

#ifndef INTERFACES_CDIAGNOSTICS_H
#define INTERFACES_CDIAGNOSTICS_H

#include "SPIRVBridgeBytes.h"
#include "SPIRVBridgeCommand.h"

namespace SPIRV {

/// This owns the strings that its view points to.
class CDiagnostic {
public:
  explicit CDiagnostic(Diagnostic Given);

  SPIRVBridgeDiagnostic view() const;

private:
  Diagnostic Problem;
  std::string Text;
};

/// Gives \p Take each error in \p Failure, and returns the exit status of
/// llvm-spirv.
int unpack(llvm::Error Failure,
           llvm::function_ref<void(const Diagnostic &)> Take);

/// Parses \p Line, which may be null, and refuses what only the tool can do.
llvm::Expected<Command> parseForLibrary(const char *Line, Command Start = {});

} // namespace SPIRV

#endif // INTERFACES_CDIAGNOSTICS_H
