//===- Reachability.h - Finds what the chosen definitions use -------------===//

#ifndef SPIRVREADER_SELECTION_REACHABILITY_H
#define SPIRVREADER_SELECTION_REACHABILITY_H

#include "SPIRV/Module.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

class Reachability {
public:
  /// Sets a bit in \p Reached for each id that is reached.
  Reachability(const SPIRVModule &M, llvm::BitVector &Reached);

  void reach(Id Used) {
    if (Used && !Reached[Used]) {
      Reached.set(Used);
      Pending.push_back(Used);
    }
  }
  /// These are always needed, as they initialize the variables.
  void reachConstructorsAndDestructors();

  /// Computes the transitive closure. \p Visit sees each function and variable
  /// as it is followed, and may add more.
  llvm::Error close(llvm::function_ref<void(Id)> Visit = nullptr);

private:
  llvm::Error follow(const Inst &Definition);
  llvm::Error reachOperands(llvm::ArrayRef<const Inst *> Users);

  const SPIRVModule &M;
  llvm::BitVector &Reached;
  llvm::DenseMap<Id, const InstList *> Bodies;
  llvm::DenseMap<Id, InstList> Modes;
  llvm::SmallVector<Id> Pending;
};

} // namespace SPIRV

#endif // SPIRVREADER_SELECTION_REACHABILITY_H
