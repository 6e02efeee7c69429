//===- NativeInstructions.cpp - Extensions that map to LLVM's own IR ------===//

#include "SPIRVReader/Extensions/NativeInstructions.h"

#include "Mapping/Calls/FriendlyCalls.h"
#include "SPIRV/Extensions/Abort.h"
#include "SPIRVReader/Code/Instructions.h"

using namespace llvm;

namespace SPIRV {

/// Returns null if the types do not fit.
static Value *emitNative(IRBuilderBase &B, const ResolvedInst &I) {
  bool IsUniform = !I.Result->isVoidTy() && I.operandsHaveResultType();
  auto Overloaded = [&](Intrinsic::ID ID, bool Fits) -> Value * {
    return IsUniform && Fits ? B.CreateIntrinsic(ID, {I.Result}, I.Operands)
                             : nullptr;
  };
  switch (I.opcode()) {
  case Op::ExpectKHR:
    return Overloaded(Intrinsic::expect, I.Result->isIntOrIntVectorTy());
  case Op::ArithmeticFenceEXT:
    return Overloaded(Intrinsic::arithmetic_fence,
                      I.Result->isFPOrFPVectorTy());
  case Op::FmaKHR:
    return Overloaded(Intrinsic::fma, I.Result->isFPOrFPVectorTy());
  case Op::SaveMemoryINTEL:
    return Overloaded(Intrinsic::stacksave, I.Result->isPointerTy());
  case Op::RestoreMemoryINTEL:
    return I.typeOf(0)->isPointerTy() ? B.CreateStackRestore(I[0]) : nullptr;
  case Op::AssumeTrueKHR:
    return I.typeOf(0)->isIntegerTy(1) ? B.CreateAssumption(I[0]) : nullptr;
  case Op::FreezeKHR:
    return IsUniform ? B.CreateFreeze(I[0]) : nullptr;
  default:
    return IsUniform ? PoisonValue::get(I.Result) : nullptr;
  }
}

Expected<Value *> readNativeInstruction(ReaderState &R, const Inst &I) {
  return readResolved(
      R, I, [](ReaderState &R, const ResolvedInst &I) -> Expected<Value *> {
        if (Value *Native = emitNative(R.B, I))
          return Native;
        return invalid("the operands or the result have the wrong type");
      });
}

Expected<Value *> readAbort(ReaderState &R, const Inst &I) {
  Expected<Value *> Message = R.value(cast<OpAbort>(I).message());
  if (!Message)
    return Message;
  if (*Message == R.B.getInt32(0))
    R.B.CreateIntrinsic(R.B.getVoidTy(), Intrinsic::trap, {});
  else
    emitFriendlyCall(R.B, R.Builtins,
                     {Op::AbortKHR, R.B.getVoidTy(), {*Message}});
  return R.B.CreateUnreachable();
}

} // namespace SPIRV
