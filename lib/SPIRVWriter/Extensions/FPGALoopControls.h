//===- FPGALoopControls.h - Loop hints for FPGAs --------------------------===//

#ifndef SPIRVWRITER_EXTENSIONS_FPGALOOPCONTROLS_H
#define SPIRVWRITER_EXTENSIONS_FPGALOOPCONTROLS_H

#include "SPIRV/Entries.h"

#include "llvm/ADT/MapVector.h"

namespace llvm {
class Loop;
class MDNode;
class Value;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;

/// Adds the \p Properties of a loop that no table row covers. A dependency
/// array is only announced, as an empty one.
void addFPGALoopControls(const llvm::MDNode &Properties, MaskOperand &Control);

/// The arrays through which one loop's iterations do not depend on each other.
class IndependentArrays {
public:
  /// Finds the arrays, and makes room for them in \p Control.
  void collect(const llvm::Loop &L, const llvm::MDNode &Properties,
               MaskOperand &Control);
  /// Fills in \p Merge, once the loop's body has its ids.
  void complete(FunctionWriter &F, OpLoopMerge &Merge) const;

private:
  llvm::MapVector<const llvm::Value *, Word> Distances;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EXTENSIONS_FPGALOOPCONTROLS_H
