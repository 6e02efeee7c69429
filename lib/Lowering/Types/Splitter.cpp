//===- Splitter.cpp - Replaces each value of some types by its parts ------===//

#include "Lowering/Types/Splitter.h"

#include "Mapping/DebugInfo/AddressClass.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

Splitter::Splitter(Function &F, TypeScan &Scan)
    : Scan(Scan), B(F.getContext(), F.getDataLayout()), F(F) {}

void Splitter::run() {
  // Most functions need only one of the splitters.
  if (none_of(instructions(F),
              [&](Instruction &I) { return I.DebugMarker || concerns(I); }))
    return;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (concerns(I))
        visit(I);
  for (Instruction *I : Replaced)
    if (auto *Phi = dyn_cast<PHINode>(I))
      completePhi(*Phi);
  for (Instruction &I : instructions(F))
    if (I.DebugMarker)
      for (DbgVariableRecord &Record :
           make_early_inc_range(filterDbgVars(I.getDbgRecordRange())))
        describeParts(Record);

  for (Instruction *I : Replaced)
    I->dropAllReferences();
  for (Instruction *I : Replaced)
    I->eraseFromParent();
  B.tidy();
}

bool Splitter::concerns(Instruction &I) {
  // No legal type is split, and that is the quicker question.
  auto IsSplit = [&](const Value *V) {
    return !Scan.isLegal(V->getType()) && splits(V->getType());
  };
  for (const Value *Operand : I.operands())
    if (IsSplit(Operand))
      return true;
  return IsSplit(&I);
}

Values Splitter::partsOf(Value *V) {
  if (!splits(V->getType()))
    return {V};
  auto Known = Parts.find(V);
  return Known != Parts.end() ? Known->second : split(V);
}

void Splitter::visit(Instruction &I) {
  B.SetInsertPoint(&I);
  Rewritten Result = dispatch(I);
  if (!Result) {
    // The emitter will say what the instruction's types need.
    for (Use &Operand : I.operands())
      if (auto Known = Parts.find(Operand); Known != Parts.end())
        Operand = join(Operand->getType(), Known->second);
    return;
  }
  Replaced.push_back(&I);
  if (splits(I.getType()))
    Parts[&I] = std::move(*Result);
  else if (!I.getType()->isVoidTy())
    I.replaceAllUsesWith(Result->front());
}

Splitter::Rewritten Splitter::dispatch(Instruction &I) {
  if (I.isAtomic())
    return std::nullopt;
  Values Result;
  if (auto *Phi = dyn_cast<PHINode>(&I)) {
    for (const PartShape &Shape : shapesOf(I.getType()))
      Result.push_back(
          B.CreatePHI(Shape.Ty, Phi->getNumIncomingValues(), I.getName()));
    return Result;
  }
  if (auto *Select = dyn_cast<SelectInst>(&I);
      Select && !Select->getCondition()->getType()->isVectorTy()) {
    Values IfTrue = partsOf(Select->getTrueValue());
    Values IfFalse = partsOf(Select->getFalseValue());
    for (auto [True, False] : zip_equal(IfTrue, IfFalse))
      Result.push_back(B.CreateSelect(Select->getCondition(), True, False));
    return Result;
  }
  return rewrite(I);
}

void Splitter::completePhi(PHINode &Phi) {
  // The edges from one block must agree.
  SmallDenseMap<BasicBlock *, Values> Incoming;
  for (auto [Whole, From] : zip_equal(Phi.incoming_values(), Phi.blocks())) {
    auto [Entry, IsNew] = Incoming.try_emplace(From);
    if (IsNew) {
      B.SetInsertPoint(From->getTerminator());
      Entry->second = partsOf(Whole);
    }
    for (auto [Part, Arriving] : zip_equal(Parts[&Phi], Entry->second))
      cast<PHINode>(Part)->addIncoming(Arriving, From);
  }
}

Values Splitter::freezeParts(Value *Whole) {
  Values Frozen;
  for (Value *Part : partsOf(Whole))
    Frozen.push_back(B.CreateFreeze(Part));
  return Frozen;
}

Splitter::Rewritten Splitter::rewrite(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return load(*Load);
  if (!isa<StoreInst>(I))
    return std::nullopt;
  store(cast<StoreInst>(I));
  return Values();
}

Values Splitter::load(LoadInst &Load) {
  Values Loaded;
  for (const PartShape &Shape : shapesOf(Load.getType()))
    Loaded.push_back(B.loadPiece(Load, Shape.Ty, Shape.OffsetInBits / 8));
  return Loaded;
}

void Splitter::store(StoreInst &Store) {
  Value *Whole = Store.getValueOperand();
  for (auto [Part, Shape] :
       zip_equal(partsOf(Whole), shapesOf(Whole->getType())))
    B.storePiece(Store, Part, Shape.OffsetInBits / 8);
}

/// LLVM's verifier adds in 32 bits, so it passes fragments that wrap around.
static bool hasWrappingFragment(const DIExpression &Expression) {
  auto Fragment = Expression.getFragmentInfo();
  return Fragment && !isUInt<32>(SaturatingAdd(Fragment->OffsetInBits,
                                               Fragment->SizeInBits));
}

/// Gives each part a fragment of the variable. Whatever that cannot express is
/// marked as optimized out.
void Splitter::describeParts(DbgVariableRecord &Record) {
  if (none_of(Record.location_ops(),
              [&](Value *V) { return splits(V->getType()); }))
    return;
  Value *Whole = Record.getVariableLocationOp(0);
  DIExpression *Expression = withoutAddressClass(Record.getExpression());
  std::optional<uint64_t> Size = Record.getFragmentSizeInBits();
  bool IsDescribed =
      Record.isDbgValue() && !Record.hasArgList() && !Expression->isComplex() &&
      Size && !hasWrappingFragment(*Expression) &&
      (Parts.contains(Whole) ||
       isa<ConstantInt, ConstantDataSequential, ConstantAggregateZero>(Whole));

  Record.setRawLocation(ValueAsMetadata::get(PoisonValue::get(B.getInt32Ty())));
  Record.setExpression(const_cast<DIExpression *>(
      DIExpression::convertToUndefExpression(Expression)));
  if (!IsDescribed ||
      (isa<Constant>(Whole) && Whole->getType()->isAggregateType()))
    return;

  uint64_t End = 0;
  DbgRecord *Last = &Record;
  for (auto [Part, Shape] :
       zip_equal(partsOf(Whole), shapesOf(Whole->getType()))) {
    if (Shape.OffsetInBits >= *Size)
      break;
    uint64_t Bits = std::min(Shape.SizeInBits, *Size - Shape.OffsetInBits);
    std::optional<DIExpression *> Fragment =
        Bits == *Size ? Expression
                      : DIExpression::createFragmentExpression(
                            Expression, Shape.OffsetInBits, Bits);
    if (!Fragment)
      return;
    DbgVariableRecord *OfPart = Record.clone();
    OfPart->setRawLocation(ValueAsMetadata::get(Part));
    OfPart->setExpression(*Fragment);
    OfPart->insertAfter(Last);
    Last = OfPart;
    End = Shape.OffsetInBits + Bits;
  }
  if (End == *Size)
    Record.eraseFromParent();
}

} // namespace SPIRV
