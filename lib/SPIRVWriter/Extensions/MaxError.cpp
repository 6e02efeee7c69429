//===- MaxError.cpp - llvm.fpbuiltin.*, and SPV_INTEL_fp_max_error --------===//
//
// These intrinsics exist only in Intel's LLVM, so they are known by name. Each
// is a plain operation with a bound on its error.
//
//===----------------------------------------------------------------------===//

#include "Mapping/Extensions/MaxError.h"

#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/ADT/StringExtras.h"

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

std::optional<float> parseBound(StringRef Text) {
  float Bound = 0;
  if (Text.empty() || !to_float(Text, Bound) || !std::isfinite(Bound) ||
      Bound < 0)
    return std::nullopt;
  return Bound;
}

/// It stores both results: void (x, ptr sine, ptr cosine).
Value *lowerSinCos(CallRewriter &Call) {
  if (Call.size() != 3 || !Call.resultType()->isVoidTy() ||
      !Call[1]->getType()->isPointerTy() || !Call[2]->getType()->isPointerTy())
    return nullptr;
  Type *Ty = Call[0]->getType();
  Value *Sine =
      Call.emit(OpenCLStd::Sincos, Ty, {Call[0], pointerTo(Ty, Call[2])});
  Call.B.CreateStore(Sine, Call[1]);
  return Sine;
}

/// Returns what is to carry the bound, or null if the types are wrong.
Value *lower(CallRewriter &Call, const FloatBuiltin &Builtin) {
  if (Call.size() == 0 || !Call[0]->getType()->isFPOrFPVectorTy())
    return nullptr;
  std::optional<OpenCLStd> Extended = enumNamed<OpenCLStd>(Builtin.Name);
  if (Extended && !isNumeric(Call[0]->getType()))
    return Call.fail("OpenCL.std has no " + Builtin.Name + " on " +
                     printed(*Call[0]->getType()));
  if (Extended == OpenCLStd::Sincos)
    return lowerSinCos(Call);
  Type *Ty = Call.resultType();
  Type *Second = Extended == OpenCLStd::Ldexp
                     ? Ty->getWithNewType(Call.B.getInt32Ty())
                     : Ty;
  if (Call.size() != (Extended ? tokenOf(*Extended).operands().size() : 2) ||
      Call[0]->getType() != Ty ||
      (Call.size() == 2 && Call[1]->getType() != Second))
    return nullptr;
  if (!Extended)
    return Call.B.CreateNAryOp(Builtin.Opcode, {Call[0], Call[1]});
  return Call.emit(*Extended, Ty, SmallVector<TypedValue, 2>(Call.Call.args()));
}

} // namespace

void lowerFloatBuiltins(Module &M, const Target &Allowed, Reporter &Report) {
  BuiltinDeclarations Declarations(M);
  for (Function &F : make_early_inc_range(M)) {
    StringRef Name = F.getName();
    if (!Name.consume_front("llvm.fpbuiltin."))
      continue;
    const FloatBuiltin *Builtin =
        find_if(FloatBuiltins, [&](const FloatBuiltin &Row) {
          return Row.Name == Name.split('.').first;
        });
    if (Builtin == std::end(FloatBuiltins))
      continue;
    for (CallInst *Call : callsOf(F)) {
      CallRewriter Rewriter(*Call, Declarations, Allowed, Report);
      Value *Result = lower(Rewriter, *Builtin);
      if (!Result)
        continue;
      StringRef Bound = maxErrorOf(*Call);
      if (auto *Made = dyn_cast<Instruction>(Result); Made && !Bound.empty())
        setMaxError(*Made, Bound);
      if (!Allowed.allows(Capability::FPMaxErrorINTEL) &&
          parseBound(Bound).value_or(INFINITY) < Builtin->UsualError)
        Report.warn("an llvm.fpbuiltin call asks for a smaller error than "
                    "OpenCL promises, and its bound is left out",
                    "--spirv-ext=+SPV_INTEL_fp_max_error");
      Rewriter.replaceWith(Result);
    }
    if (F.use_empty())
      F.eraseFromParent();
  }
}

void writeMaxError(ModuleWriter &W, const Instruction &I, Id Result) {
  if (!I.getType()->isFPOrFPVectorTy() ||
      !W.Allowed.allows(ExtensionID::SPV_INTEL_fp_max_error))
    return;
  std::optional<float> Bound;
  if (StringRef Text = maxErrorOf(I); !Text.empty()) {
    Bound = parseBound(Text);
    if (!Bound)
      W.error("the maximum error '" + Text + "' is not a number of ULPs");
  } else if (isa<FPMathOperator>(I) && I.hasMetadata(LLVMContext::MD_fpmath)) {
    Bound = cast<FPMathOperator>(I).getFPAccuracy();
  }
  if (Bound)
    OpDecorate::create(W.B, Result, Decoration::FPMaxErrorDecorationINTEL,
                       {bit_cast<Word>(*Bound)});
}

} // namespace SPIRV
