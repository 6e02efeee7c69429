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

/// Adds those \p Properties of a loop that LoopControlRules does not cover. A
/// list of dependency arrays is left empty, for IndependentArrays to fill.
void addFPGALoopControls(const llvm::MDNode &Properties, MaskOperand &Control);

/// This holds the arrays through which a loop's iterations do not depend on
/// each other, for DependencyArrayINTEL (SPV_INTEL_fpga_loop_controls).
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
