//===- Legality.cpp - What the DirectX back end takes ---------------------===//

#include "DirectX/DXIL/Entry.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;

namespace SPIRV::DXIL {

/// DXIL has these for halves and floats alone.
constexpr Intrinsic::ID SinglePrecision[] = {
    Intrinsic::acos,    Intrinsic::asin, Intrinsic::atan,
    Intrinsic::atan2,   Intrinsic::ceil, Intrinsic::cos,
    Intrinsic::cosh,    Intrinsic::exp,  Intrinsic::exp2,
    Intrinsic::floor,   Intrinsic::log,  Intrinsic::log10,
    Intrinsic::log2,    Intrinsic::pow,  Intrinsic::roundeven,
    Intrinsic::sin,     Intrinsic::sinh, Intrinsic::sqrt,
    Intrinsic::tan,     Intrinsic::tanh, Intrinsic::trunc,
    Intrinsic::dx_rsqrt};

constexpr Intrinsic::ID AnyType[] = {
    Intrinsic::abs,    Intrinsic::bitreverse, Intrinsic::ctpop,
    Intrinsic::fabs,   Intrinsic::fmuladd,    Intrinsic::maxnum,
    Intrinsic::minnum, Intrinsic::smax,       Intrinsic::smin,
    Intrinsic::umax,   Intrinsic::umin};

static Error checkCall(CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || !isa<CallInst>(Call))
    return cannotExpress(Call, "a shader has only plain, direct calls");
  if (!Callee->isDeclaration())
    return cannotExpress(Call, "the call is recursive, or was not inlined");
  Intrinsic::ID ID = Callee->getIntrinsicID();
  StringRef Name = Callee->getName();
  if (is_contained(SinglePrecision, ID))
    return Call.getType()->getScalarSizeInBits() <= 32
               ? Error::success()
               : cannotExpress(Call, "DXIL has no such function on doubles");
  if (is_contained(AnyType, ID) || Name.starts_with("llvm.dx.") ||
      Name.starts_with(PlaceholderPrefix))
    return Error::success();
  return cannotExpress(Call, "the DirectX back end has nothing for '" +
                                 demangle(Name) + "'");
}

Error checkCalls(Function &Entry) {
  for (Instruction &I : instructions(Entry))
    if (auto *Call = dyn_cast<CallBase>(&I))
      if (Error E = checkCall(*Call))
        return E;
  return Error::success();
}

/// Structs and vectors remain only around the accesses to resources.
static bool isLegalType(Type *Ty) {
  if (Ty->isStructTy())
    return all_of(Ty->subtypes(), isLegalType);
  Type *Scalar = Ty->getScalarType();
  if (Scalar->isIntegerTy())
    return is_contained({1u, 16u, 32u, 64u}, Scalar->getIntegerBitWidth());
  if (Scalar->isTargetExtTy())
    return Scalar->getTargetExtName().starts_with("dx.");
  return !Ty->isScalableTy() &&
         (!Scalar->isFloatingPointTy() || Scalar->isHalfTy() ||
          Scalar->isFloatTy() || Scalar->isDoubleTy());
}

static bool isAllowed(const Instruction &I) {
  if (I.getType()->isPointerTy())
    return isa<AllocaInst, GetElementPtrInst>(I);
  if (I.getOpcode() == Instruction::FRem)
    return !I.getType()->isDoubleTy();
  if (isa<CastInst>(I))
    return !I.getOperand(0)->getType()->isPointerTy();
  return isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, PHINode,
             FreezeInst, LoadInst, StoreInst, AtomicCmpXchgInst, CallInst,
             ExtractValueInst, ExtractElementInst, InsertElementInst,
             BranchInst, SwitchInst, ReturnInst>(I);
}

Error checkInstructions(Function &Entry) {
  for (Instruction &I : instructions(Entry)) {
    if (isa<FenceInst>(I))
      return cannotExpress(I, "the DirectX back end has no memory fence");
    if (!isLegalType(I.getType()))
      return cannotExpress(I, "DXIL has no such type");
    if (!isAllowed(I))
      return cannotExpress(I, "DXIL has no such instruction");
  }
  return checkCalls(Entry);
}

} // namespace SPIRV::DXIL
