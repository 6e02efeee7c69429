//===- CooperativeMatrix.cpp - Writing matrices ---------------------------===//
//
// The operations arrive as __spirv_ calls, and take the generic path. What is
// particular to them is the type, and the rules on their operands.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Extensions/CooperativeMatrix.h"

#include "Lowering/Matrices/MatrixIR.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

Id writeCooperativeMatrixType(ModuleWriter &W, const TargetExtType &Ty) {
  if (Ty.getNumTypeParameters() != 1 || Ty.getNumIntParameters() != 4)
    return W.Out.typeOf(
        W.error("a cooperative matrix needs a component type, a scope, rows, "
                "columns and a use"));
  if (!W.Allowed.allows(ExtensionID::SPV_KHR_cooperative_matrix))
    W.error(needsExtension("a cooperative matrix",
                           ExtensionID::SPV_KHR_cooperative_matrix));
  SmallVector<Id, 4> Shape;
  for (unsigned Parameter : Ty.int_params())
    Shape.push_back(W.integer(Parameter));
  Id Result = OpTypeCooperativeMatrix::create(
      W.B, W.Types.get(Ty.getTypeParameter(0)), Shape);
  W.HasCooperativeMatrices = true;
  if (Error Failure =
          W.Out.find<OpTypeCooperativeMatrix>(Result)->verify(W.Out))
    W.error(messageOf(std::move(Failure)));
  return Result;
}

std::optional<Id> writeMatrixAddress(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  if (Call.arg_size() != 2 || !Call.getType()->isPointerTy() ||
      !Call.getArgOperand(0)->getType()->isPointerTy())
    return std::nullopt;
  const Value *Base = Call.getArgOperand(0);
  Type *Found = matrixOfAccessChain(Call);
  const auto *Matrix = W.Out.find<OpTypeCooperativeMatrix>(
      Found ? W.Types.get(Found)
            : W.Types.pointeeOf(W.Out.typeOf(F.valueOf(Base))));
  if (!Matrix)
    return std::nullopt;
  Id Pointer = F.valueAs(
      Base, W.Types.typedPointerLike(Base->getType(), Matrix->result()));
  Id Result = W.Types.typedPointerLike(Call.getType(), Matrix->component());
  return F.B.emit(Op::AccessChain, Result,
                  {Pointer, F.valueOf(Call.getArgOperand(1))});
}

void checkCooperativeMatrices(ModuleWriter &W, ArrayRef<const Inst *> Written) {
  for (const Inst *I : Written)
    if (Error Failure = verifyCooperativeMatrixInst(W.Out, *I))
      W.error(messageOf(std::move(Failure)));
}

} // namespace SPIRV
