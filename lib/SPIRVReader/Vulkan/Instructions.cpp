//===- Instructions.cpp - Finds the handler of a shader's instruction -----===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRVReader/Code/Composites.h"

using namespace llvm;

namespace SPIRV {

Expected<const Inst *> spellOutReplicate(ReaderState &R, const Inst &I) {
  uint64_t Count = R.In.find<OpTypeCooperativeMatrix>(I.type())
                       ? 1
                       : countMembers(R.findType(I.type()));
  if (Error E = R.charge(Count))
    return E;
  R.Unwrapped.reserveIdsThrough(I.result());
  return R.Unwrapped.create(I.opcode() == Op::CompositeConstructReplicateEXT
                                ? Op::CompositeConstruct
                                : Op::SpecConstantComposite,
                            I.type(), I.result(),
                            SmallVector<Word>(Count, I.operand(0)),
                            I.wordOffset());
}

static ValueOrError readReplicate(ReaderState &R, const Inst &I) {
  Expected<const Inst *> Listed = spellOutReplicate(R, I);
  return Listed ? readValue(R, **Listed) : Listed.takeError();
}

/// Only a constant that reflection names is left to be read as code.
static ValueOrError readSpecConstant(ReaderState &R, const Inst &I) {
  return ShaderState::of(R).Reflected->emitSpecConstant(I);
}

static StringRef describeKind(const Token &Opcode) {
  constexpr std::pair<StringLiteral, StringLiteral> Kinds[] = {
      {"ImplicitLod", "derivatives"}, {"QueryLod", "derivatives"},
      {"Dref", "depth comparisons"},  {"Gather", "gathers"},
      {"Sparse", "sparse images"},    {"TexelPointer", "atomics on images"}};
  for (auto [InName, Kind] : Kinds)
    if (Opcode.name().contains(InName))
      return Kind;
  return Opcode.Class == InstClass::Derivative ? "derivatives" : "";
}

static ValueOrError refuse(ReaderState &, const Inst &I) {
  StringRef Kind = describeKind(I.token());
  return inexpressible(Kind + (Kind.empty() ? "" : ", as in ") +
                       describe(I.opcode()));
}

/// Returns whether the core reads \p I in a shader as it would in a kernel.
static bool isSameInKernel(const Inst &I) {
  switch (I.opcode()) {
  case Op::Phi:
  case Op::Undef:
  case Op::PtrEqual:
  case Op::PtrNotEqual:
  case Op::CopyMemorySized:
  case Op::LifetimeStart:
  case Op::LifetimeStop:
  case Op::ConstantComposite:
  case Op::SpecConstantComposite:
  case Op::CooperativeMatrixLengthKHR:
  case Op::CooperativeMatrixMulAddKHR:
  case Op::ReadClockKHR:
  case Op::AssumeTrueKHR:
  case Op::ExpectKHR:
  case Op::ArithmeticFenceEXT:
  case Op::FmaKHR:
  case Op::PoisonKHR:
  case Op::FreezeKHR:
    return true;
  default:
    const Token &Grammar = I.token();
    return Grammar.firstVersion() &&
           is_contained({InstClass::Arithmetic, InstClass::Bit,
                         InstClass::Composite, InstClass::Conversion,
                         InstClass::RelationalAndLogical},
                        Grammar.Class);
  }
}

InstReader ShaderState::findReader(const Inst &I) const {
  if (WidthsTowardsZero && roundsTowardsZero(*this, I))
    return readTowardsZero;
  switch (I.opcode()) {
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return readShaderVariable;
  case Op::Load:
    return readShaderLoad;
  case Op::Store:
    return readShaderStore;
  case Op::CopyMemory:
    return readShaderMemoryCopy;
  case Op::CooperativeMatrixLoadKHR:
  case Op::CooperativeMatrixStoreKHR:
    return readMatrixAccess;

  case Op::AccessChain:
  case Op::InBoundsAccessChain:
  case Op::PtrAccessChain:
  case Op::InBoundsPtrAccessChain:
  case Op::UntypedAccessChainKHR:
  case Op::UntypedInBoundsAccessChainKHR:
  case Op::UntypedPtrAccessChainKHR:
  case Op::UntypedInBoundsPtrAccessChainKHR:
    return readShaderChain;
  case Op::CopyObject:
    return readShaderCopy;
  case Op::ArrayLength:
  case Op::UntypedArrayLengthKHR:
    return readArrayLength;
  case Op::PtrDiff:
    return readShaderPointerDifference;

  case Op::FunctionCall:
    return readShaderCall;
  case Op::ExtInst:
    return readGLSLInstruction;
  case Op::FRem:
  case Op::FMod:
    return readRemainder;
  case Op::QuantizeToF16:
    return readQuantize;
  case Op::CompositeConstructReplicateEXT:
    return readReplicate;
  case Op::SpecConstant:
    return readSpecConstant;

  case Op::ControlBarrier:
  case Op::MemoryBarrier:
    return readShaderBarrier;
  case Op::AtomicCompareExchangeWeak:
  case Op::AtomicFlagTestAndSet:
  case Op::AtomicFlagClear:
    return refuse;

  case Op::SampledImage:
  case Op::Image:
    return readImagePair;
  case Op::ImageSampleExplicitLod:
  case Op::ImageSampleProjExplicitLod:
  case Op::ImageFetch:
  case Op::ImageRead:
  case Op::ImageWrite:
  case Op::ImageQuerySize:
  case Op::ImageQuerySizeLod:
  case Op::ImageQueryLevels:
    return readImageOperation;

  default:
    if (isSameInKernel(I))
      return nullptr;
    if (I.token().Class == InstClass::Atomic)
      return readShaderAtomic;
    return isSubgroupOperation(I.opcode()) ? readSubgroupOperation : refuse;
  }
}

} // namespace SPIRV
