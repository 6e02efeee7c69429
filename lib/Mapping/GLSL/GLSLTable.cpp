//===- GLSLTable.cpp - GLSL.std.450 beside OpenCL.std and LLVM ------------===//
//
// Fidelity follows "Precision and Operation of SPIR-V Instructions" in the
// Vulkan specification, and "Relative Error as ULPs" in OpenCL's.
//
//===----------------------------------------------------------------------===//

#include "Mapping/GLSL/GLSLTable.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {
namespace {

using G = GLSLStd;
using CL = OpenCLStd;
constexpr Intrinsic::ID None = Intrinsic::not_intrinsic;
constexpr Fidelity Exact = Fidelity::Exact;
constexpr Fidelity Approximate = Fidelity::Approximate;
constexpr Fidelity Different = Fidelity::Different;
constexpr Widths All = Widths::All;
constexpr Widths Narrow = Widths::HalfAndFloat;

constexpr GLSLRow Rows[] = {
    {G::SAbs, CL::SAbs, Intrinsic::abs, Exact},
    {G::SMin, CL::SMin, Intrinsic::smin, Exact},
    {G::SMax, CL::SMax, Intrinsic::smax, Exact},
    {G::UMin, CL::UMin, Intrinsic::umin, Exact},
    {G::UMax, CL::UMax, Intrinsic::umax, Exact},
    {G::SClamp, CL::SClamp, None, Exact},
    {G::UClamp, CL::UClamp, None, Exact},

    {G::FAbs, CL::Fabs, Intrinsic::fabs, Exact},
    {G::Floor, CL::Floor, Intrinsic::floor, Exact},
    {G::Ceil, CL::Ceil, Intrinsic::ceil, Exact},
    {G::Trunc, CL::Trunc, Intrinsic::trunc, Exact},
    {G::RoundEven, CL::Rint, Intrinsic::roundeven, Exact},
    // Each device chooses which way a half goes, and most choose the even one.
    {G::Round, CL::Rint, Intrinsic::roundeven, Different},
    {G::FSign, CL::Sign, None, Exact},
    {G::Step, CL::Step, None, Exact},
    {G::NMin, CL::Fmin, Intrinsic::minnum, Exact},
    {G::NMax, CL::Fmax, Intrinsic::maxnum, Exact},
    {G::NClamp, CL::Fclamp, None, Exact},
    // These may give either operand if one is a NaN.
    {G::FMin, CL::Fmin, Intrinsic::minnum, Approximate, All, CL::FminCommon},
    {G::FMax, CL::Fmax, Intrinsic::maxnum, Approximate, All, CL::FmaxCommon},
    {G::FClamp, CL::Fclamp, None, Approximate},
    // It may round twice, as mad may.
    {G::Fma, CL::Fma, Intrinsic::fma, Approximate, All, CL::Mad},
    // The result is undefined for an exponent that is out of range.
    {G::Ldexp, CL::Ldexp, Intrinsic::ldexp, Approximate},

    {G::Sqrt, CL::Sqrt, Intrinsic::sqrt, Approximate, All, CL::NativeSqrt,
     CL::HalfSqrt},
    {G::InverseSqrt, CL::Rsqrt, None, Approximate, All, CL::NativeRsqrt,
     CL::HalfRsqrt},
    {G::Exp, CL::Exp, Intrinsic::exp, Approximate, Narrow, CL::NativeExp,
     CL::HalfExp},
    {G::Exp2, CL::Exp2, Intrinsic::exp2, Approximate, Narrow, CL::NativeExp2,
     CL::HalfExp2},
    // The error near 1 is absolute, which is too much for half_*.
    {G::Log, CL::Log, Intrinsic::log, Approximate, Narrow, CL::NativeLog},
    {G::Log2, CL::Log2, Intrinsic::log2, Approximate, Narrow, CL::NativeLog2},
    // It is undefined for a negative base, which pow takes even in fast math.
    {G::Pow, CL::Pow, Intrinsic::pow, Different, Narrow, CL::NativePowr},

    // The error is absolute, and bounded only between -pi and pi.
    {G::Sin, CL::Sin, Intrinsic::sin, Approximate, Narrow, CL::NativeSin},
    {G::Cos, CL::Cos, Intrinsic::cos, Approximate, Narrow, CL::NativeCos},
    {G::Tan, CL::Tan, Intrinsic::tan, Approximate, Narrow, CL::NativeTan},
    {G::Asin, CL::Asin, Intrinsic::asin, Approximate, Narrow},
    {G::Acos, CL::Acos, Intrinsic::acos, Approximate, Narrow},
    {G::Atan, CL::Atan, Intrinsic::atan, Approximate, Narrow},
    {G::Atan2, CL::Atan2, None, Approximate, Narrow},
    {G::Sinh, CL::Sinh, Intrinsic::sinh, Approximate, Narrow},
    {G::Cosh, CL::Cosh, Intrinsic::cosh, Approximate, Narrow},
    {G::Tanh, CL::Tanh, Intrinsic::tanh, Approximate, Narrow},
    {G::Asinh, CL::Asinh, None, Approximate, Narrow},
    {G::Acosh, CL::Acosh, None, Approximate, Narrow},
    {G::Atanh, CL::Atanh, None, Approximate, Narrow},
    {G::Radians, CL::Radians, None, Approximate, Narrow},
    {G::Degrees, CL::Degrees, None, Approximate, Narrow},
    {G::SmoothStep, CL::Smoothstep, None, Approximate},

    // These may overflow on the way, as fast_* may.
    {G::Length, CL::Length, None, Approximate, All, CL::FastLength},
    {G::Distance, CL::Distance, None, Approximate, All, CL::FastDistance},
    // It is undefined for the zero vector, which OpenCL returns as it is.
    {G::Normalize, CL::Normalize, None, Different},
    // It takes three lanes, where OpenCL also takes four.
    {G::Cross, CL::Cross, None, Approximate},
};

template <typename Predicate> const GLSLRow *firstRow(Predicate Matches) {
  const GLSLRow *Found = find_if(Rows, Matches);
  return Found == std::end(Rows) ? nullptr : Found;
}

} // namespace

ArrayRef<GLSLRow> glslRows() { return Rows; }

const GLSLRow *findGLSLRow(GLSLStd Instruction) {
  return firstRow(
      [&](const GLSLRow &Row) { return Row.Shader == Instruction; });
}

const GLSLRow *findGLSLRow(OpenCLStd Instruction) {
  return firstRow([&](const GLSLRow &Row) {
    return Row.Kernel == Instruction || Row.Native == Instruction ||
           Row.Half == Instruction;
  });
}

const GLSLRow *findGLSLRowOfIntrinsic(Intrinsic::ID Intrinsic) {
  if (Intrinsic == None)
    return nullptr;
  return firstRow(
      [&](const GLSLRow &Row) { return Row.Intrinsic == Intrinsic; });
}

} // namespace SPIRV
