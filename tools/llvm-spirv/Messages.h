//===- Messages.h - Errors, warnings and exit statuses --------------------===//

#ifndef LLVM_SPIRV_MESSAGES_H
#define LLVM_SPIRV_MESSAGES_H

#include "SPIRVBridgeCommand.h"

namespace SPIRV::tool {

inline constexpr int BadFile = CommandError::BadFile,
                     BadUsage = CommandError::BadUsage;

/// An error that ends the run with \p ExitStatus. \p Note says what to do.
llvm::Error fail(int ExitStatus, const llvm::Twine &Message,
                 const llvm::Twine &Note = "");
llvm::Error fail(ErrorCode Code, const llvm::Twine &Message,
                 const llvm::Twine &Note = "");

/// How messages call the input \p Path.
llvm::StringRef displayName(llvm::StringRef Path);

/// Prints \p Problem under its source position or, failing that, \p Origin.
void print(const Diagnostic &Problem, llvm::StringRef Origin);

/// Prints \p Outcome, if it is an error, and returns the exit status.
int conclude(
    llvm::Error Outcome, llvm::StringRef Origin,
    SPIRVDbgErrorHandlingKinds OnRefusal = SPIRVDbgErrorHandlingKinds::Exit);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_MESSAGES_H
