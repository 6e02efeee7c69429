//===- MaxError.cpp - Error bounds, and rounded division and roots --------===//

#include "SPIRVReader/Extensions/MaxError.h"

#include "Mapping/Extensions/MaxError.h"
#include "SPIRV/Extensions/RoundedDivideSqrt.h"
#include "SPIRVReader/Code/Calls.h"

#include <charconv>
#include <cmath>

using namespace llvm;

namespace SPIRV {

Error readMaxError(const OpDecorate &Decorate, Value &Target) {
  auto Bound = bit_cast<float>(Decorate.parameters().front());
  if (!std::isfinite(Bound) || Bound < 0)
    return invalid("the maximum error must be finite, and not negative");
  constexpr int Decimals = 6;
  char Text[64];
  char *End = std::to_chars(std::begin(Text), std::end(Text), Bound,
                            std::chars_format::fixed, Decimals)
                  .ptr;
  if (auto *Made = dyn_cast<Instruction>(&Target))
    setMaxError(*Made, StringRef(Text, End - Text));
  return Error::success();
}

static void listRounding(ReaderState &R, Instruction &Made, Word Mode) {
  Metadata *Row = R.wordsAsNode({Word(Decoration::FPRoundingMode), Mode});
  Made.setMetadata("spirv.Decorations", MDNode::get(R.Context, Row));
}

Error readRoundedArithmetic(ReaderState &R, const OpDecorate &Decorate,
                            Value &Target) {
  auto *Made = dyn_cast<Instruction>(&Target);
  if (Made && !R.wantsFriendlyIR() &&
      R.In.find<Entry<Op::FDiv>>(Decorate.target()))
    listRounding(R, *Made, Decorate.parameters().front());
  return Error::success();
}

bool isRoundedSqrt(const ReaderState &R, const Inst &I) {
  return !R.wantsFriendlyIR() && roundingOf(R.In, I) &&
         isDivideOrSqrt(R.In, I.result());
}

/// Returns a value with the sign of Root * Root - X. A small number is scaled,
/// so that the difference does not underflow.
static Value *errorOfRoot(IRBuilderBase &B, Value *Root, Value *X) {
  if (X->getType()->getScalarSizeInBits() < 32) {
    Root = B.CreateFPExt(Root, X->getType()->getWithNewType(B.getFloatTy()));
    X = B.CreateFPExt(X, Root->getType());
  }
  Type *Ty = X->getType();
  Value *One = ConstantFP::get(Ty, 1.0);
  Value *Large =
      ConstantFP::get(Ty, std::ldexp(1.0, 2 * Ty->getFPMantissaWidth()));
  Value *Scale = B.CreateSelect(B.CreateFCmpOLT(X, One), Large, One);
  Root = B.CreateFMul(Root, Scale);
  X = B.CreateFNeg(B.CreateFMul(B.CreateFMul(X, Scale), Scale));
  return B.CreateIntrinsic(Intrinsic::fma, {Ty}, {Root, Root, X});
}

/// llvm.sqrt rounds to nearest. If that is on the wrong side for the rounding
/// mode, the adjacent float is the result.
Expected<Value *> readRoundedSqrt(ReaderState &R, const Inst &I) {
  ArrayRef<Id> Arguments = cast<OpExtInst>(I).arguments();
  Expected<Value *> X = R.value(Arguments.size() == 1 ? Arguments.front() : 0);
  if (!X)
    return X;
  Type *Ty = (*X)->getType();
  if (!Ty->isFPOrFPVectorTy())
    return invalid("the operand must be a float");
  IRBuilderBase &B = R.B;
  auto *Root = cast<Instruction>(B.CreateUnaryIntrinsic(Intrinsic::sqrt, *X));
  listRounding(R, *Root, Word(FPRoundingMode::RTE));
  std::optional<FPRoundingMode> Mode = roundingOf(R.In, I);
  if (Mode == FPRoundingMode::RTE)
    return Root;
  bool IsUpward = Mode == FPRoundingMode::RTP;
  Value *Excess = errorOfRoot(B, Root, *X);
  Value *IsWrong =
      B.CreateFCmp(IsUpward ? CmpInst::FCMP_OLT : CmpInst::FCMP_OGT, Excess,
                   Constant::getNullValue(Excess->getType()));
  Type *Bits = Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits()));
  Value *Step = B.CreateIntCast(IsWrong, Bits, /*isSigned=*/!IsUpward);
  return B.CreateBitCast(B.CreateAdd(B.CreateBitCast(Root, Bits), Step), Ty);
}

} // namespace SPIRV
