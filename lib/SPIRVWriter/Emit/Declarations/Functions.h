//===- Functions.h - Function types, parameters and imports ---------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_FUNCTIONS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_FUNCTIONS_H

#include "SPIRV/Entries.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class Argument;
class Function;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

class FunctionDeclarer {
public:
  explicit FunctionDeclarer(ModuleWriter &W) : W(W) {}

  struct Signature {
    Id Function = 0;
    const OpTypeFunction *Type = nullptr;
  };
  /// A function that is only declared is written when it is first asked for,
  /// so one that nothing uses costs nothing.
  Signature get(const llvm::Function &F);
  /// Returns zero unless get has been called for \p F.
  Id lookup(const llvm::Function &F) const { return Known.lookup(&F).Function; }

  /// Emits OpFunction and the parameters, with all their decorations. Returns
  /// the ids of the parameters.
  llvm::SmallVector<Id> writeHeader(const llvm::Function &F);

private:
  const OpTypeFunction *writeType(const llvm::Function &F);
  Word controlOf(const llvm::Function &F) const;
  void decorateParameter(const llvm::Argument &Parameter, Id Result);

  ModuleWriter &W;
  llvm::DenseMap<const llvm::Function *, Signature> Known;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_FUNCTIONS_H
