//===- Arithmetic.cpp - Constant folding of arithmetic builtins -----------===//
//
// These are the builtins that constructors commonly call, and those that
// intrinsics become, as a linker evaluates what it has read from SPIR-V.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Evaluator.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {

using Ints = ArrayRef<APInt>;
using Reals = ArrayRef<double>;

static APInt likeFirst(Ints X, unsigned Count) {
  return APInt(X[0].getBitWidth(), Count);
}

static constexpr struct {
  StringLiteral Name;
  size_t Operands;
  APInt (*Compute)(Ints);
} IntegerBuiltins[] = {
    {"BitCount", 1, [](Ints X) { return likeFirst(X, X[0].popcount()); }},
    {"BitReverse", 1, [](Ints X) { return X[0].reverseBits(); }},
    {"popcount", 1, [](Ints X) { return likeFirst(X, X[0].popcount()); }},
    {"clz", 1, [](Ints X) { return likeFirst(X, X[0].countl_zero()); }},
    {"ctz", 1, [](Ints X) { return likeFirst(X, X[0].countr_zero()); }},
    {"rotate", 2, [](Ints X) { return X[0].rotl(X[1]); }},
    {"s_abs", 1, [](Ints X) { return X[0].abs(); }},
    {"s_min", 2, [](Ints X) -> APInt { return APIntOps::smin(X[0], X[1]); }},
    {"s_max", 2, [](Ints X) -> APInt { return APIntOps::smax(X[0], X[1]); }},
    {"u_min", 2, [](Ints X) -> APInt { return APIntOps::umin(X[0], X[1]); }},
    {"u_max", 2, [](Ints X) -> APInt { return APIntOps::umax(X[0], X[1]); }},
    {"s_add_sat", 2, [](Ints X) { return X[0].sadd_sat(X[1]); }},
    {"s_sub_sat", 2, [](Ints X) { return X[0].ssub_sat(X[1]); }},
    {"u_add_sat", 2, [](Ints X) { return X[0].uadd_sat(X[1]); }},
    {"u_sub_sat", 2, [](Ints X) { return X[0].usub_sat(X[1]); }},
    {"s_mul_hi", 2, [](Ints X) { return APIntOps::mulhs(X[0], X[1]); }},
    {"u_mul_hi", 2, [](Ints X) { return APIntOps::mulhu(X[0], X[1]); }}};

/// The host's result in double is as accurate as a device must be (OpenCL
/// SPIR-V Environment, "Relative Error as ULPs").
static constexpr struct {
  StringLiteral Name;
  size_t Operands;
  double (*Compute)(Reals);
} RealBuiltins[] = {
    {"acos", 1, [](Reals X) { return std::acos(X[0]); }},
    {"asin", 1, [](Reals X) { return std::asin(X[0]); }},
    {"atan", 1, [](Reals X) { return std::atan(X[0]); }},
    {"atan2", 2, [](Reals X) { return std::atan2(X[0], X[1]); }},
    {"cbrt", 1, [](Reals X) { return std::cbrt(X[0]); }},
    {"ceil", 1, [](Reals X) { return std::ceil(X[0]); }},
    {"copysign", 2, [](Reals X) { return std::copysign(X[0], X[1]); }},
    {"cos", 1, [](Reals X) { return std::cos(X[0]); }},
    {"cosh", 1, [](Reals X) { return std::cosh(X[0]); }},
    {"exp", 1, [](Reals X) { return std::exp(X[0]); }},
    {"exp2", 1, [](Reals X) { return std::exp2(X[0]); }},
    {"exp10", 1, [](Reals X) { return std::pow(10.0, X[0]); }},
    {"fabs", 1, [](Reals X) { return std::fabs(X[0]); }},
    {"floor", 1, [](Reals X) { return std::floor(X[0]); }},
    {"fmax", 2, [](Reals X) { return std::fmax(X[0], X[1]); }},
    {"fmin", 2, [](Reals X) { return std::fmin(X[0], X[1]); }},
    {"fmod", 2, [](Reals X) { return std::fmod(X[0], X[1]); }},
    {"hypot", 2, [](Reals X) { return std::hypot(X[0], X[1]); }},
    {"ldexp", 2,
     [](Reals X) {
       return std::ldexp(X[0], int(std::fmax(std::fmin(X[1], 4096), -4096)));
     }},
    {"log", 1, [](Reals X) { return std::log(X[0]); }},
    {"log2", 1, [](Reals X) { return std::log2(X[0]); }},
    {"log10", 1, [](Reals X) { return std::log10(X[0]); }},
    {"pow", 2, [](Reals X) { return std::pow(X[0], X[1]); }},
    {"pown", 2, [](Reals X) { return std::pow(X[0], X[1]); }},
    {"rint", 1, [](Reals X) { return std::rint(X[0]); }},
    {"round", 1, [](Reals X) { return std::round(X[0]); }},
    {"rsqrt", 1, [](Reals X) { return 1 / std::sqrt(X[0]); }},
    {"sin", 1, [](Reals X) { return std::sin(X[0]); }},
    {"sinh", 1, [](Reals X) { return std::sinh(X[0]); }},
    {"sqrt", 1, [](Reals X) { return std::sqrt(X[0]); }},
    {"tan", 1, [](Reals X) { return std::tan(X[0]); }},
    {"tanh", 1, [](Reals X) { return std::tanh(X[0]); }},
    {"trunc", 1, [](Reals X) { return std::trunc(X[0]); }}};

