//===- Lanes.cpp - Choosing among lanes and bits --------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"

using namespace llvm;

namespace SPIRV {
namespace {

Term reduceTruths(Term X, bool NeedsAll) {
  if (X.isReal())
    return X.with(nullptr);
  Term Truths = X.width() == 1 ? X : X != 0;
  Term Result = Truths.lane(0);
  for (unsigned Lane = 1; Lane < X.lanes(); ++Lane)
    Result = NeedsAll ? Result & Truths.lane(Lane) : Result | Truths.lane(Lane);
  return Result;
}

Term selectLanes(Terms X) {
  if (X[0].type() != X[1].type() || X[0].lanes() != X[2].lanes() ||
      X[2].isReal())
    return X[0].with(nullptr);
  return (X[2].lanes() > 1 ? X[2].hasSign() : X[2] != 0).pick(X[1], X[0]);
}

Term selectBits(Terms X) {
  if (X[0].type() != X[1].type() || X[0].type() != X[2].type())
    return X[0].with(nullptr);
  Term Base = X[0].bits();
  return (Base ^ ((Base ^ X[1].bits()) & X[2].bits())).as(X[0].type());
}

Term shuffleLanes(Terms Sources, Term Mask) {
  Term First = Sources.front();
  if (Mask.lanes() == 1 || Mask.isReal() || First.lanes() == 1 ||
      First.type() != Sources.back().type())
    return Mask.with(nullptr);
  unsigned Lanes = First.lanes(), Choices = Lanes * Sources.size();
  Term Chosen = Mask & (PowerOf2Ceil(Choices) - 1);
  if (isa<ConstantDataVector, ConstantAggregateZero>(Chosen.value())) {
    SmallVector<int> Known;
    for (unsigned Lane : seq(Mask.lanes()))
      Known.push_back(
          cast<ConstantInt>(Chosen.lane(Lane).value())->getZExtValue() %
          Choices);
    return First.with(First.builder().CreateShuffleVector(
        First.value(), Sources.back().value(), Known));
  }
  Term Result = First.lane(0).spread(Mask);
  for (unsigned Next = 1; Next < Choices; ++Next)
    Result = (Chosen == Next)
                 .pick(Sources[Next / Lanes].lane(Next % Lanes).spread(Mask),
                       Result);
  return Result;
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("Any", "a", reduceTruths(X[0], /*NeedsAll=*/false)),
    NUMBER_RULE("All", "a", reduceTruths(X[0], /*NeedsAll=*/true)),
    NUMBER_RULE("select", "aaa", selectLanes(X)),
    NUMBER_RULE("bitselect", "aaa", selectBits(X)),
    NUMBER_RULE("shuffle", "aa", shuffleLanes(X.drop_back(), X.back())),
    NUMBER_RULE("shuffle2", "aaa", shuffleLanes(X.drop_back(), X.back()))};

} // namespace

ArrayRef<ExpansionRule> laneRules() { return Rules; }

} // namespace SPIRV
