//===- InterfacesTest.cpp - The const, C and pass interfaces --------------===//

#include "LLVMSPIRVLib.h"
#include "SPIRVBridge.h"
#include "SPIRVBridgeC.h"

#include "llvm-c/Core.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Pass.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

#include <sstream>

using namespace llvm;

namespace {

class Interfaces : public testing::Test {
protected:
  std::string text() const {
    std::string Text;
    raw_string_ostream(Text) << *M;
    return Text;
  }
  bool has(StringRef Part) const { return StringRef(text()).contains(Part); }
  void run(Pass *Step) {
    legacy::PassManager Passes;
    Passes.add(Step);
    Passes.run(*M);
  }
  /// Adds a call that only an option lets through.
  void callVendorIntrinsic() {
    CallInst::Create(
        M->getOrInsertFunction("llvm.vendor.ping", Type::getVoidTy(Context)),
        "", M->getFunction("k")->front().begin());
  }

  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(R"(
    target triple = "spir64"
    declare spir_func void @_Z7barrierj(i32)
    define spir_kernel void @k() {
      call spir_func void @_Z7barrierj(i32 1)
      ret void
    })",
                                                  Problem, Context);
};

TEST_F(Interfaces, TheConstFormLeavesTheModuleAndGivesTheSameBytes) {
  std::string Before = text();
  std::string Binary = cantFail(SPIRV::translateToSPIRV(*M, {}));
  EXPECT_EQ(text(), Before);
  EXPECT_EQ(Binary, cantFail(SPIRV::translateInPlace(*M, {})));
  EXPECT_NE(text(), Before);
}

TEST_F(Interfaces, TheWriterPassWritesWhatWriteSpirvDoes) {
  std::string Expected = cantFail(SPIRV::translateToSPIRV(*M, {}));
  std::ostringstream Stream;
  run(createSPIRVWriterPass(Stream, {}));
  EXPECT_EQ(Stream.str(), Expected);
}

TEST_F(Interfaces, WriteSpirvEmulatesAFloatAtomicWithoutItsExtension) {
  auto Parse = [&] {
    return parseAssemblyString(R"(
      target triple = "spir64"
      define spir_kernel void @k(ptr addrspace(1) %sum) {
        atomicrmw fadd ptr addrspace(1) %sum, float 1.0 monotonic
        ret void
      })",
                               Problem, Context);
  };
  std::ostringstream Stream;
  std::string Message;
  SPIRV::TranslatorOpts Opts;
  EXPECT_TRUE(writeSpirv(Parse().get(), Opts, Stream, Message));
  EXPECT_EQ(Stream.str(), cantFail(SPIRV::translateInPlace(*Parse(), {})));
}

TEST_F(Interfaces, APassReportsToTheContext) {
  callVendorIntrinsic();
  unsigned Errors = 0;
  LLVMContextSetDiagnosticHandler(
      wrap(&Context),
      [](LLVMDiagnosticInfoRef, void *Count) {
        ++*static_cast<unsigned *>(Count);
      },
      &Errors);
  std::ostringstream Stream;
  run(createSPIRVWriterPass(Stream));
  EXPECT_EQ(Errors, 1U);
  EXPECT_EQ(Stream.str(), "");
}

