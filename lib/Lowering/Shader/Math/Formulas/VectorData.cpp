//===- VectorData.cpp - The vload and vstore families ---------------------===//
//
// Halves are converted as bits. OpenCL wants subnormal ones kept, which a
// device's conversion may flush, and wants no support for the type itself.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Formulas/Formulas.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct Place {
  Value *Address;
  Align Alignment;
};

/// Only the vloada and vstorea forms promise more than an element's alignment,
/// and only they leave room for four lanes where there are three.
Place placeOf(Expansion &E, Type *Ty, Term Position, Term Base) {
  uint64_t Stride = E.layout().getTypeStoreSize(Ty);
  bool IsAligned = E.operation().token().name().contains("a_half");
  if (IsAligned)
    Stride = PowerOf2Ceil(Stride);
  Type *Element = Ty->getScalarType();
  Term Index = Position.resized(64, false) *
               (Stride / E.layout().getTypeStoreSize(Element));
  return {E.CreateGEP(Element, Base.value(), Index.value()),
          IsAligned ? Align(Stride) : E.layout().getABITypeAlign(Element)};
}

Term load(Expansion &E, Type *Ty, Terms X) {
  if (!isNumeric(Ty) || !X[0].type()->isIntegerTy())
    return X[0].with(nullptr);
  auto [Address, Alignment] = placeOf(E, Ty, X[0], X[1]);
  return X[0].with(E.CreateAlignedLoad(Ty, Address, Alignment));
}

Term store(Expansion &E, Term Data, Terms X) {
  if (!isNumeric(Data.type()) || !X[1].type()->isIntegerTy())
    return Data.with(nullptr);
  auto [Address, Alignment] = placeOf(E, Data.type(), X[1], X[2]);
  return Data.with(E.CreateAlignedStore(Data.value(), Address, Alignment));
}

Term loadHalves(Expansion &E, Terms X) {
  if (!E.type()->isFPOrFPVectorTy())
    return X[0].with(nullptr);
  Term Bits = load(E, E.type()->getWithNewType(E.getInt16Ty()), X);
  return Bits.value() ? floatFromHalfBits(Bits).toReal(E.type()) : Bits;
}

Term storeHalves(Expansion &E, Terms X) {
  auto Mode = FPRoundingMode::RTE;
  if (X.size() > 3) {
    auto *Named = dyn_cast<ConstantInt>(X[3].value());
    if (!Named || Named->getValue().ugt(Word(FPRoundingMode::RTN)))
      return X[0].with(nullptr);
    Mode = FPRoundingMode(Named->getZExtValue());
  }
  Term Data = X[0].width() < 32 ? X[0].toReal(E.getFloatTy()) : X[0];
  return store(E, toHalfBits(Data, Mode), X);
}

Value *dropHint(Expansion &E) { return E.getTrue(); }

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("vloadn", "apa", load(E, E.type(), X)),
    NUMBER_RULE("vload_half", "ap", loadHalves(E, X)),
    NUMBER_RULE("vload_halfn vloada_halfn", "apa", loadHalves(E, X)),
    NUMBER_RULE("vstoren", "aap", store(E, X[0], X)),
    NUMBER_RULE("vstore_half vstore_halfn vstorea_halfn", "fap",
                storeHalves(E, X)),
    NUMBER_RULE("vstore_half_r vstore_halfn_r vstorea_halfn_r", "fapa",
                storeHalves(E, X)),
    numberRule("prefetch", "", dropHint, nullptr)};

} // namespace

ArrayRef<ExpansionRule> vectorDataRules() { return Rules; }

} // namespace SPIRV
