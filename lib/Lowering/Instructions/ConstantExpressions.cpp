//===- ConstantExpressions.cpp - Operands that are expressions ------------===//
//
// Drivers handle OpSpecConstantOp badly as an operand, and it takes only legal
// types. Each expression is computed once, in the entry block: none can trap.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Steps.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace SPIRV {

static bool holdsExpression(const Value *Root) {
  if (!isa<ConstantAggregate>(Root))
    return isa<ConstantExpr>(Root);
  SmallVector<const User *> Pending{cast<User>(Root)};
  SmallPtrSet<const Value *, 8> Seen;
  while (!Pending.empty())
    for (const Value *Element : Pending.pop_back_val()->operands()) {
      if (isa<ConstantExpr>(Element))
        return true;
      if (isa<ConstantAggregate>(Element) && Seen.insert(Element).second)
        Pending.push_back(cast<User>(Element));
    }
  return false;
}

static bool shouldExpand(const Use &Operand) {
  if (!holdsExpression(Operand.get()))
    return false;
  // The text of an annotation is no value of the program.
  const auto *Call = dyn_cast<IntrinsicInst>(Operand.getUser());
  if (Call && is_contained({Intrinsic::annotation, Intrinsic::ptr_annotation,
                            Intrinsic::var_annotation},
                           Call->getIntrinsicID()))
    return Operand.getOperandNo() == 0;
  return !isa<LandingPadInst>(Operand.getUser());
}

bool usesConstantExpression(const Instruction &I) {
  for (const Use &Operand : I.operands())
    if (isa<ConstantExpr, ConstantAggregate>(Operand.get()) &&
        shouldExpand(Operand))
      return true;
  return false;
}

namespace {

class Expander {
public:
  explicit Expander(BasicBlock &Entry) : B(Entry.getContext()) {
    B.SetInsertPoint(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
    B.SetCurrentDebugLocation({});
  }

  Value *expand(Constant *Root) {
    SmallVector<Constant *> Pending{Root};
    while (!Pending.empty()) {
      Constant *Next = Pending.back();
      size_t Waiting = Pending.size();
      for (Value *Operand : Next->operands())
        if (isa<ConstantExpr, ConstantAggregate>(Operand) &&
            !Expanded.contains(Operand))
          Pending.push_back(cast<Constant>(Operand));
      if (Pending.size() != Waiting)
        continue;
      Pending.pop_back();
      if (!Expanded.contains(Next))
        Expanded.try_emplace(Next, build(Next));
    }
    return Expanded[Root];
  }

private:
  Value *expanded(Value *Operand) const {
    Value *Known = Expanded.lookup(Operand);
    return Known ? Known : Operand;
  }

  Value *build(Constant *C) {
    auto *Expression = dyn_cast<ConstantExpr>(C);
    if (!Expression)
      return buildAggregate(C);
    Instruction *I = Expression->getAsInstruction();
    for (Use &Operand : I->operands())
      Operand = expanded(Operand);
    return B.Insert(I);
  }

  /// Inserts the computed elements into a constant that holds the others.
  Value *buildAggregate(Constant *C) {
    SmallVector<Constant *> Plain;
    for (Value *Element : C->operands())
      Plain.push_back(expanded(Element) == Element
                          ? cast<Constant>(Element)
                          : PoisonValue::get(Element->getType()));
    Value *Result = aggregateOf(C->getType(), Plain);
    for (Use &Element : C->operands()) {
      Value *Computed = expanded(Element);
      unsigned Index = Element.getOperandNo();
      if (Computed != Element)
        Result =
            C->getType()->isVectorTy()
                ? B.CreateInsertElement(Result, Computed, B.getInt32(Index))
                : B.CreateInsertValue(Result, Computed, Index);
    }
    return Result;
  }

  IRBuilder<NoFolder> B;
  DenseMap<Value *, Value *> Expanded;
};

} // namespace

void expandConstantExpressions(Function &F, StepContext) {
  Expander Expressions(F.getEntryBlock());
  for (Instruction &I : instructions(F)) {
    // A call through a cast of a function is still a direct call.
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (auto *Callee =
              dyn_cast<Function>(Call->getCalledOperand()->stripPointerCasts()))
        Call->setCalledOperand(Callee);
    for (Use &Operand : I.operands())
      if (shouldExpand(Operand))
        Operand = Expressions.expand(cast<Constant>(Operand));
  }
}

} // namespace SPIRV
