//===- Expansion.h - The builder, and the functions of the table ----------===//
//
// An expansion may use any type, and any simpler intrinsic.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_EXPAND_EXPANSION_H
#define LOWERING_EXPAND_EXPANSION_H

#include "Lowering/Expand/ExpansionTable.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// Builds the code that replaces a call, or the body of a library function.
class Expansion : public llvm::IRBuilder<> {
public:
  /// Inserts before \p Call.
  Expansion(llvm::CallInst &Call, const ExpansionRule &Rule, StepContext Step);
  /// Inserts in a new entry block of the declaration \p F.
  Expansion(llvm::Function &F, const ExpansionRule &Rule, StepContext Step);

  llvm::Function &callee() const { return Callee; }
  /// The body of a library function has no call.
  llvm::CallInst &call() const { return *Call; }
  llvm::IntrinsicInst &intrinsic() const {
    return llvm::cast<llvm::IntrinsicInst>(*Call);
  }
  llvm::Intrinsic::ID id() const { return Callee.getIntrinsicID(); }
  Op opcode() const { return Rule.What.Opcode; }
  /// The callee must be a __spirv_ function.
  Operation operation() const { return *Step.Operations.declaredBy(Callee); }

  unsigned size() const { return Call ? Call->arg_size() : Callee.arg_size(); }
  llvm::Value *arg(unsigned Index) const {
    return Call ? Call->getArgOperand(Index) : Callee.getArg(Index);
  }
  uint64_t immediate(unsigned Index) const {
    return llvm::cast<llvm::ConstantInt>(arg(Index))->getZExtValue();
  }
  llvm::Type *type() const { return Callee.getReturnType(); }
  const llvm::DataLayout &layout() const { return Callee.getDataLayout(); }
  const Legality &legality() const { return Step.Legal; }

  /// Builds the result of an intrinsic that returns a struct.
  llvm::Value *tuple(llvm::ArrayRef<llvm::Value *> Members);
  /// Emits a SPIR-V instruction that LLVM lacks.
  llvm::Value *builtin(const Operation &What, llvm::Type *Result,
                       llvm::ArrayRef<llvm::Value *> Arguments);
  /// Reports an error at the call, and returns null.
  llvm::Value *fail(const llvm::Twine &Message, llvm::StringRef Flag = "");
  /// The same, with a message that names the callee.
  llvm::Value *refuse(const llvm::Twine &Reason, llvm::StringRef Flag = "") {
    return fail(Callee.getName() + " cannot be translated: " + Reason, Flag);
  }
  void warn(const llvm::Twine &Message) { Step.Report.warn(Message); }

  const StepContext Step;
  const ExpansionRule &Rule;

private:
  llvm::Function &Callee;
  llvm::CallInst *Call = nullptr;
};

/// Whether OpenCL.std has instructions for \p Ty, whatever extensions allow.
bool isStandardType(const llvm::Type *Ty);
bool hasStandardLength(const llvm::Type *Ty);

// Intrinsics/Lanes.cpp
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

// Intrinsics/Predicated.cpp
Expander expandPredicated, expandPredicatedMerge, expandPredicatedAccess,
    expandFirstFaultingLoad, expandPredicatedFirstLane, expandPredicatedReverse,
    expandPredicatedSplice, expandVectorLength, expandDependenceMask;

// Intrinsics/Integers.cpp
Expander expandAbs, expandMinMax, expandThreeWayCompare, expandCheckedSum,
    expandCheckedProduct, expandSaturatingSum, expandSaturatingShift,
    expandFixedPoint;

// Intrinsics/Bits.cpp
Expander expandPopulationCount, expandZeroCount, expandReversal,
    expandFunnelShift, expandCarrylessProduct;

// Intrinsics/Floats.cpp
StayTest needsNoZeroOrder;
Expander expandMinNumMaxNum, expandMinimumMaximum, expandFloatClass,
    expandRoundToInteger, expandSaturatingConversion, expandIntegerExponent,
    expandFrexp, expandSinCosPi, expandCanonicalize, expandHalfConversion;

// Intrinsics/ConstrainedFloats.cpp
Expander expandConstrained, expandRoundedTruncation;

// Intrinsics/Memory.cpp
Expander expandMemCpy, expandMemMove, expandMemSet, expandMemSetPattern,
    expandPointerMask, expandRelativeLoad, expandObjectSize;
StayTest isPlainCopy, isSmallConstantFill;

// Intrinsics/MaskedMemory.cpp
Expander expandMaskedLoad, expandMaskedStore, expandHistogram;

// Intrinsics/Compute.cpp
Expander expandCompute;

// Intrinsics/Matrices.cpp
Expander expandMatrixMultiply, expandMatrixTranspose, expandMatrixLoad,
    expandMatrixStore;

// Operations/Arithmetic.cpp
Expander emulateBitField, emulateBitReverse, emulateDotProduct,
    emulateExtendedArithmetic, emulateNarrowFloat;

// Operations/Atomics.cpp
NeedTest lacksFloatAtomic;
Expander emulateFloatAtomic;

// Operations/Groups.cpp
Expander emulateSplitBarrier, emulateLogicalCollective, emulateRotate,
    emulateBroadcast, emulateCoreShuffle, emulateShuffle, emulateBlockAccess;

// Operations/VendorInstructions.cpp
Expander emulateBitcastExtract, emulateBitwiseFunction, emulateClampToInteger,
    emulateComplexArithmetic, emulatePredicatedAccess, emulateSigmoid;

// Operations/FloatBuiltins.cpp and Operations/FormatConversions.cpp
NeedTest isFloatBuiltin, isFormatConversion;
Expander expandFloatBuiltin, expandFormatConversion;

// Library/LibraryCalls.cpp
/// A shape has a letter for the result and then for each parameter: void, any
/// integer, a pointer, a float, a number of \p Width bits, or a complex number,
/// which may be returned through a pointer.
bool hasShape(const llvm::Function &F, llvm::StringRef Shape,
              unsigned Width = 0);
NeedTest hasLibraryShape, isOperatorDelete, isMathFunction, isPolarPart;
Expander definePowI, defineMathFunction, definePolarPart;

// Library/Strings.cpp
Expander defineMemCmp, defineStrCmp, defineStrLen, defineMemChr, defineStrChr,
    defineStrCpy, defineStpCpy, defineMemCpy, defineMemMove, defineMemSet;

// Library/ComplexNumbers.cpp
Expander defineComplexProduct, defineComplexQuotient;

// Library/AtomicLibrary.cpp
NeedTest isAtomicLibraryFunction;
Expander expandAtomicLibraryCall;

} // namespace SPIRV

#endif // LOWERING_EXPAND_EXPANSION_H
