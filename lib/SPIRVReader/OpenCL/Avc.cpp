//===- Avc.cpp - AVC motion estimation ------------------------------------===//

#include "Mapping/Calls/CallForms.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"

using namespace llvm;

namespace SPIRV {

/// A constant sampler is a call of its own at each use.
static bool isSameSampler(const Value *Left, const Value *Right) {
  const auto *Call = dyn_cast<CallInst>(Left);
  const auto *Other = dyn_cast<CallInst>(Right);
  return Left == Right ||
         (Call && Other && Call->isIdenticalTo(Other) &&
          Call->getCalledOperand()->getName() == SamplerInitializerName);
}

Value *raiseAvc(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  // A builtin takes one sampler for all its images, just before the payload.
  Value *Sampler = nullptr;
  bool IsSamplerPassed = false;
  SmallVector<TypedValue> Arguments;
  for (const TypedValue &Operand : I.Call.Arguments) {
    std::optional<Op> Opaque = opaqueOpcodeOf(Operand.V->getType());
    if (Opaque == Op::TypeVmeImageINTEL) {
      CallInst *Pair = asImageWithSampler(Operand.V, Op::VmeImageINTEL);
      if (!Pair || (Sampler && !isSameSampler(Sampler, Pair->getArgOperand(1))))
        return nullptr;
      Sampler = Pair->getArgOperand(1);
      Arguments.push_back(Pair->getArgOperand(0));
      continue;
    }
    if (Operand.V->getType()->isPointerTy() && Sampler &&
        !std::exchange(IsSamplerPassed, true))
      Arguments.push_back(Sampler);
    Arguments.push_back(Operand);
  }
  if (Sampler && !IsSamplerPassed)
    return nullptr;
  std::string Name = avcBuiltinName(I.opcode());
  NameParts Parts;
  Parts.Rest = Name;
  return I.call(Row, Parts, callFormOf(I.Call.What).Signature, I.resultType(),
                Arguments);
}

} // namespace SPIRV
