//===- Reporter.h - Diagnostics that point at LLVM values -----------------===//

#ifndef LOWERING_REPORTER_H
#define LOWERING_REPORTER_H

#include "SPIRV/Diagnostics.h"

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace SPIRV {

/// Work goes on after an error, so that one run reports many.
class Reporter : public DiagnosticSink {
public:
  using DiagnosticSink::DiagnosticSink;

  /// Adds the function, instruction and source line of \p Where, if not null.
  void error(const llvm::Value *Where, Diagnostic Problem);
  void error(const llvm::Value *Where, const llvm::Twine &Message) {
    error(Where, diagnose(ErrorCode::InvalidInstruction, Message));
  }
};

/// Fills in the place of \p Problem from \p Where.
void locate(Diagnostic &Problem, const llvm::Value &Where);

/// These give LLVM's spelling, for a message. What is large is cut short.
std::string printed(const llvm::Type &Ty);
std::string printed(const llvm::Value &V);

} // namespace SPIRV

#endif // LOWERING_REPORTER_H
