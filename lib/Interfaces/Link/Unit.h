//===- Unit.h - The state of one input of a link --------------------------===//

#ifndef INTERFACES_LINK_UNIT_H
#define INTERFACES_LINK_UNIT_H

#include "SPIRV/Diagnostics.h"
#include "SPIRVReader/Linking/LinkReading.h"

#include "llvm/IR/Module.h"

namespace SPIRV {

struct LinkUnit {
  std::string Name;
  /// This is null for an input that is IR.
  std::unique_ptr<LinkReading> Binary;
  /// This is null until a binary has been read.
  std::unique_ptr<llvm::Module> IR;

  /// Names this input, unless \p Problem has a place in the source.
  void locate(Diagnostic &Problem) const {
    if (Problem.File.empty())
      Problem.File = Name;
  }
  llvm::Error locate(llvm::Error Failure) const {
    return amend(std::move(Failure),
                 [&](Diagnostic &Problem) { locate(Problem); });
  }
  WarningHandler locate(const WarningHandler &Warn) const {
    if (!Warn)
      return {};
    return [this, &Warn](Diagnostic Problem) {
      locate(Problem);
      Warn(Problem);
    };
  }
  Diagnostic problem(const llvm::Twine &Message) const {
    Diagnostic Problem = diagnose(ErrorCode::InvalidModule, Message);
    locate(Problem);
    return Problem;
  }
};

using LinkUnits = llvm::MutableArrayRef<LinkUnit>;

} // namespace SPIRV

#endif // INTERFACES_LINK_UNIT_H
