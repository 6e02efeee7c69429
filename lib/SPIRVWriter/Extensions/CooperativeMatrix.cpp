//===- CooperativeMatrix.cpp - Writing matrices ---------------------------===//
//
// The operations arrive as __spirv_ calls, and take the generic path. What is
// particular to them is the type, and the rules on their operands.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Extensions/CooperativeMatrix.h"

#include "Mapping/OpaqueTypes.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/Analysis/ValueTracking.h"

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

/// Returns the matrix type at the start of the object that \p Pointer
/// addresses, or null.
static Type *matrixAt(const Value *Pointer) {
  Type *Ty = nullptr;
  while (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Pointer))
    Pointer = Cast->getPointerOperand();
  if (const auto *Slot = dyn_cast<AllocaInst>(Pointer))
    Ty = Slot->getAllocatedType();
  else if (const auto *GEP = dyn_cast<GEPOperator>(Pointer))
    Ty = GEP->getResultElementType();
  // The optimizer steps through an array of matrices in bytes.
  if (!Ty || Ty->isIntegerTy(8))
    if (const auto *Slot = dyn_cast<AllocaInst>(getUnderlyingObject(Pointer)))
      Ty = Slot->getAllocatedType();
  while (Ty && Ty->isAggregateType() && Ty->getNumContainedTypes() == 1)
    Ty = Ty->getContainedType(0);
  return Ty && opaqueOpcodeOf(Ty) == Op::TypeCooperativeMatrixKHR ? Ty
                                                                  : nullptr;
}

std::optional<Id> writeMatrixAddress(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  if (Call.arg_size() != 2 || !Call.getType()->isPointerTy() ||
      !Call.getArgOperand(0)->getType()->isPointerTy())
    return std::nullopt;
  const Value *Base = Call.getArgOperand(0);
  Type *Found = matrixAt(Base);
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
