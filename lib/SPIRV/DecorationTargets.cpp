//===- DecorationTargets.cpp - Where each decoration is valid -------------===//

#include "SPIRV/DecorationTargets.h"

#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/NumberFormats.h"
#include "SPIRV/Extensions/RoundedDivideSqrt.h"

using namespace llvm;

namespace SPIRV {

bool mayDecorate(const SPIRVModule &M, const Inst &Target, Decoration Kind) {
  bool IsParameter = isa<OpFunctionParameter>(Target);
  bool IsPointer = M.find<OpTypePointer>(Target.type());
  switch (Kind) {
  // These apply to types and constants, or have another form in LLVM IR.
  case Decoration::SpecId:
  case Decoration::CPacked:
  case Decoration::CounterBuffer:
  // These are for the members, buffers and images of shaders.
  case Decoration::ColMajor:
  case Decoration::MatrixStride:
  case Decoration::RowMajor:
  case Decoration::NonWritable:
    return false;
  case Decoration::NonReadable: {
    constexpr Word SampledAt = 5, ForStorage = 2;
    const auto *Variable = dyn_cast<OpVariable>(&Target);
    const auto *Image =
        Variable ? M.find<OpTypeImage>(Variable->dataType(M)) : nullptr;
    return Image && Image->operand(SampledAt) == ForStorage;
  }
  case Decoration::Uniform:
  case Decoration::UniformId:
    return Target.type() && !isa<OpFunction>(Target) &&
           !M.find<OpTypeVoid>(Target.type());
  case Decoration::BuiltIn:
  case Decoration::Constant:
    return isa<OpVariable>(Target);
  // Existing kernels have these two on parameters of any type.
  case Decoration::Restrict:
  case Decoration::Volatile:
    return isa<OpVariable>(Target) || IsParameter;
  case Decoration::Aliased:
  case Decoration::Coherent:
    return isa<OpVariable>(Target) || (IsParameter && IsPointer);
  case Decoration::FPRoundingMode:
    return IsParameter || Target.token().Class == InstClass::Conversion ||
           Target.token().Class == InstClass::Arithmetic ||
           isa<OpExtInst>(Target);
  case Decoration::NoSignedWrap:
  case Decoration::NoUnsignedWrap:
    return is_contained({Op::IAdd, Op::ISub, Op::IMul, Op::ShiftLeftLogical,
                         Op::SNegate, Op::ExtInst},
                        Target.opcode());
  case Decoration::ReferencedIndirectlyINTEL:
  case Decoration::StackCallINTEL:
  case Decoration::SIMTCallINTEL:
  case Decoration::VectorComputeFunctionINTEL:
  case Decoration::VectorComputeCallableFunctionINTEL:
  case Decoration::FunctionRoundingModeINTEL:
  case Decoration::FunctionDenormModeINTEL:
  case Decoration::FunctionFloatingPointModeINTEL:
  case Decoration::StallEnableINTEL:
  case Decoration::StallFreeINTEL:
  case Decoration::FuseLoopsInFunctionINTEL:
  case Decoration::InitiationIntervalINTEL:
  case Decoration::MaxConcurrencyINTEL:
  case Decoration::PipelineEnableINTEL:
    return isa<OpFunction>(Target);
  case Decoration::VectorComputeVariableINTEL:
  case Decoration::GlobalVariableOffsetINTEL:
  case Decoration::HostAccessINTEL:
  case Decoration::InitModeINTEL:
  case Decoration::ImplementInRegisterMapINTEL:
    return isa<OpVariable>(Target);
  default:
    return true;
  }
}

static bool isOfFloats(const SPIRVModule &M, Id Type) {
  return M.find<OpTypeFloat>(numberTypeOf(M, Type));
}

static Placement placementOfRounding(const SPIRVModule &M, const Inst &Target,
                                     FPRoundingMode Mode) {
  bool Converts = Target.token().Class == InstClass::Conversion &&
                  Target.opcode() != Op::Bitcast;
  bool GivesFloats = isOfFloats(M, Target.type());
  if ((Converts &&
       (GivesFloats || isOfFloats(M, M.typeOf(Target.operand(0))))) ||
      isDivideOrSqrt(M, Target.result()))
    return Placement::Valid;
  bool Rounds = GivesFloats && (Target.token().Class == InstClass::Arithmetic ||
                                isa<OpExtInst>(Target));
  return Rounds && Mode != FPRoundingMode::RTE ? Placement::Invalid
                                               : Placement::Redundant;
}

Placement placementOf(const SPIRVModule &M, const Inst &Target, Decoration Kind,
                      ArrayRef<Word> Parameters) {
  if (!mayDecorate(M, Target, Kind))
    return Placement::Invalid;
  switch (Kind) {
  case Decoration::Restrict:
  case Decoration::Volatile:
  case Decoration::Alignment:
  case Decoration::AlignmentId:
  case Decoration::MaxByteOffset:
  case Decoration::MaxByteOffsetId:
    return M.find<OpTypePointer>(Target.type()) ? Placement::Valid
                                                : Placement::Redundant;
  case Decoration::FPRoundingMode:
    return placementOfRounding(M, Target, FPRoundingMode(Parameters.front()));
  case Decoration::SaturatedConversion:
    return Target.token().Class == InstClass::Conversion ? Placement::Valid
                                                         : Placement::Invalid;
  default:
    return Placement::Valid;
  }
}

} // namespace SPIRV
