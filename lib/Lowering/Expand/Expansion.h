//===- Expansion.h - Intrinsics as simpler code ---------------------------===//
//
// An expansion may use any type, and any simpler intrinsic.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_EXPAND_EXPANSION_H
#define LOWERING_EXPAND_EXPANSION_H

#include "Lowering/Expand/IntrinsicTable.h"
#include "Lowering/Steps.h"
#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

namespace SPIRV {

/// A builder that inserts before the call that is being replaced.
class Expansion : public llvm::IRBuilder<> {
public:
  Expansion(llvm::IntrinsicInst &Call, StepContext Step);

  llvm::Value *arg(unsigned Index) const { return Call.getArgOperand(Index); }
  uint64_t immediate(unsigned Index) const {
    return llvm::cast<llvm::ConstantInt>(arg(Index))->getZExtValue();
  }
  llvm::Type *type() const { return Call.getType(); }
  llvm::Intrinsic::ID id() const { return Call.getIntrinsicID(); }
  const llvm::DataLayout &layout() const { return Call.getDataLayout(); }
  const Legality &legality() const { return Step.Legal; }

  /// The result of an intrinsic that returns a struct.
  llvm::Value *tuple(llvm::ArrayRef<llvm::Value *> Members);
  /// Calls a SPIR-V instruction that has no equivalent in LLVM.
  llvm::Value *builtin(const Operation &What, llvm::Type *Result,
                       llvm::ArrayRef<llvm::Value *> Arguments);
  /// Reports an error at the call, and returns a placeholder for its result.
  llvm::Value *refuse(const llvm::Twine &Reason, llvm::StringRef Flag = "");
  void warn(const llvm::Twine &Message) { Step.Report.warn(Message); }

  llvm::IntrinsicInst &Call;

private:
  StepContext Step;
};

/// Whether OpenCL.std has instructions for \p Ty, whatever extensions allow.
bool isStandardType(const llvm::Type *Ty);
bool hasStandardLength(const llvm::Type *Ty);

// Lanes.cpp
Expander splitLanes, expandReduction, expandPartialReduction, expandReverse,
    expandSplice, expandSubvectorExtract, expandSubvectorInsert,
    expandInterleave, expandDeinterleave, expandStepVector,
    expandActiveLaneMask, expandFirstActiveLane, expandLastActiveLane,
    expandCompress, expandMatch;
/// Folds the lanes of \p Vector that are \p Active into \p Start, as the
/// intrinsic \p Reduction would. Those two operands may be null.
llvm::Value *reduceLanes(Expansion &E, llvm::Intrinsic::ID Reduction,
                         llvm::Value *Start, llvm::Value *Vector,
                         llvm::Value *Active);

// Predicated.cpp
Expander expandPredicated, expandPredicatedMerge, expandPredicatedAccess,
    expandFirstFaultingLoad, expandPredicatedFirstLane, expandPredicatedReverse,
    expandPredicatedSplice, expandVectorLength, expandDependenceMask;

// Integers.cpp
Expander expandAbs, expandMinMax, expandThreeWayCompare, expandCheckedSum,
    expandCheckedProduct, expandSaturatingSum, expandSaturatingShift,
    expandFixedPoint;

// Bits.cpp
Expander expandPopulationCount, expandZeroCount, expandReversal,
    expandFunnelShift, expandCarrylessProduct;

// Floats.cpp
StayTest needsNoZeroOrder;
Expander expandMinNumMaxNum, expandMinimumMaximum, expandFloatClass,
    expandRoundToInteger, expandSaturatingConversion, expandIntegerExponent,
    expandFrexp, expandSinCosPi, expandCanonicalize, expandHalfConversion;

// ConstrainedFloats.cpp
Expander expandConstrained, expandRoundedTruncation;

// Memory.cpp
Expander expandMemCpy, expandMemMove, expandMemSet, expandMemSetPattern,
    expandPointerMask, expandRelativeLoad, expandObjectSize;
StayTest isPlainCopy, isSmallConstantFill;

// MaskedMemory.cpp
Expander expandMaskedLoad, expandMaskedStore, expandHistogram;

// Compute.cpp
Expander expandCompute;

// Matrices.cpp
Expander expandMatrixMultiply, expandMatrixTranspose, expandMatrixLoad,
    expandMatrixStore;

} // namespace SPIRV

#endif // LOWERING_EXPAND_EXPANSION_H
