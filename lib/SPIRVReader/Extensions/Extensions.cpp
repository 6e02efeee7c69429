//===- Extensions.cpp - Where extensions join the reader ------------------===//

#include "SPIRVReader/Extensions/Extensions.h"

#include "Mapping/Extensions/ArbitraryPrecision.h"
#include "SPIRV/Extensions/FunctionPointers.h"
#include "SPIRVReader/Extensions/ArbitraryPrecision.h"
#include "SPIRVReader/Extensions/AuxData.h"
#include "SPIRVReader/Extensions/CooperativeMatrix.h"
#include "SPIRVReader/Extensions/FPGAAttributes.h"
#include "SPIRVReader/Extensions/FPGAClusterAttributes.h"
#include "SPIRVReader/Extensions/FormatConversions.h"
#include "SPIRVReader/Extensions/FunctionPointers.h"
#include "SPIRVReader/Extensions/InlineAssembly.h"
#include "SPIRVReader/Extensions/KernelRequirements.h"
#include "SPIRVReader/Extensions/MaxError.h"
#include "SPIRVReader/Extensions/MemoryAccessAliasing.h"
#include "SPIRVReader/Extensions/MemoryInstructions.h"
#include "SPIRVReader/Extensions/NativeInstructions.h"
#include "SPIRVReader/Extensions/UntypedPointers.h"
#include "SPIRVReader/Extensions/VectorCompute.h"

using namespace llvm;

namespace SPIRV {

TypeReader findExtensionTypeReader(const ReaderState &, const Inst &I) {
  switch (I.opcode()) {
  case Op::TypeCooperativeMatrixKHR:
    return readCooperativeMatrixType;
  case Op::TypeFloat:
    return isSmallFloatType(I) ? readSmallFloatType : nullptr;
  default:
    return nullptr;
  }
}

ConstantReader findExtensionConstantReader(const ReaderState &R,
                                           const Inst &I) {
  if (isa<OpConstantFunctionPointer>(I))
    return readFunctionPointer;
  if (R.HasCooperativeMatrices && isCooperativeMatrixConstant(R.In, I))
    return readCooperativeMatrixConstant;
  return nullptr;
}

InstReader findExtensionInstReader(const ReaderState &R, const Inst &I) {
  // The matrix rules also hold for what another extension's code would read.
  if (R.HasCooperativeMatrices && breaksCooperativeMatrixRule(R.In, I))
    return readCooperativeMatrixInst;
  if (InstReader Read = findFormatConversionReader(R, I))
    return Read;
  if (isArbitraryPrecisionOpcode(I.opcode()))
    return readArbitraryPrecision;
  switch (I.opcode()) {
  case Op::CooperativeMatrixLoadKHR:
  case Op::CooperativeMatrixStoreKHR:
  case Op::CooperativeMatrixLengthKHR:
  case Op::CooperativeMatrixMulAddKHR:
    return readCooperativeMatrixInst;
  case Op::FunctionPointerCallINTEL:
    return readIndirectCall;
  case Op::AsmCallINTEL:
    return readAssemblyCall;
  case Op::VariableLengthArrayINTEL:
  case Op::UntypedVariableLengthArrayINTEL:
    return readVariableLengthArray;
  case Op::MaskedGatherINTEL:
  case Op::MaskedScatterINTEL:
    return readMaskedAccess;
  case Op::UntypedAccessChainKHR:
  case Op::UntypedInBoundsAccessChainKHR:
  case Op::UntypedPtrAccessChainKHR:
  case Op::UntypedInBoundsPtrAccessChainKHR:
    return readUntypedAccessChain;
  case Op::UntypedPrefetchKHR:
    return readUntypedPrefetch;
  case Op::ArithmeticFenceEXT:
  case Op::AssumeTrueKHR:
  case Op::ExpectKHR:
  case Op::FmaKHR:
  case Op::FreezeKHR:
  case Op::PoisonKHR:
  case Op::RestoreMemoryINTEL:
  case Op::SaveMemoryINTEL:
    return readNativeInstruction;
  case Op::ExtInst:
    if (isRoundedSqrt(R, I))
      return readRoundedSqrt;
    break;
  case Op::FPGARegINTEL:
    return readFPGAReg;
  case Op::AbortKHR:
    return readAbort;
  default:
    break;
  }
  if (R.HasCooperativeMatrices && worksOnCooperativeMatrix(R.In, I))
    return readCooperativeMatrixInst;
  return nullptr;
}

ModeReader findExtensionModeReader(const ReaderState &R,
                                   const OpExecutionMode &I) {
  switch (I.mode()) {
  case ExecutionMode::RegisterMapInterfaceINTEL:
  case ExecutionMode::StreamingInterfaceINTEL:
    return readKernelInterface;
  case ExecutionMode::MaximumRegistersIdINTEL:
  case ExecutionMode::NamedMaximumRegistersINTEL:
    return readRegisterLimit;
  case ExecutionMode::NamedSubgroupSizeINTEL:
    return readNamedSubgroupSize;
  default:
    return isVectorComputeMode(R, I) ? readVectorComputeMode : nullptr;
  }
}

Error applyExtensionDecoration(ReaderState &R, const OpDecorate &Decorate,
                               Value &Target) {
  switch (Decorate.kind()) {
  case Decoration::StallEnableINTEL:
  case Decoration::StallFreeINTEL:
    return readClusterDecoration(R, Decorate, Target);
  case Decoration::FPMaxErrorDecorationINTEL:
    return readMaxError(Decorate, Target);
  case Decoration::FPRoundingMode:
    return readRoundedArithmetic(R, Decorate, Target);
  case Decoration::AliasScopeINTEL:
  case Decoration::NoAliasINTEL:
    return readAliasDecoration(R, Decorate, Target);
  case Decoration::ReferencedIndirectlyINTEL:
    if (auto *F = dyn_cast<Function>(&Target))
      F->addFnAttr(ReferencedIndirectlyAttribute);
    return Error::success();
  default:
    readFPGADecoration(R, Decorate, Target);
    readVectorComputeDecoration(R, Decorate, Target);
    return Error::success();
  }
}

Error readExtensionMemoryOperands(ReaderState &R, const MaskOperand &Access,
                                  Instruction &Made) {
  return readAliasOperands(R, Access, Made);
}

Error finishExtensions(ReaderState &R) {
  if (Error E = readFloatControls(R))
    return E;
  if (Error E = finishCooperativeMatrices(R))
    return E;
  // This adds only what is still missing.
  if (Error E = readAuxData(R))
    return E;
  // This comes last, as it frees constants that the steps above look up.
  return resolveFunctionPointers(R);
}

bool isReadAtItsUses(const Inst &I) {
  return I.opcode() == Op::AsmTargetINTEL || I.opcode() == Op::AsmINTEL;
}

} // namespace SPIRV
