//===- Corrections.cpp - The special cases that libclc misses -------------===//
//
// The cases are those of OpenCL C, "Edge Case Behavior".
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Library/Library.h"

using namespace llvm;

namespace SPIRV {

static Term isOddWhole(Term X) {
  Term Size = magnitude(X);
  return Size - (Size * 0.5).call(Intrinsic::floor) * 2 == 1;
}

static Term flushed(Term X) {
  return (magnitudeBits(X) < FloatLayout(X).hiddenBit())
      .pick(signBit(X).as(X.type()), X);
}

Term withCorrections(OpenCLStd Function, Terms X,
                     function_ref<Formula> CallLibrary) {
  // These take a subnormal operand now for a zero, and now for a number.
  if (X[0].width() == 64 &&
      is_contained({OpenCLStd::Atan2, OpenCLStd::Atan2Pi}, Function))
    return CallLibrary({flushed(X[0]), flushed(X[1])});

  Term Result = CallLibrary(X);
  switch (Function) {
  case OpenCLStd::Atan:
  case OpenCLStd::Expm1:
  case OpenCLStd::Sin:
  case OpenCLStd::Tan:
    // Those for doubles lose the sign of a zero.
    return X[0].width() == 64 ? (magnitude(X[0]) < 0x1p-60).pick(X[0], Result)
                              : Result;
  case OpenCLStd::Atanpi:
    return X[0].width() == 64 ? copySign(Result, X[0]) : Result;
  case OpenCLStd::Erf:
    // Its own formula for tiny numbers has a subnormal term.
    return (magnitude(X[0]) < 0x1p-40)
        .pick(X[0] * (2 * numbers::inv_sqrtpi), Result);
  case OpenCLStd::Sinpi:
    return (Result == 0).pick(signBit(X[0]).as(Result.type()), Result);
  case OpenCLStd::Cospi:
    return (Result == 0).pick(Result.like(0), Result);
  case OpenCLStd::Tanpi: {
    Term Signed = isOddWhole(X[0]).pick(-X[0], X[0]);
    return (Result == 0).pick(signBit(Signed).as(Result.type()), Result);
  }
  case OpenCLStd::LgammaR: {
    // The reflection of a tiny float squares it, which underflows.
    Term Size = magnitude(X[0]);
    if (X[0].width() == 32)
      Result = (Size < 0x1p-60).pick(-Size.call(Intrinsic::log), Result);
    return isInfinite(X[0]).pick(Size, Result);
  }
  default:
    return Result;
  }
}

} // namespace SPIRV
