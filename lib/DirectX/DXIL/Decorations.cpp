//===- Decorations.cpp - Rounding and saturation given as metadata --------===//

#include "DirectX/DXIL/Decorations.h"

#include "Mapping/ListedDecorations.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

constexpr ExecutionMode DirectedRoundings[] = {
    ExecutionMode::RoundingModeRTZ, ExecutionMode::RoundingModeRTPINTEL,
    ExecutionMode::RoundingModeRTNINTEL};

Error checkRoundingModes(const llvm::Module &M) {
  const NamedMDNode *Modes = M.getNamedMetadata("spirv.ExecutionMode");
  if (!Modes)
    return Error::success();
  for (const MDNode *Entry : Modes->operands())
    for (ExecutionMode Mode : DirectedRoundings)
      // The entries of the kernels that were removed name no function.
      if (numberInEntry(Entry, 1) == Word(Mode) && Entry->getOperand(0))
        return refusal("Direct3D cannot round as the kernel's execution mode "
                       "asks");
  return Error::success();
}

Error checkDecorations(const llvm::Function &F) {
  for (const llvm::Instruction &I : instructions(F)) {
    if (findListedDecoration(I, Decoration::SaturatedConversion))
      return cannotExpress(I,
                           "Direct3D cannot saturate as the decoration asks");
    if (listedRounding(I).value_or(FPRoundingMode::RTE) != FPRoundingMode::RTE)
      return cannotExpress(I, "Direct3D cannot round as FPRoundingMode asks");
  }
  return Error::success();
}

} // namespace SPIRV::DXIL
