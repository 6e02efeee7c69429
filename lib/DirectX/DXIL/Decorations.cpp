//===- Decorations.cpp - Rounding and saturation given as metadata --------===//

#include "DirectX/DXIL/Decorations.h"

#include "DirectX/DXIL/Conversions.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ListedDecorations.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

constexpr std::pair<unsigned, Op> Casts[] = {
    {llvm::Instruction::FPToSI, Op::ConvertFToS},
    {llvm::Instruction::FPToUI, Op::ConvertFToU},
    {llvm::Instruction::SExt, Op::SConvert},
    {llvm::Instruction::ZExt, Op::UConvert},
    {llvm::Instruction::Trunc, Op::UConvert}};

constexpr ExecutionMode DirectedRoundings[] = {
    ExecutionMode::RoundingModeRTZ, ExecutionMode::RoundingModeRTPINTEL,
    ExecutionMode::RoundingModeRTNINTEL};

static std::optional<Operation> conversionOf(const llvm::Instruction &I) {
  for (auto [Opcode, Conversion] : Casts)
    if (I.getOpcode() == Opcode)
      return Conversion;
  if (auto Call = OperationInst::match(&I);
      Call && cast<CallInst>(I).arg_size() == 1)
    return Call->operation();
  return std::nullopt;
}

static Error apply(llvm::Instruction &I) {
  std::optional<FPRoundingMode> Rounding = listedRounding(I);
  bool Saturates = findListedDecoration(I, Decoration::SaturatedConversion);
  if (!Rounding && !Saturates)
    return Error::success();
  if (std::optional<Operation> What = conversionOf(I)) {
    What->IsSaturated |= Saturates;
    What->Rounding = Rounding ? Rounding : What->Rounding;
    IRBuilder<> B(&I);
    if (Value *Result = convert({B, I.getOperand(0)}, I.getType(), *What)) {
      I.replaceAllUsesWith(Result);
      I.eraseFromParent();
      return Error::success();
    }
  }
  if (Saturates)
    return cannotExpress(I, "only a conversion to an integer can saturate");
  if (Rounding != FPRoundingMode::RTE)
    return cannotExpress(I, "Direct3D cannot round as FPRoundingMode asks");
  return Error::success();
}

static Error checkExecutionModes(const llvm::Module &M) {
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

Error applyDecorations(llvm::Module &M) {
  for (llvm::Function &F : M)
    for (llvm::Instruction &I : make_early_inc_range(instructions(F)))
      if (Error E = apply(I))
        return E;
  return checkExecutionModes(M);
}

} // namespace SPIRV::DXIL