TEST_F(Interfaces, WarningsReachTheContext) {
  std::vector<std::string> Warnings;
  LLVMContextSetDiagnosticHandler(
      wrap(&Context),
      [](LLVMDiagnosticInfoRef Info, void *List) {
        EXPECT_EQ(LLVMGetDiagInfoSeverity(Info), LLVMDSWarning);
        char *Text = LLVMGetDiagInfoDescription(Info);
        static_cast<std::vector<std::string> *>(List)->emplace_back(Text);
        LLVMDisposeMessage(Text);
      },
      &Warnings);
  auto ExpectOne = [&](StringRef Part) {
    ASSERT_EQ(Warnings.size(), 1U);
    EXPECT_TRUE(StringRef(Warnings[0]).contains(Part)) << Warnings[0];
    EXPECT_FALSE(StringRef(Warnings[0]).contains("warning:"));
    Warnings.clear();
  };
  M = parseAssemblyString(R"(
    target triple = "spir64"
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2}
    !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, macros: !3)
    !1 = !DIFile(filename: "k.cl", directory: "/")
    !2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = !{!DIMacro(type: DW_MACINFO_define, name: "N")})",
                          Problem, Context);
  std::ostringstream Stream, Unused;
  std::string Message;
  ASSERT_TRUE(writeSpirv(M.get(), Stream, Message));
  ExpectOne("macros");
  run(createSPIRVWriterPass(Unused));
  ExpectOne("macros");
  LLVMMemoryBufferRef Written;
  ASSERT_FALSE(SPIRVBridgeWrite(wrap(M.get()), nullptr, &Written, nullptr));
  LLVMDisposeMemoryBuffer(Written);
  ExpectOne("macros");

  M = parseAssemblyString(R"(
    target triple = "spir64"
    declare spir_func float @_Z15__spirv_ocl_cosf(float)
    define spir_func float @_Z3cosf(float %x) {
      %y = call spir_func float @_Z15__spirv_ocl_cosf(float %x)
      ret float %y
    })",
                          Problem, Context);
  std::string Binary = cantFail(SPIRV::translateInPlace(*M, {}));
  std::istringstream Input(Binary);
  Module *Read = nullptr;
  ASSERT_TRUE(readSpirv(Context, Input, Read, Message));
  M.reset(Read);
  ExpectOne("builtins");
  LLVMModuleRef Again;
  ASSERT_FALSE(SPIRVBridgeRead(wrap(&Context), Binary.data(), Binary.size(),
                               nullptr, &Again, nullptr));
  LLVMDisposeModule(Again);
  ExpectOne("builtins");
}

TEST_F(Interfaces, PassesRespellBuiltins) {
  run(createOCLToSPIRVLegacy());
  EXPECT_TRUE(has("__spirv_ControlBarrier"));
  run(createSPIRVBIsLoweringPass(*M, SPIRV::BIsRepresentation::OpenCL20));
  EXPECT_TRUE(has("work_group_barrier"));
  run(createOCLToSPIRVLegacy());

  PassRegistry Registry;
  initializeSPIRVToOCL12LegacyPass(Registry);
  run(Registry.getPassInfo(StringRef("spvtoocl12"))->createPass());
  EXPECT_TRUE(has("_Z7barrierj"));
  EXPECT_FALSE(has("__spirv_"));
}

TEST_F(Interfaces, COptionsRefuseWhatIsUnknown) {
  EXPECT_EQ(SPIRVBridgeCreateOptions(1, 7), nullptr);
  EXPECT_EQ(SPIRVBridgeCreateOptions(0, 256), nullptr);
  SPIRVBridgeOptionsRef Options = SPIRVBridgeCreateOptions(1, 0);
  EXPECT_FALSE(SPIRVBridgeAllowExtension(Options, "SPV_KHR_fma", true));
  EXPECT_TRUE(SPIRVBridgeAllowExtension(Options, "SPV_KHR_fmb", true));
  SPIRVBridgeDisposeOptions(Options);
}

TEST_F(Interfaces, COptionsReachBothDirections) {
  callVendorIntrinsic();
  LLVMMemoryBufferRef Binary;
  EXPECT_TRUE(SPIRVBridgeWrite(wrap(M.get()), nullptr, &Binary, nullptr));
  EXPECT_EQ(Binary, nullptr);

  SPIRVBridgeOptionsRef Options = SPIRVBridgeCreateOptions(1, 6);
  SPIRVBridgeAllowIntrinsics(Options, "llvm.vendor.");
  SPIRVBridgeAllowIntrinsics(Options, "llvm.other.");
  SPIRVBridgeSetBuiltins(Options, SPIRVBridgeBuiltinsFriendlyIR);
  ASSERT_FALSE(SPIRVBridgeWrite(wrap(M.get()), Options, &Binary, nullptr));
  LLVMModuleRef Read;
  ASSERT_FALSE(SPIRVBridgeRead(wrap(&Context), LLVMGetBufferStart(Binary),
                               LLVMGetBufferSize(Binary), Options, &Read,
                               nullptr));
  M.reset(unwrap(Read));
  EXPECT_TRUE(has("__spirv_ControlBarrier"));
  LLVMDisposeMemoryBuffer(Binary);
  SPIRVBridgeDisposeOptions(Options);
}

