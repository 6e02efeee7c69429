//===- Bits.cpp - Bit operations, from those on 32 bits -------------------===//

#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

constexpr unsigned WordBits = 32;

Term low(Term X) { return X.resized(WordBits, false); }
Term high(Term X) { return low(X >> WordBits); }

Term population(Expansion &E, Term X) {
  auto Count = [&](Term Word) { return emitLaneWise(E, Op::BitCount, Word); };
  Term Sum = Count(low(X));
  if (X.width() > WordBits)
    Sum = Sum + Count(high(X));
  return E.type()->isIntOrIntVectorTy()
             ? Sum.resized(E.type()->getScalarSizeInBits(), false)
             : Sum;
}

Term reversal(Expansion &E, Term X) {
  unsigned Width = X.width();
  auto Reverse = [&](Term Word) {
    return emitLaneWise(E, Op::BitReverse, Word);
  };
  if (Width > WordBits)
    return Reverse(low(X)).resized(Width, false) << WordBits |
           Reverse(high(X)).resized(Width, false);
  return (Reverse(low(X)) >> (WordBits - Width)).resized(Width, false);
}

/// FindUMsb and FindILsb give -1 for zero.
Term leadingZeros(Expansion &E, Term X) {
  auto Highest = [&](Term Word) {
    return emitLaneWise(E, GLSLStd::FindUMsb, Word);
  };
  Term Position = Highest(low(X));
  if (X.width() > WordBits) {
    Term High = high(X);
    Position = (High == 0).pick(Position, Highest(High) + WordBits);
  }
  return (Position.like(X.width() - 1) - Position).resized(X.width(), false);
}

Term trailingZeros(Expansion &E, Term X) {
  auto Lowest = [&](Term Word) {
    return emitLaneWise(E, GLSLStd::FindILsb, Word);
  };
  Term Position = Lowest(low(X));
  if (X.width() > WordBits)
    Position = Position.call(I::umin, Lowest(high(X)) | WordBits);
  return Position.call(I::umin, X.width()).resized(X.width(), false);
}

bool isBeyondWords(const Function &F, const ExpansionRule &Rule,
                   StepContext Step) {
  Type *Ty = F.getReturnType();
  return isOnStandardType(F, Rule, Step) &&
         !(Ty->isIntOrIntVectorTy(WordBits) && lanesOf(Ty) <= ShaderLanes &&
           Ty == F.getFunctionType()->getParamType(0));
}

constexpr ExpansionRule field(Op Opcode, StringLiteral Shape) {
  Expander *Expand = [](Expansion &E) {
    return evaluate(E, [&](Terms X) { return X[0].with(emulateBitField(E)); });
  };
  return {Stage::Shader, "", Expand, isBeyondWords, Opcode, Shape};
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE_IF(isOnStandardType, "popcount", "i", population(E, X[0])),
    NUMBER_RULE_IF(isBeyondWords, "BitCount llvm.ctpop", "i",
                   population(E, X[0])),
    NUMBER_RULE_IF(isBeyondWords, "BitReverse llvm.bitreverse", "i",
                   reversal(E, X[0])),
    NUMBER_RULE_IF(isOnStandardType, "clz llvm.ctlz", "i",
                   leadingZeros(E, X[0])),
    NUMBER_RULE_IF(isOnStandardType, "ctz llvm.cttz", "i",
                   trailingZeros(E, X[0])),
    field(Op::BitFieldInsert, "iiaa"),
    field(Op::BitFieldSExtract, "iaa"),
    field(Op::BitFieldUExtract, "iaa")};

} // namespace

ArrayRef<ExpansionRule> bitRules() { return Rules; }

} // namespace SPIRV
