//===- Formulas.cpp - Applies a formula to a call -------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"

using namespace llvm;

namespace SPIRV {

static bool isNumber(const Type *Ty) {
  return Ty->isIntOrIntVectorTy() ||
         (Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() <= 64);
}

bool takesNumbers(const Function &F, const ExpansionRule &, StepContext) {
  return !F.arg_empty() && isNumber(F.getFunctionType()->getParamType(0));
}

static bool fits(Term Operand, char Letter, Term First) {
  Type *Ty = Operand.type();
  switch (Letter) {
  case 'f':
    return Operand.isReal() && Ty == First.type();
  case 'i':
    return Ty->isIntOrIntVectorTy() && Ty == First.type();
  case 'n':
    return Ty->isIntOrIntVectorTy(32) &&
           is_contained({1U, First.lanes()}, Operand.lanes());
  case 'p':
    return Ty->isPointerTy();
  default:
    return isNumber(Ty);
  }
}

static Value *build(Expansion &E, function_ref<Formula> Build) {
  StringRef Shape = E.Rule.Shape;
  if (!E.id() && E.size() != Shape.size())
    return nullptr;
  SmallVector<Term, 4> X;
  for (auto [At, Letter] : enumerate(Shape))
    if (X.emplace_back(E, E.arg(At)); !fits(X.back(), Letter, X.front()))
      return nullptr;
  Term Result = Build(X);
  Type *Wanted = E.type();
  // A __spirv_ call may give bools as integers.
  if (Result.value() && Result.width() == 1 && Wanted->isIntOrIntVectorTy())
    Result =
        Result.resized(Wanted->getScalarSizeInBits(), Wanted->isVectorTy());
  return Result.value();
}

Value *buildInOrder(IRBuilderBase &B, function_ref<Value *()> Build) {
  BasicBlock &Block = *B.GetInsertBlock();
  BasicBlock::iterator End = B.GetInsertPoint();
  Instruction *Before = End == Block.begin() ? nullptr : &*std::prev(End);
  Value *Result = Build();
  if (B.GetInsertBlock() != &Block)
    return Result;
  SmallVector<Instruction *> Made(make_pointer_range(make_range(
      Before ? std::next(Before->getIterator()) : Block.begin(), End)));
  SmallPtrSet<Value *, 32> Unplaced(Made.begin(), Made.end());
  std::function<void(Value *)> Place = [&](Value *V) {
    if (!Unplaced.erase(V))
      return;
    auto &I = *cast<Instruction>(V);
    for (Value *Operand : I.operands())
      Place(Operand);
    I.removeFromParent();
    I.insertInto(&Block, End);
  };
  for (Instruction *I : Made)
    if (I->mayReadOrWriteMemory())
      Place(I);
  Place(Result);
  for (Instruction *I : reverse(Made))
    if (Unplaced.contains(I))
      I->eraseFromParent();
  return Result;
}

Value *evaluate(Expansion &E, function_ref<Formula> Build) {
  Value *Result = buildInOrder(E, [&] { return build(E, Build); });
  if (Result && Result->getType() == E.type())
    return Result;
  StringRef Name = E.id() ? E.callee().getName() : E.operation().token().name();
  return E.fail("the builtin " + Name + " does not have the type " +
                printed(*E.callee().getFunctionType()));
}

Term giveBoth(Expansion &E, Term First, Term Second) {
  if (E.id())
    return First.with(E.tuple({First.value(), Second.value()}));
  E.CreateStore(Second.value(), E.arg(E.size() - 1));
  return First;
}

SmallVector<ExpansionRule, 0> formulaRules() {
  SmallVector<ExpansionRule, 0> Rules;
  for (auto *Part : {integerRules, realRules, geometryRules, laneRules,
                     conversionRules, vectorDataRules})
    append_range(Rules, Part());
  return Rules;
}

} // namespace SPIRV
