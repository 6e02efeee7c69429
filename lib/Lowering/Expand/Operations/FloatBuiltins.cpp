//===- FloatBuiltins.cpp - llvm.fpbuiltin.* -------------------------------===//
//
// These intrinsics exist only in Intel's LLVM, so they are known by name. Each
// is a plain operation with a bound on its error.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Mapping/Extensions/MaxError.h"
#include "SPIRV/Target.h"

#include <cmath>

using namespace llvm;

namespace SPIRV {
namespace {

struct FloatBuiltin {
  StringLiteral Name;
  /// What OpenCL's full profile promises for float, in ULPs.
  float UsualError;
  /// Zero selects the OpenCL.std instruction of that name.
  unsigned Opcode = 0;
};

constexpr FloatBuiltin FloatBuiltins[] = {{"fadd", 0.5, Instruction::FAdd},
                                          {"fsub", 0.5, Instruction::FSub},
                                          {"fmul", 0.5, Instruction::FMul},
                                          {"fdiv", 2.5, Instruction::FDiv},
                                          {"frem", 0, Instruction::FRem},
                                          {"acos", 4},
                                          {"acosh", 4},
                                          {"asin", 4},
                                          {"asinh", 4},
                                          {"atan", 5},
                                          {"atan2", 6},
                                          {"atanh", 5},
                                          {"cos", 4},
                                          {"cosh", 4},
                                          {"erf", 16},
                                          {"erfc", 16},
                                          {"exp", 3},
                                          {"exp10", 3},
                                          {"exp2", 3},
                                          {"expm1", 3},
                                          {"hypot", 4},
                                          {"ldexp", 0.5},
                                          {"log", 3},
                                          {"log10", 3},
                                          {"log1p", 2},
                                          {"log2", 3},
                                          {"pow", 16},
                                          {"rsqrt", 2},
                                          {"sin", 4},
                                          {"sincos", 4},
                                          {"sinh", 4},
                                          {"sqrt", 3},
                                          {"tan", 5},
                                          {"tanh", 5}};

/// It stores both results: void (x, ptr sine, ptr cosine).
Value *lowerSinCos(Expansion &E) {
  if (E.size() != 3 || !E.type()->isVoidTy() ||
      !E.arg(1)->getType()->isPointerTy() ||
      !E.arg(2)->getType()->isPointerTy())
    return nullptr;
  Type *Ty = E.arg(0)->getType();
  Value *Sine = emitFriendlyCall(
      E, E.Step.Builtins,
      {OpenCLStd::Sincos, Ty, {E.arg(0), pointerTo(Ty, E.arg(2))}});
  E.CreateStore(Sine, E.arg(1));
  return Sine;
}

/// Returns what is to carry the bound, or null if the types are wrong.
Value *lower(Expansion &E, const FloatBuiltin &Builtin) {
  if (E.size() == 0 || !E.arg(0)->getType()->isFPOrFPVectorTy())
    return nullptr;
  std::optional<OpenCLStd> Extended = enumNamed<OpenCLStd>(Builtin.Name);
  if (Extended && !isNumeric(E.arg(0)->getType()))
    return E.fail("OpenCL.std has no " + Builtin.Name + " on " +
                  printed(*E.arg(0)->getType()));
  if (Extended == OpenCLStd::Sincos)
    return lowerSinCos(E);
  Type *Ty = E.type();
  Type *Second =
      Extended == OpenCLStd::Ldexp ? Ty->getWithNewType(E.getInt32Ty()) : Ty;
  if (E.size() != (Extended ? tokenOf(*Extended).operands().size() : 2) ||
      E.arg(0)->getType() != Ty ||
      (E.size() == 2 && E.arg(1)->getType() != Second))
    return nullptr;
  if (!Extended)
    return E.CreateNAryOp(Builtin.Opcode, {E.arg(0), E.arg(1)});
  return E.builtin(*Extended, Ty, SmallVector<Value *, 2>(E.call().args()));
}

const FloatBuiltin *findFloatBuiltin(const Function &F) {
  StringRef Name = F.getName();
  Name.consume_front("llvm.fpbuiltin.");
  for (const FloatBuiltin &Row : FloatBuiltins)
    if (Row.Name == Name.split('.').first)
      return &Row;
  return nullptr;
}

} // namespace

bool isFloatBuiltin(const Function &F, const ExpansionRule &, StepContext) {
  return findFloatBuiltin(F);
}

Value *expandFloatBuiltin(Expansion &E) {
  const FloatBuiltin &Builtin = *findFloatBuiltin(E.callee());
  Value *Result = lower(E, Builtin);
  if (!Result)
    return nullptr;
  StringRef Bound = maxErrorOf(E.call());
  if (auto *Made = dyn_cast<Instruction>(Result); Made && !Bound.empty())
    setMaxError(*Made, Bound);
  if (!E.Step.Allowed.allows(Capability::FPMaxErrorINTEL) &&
      parseMaxError(Bound).value_or(INFINITY) < Builtin.UsualError)
    E.Step.Report.warn("an llvm.fpbuiltin call asks for a smaller error than "
                       "OpenCL promises, and its bound is left out",
                       "--spirv-ext=+SPV_INTEL_fp_max_error");
  return Result;
}

} // namespace SPIRV
