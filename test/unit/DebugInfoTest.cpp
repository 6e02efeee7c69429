//===- DebugInfoTest.cpp - The debug options that only the library has ----===//

#include "SPIRVBridge.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace SPIRV;

TEST(DebugInfo, ADisallowedExtensionChangesTheFlavourAndIsNoError) {
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(R"(
    target triple = "spir64"
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2}
    !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1)
    !1 = !DIFile(filename: "k.cl", directory: "/")
    !2 = !{i32 2, !"Debug Info Version", i32 3})",
                                                  Problem, Context);
  TranslatorOpts Opts;
  Opts.setDebugInfoEIS(DebugInfoEIS::NonSemantic_Shader_DebugInfo_100);
  unsigned Warnings = 0;
  auto Uses = [&](StringRef Set) {
    std::string Binary = cantFail(
        translateToSPIRV(*M, Opts, [&](const Diagnostic &) { ++Warnings; }));
    return StringRef(Binary).contains(Set);
  };
  EXPECT_TRUE(Uses("OpenCL.DebugInfo.100"));
  EXPECT_EQ(Warnings, 1U);

  Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
  EXPECT_TRUE(Uses("NonSemantic.Shader.DebugInfo.100"));
  EXPECT_EQ(Warnings, 1U);
}
