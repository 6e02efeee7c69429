//===- FusedMultiplyAdd.cpp - Rounding a product and a sum once -----------===//
//
// GLSL.std.450's Fma may round twice, though on most devices it does not. So a
// kernel that calls fma begins by trying it, and then runs one of two copies of
// its code: one that uses the instruction, or one that computes in integers.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/SoftFloat.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Math/Numbers.h"
#include "Lowering/Shader/Math/SharedFunctions.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"
#include "SPIRV/Target.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

/// The product of two halves is exact as a float. The sum is rounded to odd,
/// which keeps all that the second rounding needs to know.
Term fuseHalves(Terms Halves) {
  SmallVector<Term, 3> X = atLeastFloats(Halves);
  Term Product = X[0] * X[1], Sum = Product + X[2];
  Term Taken = Sum - Product;
  Term Lost = (Product - (Sum - Taken)) + (X[2] - Taken);
  Term WentOut = (Lost.hasSign() ^ Sum.hasSign()).resized(32, false);
  Term Odd = ((Sum.bits() - WentOut) | 1).as(Sum.type());
  return (Lost != 0).pick(Odd, Sum).toReal(Halves[0].type());
}

Term fuse(Expansion &E, Terms X) {
  if (E.Step.Allowed.allows(Op::FmaKHR))
    return emitLaneWise(E, Op::FmaKHR, X);
  if (flagsOf(E.call()).approxFunc())
    return emitLaneWise(E, GLSLStd::Fma, X);
  if (X[0].width() < 32)
    return fuseHalves(X);
  return X[0].with(emitSoftFloat(E, FloatOp::MultiplyAdd,
                                 RoundingMode::NearestTiesToEven, X[0].type(),
                                 {X[0].value(), X[1].value(), X[2].value()}));
}

bool lacksInstruction(const Function &F, const ExpansionRule &Rule,
                      StepContext Step) {
  return takesNumbers(F, Rule, Step) &&
         (!Step.Allowed.allows(Op::FmaKHR) ||
          lanesOf(F.getReturnType()) > ShaderLanes);
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("fma llvm.fma", "fff", fuse(E, X)),
    NUMBER_RULE_IF(lacksInstruction, "FmaKHR", "fff", fuse(E, X))};

/// Returns the calls that would be computed in integers.
SmallVector<CallInst *> findExactCalls(Module &M, StepContext Context) {
  SmallVector<CallInst *> Calls;
  for (Function &F : M) {
    std::optional<Operation> What = Context.Operations.declaredBy(F);
    Type *Element = F.getReturnType()->getScalarType();
    if ((F.getIntrinsicID() == Intrinsic::fma ||
         (What && (What->Opcode == Op::FmaKHR ||
                   (What->isExtended() &&
                    OpenCLStd(What->Number) == OpenCLStd::Fma)))) &&
        (Element->isFloatTy() || Element->isDoubleTy()))
      copy_if(directCalls(F), std::back_inserter(Calls),
              [](CallInst *Call) { return !Call->hasApproxFunc(); });
  }
  return Calls;
}

/// The exact sum lies a very little below a tie, which any earlier rounding
/// would make of it. A driver folds constants in its own way, so the operands
/// depend on \p One, whose value it cannot know.
Term roundsOnce(Term One, Type *Real) {
  FloatLayout Layout(Real->getFltSemantics());
  double Step = std::ldexp(1, -int(Layout.Fraction));
  Term Odd = (One.resized(Layout.Width, false) + Layout.one()).as(Real);
  Term Result =
      Odd.call(Intrinsic::fmuladd, Odd.like(Step / 2 * (1 - Step)), Odd);
  return Result == 1 + Step;
}

