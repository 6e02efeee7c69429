//===- VectorCompute.cpp - Explicit SIMD code -----------------------------===//

#include "Mapping/Extensions/VectorCompute.h"

#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

bool isVectorCompute(const Module &M) {
  return any_of(
             M,
             [](const Function &F) { return F.hasFnAttribute(VCFunction); }) ||
         any_of(M.globals(), [](const GlobalVariable &Variable) {
           return Variable.hasAttribute(VCGlobalVariable);
         });
}

/// The variable is in Private storage, but its address must mix with those of
/// locals, and no cast converts between the two. Drivers therefore expect it to
/// have the type of a Function pointer.
Id createPrivateVariable(ModuleWriter &W, Id Held, Id Initializer) {
  bool IsUntyped = W.Types.usesUntypedPointers();
  Words Operands{StorageClass::Private};
  if (IsUntyped)
    Operands.add(Held);
  if (Initializer)
    Operands.add(Initializer);
  return W.B.declare(IsUntyped ? Op::UntypedVariableKHR : Op::Variable,
                     W.Types.pointerTo(Held, StorageClass::Function), Operands);
}

static Word numberIn(ModuleWriter &W, Attribute Given) {
  Word Number = 0;
  if (!to_integer(Given.getValueAsString(), Number, 10))
    W.error("the attribute " + Given.getKindAsString() + " must hold a number");
  return Number;
}

static Words parametersIn(ModuleWriter &W, Attribute Given,
                          const Token &InSPIRV) {
  if (InSPIRV.operands().empty())
    return {};
  // An optional parameter is zero by default, so a zero is left out.
  if (InSPIRV.operands().front().Count == Quantifier::Optional &&
      is_contained({"", "0"}, Given.getValueAsString()))
    return {};
  return {numberIn(W, Given)};
}

static void decorate(ModuleWriter &W, ArrayRef<MetadataRule<Decoration>> Rules,
                     AttributeSet Attributes, Id Target) {
  if (!Attributes.hasAttributes())
    return;
  for (auto [Name, Kind] : Rules)
    if (Attribute Given = Attributes.getAttribute(Name); Given.isValid())
      writeDecoration(W, Target, Kind, parametersIn(W, Given, tokenOf(Kind)));
}

static void writeFloatControl(ModuleWriter &W, const Function &F, Id Result) {
  if (!F.hasFnAttribute(VCFloatControl))
    return;
  Word Control = numberIn(W, F.getFnAttribute(VCFloatControl));
  for (const FloatControlRule &Rule : FloatControlRules)
    for (Word Width : ControlledFloatWidths) {
      if (!Rule.holdsIn(Control, Width))
        continue;
      if (W.EntryPoints.contains(F))
        writeMode(W, Result, Rule.OnKernel, {Width});
      else
        writeDecoration(W, Result, Rule.OnFunction, {Width, Rule.Choice});
    }
}

void writeVectorCompute(ModuleWriter &W, const GlobalVariable &Variable,
                        Id Result) {
  decorate(W, VCVariableRules, Variable.getAttributes(), Result);
}

void writeVectorCompute(ModuleWriter &W, const Function &F, Id Result,
                        ArrayRef<Id> Parameters) {
  AttributeList Attributes = F.getAttributes();
  AttributeSet OfFunction = Attributes.getFnAttrs();
  // The attribute alone only selects the driver's code generator.
  if (OfFunction.hasAttribute(VCFunction) &&
      !W.Allowed.allows(Capability::VectorComputeINTEL)) {
    W.Report.warn(
        "functions with explicit SIMD code are written as ordinary ones",
        "--spirv-ext=+SPV_INTEL_vector_compute");
    OfFunction = OfFunction.removeAttribute(W.Context, VCFunction);
  }
  decorate(W, VCFunctionRules, OfFunction, Result);
  decorate(W, VCParameterRules, Attributes.getRetAttrs(), Result);
  for (auto [At, Parameter] : enumerate(Parameters))
    decorate(W, VCParameterRules, Attributes.getParamAttrs(At), Parameter);
  writeFloatControl(W, F, Result);
  if (W.EntryPoints.contains(F))
    for (auto [Name, Mode] : VCKernelRules)
      if (Attribute Given = F.getFnAttribute(Name); Given.isValid())
        writeMode(W, Result, Mode, parametersIn(W, Given, tokenOf(Mode)));
}

} // namespace SPIRV
