//===- RequirementsTest.cpp - Deriving a module's header ------------------===//

#include "SPIRV/Requirements.h"
#include "Modules.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// What a module with \p Lines in a block needs beyond a plain library, or why
/// it is refused.
std::string needsOf(const Twine &Globals, const Twine &Lines,
                    const TranslatorOpts &Opts = {}) {
  auto M = valueOf(decode(assemble(
      "MemoryModel 2 2\nTypeInt 1 32 0\nConstant 1 2 3\nTypeFunction 3 1\n" +
      Globals + "\nFunction 1 4 0 3\nLabel 5\n" + Lines +
      "\nUnreachable\nFunctionEnd")));
  if (!M)
    return "";
  Builder B(*M);
  std::string Refusal;
  deriveRequirements(B, Target(Opts, OpenCLEnvironment),
                     [&](Diagnostic Problem, const Inst &) {
                       Refusal = Problem.Flag.empty() ? Problem.Message
                                                      : Problem.Flag;
                     });
  if (!Refusal.empty())
    return Refusal;
  std::string Needs(formatVersionNumber(Word(M->Version)));
  for (const Inst *I : M->section(Section::Capabilities))
    if (Capability Needed = cast<OpCapability>(I)->capability(); !is_contained(
            {Capability::Addresses, Capability::Linkage, Capability::Kernel},
            Needed))
      Needs += " " + describe(Needed);
  for (const Inst *I : M->section(Section::Extensions))
    Needs += " " + cast<OpExtension>(I)->name().str();
  return Needs;
}

TranslatorOpts allowing(ExtensionID Extension) {
  TranslatorOpts Opts;
  Opts.setAllowedToUseExtension(Extension);
  return Opts;
}

TEST(Requirements, PlainCodeNeedsNothing) {
  EXPECT_EQ(needsOf("", "IAdd 1 10 2 2"), "1.0");
}

TEST(Requirements, TypesNeedCapabilities) {
  EXPECT_EQ(needsOf("TypeInt 10 8 0\nTypeFloat 11 64\nTypeVector 12 1 8", ""),
            "1.0 Vector16 Float64 Int8");
  EXPECT_EQ(needsOf("TypeFloat 10 16", ""), "1.0 Float16Buffer");
  EXPECT_EQ(needsOf("TypeFloat 10 16\nUndef 10 11", ""),
            "1.0 Float16Buffer Float16");
  EXPECT_EQ(needsOf("TypeInt 10 64 0", "AtomicLoad 10 11 2 2 2"),
            "1.0 Int64 Int64Atomics");
}

TEST(Requirements, TheVersionIsTheLowestThatSuffices) {
  EXPECT_EQ(needsOf("Decorate 2 MaxByteOffset 4", ""), "1.1");
  EXPECT_EQ(needsOf("", "GroupNonUniformBallot 1 10 2 2"),
            "1.3 GroupNonUniform GroupNonUniformBallot");
  EXPECT_EQ(needsOf("", "GroupNonUniformBallot 1 10 2 2",
                    TranslatorOpts(VersionNumber::SPIRV_1_2)),
            "--spirv-max-version=1.3");
}

TEST(Requirements, AnExtensionKeepsTheVersionLowUnlessItIsCoreAnyway) {
  TranslatorOpts Opts =
      allowing(ExtensionID::SPV_KHR_no_integer_wrap_decoration);
  EXPECT_EQ(needsOf("Decorate 2 NoSignedWrap", ""), "1.4");
  EXPECT_EQ(needsOf("Decorate 2 NoSignedWrap", "", Opts),
            "1.0 SPV_KHR_no_integer_wrap_decoration");
  EXPECT_EQ(needsOf("Decorate 2 NoSignedWrap", "CopyLogical 1 10 2", Opts),
            "1.4");
}

TEST(Requirements, ShaderIsNeverChosen) {
  EXPECT_EQ(needsOf("", "BitReverse 1 10 2",
                    allowing(ExtensionID::SPV_KHR_bit_instructions)),
            "1.0 BitInstructions SPV_KHR_bit_instructions");
  EXPECT_EQ(needsOf("", "BitReverse 1 10 2"),
            "--spirv-ext=+SPV_KHR_bit_instructions");
  EXPECT_EQ(needsOf("", "DPdx 1 10 2"), "OpDPdx is not available to kernels");
}

TEST(Requirements, TheGroupOperationPicksTheCapability) {
  EXPECT_EQ(needsOf("", "GroupNonUniformIAdd 1 10 2 0 2"),
            "1.3 GroupNonUniform GroupNonUniformArithmetic");
  EXPECT_EQ(needsOf("", "GroupNonUniformIAdd 1 10 2 3 2 2"),
            "1.3 GroupNonUniform GroupNonUniformClustered");
}

TEST(Requirements, ExtensionsHaveTheirIntelSpelling) {
  EXPECT_EQ(needsOf("Decorate 4 StallEnableINTEL", "",
                    allowing(ExtensionID::SPV_INTEL_fpga_cluster_attributes)),
            "1.0 FPGAClusterAttributesINTEL SPV_INTEL_fpga_cluster_attributes");
}

} // namespace
} // namespace SPIRV
