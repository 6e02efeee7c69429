//===- Join.h - From the inputs of a link to one LLVM module --------------===//

#ifndef INTERFACES_LINK_JOIN_H
#define INTERFACES_LINK_JOIN_H

#include "SPIRVBridgeLink.h"

#include "llvm/ADT/StringMap.h"

namespace SPIRV {

struct JoinedProgram {
  /// This is friendly IR, with the metadata of Mapping/Linking/LinkedIR.h.
  std::unique_ptr<llvm::Module> IR;
  /// These are the caller's options, and what it takes to write the inputs
  /// again.
  TranslatorOpts Opts;
  /// This maps each symbol that no input defines to the first input that uses
  /// it. Some may be builtins, which the writer provides.
  llvm::StringMap<std::string> NeededBy;
};

/// Does all of a link but the writing. For a whole program, only reachable
/// definitions are read from the binaries.
llvm::Expected<JoinedProgram> joinModules(llvm::LLVMContext &Context,
                                          std::vector<LinkInput> Inputs,
                                          const TranslatorOpts &Opts,
                                          const LinkOptions &Link,
                                          const WarningHandler &Warn);

} // namespace SPIRV

#endif // INTERFACES_LINK_JOIN_H
