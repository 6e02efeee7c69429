//===- FPGAAttributes.cpp - Hints on functions and kernels ----------------===//

#include "IR/Metadata.h"
#include "Mapping/Extensions/FPGARules.h"
#include "Mapping/MetadataRules.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

static void writeRules(ModuleWriter &W,
                       ArrayRef<MetadataRule<Decoration>> Rules,
                       const GlobalObject &Symbol, Id Result) {
  for (auto [Name, Kind] : Rules) {
    const MDNode *Node = Symbol.getMetadata(Name);
    // An interval of zero leaves the choice to the compiler.
    if (!Node ||
        (Kind == Decoration::InitiationIntervalINTEL && wordAt(Node, 0) == 0U))
      continue;
    if (auto Parameters = parametersFromMetadata(W, tokenOf(Kind), *Node, 0))
      writeDecoration(W, Result, Kind, *Parameters);
  }
}

void writeFPGAAttributes(ModuleWriter &W, const GlobalVariable &Variable,
                         Id Result) {
  writeRules(W, VariableDecorationRules, Variable, Result);
}

void writeFPGAAttributes(ModuleWriter &W, const Function &F, Id Result,
                         ArrayRef<Id> Parameters) {
  auto NumberIn = [&](StringRef Name) {
    return wordAt(F.getMetadata(Name), 0);
  };
  writeRules(W, FunctionDecorationRules, F, Result);
  if (std::optional<Word> Off = NumberIn("disable_loop_pipelining"))
    writeDecoration(W, Result, Decoration::PipelineEnableINTEL, {*Off == 0});
  if (std::optional<Word> Mode = NumberIn(PreferDSP))
    writeDecoration(W, Result, Decoration::MathOpDSPModeINTEL,
                    {*Mode, NumberIn(PropagateDSP).value_or(0)});

  const MDNode *Locations = F.getMetadata(BufferLocations);
  const MDNode *Alignments = F.getMetadata(RuntimeAlignments);
  for (auto [At, Parameter] : enumerate(Parameters)) {
    if (!F.getArg(At)->getType()->isPointerTy())
      continue;
    if (Word Location = wordAt(Locations, At).value_or(NoBufferLocation);
        Location != NoBufferLocation)
      writeDecoration(W, Parameter, Decoration::BufferLocationINTEL,
                      {Location});
    if (wordAt(Alignments, At).value_or(0))
      writeDecoration(W, Parameter, Decoration::FuncParamAttr,
                      {FunctionParameterAttribute::RuntimeAlignedINTEL});
  }
}

void writeKernelInterface(ModuleWriter &W, const Function &Kernel, Id Result) {
  const MDNode *Node = Kernel.getMetadata(InterfaceMetadata);
  for (auto [Name, Option, Mode] : InterfaceRules)
    if (textAt(Node, 0) == Name)
      writeMode(W, Result, Mode, {textAt(Node, 1) == Option});
}

} // namespace SPIRV
