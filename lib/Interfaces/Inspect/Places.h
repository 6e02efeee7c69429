//===- Places.h - Where an instruction is in the source -------------------===//

#ifndef INTERFACES_INSPECT_PLACES_H
#define INTERFACES_INSPECT_PLACES_H

#include "SPIRV/Module.h"
#include "SPIRVDiagnostic.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

/// Finds the function and source line of instructions in a decoded module.
class Places {
public:
  explicit Places(const SPIRVModule &M);

  /// A type, constant, variable or import has the place of its first use.
  void locate(Diagnostic &Problem, const Inst &Cause) const;

private:
  struct Place {
    const Inst *At = nullptr;
    Id Function = 0, File = 0;
    uint64_t Line = 0, Column = 0;
  };

  void follow(const Inst &I, Place &Current) const;
  void noteUses(const Inst &I, Place Where);

  const SPIRVModule &M;
  llvm::DenseMap<const Inst *, Place> Known;
  llvm::DenseMap<Id, llvm::StringRef> Names;
};

} // namespace SPIRV

#endif // INTERFACES_INSPECT_PLACES_H
