//===- StreamInterfaceTest.cpp - Reading through LLVMSPIRVLib.h -----------===//

#include "Modules.h"

#include "LLVMSPIRVLib.h"

#include <sstream>

using namespace llvm;

namespace SPIRV {
namespace {

/// Two exported functions, two specialization constants and an extension.
std::string library() {
  return assemble(R"(
    Capability Addresses
    Capability Linkage
    Capability Kernel
    Extension "SPV_KHR_linkonce_odr"
    ExtInstImport 1 "OpenCL.std"
    MemoryModel 2 2
    Decorate 5 SpecId 70
    Decorate 7 SpecId 71
    Decorate 10 LinkageAttributes "first" Export
    Decorate 20 LinkageAttributes "second" Export
    TypeVoid 2
    TypeFunction 3 2
    TypeFloat 4 32
    SpecConstant 4 5 0
    TypeBool 6
    SpecConstantTrue 6 7
    Function 2 10 0 3
    Label 11
    Return
    FunctionEnd
    Function 2 20 0 3
    Label 21
    Return
    FunctionEnd)");
}

TEST(StreamInterface, ReadingAllowsExtensionsOnlyWithoutOptions) {
  LLVMContext Context;
  Module *M = nullptr;
  std::string Err;
  std::istringstream Allowed(library()), Refused(library());
  ASSERT_TRUE(readSpirv(Context, Allowed, M, Err)) << Err;
  EXPECT_EQ(std::unique_ptr<Module>(M)->size(), 2u);
  EXPECT_FALSE(readSpirv(Context, TranslatorOpts(), Refused, M, Err));
  EXPECT_EQ(M, nullptr);
  EXPECT_NE(Err.find("SPV_KHR_linkonce_odr"), std::string::npos);
}

TEST(StreamInterface, ADecodedModuleIsTranslatedManyTimes) {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  std::string Err;
  std::istringstream Allowed(library()), Refused(library());
  EXPECT_EQ(readSpirvModule(Refused, Err), nullptr);
  std::unique_ptr<SPIRVModule> Decoded = readSpirvModule(Allowed, Opts, Err);
  ASSERT_NE(Decoded, nullptr) << Err;
  for (const char *Name : {"first", "second"}) {
    LLVMContext Context;
    Opts.setFunctionsToRead({Name});
    std::unique_ptr<Module> M =
        convertSpirvToLLVM(Context, *Decoded, Opts, Err);
    ASSERT_NE(M, nullptr) << Err;
    ASSERT_EQ(M->size(), 1u);
    EXPECT_EQ(M->begin()->getName(), Name);
  }
}

TEST(StreamInterface, SpecializationConstantsAreListed) {
  std::istringstream In(library());
  std::vector<SpecConstInfoTy> Info;
  ASSERT_TRUE(getSpecConstInfo(In, Info));
  ASSERT_EQ(Info.size(), 2u);
  EXPECT_EQ(std::tuple(Info[0].ID, Info[0].Size, Info[0].Type),
            std::tuple(70u, 4u, std::string("f32")));
  EXPECT_EQ(std::tuple(Info[1].ID, Info[1].Size, Info[1].Type),
            std::tuple(71u, 1u, std::string("i1")));
}

TEST(StreamInterface, AReportNamesWhatTheModuleDeclares) {
  std::istringstream In(library());
  std::optional<SPIRVModuleReport> Report = getSpirvReport(In);
  ASSERT_TRUE(Report.has_value());
  SPIRVModuleTextReport Text = formatSpirvReport(*Report);
  using Names = std::vector<std::string>;
  EXPECT_EQ(Text.Version, "1.0");
  EXPECT_EQ(Text.AddrModel, "Physical64");
  EXPECT_EQ(Text.MemoryModel, "OpenCL");
  EXPECT_EQ(Text.Capabilities, Names({"Addresses", "Linkage", "Kernel"}));
  EXPECT_EQ(Text.Extensions, Names({"SPV_KHR_linkonce_odr"}));
  EXPECT_EQ(Text.ExtendedInstructionSets, Names({"OpenCL.std"}));
}

TEST(StreamInterface, AFailedReportGivesACode) {
  std::istringstream In(assemble("Capability Kernel"));
  int Code = 0;
  EXPECT_FALSE(getSpirvReport(In, Code).has_value());
  EXPECT_EQ(Code, int(ErrorCode::UnspecifiedMemoryModel));
  EXPECT_EQ(getErrorMessage(Code).find("UnspecifiedMemoryModel"), 0u);
  EXPECT_EQ(getErrorMessage(-1), "");
}

TEST(StreamInterface, TextAndBinaryConvertBothWays) {
  std::string Binary = library(), Text, Err;
  ASSERT_TRUE(convertSpirv(Binary, Text, Err, /*ToText=*/true)) << Err;
  EXPECT_TRUE(isSpirvText(Text) && !isSpirvBinary(Text));
  EXPECT_TRUE(isSpirvBinary(Binary) && !isSpirvText(Binary));

  std::istringstream In(Text), Garbage("neither form");
  std::ostringstream Out;
  EXPECT_FALSE(
      convertSpirv(Garbage, Out, Err, /*FromText=*/false, /*ToText=*/true));
  EXPECT_NE(Err.find("magic number"), std::string::npos) << Err;
  ASSERT_TRUE(convertSpirv(In, Out, Err, /*FromText=*/true, /*ToText=*/false));
  EXPECT_EQ(Out.str(), Binary);
}

} // namespace
} // namespace SPIRV
