//===- InferAddressSpaces.cpp - Specific spaces for flat pointers ---------===//

#include "Lowering/Steps.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/InferAddressSpaces.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// Merges a cast to the flat space with the cast back that LLVM's pass leaves.
static void joinCasts(Function &F, unsigned FlatSpace) {
  SmallVector<WeakTrackingVH> Bypassed;
  for (Instruction &I : instructions(F)) {
    auto *Outer = dyn_cast<AddrSpaceCastInst>(&I);
    if (!Outer)
      continue;
    Bypassed.emplace_back(Outer);
    auto *Inner = dyn_cast<AddrSpaceCastOperator>(Outer->getPointerOperand());
    if (!Inner || Inner->getDestAddressSpace() != FlatSpace)
      continue;
    if (Inner->getSrcAddressSpace() == Outer->getDestAddressSpace())
      Outer->replaceAllUsesWith(Inner->getPointerOperand());
    else if (Outer->getDestAddressSpace() == AddressSpace::Generic)
      Outer->setOperand(0, Inner->getPointerOperand());
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Bypassed);
}

void inferAddressSpaces(Function &F, unsigned FlatSpace) {
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  InferAddressSpacesPass(FlatSpace).run(F, Analyses);
  joinCasts(F, FlatSpace);
}

} // namespace SPIRV
