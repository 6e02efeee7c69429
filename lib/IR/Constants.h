//===- Constants.h - Making and replacing LLVM's constants ----------------===//

#ifndef IR_CONSTANTS_H
#define IR_CONSTANTS_H

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/ValueHandle.h"

namespace SPIRV {

/// Makes a constant of the struct, array or vector type \p Ty.
llvm::Constant *aggregateOf(llvm::Type *Ty,
                            llvm::ArrayRef<llvm::Constant *> Elements);

/// Replaces many symbols together. One at a time, LLVM would rebuild a table of
/// their addresses once for each.
class SymbolReplacer {
public:
  /// Records a replacement, which one of the members below carries out.
  void add(llvm::GlobalValue &Old, llvm::Constant &New) {
    Replacements.insert({&Old, &New});
  }
  /// Leaves the old symbols in their module.
  void replaceUses();
  /// Also erases the old symbols, after which the object can be used again.
  void replaceAndErase();

private:
  llvm::Constant *replacementOf(llvm::Constant *Element) const;
  void rebuildTables();

  llvm::MapVector<llvm::GlobalValue *, llvm::TrackingVH<llvm::Constant>>
      Replacements;
};

} // namespace SPIRV

#endif // IR_CONSTANTS_H
