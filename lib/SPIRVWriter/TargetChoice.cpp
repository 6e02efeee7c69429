//===- TargetChoice.cpp - What the triple and the options allow -----------===//

#include "SPIRVWriter/TargetChoice.h"

#include "IR/LLVMCompat.h"
#include "IR/Metadata.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

std::optional<VersionNumber> versionInTriple(const Module &M) {
  Triple::SubArchType Named = Triple(M.getTargetTriple()).getSubArch();
  if (Named < Triple::SPIRVSubArch_v10 || Named > Triple::SPIRVSubArch_v16)
    return std::nullopt;
  Word Minor = Named - Triple::SPIRVSubArch_v10;
  return VersionNumber(Word(VersionNumber::SPIRV_1_0) | Minor << 8);
}

Expected<Target> chooseTarget(Module &M, const TranslatorOpts &Opts,
                              const Environment &Env) {
  if (M.getTargetTriple().empty())
    compat::setTriple(M, M.getDataLayout().getPointerSizeInBits() == 32
                             ? "spir-unknown-unknown"
                             : "spir64-unknown-unknown");
  Triple Machine(M.getTargetTriple());
  if (!(Machine.isSPIR() || Machine.isSPIRV()) || Machine.isVulkanOS())
    return makeError(ErrorCode::InvalidTargetTriple,
                     "the target triple is '" + Machine.str() +
                         "'; compile for spir, spir64, spirv32 or spirv64");
  if (M.getDataLayoutStr().empty())
    M.setDataLayout(Twine(Machine.isArch32Bit() ? "e-p:32:32" : "e")
                        .concat("-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-"
                                "v192:256-v256:256-v512:512-v1024:1024-G1")
                        .str());

  Target Allowed(Opts, Env);
  // The version of Vulkan decides that of a shader.
  if (std::optional<VersionNumber> Named = versionInTriple(M);
      Named && !Env.isForShaders()) {
    if (!Allowed.allows(*Named)) {
      Diagnostic Problem = needsVersion("the triple " + Machine.str(), *Named);
      Problem.Code = ErrorCode::TripleMaxVersionIncompatible;
      return makeError(std::move(Problem));
    }
    Allowed.limitVersion(*Named);
  }
  for (const MDNode *Node : namedNodes(M, LinkedIR::Version))
    Allowed.allowHintsUpTo(VersionNumber(wordAt(Node, 0).value_or(0)));
  return Allowed;
}

Legality legalityOf(const Module &M, const Target &Allowed,
                    const TranslatorOpts &Opts) {
  Legality Legal;
  Legal.Env = &Allowed.environment();
  Legal.Int16 = Allowed.allows(Capability::Int16);
  Legal.Half = Allowed.allows(Capability::Float16);
  Legal.LongestVector = Allowed.allows(Capability::Vector16) ? 16 : 4;
  Legal.SizedCopies = !Legal.Env->isForShaders();
  Legal.RoundedConversions = !Legal.Env->isForShaders();
  Legal.AnyIntegerWidth =
      Allowed.allows(ExtensionID::SPV_INTEL_arbitrary_precision_integers) ||
      Allowed.allowsByName(
          ExtensionID::SPV_ALTERA_arbitrary_precision_integers);
  Legal.Int4 = Allowed.allows(Capability::Int4TypeINTEL);
  Legal.BFloat = Allowed.allows(Capability::BFloat16TypeKHR);
  Legal.BFloatArithmetic = Allowed.allows(Capability::BFloat16ArithmeticINTEL);
  Legal.RoundedDivideSqrt = Allowed.allows(Capability::RoundedDivideSqrtINTEL);
  Legal.Atomics16Bit = Allowed.allows(Capability::Int16AtomicsINTEL);
  Legal.AtomicHalfVectors =
      Allowed.allowsByName(ExtensionID::SPV_NV_shader_atomic_fp16_vector);
  Legal.AtomicFloatAdd = Allowed.allows(Capability::AtomicFloat32AddEXT);
  Legal.AtomicHalfAdd =
      Legal.AtomicFloatAdd && Allowed.allows(Capability::AtomicFloat16AddEXT);
  Legal.AtomicFloatMinMax = Allowed.allows(Capability::AtomicFloat32MinMaxEXT);
  Legal.AtomicDoubleAdd = Allowed.allows(Capability::AtomicFloat64AddEXT);
  Legal.AtomicHalfMinMax = Allowed.allows(Capability::AtomicFloat16MinMaxEXT);
  Legal.AtomicDoubleMinMax = Allowed.allows(Capability::AtomicFloat64MinMaxEXT);
  // Drivers that take ordinary kernels need not know vectors of any length.
  Legal.PrivateGlobals =
      Allowed.allows(Capability::VectorComputeINTEL) && isVectorCompute(M);
  Legal.AnyVectorLength =
      Legal.PrivateGlobals ||
      Allowed.allowsByName(ExtensionID::SPV_INTEL_vector_compute) ||
      Allowed.allowsByName(ExtensionID::SPV_EXT_long_vector);
  Legal.LongComposites = Allowed.allows(Capability::LongCompositesINTEL);
  Legal.PointerVectors = Allowed.allows(Op::MaskedGatherINTEL);
  Legal.InlineAssembly = Allowed.allows(Op::AsmINTEL);
  Legal.VariableLengthArrays = Allowed.allows(Op::VariableLengthArrayINTEL);
  Legal.Freeze = Allowed.allowsByName(ExtensionID::SPV_KHR_poison_freeze);
  Legal.Abort = Allowed.allowsByName(ExtensionID::SPV_KHR_abort);
  Legal.BitReverse = Allowed.allows(Op::BitReverse);
  Legal.ExpectAssume =
      Allowed.allows(ExtensionID::SPV_KHR_expect_assume) ||
      Allowed.allowsByName(ExtensionID::SPV_INTEL_optimization_hints);
  Legal.ArithmeticFence = Allowed.allows(Op::ArithmeticFenceEXT);
  Legal.AggregateSelect = Allowed.forHints().allows(VersionNumber::SPIRV_1_4);
  Legal.PrefersOpenCLStd = Opts.getExtInst() == ExtInst::OpenCL &&
                           Legal.Env->ExtendedSet == InstructionSet::OpenCL;
  Legal.PrintfInAnySpace = Allowed.allowsByName(
      ExtensionID::SPV_EXT_relaxed_printf_string_address_space);
  Legal.FunctionPointers =
      Allowed.allows(ExtensionID::SPV_INTEL_function_pointers);
  Legal.WeakLinkage = Allowed.allowsByName(ExtensionID::SPV_AMD_weak_linkage);
  Legal.FlatPointers =
      Opts.getDefaultAddressSpace() == DefaultAddressSpace::Generic;
  Legal.WholeProgram = Opts.isWholeProgram();
  Legal.ImportsIntrinsic = [&Opts](StringRef Name) {
    return Opts.isUnknownIntrinsicAllowed(Name);
  };
  return Legal;
}

} // namespace SPIRV
