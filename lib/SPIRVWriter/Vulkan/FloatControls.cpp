//===- FloatControls.cpp - IEEE arithmetic, which is not the default ------===//

#include "SPIRV/Extensions/NumberFormats.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

/// Returns zero unless \p Type is a float, or a vector or matrix of them.
static Word floatWidthOf(const SPIRVModule &M, Id Type) {
  const auto *Float = M.find<OpTypeFloat>(numberTypeOf(M, Type));
  return Float && !Float->encoding() ? Float->width() : 0;
}

/// Without NoContraction, a driver may also reassociate and distribute
/// ("Vulkan Environment for SPIR-V", Precision and Operation of Instructions).
void ShaderWriter::keepPrecision(const Instruction &I, const Inst &Made) {
  InstClass Class = Made.token().Class;
  const auto *Extended = dyn_cast<OpExtInst>(&Made);
  bool Computes = Class == InstClass::Arithmetic || Extended;
  bool Converts =
      Class == InstClass::Conversion && Made.opcode() != Op::Bitcast;
  if (!Computes && !Converts && Class != InstClass::RelationalAndLogical)
    return;
  Word Result = floatWidthOf(W.Out, Made.type());
  Word Operand =
      floatWidthOf(W.Out, W.Out.typeOf(Extended ? Extended->arguments().front()
                                                : Made.operand(0)));
  FastMathFlags Flags =
      isa<FPMathOperator>(I) ? I.getFastMathFlags() : FastMathFlags();
  // This flag allows all that is algebraically equal, fusing included, and
  // clang gives it without "contract" under -cl-fast-relaxed-math.
  bool IsLoose =
      Flags.allowReassoc() && W.Opts.getFPContractMode() != FPContractMode::Off;
  bool IsFinite = Flags.noNaNs() && Flags.noInfs() && Flags.noSignedZeros();
  // An integer is neither a NaN nor an infinity, and has no signed zero.
  if (!IsFinite && Made.opcode() != Op::Select &&
      (!Converts || Made.opcode() == Op::FConvert))
    for (Word Width : {Result, Operand})
      if (Width)
        FloatModes.emplace(ExecutionMode::SignedZeroInfNanPreserve, Width);
  if (!Result || IsLoose || Class == InstClass::RelationalAndLogical)
    return;
  FloatModes.emplace(ExecutionMode::RoundingModeRTE, Result);
  // A conversion needs this too, or Mesa drops it along with the one that
  // converts back. The order of the sums in a product of matrices is the
  // driver's anyway.
  if (Made.opcode() != Op::CooperativeMatrixMulAddKHR)
    OpDecorate::create(W.B, Made.result(), Decoration::NoContraction);
}

void ShaderWriter::writeModes(const Function &, Id Function) {
  for (auto [Mode, Width] : FloatModes)
    OpExecutionMode::create(W.B, Function, Mode, {Width});
}

} // namespace SPIRV
