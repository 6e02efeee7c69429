//===- FloatControls2.cpp - Exact fast-math flags -------------------------===//

#include "SPIRV/Extensions/FloatControls2.h"

#include "IR/Metadata.h"
#include "Mapping/Attributes.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

bool choosesFloatControls2(const Module &M, const Target &Allowed) {
  auto SetsDefault = [](const MDNode *Node) {
    return wordAt(Node, 1) == Word(ExecutionMode::FPFastMathDefault);
  };
  return Allowed.allows(Capability::FloatControls2) &&
         Allowed.allows(VersionNumber::SPIRV_1_2) &&
         (Allowed.allowsByName(ExtensionID::SPV_KHR_float_controls2) ||
          any_of(namedNodes(M, "spirv.ExecutionMode"), SetsDefault));
}

/// SPIR-V lets an operation be merged with those that give its operands. LLVM
/// requires the flags on those operations too.
static FastMathFlags agreedFlags(const Instruction &I) {
  FastMathFlags Flags = I.getFastMathFlags();
  for (const Value *Operand : I.operands())
    if (const auto *Source = dyn_cast<BinaryOperator>(Operand);
        Source && isa<FPMathOperator>(Source)) {
      Flags.setAllowContract(Flags.allowContract() &&
                             Source->hasAllowContract());
      Flags.setAllowReassoc(Flags.allowReassoc() && Source->hasAllowReassoc());
    }
  return Flags;
}

void writeFloatControls2(ModuleWriter &W, const Instruction &I,
                         const Inst &Made) {
  // On a call, the flags could be taken to hold for the callee's code.
  if (isa<OpFunctionCall>(Made) ||
      !(I.getType()->isFPOrFPVectorTy() || isa<FCmpInst>(I)))
    return;
  FastMathFlags Flags = agreedFlags(I);
  if (W.Opts.getFPContractMode() == FPContractMode::Off)
    Flags.setAllowContract(false);
  Word Mode = fastMathBitsOf(Flags) |
              (Flags.isFast() ? Word(FPFastMathMode::AllowTransform) : 0);
  if (!Mode)
    return;
  OpDecorate::create(W.B, Made.result(), Decoration::FPFastMathMode, {Mode});
  W.B.share(Op::Capability, 0, {Capability::FloatControls2});
  W.Out.Version = std::max(W.Out.Version, VersionNumber::SPIRV_1_2);
}

void replaceDeprecatedModes(ModuleWriter &W) {
  SetVector<Id> Strict;
  DenseSet<Id> HaveDefaults;
  InstList Modes = W.Out.section(Section::ExecutionModes).vec();
  W.Out.clear(Section::ExecutionModes);
  for (const Inst *I : Modes) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    if (isa<FastMathDefaultMode>(Mode))
      HaveDefaults.insert(Mode.function());
    if (Mode.mode() == ExecutionMode::ContractionOff ||
        Mode.mode() == ExecutionMode::SignedZeroInfNanPreserve)
      Strict.insert(Mode.function());
    else
      W.Out.append(Section::ExecutionModes, I);
  }

  SmallVector<Id> FloatTypes;
  for (const Inst *I : W.Out.section(Section::Globals))
    if (const auto *Float = dyn_cast<OpTypeFloat>(I);
        Float && !Float->encoding())
      FloatTypes.push_back(Float->result());
  for (Id Kernel : Strict)
    if (!HaveDefaults.contains(Kernel))
      for (Id Type : FloatTypes)
        FastMathDefaultMode::create(W.B, Kernel, Type, W.integer(0));
}

} // namespace SPIRV