TEST_F(Interfaces, COptionsServeOtherLanguages) {
  M = parseAssemblyString(R"(
    target triple = "spir64"
    define spir_kernel void @wanted(ptr %out) { ret void }
    define spir_kernel void @other() { ret void }
    define spir_func void @unreached(x86_fp80 %refused) { ret void })",
                          Problem, Context);
  SPIRVBridgeOptionsRef Options = SPIRVBridgeCreateOptions(1, 6);
  SPIRVBridgeSetFlatPointers(Options, true);
  SPIRVBridgeSetWholeProgram(Options, true);
  SPIRVBridgeAddFunctionToRead(Options, "wanted");
  LLVMMemoryBufferRef Binary;
  ASSERT_FALSE(SPIRVBridgeWrite(wrap(M.get()), Options, &Binary, nullptr));
  LLVMModuleRef Read;
  ASSERT_FALSE(SPIRVBridgeRead(wrap(&Context), LLVMGetBufferStart(Binary),
                               LLVMGetBufferSize(Binary), Options, &Read,
                               nullptr));
  M.reset(unwrap(Read));
  EXPECT_TRUE(has("@wanted(ptr addrspace(1)"));
  EXPECT_FALSE(has("@other"));
  LLVMDisposeMemoryBuffer(Binary);
  SPIRVBridgeDisposeOptions(Options);
}

TEST_F(Interfaces, CWritesAndDescribesShaders) {
  M = parseAssemblyString(R"(
    target triple = "spir64"
    define spir_kernel void @clear(ptr addrspace(1) %out) {
      store i32 0, ptr addrspace(1) %out
      ret void
    })",
                          Problem, Context);
  SPIRVBridgeOptionsRef Options = SPIRVBridgeCreateOptions(1, 6);
  ASSERT_FALSE(SPIRVBridgeSetTarget(Options, SPIRVBridgeTargetVulkan12));
  LLVMMemoryBufferRef Binary;
  ASSERT_FALSE(SPIRVBridgeWrite(wrap(M.get()), Options, &Binary, nullptr));
  char *JSON, *Message;
  ASSERT_FALSE(SPIRVBridgeDescribeInterface(
      LLVMGetBufferStart(Binary), LLVMGetBufferSize(Binary), &JSON, nullptr));
  EXPECT_TRUE(StringRef(JSON).contains(
      R"({"argument":0,"kind":"pointer","name":"out","offset":0,"size":8})"))
      << JSON;
  LLVMDisposeMessage(JSON);
  LLVMDisposeMemoryBuffer(Binary);
  SPIRVBridgeDisposeOptions(Options);

  ASSERT_TRUE(SPIRVBridgeDescribeInterface("nonsense", 8, &JSON, &Message));
  EXPECT_EQ(JSON, nullptr);
  LLVMDisposeMessage(Message);
}

TEST_F(Interfaces, CErrorsComeBackAsMessages) {
  char *Message;
  LLVMModuleRef Read;
  ASSERT_TRUE(
      SPIRVBridgeRead(wrap(&Context), "nonsense", 8, nullptr, &Read, &Message));
  EXPECT_EQ(Read, nullptr);
  EXPECT_TRUE(StringRef(Message).starts_with("error: ")) << Message;
  LLVMDisposeMessage(Message);

  M->getFunction("k")->front().back().eraseFromParent();
  LLVMMemoryBufferRef Binary;
  ASSERT_TRUE(SPIRVBridgeWrite(wrap(M.get()), nullptr, &Binary, &Message));
  EXPECT_TRUE(StringRef(Message).contains("not valid IR")) << Message;
  LLVMDisposeMessage(Message);
}

} // namespace
