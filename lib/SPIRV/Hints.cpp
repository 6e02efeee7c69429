//===- Hints.cpp - Tokens that can be dropped without changing meaning ----===//

#include "SPIRV/Hints.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

/// These capabilities enable only optimization hints and assumptions.
static constexpr Capability HintCapabilities[] = {
    Capability::CacheControlsINTEL,
    Capability::FPGAArgumentInterfacesINTEL,
    Capability::FPGABufferLocationINTEL,
    Capability::FPGAClusterAttributesINTEL,
    Capability::FPGAClusterAttributesV2INTEL,
    Capability::FPGADSPControlINTEL,
    Capability::FPGAInvocationPipeliningAttributesINTEL,
    Capability::FPGAKernelAttributesINTEL,
    Capability::FPGAKernelAttributesv2INTEL,
    Capability::FPGALatencyControlINTEL,
    Capability::FPGAMemoryAccessesINTEL,
    Capability::FPGAMemoryAttributesINTEL,
    Capability::KernelAttributesINTEL,
    Capability::LoopFuseINTEL,
    Capability::RegisterLimitsINTEL,
    Capability::RuntimeAlignedAttributeINTEL};

/// These promises, from later versions of core SPIR-V, allow an optimization.
static constexpr Decoration HintDecorations[] = {Decoration::MaxByteOffset,
                                                 Decoration::NoSignedWrap,
                                                 Decoration::NoUnsignedWrap};

/// These ask for what OpenCL does anyway.
static constexpr ExecutionMode DefaultModes[] = {
    ExecutionMode::FloatingPointModeIEEEINTEL, ExecutionMode::RoundingModeRTE,
    ExecutionMode::SignedZeroInfNanPreserve};

bool isHint(const Token &Enumerant) {
  auto IsIt = [&](auto Listed) { return &tokenOf(Listed) == &Enumerant; };
  return any_of(
             Enumerant.capabilities(),
             [](Capability C) { return is_contained(HintCapabilities, C); }) ||
         any_of(HintDecorations, IsIt) || any_of(DefaultModes, IsIt);
}

} // namespace SPIRV
