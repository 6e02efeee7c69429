//===- KernelRequirements.cpp - Registers and sub-groups ------------------===//

#include "SPIRVReader/Extensions/KernelRequirements.h"

#include "Mapping/MetadataRules.h"

using namespace llvm;

namespace SPIRV {

Error readRegisterLimit(ReaderState &R, const OpExecutionMode &Mode,
                        Function &Kernel) {
  Word Parameter = Mode.parameters().front();
  Metadata *Limit;
  if (Mode.mode() == ExecutionMode::NamedMaximumRegistersINTEL) {
    Limit = MDString::get(R.Context,
                          describe(NamedMaximumNumberOfRegisters(Parameter)));
  } else {
    Expected<Word> Number = R.word(Parameter);
    if (!Number)
      return Number.takeError();
    Limit = R.wordsAsNode(*Number);
  }
  R.addNamed(
      "spirv.ExecutionMode",
      MDNode::get(R.Context, {ConstantAsMetadata::get(&Kernel),
                              R.wordAsMetadata(Word(Mode.mode())), Limit}));
  return Error::success();
}

Error readNamedSubgroupSize(ReaderState &R, const OpExecutionMode &Mode,
                            Function &Kernel) {
  if (Mode.parameters().front() != PrimarySubgroupSize.InSPIRV)
    return invalid("the sub-group size has an unknown name");
  Kernel.setMetadata(
      ruleFor(ExecutionModeRules, ExecutionMode::SubgroupSize)->Name,
      R.wordsAsNode(PrimarySubgroupSize.InLLVM));
  return Error::success();
}

} // namespace SPIRV
