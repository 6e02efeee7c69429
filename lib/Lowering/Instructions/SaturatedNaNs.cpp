//===- SaturatedNaNs.cpp - NaN in a saturated conversion ------------------===//
//
// NaN must convert to zero (SPIR-V, "SaturatedConversion"), so zero is passed.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Instructions/Workarounds.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ListedDecorations.h"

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
      std::optional<Operation> What = OperationInst::declaredBy(&F);
      if (!What ||
          !is_contained({Op::ConvertFToS, Op::ConvertFToU}, What->Opcode))
        continue;
      Saturates = What->IsSaturated;
    }
    for (CallInst *Call : directCalls(F))
      if (Saturates ||
          findListedDecoration(*Call, Decoration::SaturatedConversion))
        zeroNaN(*Call);
  }
}

} // namespace SPIRV