/// Puts a copy of the code of \p Kernel beside it, and returns its blocks.
SmallVector<BasicBlock *> forkKernel(Function &Kernel, ArrayRef<Type *> Reals) {
  BasicBlock &Entry = Kernel.getEntryBlock();
  BasicBlock *Fused =
      Entry.splitBasicBlock(Entry.getFirstNonPHIOrDbgOrAlloca());
  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *> Exact;
  for (BasicBlock *Block : to_vector(drop_begin(make_pointer_range(Kernel)))) {
    Exact.push_back(CloneBasicBlock(Block, Copies, "", &Kernel));
    Copies[Block] = Exact.back();
  }
  remapInstructionsInBlocks(Exact, Copies);

  Entry.getTerminator()->eraseFromParent();
  IRBuilder<> B(&Entry);
  Term Sizes(B, readHostValue(B, ReflectionOp::PushConstantGlobalSize));
  Term One = Sizes.lane(0).call(Intrinsic::umin, 1);
  Term Passes = roundsOnce(One, Reals.front());
  for (Type *Real : Reals.drop_front())
    Passes = Passes & roundsOnce(One, Real);
  B.CreateCondBr(Passes.value(), Fused, Exact.front());
  return Exact;
}

/// All work-items take the same branch, so barriers keep their meaning.
void forkOnFusion(Module &M, StepContext Context) {
  SmallVector<CallInst *> Calls = findExactCalls(M, Context);
  SetVector<Function *> Users;
  SmallSetVector<Type *, 2> Reals;
  for (CallInst *Call : Calls) {
    Users.insert(Call->getFunction());
    Reals.insert(Call->getType()->getScalarType());
  }
  addCallers(Users);

  DenseMap<const Value *, Function *> Twins;
  SmallVector<BasicBlock *> Exact;
  for (Function *F : Users) {
    if (isKernel(*F)) {
      Exact.append(forkKernel(*F, Reals.getArrayRef()));
      continue;
    }
    ValueToValueMapTy Copies;
    Function *Twin = Twins[F] = CloneFunction(F, Copies);
    Twin->setName(F->getName() + ".exact");
    append_range(Exact, make_pointer_range(*Twin));
  }
  for (BasicBlock *Block : Exact)
    for (Instruction &I : *Block)
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (Function *Twin = Twins.lookup(Call->getCalledOperand()))
          Call->setCalledFunction(Twin);
  for (CallInst *Call : Calls)
    Call->setHasApproxFunc(true);
}

/// The emitter leaves a driver free only with what may also be reassociated.
void contract(Instruction &Sum, FPContractMode Mode) {
  auto MayContract = [&](const Instruction &I) {
    return (Mode == FPContractMode::Fast || I.hasAllowContract()) &&
           !I.hasMetadata("spirv.Decorations");
  };
  for (unsigned At : {0, 1}) {
    auto *Product = dyn_cast<BinaryOperator>(Sum.getOperand(At));
    if (!Product || Product->getOpcode() != Instruction::FMul ||
        !Product->hasOneUse() || !MayContract(*Product) || !MayContract(Sum) ||
        (Product->hasAllowReassoc() && Sum.hasAllowReassoc()))
      continue;
    IRBuilder<> B(&Sum);
    FastMathFlags Flags = Sum.getFastMathFlags();
    Flags &= Product->getFastMathFlags();
    B.setFastMathFlags(Flags);
    Term Factor(B, Product->getOperand(0)), Addend(B, Sum.getOperand(1 - At));
    if (Term &Subtracted = At ? Factor : Addend;
        Sum.getOpcode() == Instruction::FSub)
      Subtracted = -Subtracted;
    replace(Sum, Factor
                     .call(Intrinsic::fmuladd,
                           Factor.with(Product->getOperand(1)), Addend)
                     .value());
    Product->eraseFromParent();
    return;
  }
}

} // namespace

void prepareFusion(Module &M, StepContext Context, FPContractMode Mode) {
  if (Mode != FPContractMode::Off)
    for (Function &F : M)
      for (Instruction *Sum : findBackwards(F, [](const Instruction &I) {
             return is_contained({Instruction::FAdd, Instruction::FSub},
                                 I.getOpcode());
           }))
        contract(*Sum, Mode);
  if (!Context.Allowed.allows(Op::FmaKHR))
    forkOnFusion(M, Context);
}

ArrayRef<ExpansionRule> fusionRules() { return Rules; }

} // namespace SPIRV
