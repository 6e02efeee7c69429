//===- Failures.h - Errors in options and files ---------------------------===//

#ifndef INTERFACES_COMMAND_FAILURES_H
#define INTERFACES_COMMAND_FAILURES_H

#include "SPIRVBridgeCommand.h"

namespace SPIRV {

inline constexpr int BadFile = CommandError::BadFile,
                     BadUsage = CommandError::BadUsage;

/// \p Status is one of those two, or an ErrorCode. \p Note says what to do.
template <typename Code>
llvm::Error fail(Code Status, const llvm::Twine &Message,
                 const llvm::Twine &Note = "") {
  return llvm::make_error<CommandError>(int(Status), Message, Note);
}

} // namespace SPIRV

#endif // INTERFACES_COMMAND_FAILURES_H
