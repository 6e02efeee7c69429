//===- VectorCompute.h - The attributes of explicit SIMD code -------------===//

#ifndef MAPPING_EXTENSIONS_VECTORCOMPUTE_H
#define MAPPING_EXTENSIONS_VECTORCOMPUTE_H

#include "Mapping/MetadataRules.h"

namespace SPIRV {

inline constexpr llvm::StringLiteral VCFunction = "VCFunction",
                                     VCGlobalVariable = "VCGlobalVariable",
                                     VCFloatControl = "VCFloatControl";

// These are string attributes, whose value is the token's parameter, if any.

inline constexpr MetadataRule<ExecutionMode> VCKernelRules[] = {
    {"VCSLMSize", ExecutionMode::SharedLocalMemorySizeINTEL},
    {"VCNamedBarrierCount", ExecutionMode::NamedBarrierCountINTEL}};

inline constexpr MetadataRule<Decoration> VCFunctionRules[] = {
    {VCFunction, Decoration::VectorComputeFunctionINTEL},
    {"VCStackCall", Decoration::StackCallINTEL},
    {"VCSIMTCall", Decoration::SIMTCallINTEL},
    {"VCCallable", Decoration::VectorComputeCallableFunctionINTEL}};

/// A function's decoration stands for the attribute of its result.
inline constexpr MetadataRule<Decoration> VCParameterRules[] = {
    {"VCSingleElementVector", Decoration::SingleElementVectorINTEL},
    {"VCArgumentIOKind", Decoration::FuncParamIOKindINTEL},
    {"VCMediaBlockIO", Decoration::MediaBlockIOINTEL}};

inline constexpr MetadataRule<Decoration> VCVariableRules[] = {
    {VCGlobalVariable, Decoration::VectorComputeVariableINTEL},
    {"VCByteOffset", Decoration::GlobalVariableOffsetINTEL},
    {"VCVolatile", Decoration::Volatile},
    {"VCSingleElementVector", Decoration::SingleElementVectorINTEL}};

inline constexpr Word ControlledFloatWidths[] = {16, 32, 64};

/// A rule describes one setting in the number that VCFloatControl holds. A
/// kernel has it as a mode, and another function as a decoration, once for each
/// width.
struct FloatControlRule {
  ExecutionMode OnKernel;
  Decoration OnFunction;
  /// This is the decoration's second parameter.
  Word Choice;
  /// This is the value of the setting's bit field.
  Word Field;

  /// Only denormals have a field for each width.
  Word maskFor(Word Width) const {
    if (OnFunction == Decoration::FunctionDenormModeINTEL)
      return Width == 16 ? 0x400 : Width == 32 ? 0x80 : 0x40;
    return OnFunction == Decoration::FunctionRoundingModeINTEL ? 0x30 : 0x1;
  }
  Word bitsFor(Word Width) const {
    return Field << llvm::countr_zero(maskFor(Width));
  }
  bool holdsIn(Word Control, Word Width) const {
    return (Control & maskFor(Width)) == bitsFor(Width);
  }
};

inline constexpr FloatControlRule FloatControlRules[] = {
    {ExecutionMode::RoundingModeRTE, Decoration::FunctionRoundingModeINTEL,
     Word(FPRoundingMode::RTE), 0},
    {ExecutionMode::RoundingModeRTPINTEL, Decoration::FunctionRoundingModeINTEL,
     Word(FPRoundingMode::RTP), 1},
    {ExecutionMode::RoundingModeRTNINTEL, Decoration::FunctionRoundingModeINTEL,
     Word(FPRoundingMode::RTN), 2},
    {ExecutionMode::RoundingModeRTZ, Decoration::FunctionRoundingModeINTEL,
     Word(FPRoundingMode::RTZ), 3},
    {ExecutionMode::DenormFlushToZero, Decoration::FunctionDenormModeINTEL,
     Word(FPDenormMode::FlushToZero), 0},
    {ExecutionMode::DenormPreserve, Decoration::FunctionDenormModeINTEL,
     Word(FPDenormMode::Preserve), 1},
    {ExecutionMode::FloatingPointModeIEEEINTEL,
     Decoration::FunctionFloatingPointModeINTEL, Word(FPOperationMode::IEEE),
     0},
    {ExecutionMode::FloatingPointModeALTINTEL,
     Decoration::FunctionFloatingPointModeINTEL, Word(FPOperationMode::ALT),
     1}};

} // namespace SPIRV

#endif // MAPPING_EXTENSIONS_VECTORCOMPUTE_H
