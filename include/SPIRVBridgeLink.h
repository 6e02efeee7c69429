//===- SPIRVBridgeLink.h - Links SPIR-V and LLVM modules into one ---------===//

#ifndef SPIRVBRIDGELINK_H
#define SPIRVBRIDGELINK_H

#include "SPIRVBridge.h"

#include "llvm/IR/Module.h"

#pragma GCC visibility push(default)

namespace SPIRV {

/// A SPIR-V binary from any producer, or LLVM IR.
struct LinkInput {
  /// \p Binary may hold any bytes, and must outlive the link.
  LinkInput(std::string Name, llvm::StringRef Binary)
      : Name(std::move(Name)), Binary(Binary) {}
  /// \p IR must pass LLVM's verifier, and be in the context of the link.
  LinkInput(std::string Name, std::unique_ptr<llvm::Module> IR)
      : Name(std::move(Name)), IR(std::move(IR)) {}

  /// What messages call the input.
  std::string Name;
  llvm::StringRef Binary;
  std::unique_ptr<llvm::Module> IR;
};

struct LinkOptions {
  /// The result is linked again: symbols may stay undefined, and weak ones stay
  /// weak.
  bool CreateLibrary = false;
  /// Debug info has the flavour of the first binary that has any. If none has,
  /// or this is false, the TranslatorOpts choose.
  bool KeepDebugFlavour = true;
  /// Gets the remarks that translateAndExplain gives.
  RemarkHandler Explain;
};

/// Returns one SPIR-V binary that means what llvm-link of the sources would.
/// \p Opts are those for writing it; the extensions that the binaries use are
/// allowed too, unless \p Opts forbid them.
llvm::Expected<std::string> link(llvm::LLVMContext &Context,
                                 std::vector<LinkInput> Inputs,
                                 const TranslatorOpts &Opts,
                                 const LinkOptions &Link = {},
                                 const WarningHandler &Warn = {});

} // namespace SPIRV

#pragma GCC visibility pop

#endif // SPIRVBRIDGELINK_H
