//===- Linkage.h - Names and linkage of functions and variables -----------===//

#ifndef SPIRVREADER_DECLARATIONS_LINKAGE_H
#define SPIRVREADER_DECLARATIONS_LINKAGE_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// A linker sees a function or a module-scope variable in this way (SPIR-V,
/// "Linkage").
struct SymbolLinkage {
  llvm::StringRef Name;
  llvm::GlobalValue::LinkageTypes Linkage;
  bool IsImport = false;

  /// The linkage name takes precedence over OpName.
  static SymbolLinkage of(const ReaderState &R, Id Symbol, bool IsDefined);
  /// Returns whether all definitions of the name are the same.
  bool isODR() const {
    return Linkage == llvm::GlobalValue::LinkOnceODRLinkage ||
           Linkage == llvm::GlobalValue::WeakODRLinkage;
  }
};

bool isKernel(const llvm::GlobalValue &Symbol);

/// Returns the symbol that other modules know as \p Name, if there is one yet.
llvm::GlobalValue *findLinkedSymbol(const llvm::Module &M,
                                    llvm::StringRef Name);

/// Gives \p Symbol exactly that name, unless it is local. A local symbol with
/// the name is renamed, and so is an export if \p Symbol is a kernel.
llvm::Error nameSymbol(ReaderState &R, llvm::GlobalValue &Symbol,
                       llvm::StringRef Name);
void nameLocalSymbol(llvm::GlobalValue &Symbol, llvm::StringRef Name);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_LINKAGE_H
