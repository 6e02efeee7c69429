//===- Simplify.cpp - The little optimization that a shader needs ---------===//
//
// A driver optimizes a shader, but cannot undo what lowering had to make of a
// pointer in memory or a generic one. So those are removed here if they can be.
//
//===----------------------------------------------------------------------===//

#include "IR/DeadBlocks.h"
#include "Lowering/Shader/DebugRecords.h"
#include "Lowering/Shader/Shader.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// A kernel's own arguments keep the attribute, which gives their size.
static void copyArguments(Function &F) {
  IRBuilder<> B(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (Argument &Parameter : F.args()) {
    if (!Parameter.hasByValAttr() ||
        (isKernel(F) && Parameter.hasAttribute(Attribute::ReadOnly)))
      continue;
    auto Uses = to_vector(make_pointer_range(Parameter.uses()));
    Value *Copy = copyByValue(B, &Parameter, Parameter.getParamByValType(),
                              Parameter.getParamAlign());
    for (Use *U : Uses)
      U->set(Copy);
    moveDescriptions(Parameter, *Copy->stripPointerCasts(), 0);
    if (!isKernel(F))
      Parameter.removeAttr(Attribute::ByVal);
  }
}

void dropHintCalls(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    switch (Call->getIntrinsicID()) {
    case Intrinsic::annotation:
    case Intrinsic::expect:
    case Intrinsic::ptr_annotation:
      replace(I, Call->getArgOperand(0));
      break;
    case Intrinsic::assume:
    case Intrinsic::lifetime_end:
    case Intrinsic::lifetime_start:
    case Intrinsic::var_annotation:
      I.eraseFromParent();
      break;
    default:
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isDeclaration())
        Call->setAttributes({});
    }
  }
}

void stripHints(Function &F) {
  dropHintCalls(F);
  dropAddressClasses(F);
  copyArguments(F);
  // What a function reads and writes changes as it is lowered.
  F.removeFnAttr(Attribute::Memory);
  F.removeFnAttr(Attribute::OptimizeNone);
  for (Argument &Parameter : F.args())
    Parameter.removeAttr(Attribute::NoAlias);
}

static void promoteVariables(Function &F) {
  if (none_of(F.getEntryBlock(), IsaPred<AllocaInst>))
    return;
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  SROAPass(SROAOptions::ModifyCFG).run(F, Analyses);
}

/// Returns whether a branch was folded.
static bool fold(Function &F) {
  SimplifyQuery Query = SimplifyQuery(F.getDataLayout()).getWithoutUndef();
  unsigned Decorations = F.getContext().getMDKindID("spirv.Decorations");
  bool HasFoldedBranch = false;
  SmallVector<WeakTrackingVH> Unused;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block) {
      // A decoration may give an instruction another rounding.
      Value *Simpler = I.use_empty() || I.hasMetadata(Decorations)
                           ? nullptr
                           : simplifyInstruction(&I, Query);
      if (Simpler && Simpler != &I)
        I.replaceAllUsesWith(Simpler);
      if (isInstructionTriviallyDead(&I))
        Unused.emplace_back(&I);
    }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
  for (BasicBlock &Block : F)
    HasFoldedBranch |= ConstantFoldTerminator(&Block, true);
  eraseUnreachableBlocks(F);
  return HasFoldedBranch;
}

/// SROA goes through an integer where a pointer is stored in one address space
/// and loaded in another, as HIP does with a kernel's arguments.
static void joinPointerCasts(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Number = isa<IntToPtrInst>(I)
                       ? dyn_cast<PtrToIntInst>(I.getOperand(0))
                       : nullptr;
    if (Number && Number->getType()->isIntegerTy(64) &&
        I.getType()->getPointerAddressSpace() == AddressSpace::Generic)
      replace(I, IRBuilder<>(&I).CreateAddrSpaceCast(
                     Number->getPointerOperand(), I.getType()));
  }
}

static bool usesGenericPointers(Function &F) {
  return any_of(instructions(F), [](Instruction &I) {
    return any_of(I.operands(), [](Value *Operand) {
      return isa<AddrSpaceCastOperator>(Operand);
    });
  });
}

void simplify(Function &F) {
  eraseUnreachableBlocks(F);
  promoteVariables(F);
  joinPointerCasts(F);
  if (usesGenericPointers(F))
    inferAddressSpaces(F, AddressSpace::Generic);
  // A variable is free to be promoted once dead code has let go of it.
  if (fold(F)) {
    promoteVariables(F);
    fold(F);
  }
}

} // namespace SPIRV
