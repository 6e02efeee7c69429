//===- FPGAAttributes.cpp - Hints on functions and kernels ----------------===//

#include "SPIRVReader/Extensions/FPGAAttributes.h"

#include "Mapping/Extensions/FPGARules.h"
#include "Mapping/MetadataRules.h"
#include "SPIRV/Extensions/FPGAReg.h"
#include "SPIRVReader/Declarations/Annotations.h"
#include "SPIRVReader/Declarations/Decorations.h"

using namespace llvm;

namespace SPIRV {

void readFPGADecoration(ReaderState &R, const OpDecorate &Decorate,
                        Value &Target) {
  auto *Symbol = dyn_cast<GlobalObject>(&Target);
  if (!Symbol)
    return;
  ArrayRef<Word> Parameters = Decorate.parameters();
  if (const auto *Rule =
          isa<Function>(Symbol)
              ? ruleFor(FunctionDecorationRules, Decorate.kind())
              : ruleFor(VariableDecorationRules, Decorate.kind()))
    Symbol->setMetadata(Rule->Name, R.wordsAsNode(Parameters));
  if (Decorate.kind() == Decoration::MathOpDSPModeINTEL) {
    Symbol->setMetadata(PreferDSP, R.wordsAsNode(Parameters[0]));
    if (Parameters[1])
      Symbol->setMetadata(PropagateDSP, R.wordsAsNode(Parameters[1]));
  }
}

/// Khronos's translator writes a decoration with the attribute's number.
static bool isRuntimeAligned(const OpDecorate *Decorate) {
  ArrayRef<Word> Parameters = Decorate->parameters();
  if (Decorate->kind() == Decoration::RuntimeAlignedINTEL)
    return Parameters.empty() || Parameters.front();
  return Decorate->kind() == Decoration::FuncParamAttr &&
         Parameters.front() ==
             Word(FunctionParameterAttribute::RuntimeAlignedINTEL);
}

void readFPGAParameters(ReaderState &R, ArrayRef<Id> Parameters,
                        Function &Kernel) {
  SmallVector<Word> Locations;
  SmallVector<Metadata *> Alignments;
  bool AnyIsAligned = false;
  for (Id Parameter : Parameters) {
    Locations.push_back(
        R.In.decorationValue(Parameter, Decoration::BufferLocationINTEL)
            .value_or(NoBufferLocation));
    bool IsAligned = any_of(decorationsOf(R.In, Parameter), isRuntimeAligned);
    Alignments.push_back(ConstantAsMetadata::get(R.B.getInt1(IsAligned)));
    AnyIsAligned |= IsAligned;
  }
  if (any_of(Locations,
             [](Word Location) { return Location != NoBufferLocation; }))
    Kernel.setMetadata(BufferLocations, R.wordsAsNode(Locations));
  if (AnyIsAligned)
    Kernel.setMetadata(RuntimeAlignments, MDNode::get(R.Context, Alignments));
}

Error readKernelInterface(ReaderState &R, const OpExecutionMode &Mode,
                          Function &Kernel) {
  for (const InterfaceRule &Rule : InterfaceRules) {
    if (Rule.Mode != Mode.mode())
      continue;
    SmallVector<Metadata *> Parts{MDString::get(R.Context, Rule.Name)};
    if (Mode.parameters().front())
      Parts.push_back(MDString::get(R.Context, Rule.Option));
    Kernel.setMetadata(InterfaceMetadata, MDNode::get(R.Context, Parts));
  }
  return Error::success();
}

Expected<Value *> readFPGAReg(ReaderState &R, const Inst &I) {
  Expected<Value *> Input = R.value(cast<OpFPGAReg>(I).input());
  if (!Input)
    return Input;
  return annotatedCopy(R, *Input, FPGARegAnnotation);
}

} // namespace SPIRV
