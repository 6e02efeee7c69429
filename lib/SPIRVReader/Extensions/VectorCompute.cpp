//===- VectorCompute.cpp - Explicit SIMD code -----------------------------===//

#include "SPIRVReader/Extensions/VectorCompute.h"

#include "Mapping/Extensions/VectorCompute.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static Attribute attributeFor(ReaderState &R, StringRef Name,
                              const Token &InSPIRV, ArrayRef<Word> Parameters) {
  if (InSPIRV.operands().empty())
    return Attribute::get(R.Context, Name);
  return Attribute::get(R.Context, Name,
                        utostr(Parameters.empty() ? 0 : Parameters.front()));
}

void readVectorComputeDecoration(ReaderState &R, const OpDecorate &Decorate,
                                 Value &Target) {
  auto Among = [&](const auto &Rules) -> std::optional<Attribute> {
    if (const auto *Rule = ruleFor(Rules, Decorate.kind()))
      return attributeFor(R, Rule->Name, tokenOf(Decorate.kind()),
                          Decorate.parameters());
    return std::nullopt;
  };
  if (auto *F = dyn_cast<Function>(&Target)) {
    if (std::optional<Attribute> Found = Among(VCFunctionRules))
      F->addFnAttr(*Found);
    if (std::optional<Attribute> Found = Among(VCParameterRules))
      F->addRetAttr(*Found);
  } else if (auto *Parameter = dyn_cast<Argument>(&Target)) {
    if (std::optional<Attribute> Found = Among(VCParameterRules))
      Parameter->addAttr(*Found);
  } else if (auto *Variable = dyn_cast<GlobalVariable>(&Target)) {
    if (std::optional<Attribute> Found = Among(VCVariableRules);
        Found && R.In.hasDecoration(Decorate.target(),
                                    Decoration::VectorComputeVariableINTEL))
      Variable->addAttribute(Found->getKindAsString(),
                             Found->getValueAsString());
  }
}

namespace {
struct FloatSetting {
  const FloatControlRule *Rule;
  Word Width;
};
} // namespace

/// Returns the floating-point mode that \p I sets, if it sets one.
static std::optional<FloatSetting> settingIn(const Inst &I) {
  const auto *Mode = dyn_cast<OpExecutionMode>(&I);
  const auto *Decorate = dyn_cast<OpDecorate>(&I);
  for (const FloatControlRule &Rule : FloatControlRules) {
    if (Mode && Mode->mode() == Rule.OnKernel)
      return FloatSetting{&Rule, Mode->parameters()[0]};
    if (Decorate && Decorate->kind() == Rule.OnFunction &&
        Decorate->parameters()[1] == Rule.Choice)
      return FloatSetting{&Rule, Decorate->parameters()[0]};
  }
  return std::nullopt;
}

bool isVectorComputeMode(const ReaderState &R, const OpExecutionMode &Mode) {
  if (ruleFor(VCKernelRules, Mode.mode()))
    return true;
  const Function *Kernel = R.findFunction(Mode.function());
  return settingIn(Mode) && Kernel && Kernel->hasFnAttribute(VCFunction);
}

Error readVectorComputeMode(ReaderState &R, const OpExecutionMode &Mode,
                            Function &Kernel) {
  if (const auto *Rule = ruleFor(VCKernelRules, Mode.mode()))
    Kernel.addFnAttr(
        attributeFor(R, Rule->Name, tokenOf(Mode.mode()), Mode.parameters()));
  return Error::success();
}

static Error setFloatControl(Function &F, ArrayRef<FloatSetting> Settings) {
  Word Control = 0;
  for (auto [Rule, Width] : Settings)
    Control |= Rule->bitsFor(Width);
  for (auto [Rule, Width] : Settings)
    if (!is_contained(ControlledFloatWidths, Width) ||
        !Rule->holdsIn(Control, Width))
      return invalid("the floating-point modes of '" + F.getName() +
                     "' do not fit one " + VCFloatControl + " attribute");
  F.addFnAttr(VCFloatControl, utostr(Control));
  return Error::success();
}

static void listFloatDecorations(ReaderState &R, Function &F,
                                 ArrayRef<FloatSetting> Settings) {
  SmallVector<Metadata *> Rows;
  for (auto [Rule, Width] : Settings)
    Rows.push_back(
        R.wordsAsNode({Word(Rule->OnFunction), Width, Rule->Choice}));
  F.setMetadata("spirv.Decorations", MDNode::get(R.Context, Rows));
}

Error readFloatControls(ReaderState &R) {
  MapVector<Function *, SmallVector<FloatSetting>> Settings;
  auto Note = [&](Id Target, const Inst &I) {
    if (std::optional<FloatSetting> Setting = settingIn(I))
      if (Function *F = R.findFunction(Target))
        Settings[F].push_back(*Setting);
  };
  for (const InstList &Code : R.In.Functions)
    for (const Inst *I : R.In.annotationsOf(Code.front()->result()))
      Note(Code.front()->result(), *I);
  for (const Inst *I : R.In.section(Section::ExecutionModes))
    if (const auto &Mode = *cast<OpExecutionMode>(I);
        isVectorComputeMode(R, Mode))
      Note(Mode.function(), Mode);

  for (auto &[F, OfFunction] : Settings) {
    if (!F->hasFnAttribute(VCFunction))
      listFloatDecorations(R, *F, OfFunction);
    else if (Error E = setFloatControl(*F, OfFunction))
      return E;
  }
  return Error::success();
}

} // namespace SPIRV
