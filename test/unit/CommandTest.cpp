//===- CommandTest.cpp - The tool's options, through the C interface ------===//

#include "LLVMSPIRVLib.h"
#include "Modules.h"
#include "SPIRVBridgeC.h"
#include "SPIRVBridgeDevice.h"

#include "llvm-c/Core.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/Support/SourceMgr.h"

#include <sstream>

using namespace llvm;
using namespace SPIRV;

namespace {

constexpr StringLiteral Kernel = R"(
  target triple = "spir64"
  declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
  define spir_kernel void @k(ptr addrspace(1) %out) !dbg !3 {
    %n = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 1)
    %m = add nsw i32 %n, 1
    %x = sitofp i32 %m to double, !dbg !DILocation(line: 3, column: 5, scope: !3)
    %y = fptrunc double %x to float
    store float %y, ptr addrspace(1) %out
    ret void
  }
  !llvm.dbg.cu = !{!1}
  !llvm.module.flags = !{!0}
  !0 = !{i32 2, !"Debug Info Version", i32 3}
  !1 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: LineTablesOnly)
  !2 = !DIFile(filename: "k.cl", directory: "")
  !3 = distinct !DISubprogram(name: "k", file: !2, line: 2, type: !DISubroutineType(types: !{}), unit: !1, spFlags: DISPFlagDefinition)
)";

using Result =
    std::unique_ptr<SPIRVBridgeResult, void (*)(SPIRVBridgeResult *)>;

Result translate(StringRef Bytes, const char *Options) {
  return {SPIRVBridgeTranslate(Bytes.data(), Bytes.size(), Options),
          SPIRVBridgeDisposeResult};
}

std::string outputOf(StringRef Bytes, const char *Options) {
  Result Done = translate(Bytes, Options);
  EXPECT_EQ(Done->Status, 0) << Done->Log;
  return {Done->Bytes, Done->Size};
}

bool has(StringRef Text, StringRef Part) { return Text.contains(Part); }

class Commands : public testing::Test {
protected:
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(Kernel, Problem, Context);
};

TEST_F(Commands, BytesGoThereAndBack) {
  std::string Binary = outputOf(Kernel, nullptr);
  EXPECT_EQ(Binary, valueOf(translateToSPIRV(*M, {})));
  EXPECT_TRUE(
      has(outputOf(Binary, "-r -S --spec-const '7:i32:41 '"), "i32 41"));
  EXPECT_TRUE(has(outputOf(Binary, "--check --spirv-device pocl"), "loads"));
  EXPECT_TRUE(has(outputOf(outputOf(Binary, "-r"), "--link --spirv-text"),
                  "EntryPoint"));
  EXPECT_TRUE(has(outputOf("", "--version"), "LLVM version"));
}

TEST_F(Commands, TextNeedsNoNullByteAfterIt) {
  std::string Padded = (Kernel + "garbage").str();
  EXPECT_EQ(outputOf(StringRef(Padded).take_front(Kernel.size()), ""),
            outputOf(Kernel, ""));
}

TEST_F(Commands, AnErrorComesInParts) {
  Result Done = translate(Kernel, "--spirv-device=rusticl");
  EXPECT_EQ(Done->Status, int(ErrorCode::Requires));
  EXPECT_EQ(Done->Size, 0U);
  ASSERT_EQ(Done->DiagnosticCount, 1U);
  const SPIRVBridgeDiagnostic &First = Done->Diagnostics[0];
  EXPECT_EQ(First.Severity, SPIRVBridgeError);
  EXPECT_EQ(First.Code, Done->Status);
  EXPECT_STREQ(First.File, "k.cl");
  EXPECT_EQ(First.Line, 3U);
  EXPECT_EQ(First.Column, 5U);
  EXPECT_STREQ(First.Symbol, "k");
  EXPECT_TRUE(has(First.Message, "lacks doubles"));
  EXPECT_EQ(Done->Log, First.Text + std::string("\n"));
}

TEST_F(Commands, BadOptionsHaveTheToolsStatus) {
  for (auto [Options, Status] : {std::pair("--no-such-option", 1),
                                 {"--spirv-max-version", 1},
                                 {"-r -s", 255},
                                 {"-o out.spv", 255},
                                 {"stray", 255},
                                 {"-r", 19}})
    EXPECT_EQ(translate(Kernel, Options)->Status, Status) << Options;
  EXPECT_EQ(translate({}, "")->Status, 255);
}

/// LLVM's parsers end the process on these, unless they are asked not to.
TEST_F(Commands, InvalidIRWithDebugInfoIsAnError) {
  Instruction &Sum = *M->getFunction("k")->front().front().getNextNode();
  Sum.setOperand(0, &Sum);
  std::string Text, Bitcode;
  raw_string_ostream TextStream(Text), BitcodeStream(Bitcode);
  M->print(TextStream, nullptr);
  WriteBitcodeToFile(*M, BitcodeStream);
  for (StringRef Bytes : {Text, Bitcode})
    EXPECT_EQ(translate(Bytes, "--spirv-error-handling=abort")->Status,
              int(ErrorCode::InvalidLlvmModule));
}

