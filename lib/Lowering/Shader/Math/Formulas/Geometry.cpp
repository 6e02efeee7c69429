//===- Geometry.cpp - Lengths and products of vectors ---------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace I = llvm::Intrinsic;

/// A NaN is larger than any number here.
Term largestMagnitudeBits(Term X) {
  Term Sizes = magnitudeBits(X), Largest = Sizes.lane(0);
  for (unsigned Lane = 1; Lane < X.lanes(); ++Lane)
    Largest = Largest.call(I::umax, Sizes.lane(Lane));
  return Largest;
}

/// A power of two near the largest lane, and its reciprocal, which keeps the
/// squares of the lanes in range.
struct Scale {
  Term Up, Down;
};

Scale scaleOf(Term X, Term Largest) {
  FloatLayout Layout(X);
  Term Power = (Largest & Layout.infinity())
                   .call(I::umax, Layout.field(1))
                   .call(I::umin, Layout.field(2 * Layout.Bias - 1));
  Type *Real = X.type()->getScalarType();
  return {Power.as(Real),
          (Power.like(Layout.field(2 * Layout.Bias)) - Power).as(Real)};
}

Term fastLength(Term X) { return dotProduct(X, X).squareRoot(); }

Term length(Term X) {
  if (X.lanes() == 1)
    return magnitude(X);
  auto [Up, Down] = scaleOf(X, largestMagnitudeBits(X));
  return fastLength(X * Down.spread(X)) * Up;
}

Term cross(Terms X) {
  auto Turn = [](Term V, int By) {
    int Mask[] = {By, (By + 1) % 3, (By + 2) % 3, int(V.lanes())};
    return V.with(V.builder().CreateShuffleVector(
        V.value(), V.like(0).value(), ArrayRef(Mask).take_front(V.lanes())));
  };
  if (X[0].lanes() < 3)
    return X[0].with(nullptr);
  return Turn(X[0], 1) * Turn(X[1], 2) - Turn(X[0], 2) * Turn(X[1], 1);
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("Dot", "ff", dotProduct(X[0], X[1])),
    NUMBER_RULE("VectorTimesScalar", "fa",
                X[1].type() == X[0].type()->getScalarType()
                    ? X[0] * X[1].spread(X[0])
                    : X[0].with(nullptr)),
    NUMBER_RULE("length", "f", length(X[0])),
    NUMBER_RULE("distance", "ff", length(X[0] - X[1])),
    NUMBER_RULE("fast_length", "f", fastLength(X[0])),
    NUMBER_RULE("fast_distance", "ff", fastLength(X[0] - X[1])),
    NUMBER_RULE("cross", "ff", cross(X))};

} // namespace

Term dotProduct(Term Left, Term Right) {
  Term Sum = Left.lane(0) * Right.lane(0);
  for (unsigned Lane = 1; Lane < Left.lanes(); ++Lane)
    Sum = Left.lane(Lane).call(I::fmuladd, Right.lane(Lane), Sum);
  return Sum;
}

Term directionOf(Term X) {
  Term Largest = largestMagnitudeBits(X);
  // Infinite lanes count as 1, and the others beside them as 0 (OpenCL C,
  // "Additional Requirements Beyond C99 TC2").
  Term Axes = copySign(isInfinite(X).pick(X.like(1), 0), X);
  return (Largest == FloatLayout(X).infinity())
      .pick(Axes, X * scaleOf(X, Largest).Down.spread(X));
}

ArrayRef<ExpansionRule> geometryRules() { return Rules; }

} // namespace SPIRV
