//===- LinkTest.cpp - The linker's C++ and C interfaces -------------------===//

#include "Modules.h"
#include "SPIRVBridgeC.h"
#include "SPIRVBridgeLink.h"

#include "llvm-c/Core.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace SPIRV;

namespace {

class Link : public testing::Test {
protected:
  std::unique_ptr<llvm::Module> parse(StringRef Text) {
    SMDiagnostic Problem;
    return parseAssemblyString(Text, Problem, Context);
  }

  LLVMContext Context;
  std::unique_ptr<llvm::Module> Library = parse(R"(
      define spir_func void @work() { ret void })");
  std::string User = valueOf(translateToSPIRV(*parse(R"(
      declare spir_func void @work()
      define spir_kernel void @k() {
        call spir_func void @work()
        ret void
      })"),
                                              {}));
};

TEST_F(Link, JoinsBinariesAndIR) {
  std::vector<LinkInput> Inputs;
  Inputs.emplace_back("user", User);
  Inputs.emplace_back("library", std::move(Library));
  std::string Binary = valueOf(SPIRV::link(Context, std::move(Inputs), {}));
  auto Back = valueOf(translateToLLVM(Context, Binary, {}));
  ASSERT_TRUE(Back && Back->getFunction("work"));
  EXPECT_FALSE(Back->getFunction("work")->isDeclaration());
}

TEST_F(Link, ReturnsWhatLLVMWouldReportToTheContext) {
  std::vector<LinkInput> Inputs;
  for (const char *Size : {"2", "4"})
    Inputs.emplace_back(Size, parse(std::string(R"(!llvm.module.flags = !{!0}
        !0 = !{i32 1, !"wchar_size", i32 )") +
                                    Size + "}"));
  const DiagnosticHandler *Before = Context.getDiagHandlerPtr();
  Diagnostic Problem = failureOf(SPIRV::link(Context, std::move(Inputs), {}));
  EXPECT_TRUE(mentions(Problem, "wchar_size"));
  EXPECT_EQ(Problem.File, "4");
  EXPECT_EQ(Context.getDiagHandlerPtr(), Before);
}

TEST_F(Link, RefusesAModuleOfAnotherContext) {
  LLVMContext Other;
  std::vector<LinkInput> Inputs;
  Inputs.emplace_back("library", std::move(Library));
  EXPECT_TRUE(mentions(failureOf(SPIRV::link(Other, std::move(Inputs), {})),
                       "another LLVMContext"));
}

TEST_F(Link, WorksFromC) {
  const SPIRVBridgeLinkInput Inputs[] = {
      {"user.spv", User.data(), User.size(), nullptr},
      {nullptr, nullptr, 0, wrap(Library.get())}};
  LLVMMemoryBufferRef Binary = nullptr;
  char *Message = nullptr;
  ASSERT_TRUE(SPIRVBridgeLink(wrap(&Context), Inputs, 1, nullptr,
                              /*CreateLibrary=*/0, &Binary, &Message));
  EXPECT_TRUE(StringRef(Message).starts_with(
      "user.spv: error: undefined symbol 'work'"));
  LLVMDisposeMessage(Message);

  for (size_t Count : {1, 2}) {
    ASSERT_FALSE(SPIRVBridgeLink(wrap(&Context), Inputs, Count, nullptr,
                                 /*CreateLibrary=*/Count == 1, &Binary,
                                 &Message));
    EXPECT_GT(LLVMGetBufferSize(Binary), 0U);
    LLVMDisposeMemoryBuffer(Binary);
  }
  EXPECT_FALSE(Library->getFunction("work")->isDeclaration());
}

} // namespace
