//===- SaturatedNaNs.cpp - NaN in a saturated conversion ------------------===//
//
// The result is zero (SPIR-V, "SaturatedConversion"), and so is that for zero.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Mapping/FriendlyCalls.h"
#include "SPIRV/Mapping/ListedDecorations.h"
#include "SPIRVWriter/Legalize/Editing.h"
#include "SPIRVWriter/Legalize/Workarounds.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static void zeroNaN(Instruction &Conversion) {
  IRBuilder<> B(&Conversion);
  Value *Number = Conversion.getOperand(0);
  Conversion.setOperand(
      0, B.CreateSelect(B.CreateFCmpUNO(Number, Number),
                        Constant::getNullValue(Number->getType()), Number));
}

void zeroSaturatedNaNs(Module &M) {
  // Only front ends for SPIR-V, and the reader, decorate a plain cast.
  bool MayDecorate = M.getNamedMetadata("spirv.Source");
  for (Function &F : M) {
    if (MayDecorate)
      for (Instruction &I : instructions(F))
        if (isa<FPToSIInst, FPToUIInst>(I) &&
            findListedDecoration(I, Decoration::SaturatedConversion))
          zeroNaN(I);
    if (!F.isDeclaration() || F.arg_size() != 1 ||
        !F.getFunctionType()->getParamType(0)->isFPOrFPVectorTy())
      continue;
    bool Saturates = is_contained(
        {Intrinsic::fptosi_sat, Intrinsic::fptoui_sat}, F.getIntrinsicID());
    if (!Saturates) {
      std::optional<FriendlyName> Name = parseFriendlyName(F.getName());
      if (!Name ||
          !is_contained({Op::ConvertFToS, Op::ConvertFToU}, Name->What.Opcode))
        continue;
      Saturates = Name->What.IsSaturated;
    }
    for (CallInst *Call : directCalls(F))
      if (Saturates ||
          findListedDecoration(*Call, Decoration::SaturatedConversion))
        zeroNaN(*Call);
  }
}

} // namespace SPIRV