TEST_F(Commands, FlagsAndDiagnosticsReachTheOptionsOfC) {
  std::vector<std::string> Seen;
  SPIRVBridgeOptionsRef Options = SPIRVBridgeCreateOptions(1, 2);
  SPIRVBridgeSetDiagnosticHandler(
      Options,
      [](const SPIRVBridgeDiagnostic *Next, void *List) {
        static_cast<std::vector<std::string> *>(List)->emplace_back(
            Next->Message);
      },
      &Seen);
  LLVMMemoryBufferRef Binary = nullptr;
  EXPECT_EQ(SPIRVBridgeSetFlags(Options, "--spirv-device=rusticl -x", nullptr),
            1);
  ASSERT_EQ(SPIRVBridgeSetFlags(Options, "--explain-requirements", nullptr), 0);
  ASSERT_EQ(SPIRVBridgeWrite(wrap(M.get()), Options, &Binary, nullptr), 0);
  EXPECT_TRUE(is_contained(Seen, "the output needs capability Float64"));

  LLVMModuleRef Read = nullptr;
  ASSERT_EQ(SPIRVBridgeSetFlags(Options, "--spirv-addrspace-map=1:6", nullptr),
            0);
  ASSERT_EQ(SPIRVBridgeRead(wrap(&Context), LLVMGetBufferStart(Binary),
                            LLVMGetBufferSize(Binary), Options, &Read, nullptr),
            0);
  EXPECT_EQ(unwrap(Read)->getFunction("k")->getArg(0)->getType(),
            PointerType::get(Context, 6));
  EXPECT_TRUE(is_contained(Seen, "the input needs capability Float64"));
  LLVMDisposeModule(Read);
  LLVMDisposeMemoryBuffer(Binary);

  ASSERT_EQ(SPIRVBridgeSetFlags(Options, "--spirv-device=rusticl", nullptr), 0);
  EXPECT_EQ(SPIRVBridgeWrite(wrap(M.get()), Options, &Binary, nullptr),
            int(ErrorCode::Requires));
  EXPECT_TRUE(has(Seen.back(), "lacks doubles"));
  SPIRVBridgeDisposeOptions(Options);
}

TEST_F(Commands, SettersWinOverADeviceInAnyOrder) {
  TranslatorOpts Opts(VersionNumber::SPIRV_1_1);
  Opts.setDevice(findDeviceProfile("lavapipe"));
  EXPECT_EQ(Opts.getMaxVersion(), VersionNumber::SPIRV_1_1);
  EXPECT_EQ(Opts.getTarget(), TargetAPI::Vulkan_1_4);
  EXPECT_TRUE(Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_shader_clock));
  Opts.setTarget(TargetAPI::Vulkan_1_2);
  Opts.setDevice(findDeviceProfile("pocl"));
  EXPECT_EQ(Opts.getTarget(), TargetAPI::Vulkan_1_2);
  EXPECT_FALSE(Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_shader_clock));
  EXPECT_EQ(findDeviceProfile("abacus"), nullptr);
}

TEST_F(Commands, NoErrorHandlingKindEndsTheProcess) {
  using Kinds = SPIRVDbgErrorHandlingKinds;
  TranslatorOpts Opts;
  EXPECT_EQ(Opts.getErrorHandlingKind(), Kinds::Exit);
  for (Kinds Kind : {Kinds::Abort, Kinds::Exit, Kinds::Ignore}) {
    Opts.setErrorHandlingKind(Kind);
    EXPECT_EQ(Opts.getErrorHandlingKind(), Kind);
    std::istringstream Stream("not SPIR-V at all, but text");
    Module *Read = nullptr;
    std::string Message;
    EXPECT_FALSE(readSpirv(Context, Opts, Stream, Read, Message));
    EXPECT_FALSE(Message.empty());
  }
}

TEST_F(Commands, SpecConstantsAreListedUnderOptions) {
  std::string Binary = outputOf(Kernel, "--spirv-max-version=1.4");
  std::vector<SpecConstInfoTy> Found;
  std::istringstream TooNew(Binary), Allowed(Binary);
  EXPECT_FALSE(getSpecConstInfo(TooNew, {VersionNumber::SPIRV_1_3}, Found));
  ASSERT_TRUE(getSpecConstInfo(Allowed, {VersionNumber::SPIRV_1_4}, Found));
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].ID, 7U);
}

TEST_F(Commands, AMapOfAddressSpacesReachesFunctionsAndNames) {
  TranslatorOpts Opts;
  EXPECT_EQ(Opts.getAddrSpaceMap(), nullptr);
  EXPECT_EQ(Opts.mapAddrSpace(SPIRAS_Generic), 4U);
  EXPECT_EQ(Opts.getFunctionProgramAddrSpace(), 0U);
  Opts.setAddrSpaceMap({5, 1, 4, 3, 0, 1, 1, 7, 8, 9});
  EXPECT_EQ(Opts.mapAddrSpace(SPIRAS_Constant), 4U);
  EXPECT_EQ(Opts.mapAddrSpace(SPIRAS_Count), 10U);
  EXPECT_EQ(Opts.getFunctionProgramAddrSpace(), 5U);
  Opts.setFunctionProgramAddrSpace(0);
  EXPECT_EQ(Opts.getFunctionProgramAddrSpace(), 0U);

  Type *Float = Type::getFloatTy(Context);
  for (auto [Space, Name] : {std::pair(SPIRAS_Private, "_Z5fractfPU3AS5f"),
                             {SPIRAS_Generic, "_Z5fractfPf"}}) {
    std::string Mangled;
    mangleOpenClBuiltin("fract", {Float, TypedPointerType::get(Float, Space)},
                        Mangled, Opts.getAddrSpaceMap());
    EXPECT_EQ(Mangled, Name);
  }
}

} // namespace
