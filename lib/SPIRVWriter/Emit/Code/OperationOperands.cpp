//===- OperationOperands.cpp - Casts that fit an argument to its operand --===//

#include "SPIRVWriter/Emit/Code/OperationOperands.h"

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

using namespace llvm;

namespace SPIRV {

static Id castToBools(FunctionWriter &F, const Value &Argument) {
  Type *Ty = Argument.getType();
  Id Bools = F.W.Types.get(CmpInst::makeCmpResultType(Ty));
  return F.B.emit(
      Op::INotEqual, Bools,
      {F.valueOf(&Argument), F.valueOf(Constant::getNullValue(Ty))});
}

static Id castToWidth(FunctionWriter &F, const Value &Argument, unsigned Bits) {
  Type *Wanted = Type::getIntNTy(F.W.Context, Bits);
  if (Argument.getType() == Wanted)
    return 0;
  if (const auto *Known = dyn_cast<ConstantInt>(&Argument))
    return F.valueOf(
        ConstantInt::get(Wanted, Known->getValue().zextOrTrunc(Bits)));
  Id Result = F.W.Types.get(Wanted);
  return F.B.emit(Op::UConvert, Result, {F.valueOf(&Argument)});
}

Id castForRule(FunctionWriter &F, const Value &Argument, const TypeRule &Rule,
               ArrayRef<TypeRule> Rules) {
  Type *Ty = Argument.getType();
  if (Rule.Storage)
    return 0;
  bool IsLikeResult = Rule.Shared == TypeRule::Shares::Type && Rule.Other == 0;
  if (IsLikeResult && Ty->isPtrOrPtrVectorTy())
    return F.plainValueOf(&Argument);
  if (!Ty->isIntOrIntVectorTy() || Ty->isIntOrIntVectorTy(1))
    return 0;
  if ((IsLikeResult ? Rules.front() : Rule).Kinds == TypeRule::Bool)
    return castToBools(F, Argument);
  if (Rule.IsCount && Ty->isIntegerTy())
    return castToWidth(F, Argument, Rule.widthIn(F.W.Out));
  return 0;
}

Id firstCharacterOf(FunctionWriter &F, const Value &Argument) {
  ModuleWriter &W = F.W;
  if (!isa<GlobalVariable>(Argument) ||
      !W.Allowed.heeds(ConsumerRule::IndexPrintfStrings))
    return 0;
  Id Variable = F.valueOf(&Argument);
  Id Character = W.Types.get(Type::getInt8Ty(W.Context));
  const auto *Array =
      W.Out.find<OpTypeArray>(W.Types.pointeeOf(W.Out.typeOf(Variable)));
  if (!Array || Array->element() != Character)
    return 0;
  Id Zero = W.integer(0);
  return F.B.emit(Op::InBoundsPtrAccessChain,
                  W.Types.pointerLike(Argument.getType(), Character),
                  {Variable, Zero, Zero});
}

bool listsEachMember(ModuleWriter &W, Type *Whole, ArrayRef<Id> Operands) {
  if (!Whole->isAggregateType() && !isa<FixedVectorType>(Whole))
    return false;
  const Constant *Shape = PoisonValue::get(Whole);
  for (auto [At, Member] : enumerate(Operands)) {
    const Constant *Slot = Shape->getAggregateElement(At);
    if (!Slot || W.Types.get(Slot->getType()) != W.Out.typeOf(Member))
      return false;
  }
  return !Shape->getAggregateElement(Operands.size());
}

static constexpr Word Acquire = MemorySemantics::Acquire,
                      Release = MemorySemantics::Release,
                      AcquireRelease = MemorySemantics::AcquireRelease,
                      Sequential = MemorySemantics::SequentiallyConsistent,
                      Orders = Acquire | Release | AcquireRelease | Sequential;

/// Returns the single ordering that satisfies \p Mask for such an access.
static Word orderFor(Word Mask, bool Loads, bool Stores) {
  if (Mask & Sequential)
    return Sequential;
  bool Acquires = Loads && (Mask & (Acquire | AcquireRelease));
  bool Releases = Stores && (Mask & (Release | AcquireRelease));
  if (Acquires)
    return Releases ? AcquireRelease : Acquire;
  return Releases ? Release : 0;
}

void fitSemantics(ModuleWriter &W, Op Opcode, Words &Operands) {
  // Semantics come before any operand of more than one word.
  ArrayRef<OperandSpec> Specs = tokenOf(Opcode).operands();
  size_t At = find_if(Specs,
                      [](OperandSpec Spec) {
                        return Spec.Kind == OperandKind::IdMemorySemantics;
                      }) -
              Specs.begin();
  if (At == Specs.size())
    return;
  auto Fit = [&](Id &Semantics, Word AtLeast, bool Loads, bool Stores) -> Word {
    std::optional<uint64_t> Mask = W.Out.integerValueOf(Semantics);
    if (!Mask || !W.Out.findTypeOf<OpTypeInt>(Semantics))
      return 0;
    Word Order = orderFor(*Mask | AtLeast, Loads, Stores);
    if (Order != (*Mask & Orders))
      Semantics = W.integer(Word(*Mask & ~Orders) | Order);
    return Order;
  };
  // A failed exchange only loads, and may not be stronger than a successful one
  // (SPIR-V, OpAtomicCompareExchange).
  Word OnFailure = Opcode == Op::AtomicCompareExchange
                       ? Fit(Operands[At + 1], 0, true, false)
                       : 0;
  Fit(Operands[At], OnFailure,
      Opcode != Op::AtomicStore && Opcode != Op::AtomicFlagClear,
      Opcode != Op::AtomicLoad);
}

} // namespace SPIRV
