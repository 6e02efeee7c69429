//===- Rewriting.h - Changes to IR that the steps of this folder share ----===//

#ifndef LOWERING_PROGRAM_REWRITING_H
#define LOWERING_PROGRAM_REWRITING_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace SPIRV {

/// Makes an internal function, and points \p B at its empty entry block.
llvm::Function *startFunction(llvm::IRBuilderBase &B, llvm::Module &M,
                              const llvm::Twine &Name, llvm::Type *Result,
                              llvm::ArrayRef<llvm::Type *> Parameters = {});

void makePlainFunction(llvm::Function &Kernel);

llvm::GlobalVariable *createInternalVariable(llvm::Module &M,
                                             llvm::Constant *Initializer,
                                             unsigned Space,
                                             const llvm::Twine &Name);

/// Returns the calls of the import \p Name in the order of the code, or none if
/// it has fewer parameters than \p Arguments.
llvm::SmallVector<llvm::CallInst *>
callsOfImport(llvm::Module &M, llvm::StringRef Name, unsigned Arguments);

/// Erases those of \p Symbols that are local or imported, and unused, and then
/// whatever only they used.
void eraseUnused(llvm::ArrayRef<llvm::GlobalValue *> Symbols);

/// Adds phis where new edges have left a use that its definition does not
/// dominate. At run time the definition must still come first.
void repairDominance(llvm::Function &F);

/// This is an entry of llvm.global_ctors or llvm.global_dtors.
struct Structor {
  uint32_t Priority;
  llvm::Constant *Callee;
  /// The entry applies only if the linker keeps this definition of the symbol.
  llvm::GlobalValue *Data = nullptr;
};

llvm::SmallVector<Structor> structorsIn(llvm::Module &M, llvm::StringRef List);
void setStructors(llvm::Module &M, llvm::StringRef List,
                  llvm::ArrayRef<Structor> Entries);

} // namespace SPIRV

#endif // LOWERING_PROGRAM_REWRITING_H