static constexpr std::pair<StringLiteral, FPClassTest> ClassTests[] = {
    {"IsNan", fcNan},
    {"IsInf", fcInf},
    {"IsFinite", fcFinite},
    {"IsNormal", fcNormal}};

static Constant *foldIntegers(StringRef Name, Type *Ty,
                              ArrayRef<Constant *> Operands) {
  SmallVector<APInt, 2> Values;
  for (Constant *Operand : Operands) {
    if (!isa<ConstantInt>(Operand) || Operand->getType() != Ty)
      return nullptr;
    Values.push_back(Operand->getUniqueInteger());
  }
  for (const auto &Row : IntegerBuiltins)
    if (Row.Name == Name && Row.Operands == Values.size())
      return ConstantInt::get(Ty, Row.Compute(Values));
  return nullptr;
}

static Constant *foldReals(StringRef Name, Type *Ty,
                           ArrayRef<Constant *> Operands) {
  SmallVector<APFloat, 3> Exact;
  SmallVector<double, 3> Values;
  for (Constant *Operand : Operands) {
    auto *Count = dyn_cast<ConstantInt>(Operand);
    if (auto *Real = dyn_cast<ConstantFP>(Operand);
        Real && Real->getType() == Ty)
      Values.push_back(Exact.emplace_back(Real->getValue()).convertToDouble());
    else if (Count && Count->getBitWidth() <= 32)
      Values.push_back(double(Count->getSExtValue()));
    else
      return nullptr;
  }
  if ((Name == "fma" || Name == "mad") && Exact.size() == 3) {
    Exact[0].fusedMultiplyAdd(Exact[1], Exact[2], APFloat::rmNearestTiesToEven);
    return ConstantFP::get(Ty, Exact[0]);
  }
  for (const auto &Row : RealBuiltins)
    if (Row.Name == Name && Row.Operands == Values.size())
      return ConstantFP::get(Ty, Row.Compute(Values));
  return nullptr;
}

static Constant *foldLane(StringRef Name, Type *Ty,
                          ArrayRef<Constant *> Operands) {
  if (Operands.empty() || is_contained(Operands, nullptr))
    return nullptr;
  if (auto *Real = dyn_cast<ConstantFP>(Operands[0]);
      Real && Ty->isIntegerTy(1)) {
    if (Name == "SignBitSet")
      return ConstantInt::getBool(Ty, Real->isNegative());
    for (auto [Test, Classes] : ClassTests)
      if (Test == Name)
        return ConstantInt::getBool(Ty, Real->getValue().classify() & Classes);
  }
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() >= 8)
    return foldIntegers(Name, Ty, Operands);
  return Ty->isHalfTy() || Ty->isFloatTy() || Ty->isDoubleTy()
             ? foldReals(Name, Ty, Operands)
             : nullptr;
}

Constant *foldArithmetic(StringRef Name, Type *Ty,
                         ArrayRef<Constant *> Operands) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return foldLane(Name, Ty, Operands);
  SmallVector<Constant *> Lanes;
  for (unsigned Lane = 0; Lane < Vector->getNumElements(); ++Lane) {
    SmallVector<Constant *, 3> Parts;
    for (Constant *Operand : Operands)
      Parts.push_back(Operand->getType()->isVectorTy()
                          ? Operand->getAggregateElement(Lane)
                          : Operand);
    if (!Lanes.emplace_back(foldLane(Name, Vector->getElementType(), Parts)))
      return nullptr;
  }
  return ConstantVector::get(Lanes);
}

} // namespace SPIRV
