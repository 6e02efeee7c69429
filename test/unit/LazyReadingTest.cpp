//===- LazyReadingTest.cpp - Functions that are read on demand ------------===//

#include "Modules.h"
#include "SPIRVBridgeC.h"
#include "SPIRVBridgeLazy.h"

#include "llvm-c/Core.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Support/SourceMgr.h"

#include <map>

using namespace llvm;
using namespace SPIRV;

namespace {

constexpr StringLiteral Library = R"(
  %pair = type { i32, float }
  @count = internal addrspace(1) global i32 0
  @limit = addrspace(1) global i32 9
  declare spir_func void @_Z7barrierj(i32)
  declare spir_func float @_Z4sqrtf(float)
  declare spir_func i64 @_Z13get_global_idj(i32)
  declare spir_func void @outside(i8 signext)

  define internal spir_func i32 @bump(%pair %by) {
    %step = extractvalue %pair %by, 0
    %old = atomicrmw add ptr addrspace(1) @count, i32 %step monotonic
    ret i32 %old
  }
  define spir_func i32 @first(%pair %by) {
    %old = call spir_func i32 @bump(%pair %by)
    ret i32 %old
  }
  define spir_func float @second(ptr byval(%pair) %at) {
    %by = load %pair, ptr %at
    %old = call spir_func i32 @bump(%pair %by)
    %number = extractvalue %pair %by, 1
    %root = call spir_func float @_Z4sqrtf(float %number)
    ret float %root
  }
  define spir_func float @waits(float %number) {
    call spir_func void @_Z7barrierj(i32 1)
    call spir_func void @outside(i8 signext 1)
    %root = call spir_func float @_Z4sqrtf(float %number)
    ret float %root
  }
  define spir_kernel void @kernel(ptr addrspace(1) %out) !reqd_work_group_size !0 {
    %id = call spir_func i64 @_Z13get_global_idj(i32 0)
    %root = call spir_func float @waits(float 2.0)
    store i64 %id, ptr addrspace(1) %out
    ret void
  }
  !0 = !{i32 4, i32 1, i32 1}
)";

/// The export "bad" adds a float to an integer.
constexpr StringLiteral PartlyWrong = R"(
  Capability Addresses
  Capability Kernel
  Capability Linkage
  MemoryModel 2 2
  Decorate 10 LinkageAttributes "good" Export
  Decorate 20 LinkageAttributes "bad" Export
  TypeInt 1 32 0
  TypeFloat 2 32
  TypeFunction 3 1
  Constant 1 4 7
  Constant 2 5 0
  Function 1 10 0 3
  Label 11
  ReturnValue 4
  FunctionEnd
  Function 1 20 0 3
  Label 21
  IAdd 1 22 4 5
  ReturnValue 22
  FunctionEnd
)";

std::unique_ptr<Module> parse(const Twine &Text, LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(
      ("target triple = \"spir64-unknown-unknown\"\n" + Text).str(), Problem,
      Context);
  EXPECT_TRUE(M) << Problem.getMessage().str();
  return M;
}

std::string binaryOf(const Twine &Text) {
  LLVMContext Context;
  return valueOf(translateInPlace(*parse(Text, Context), {}));
}

/// Prints each symbol, without the numbers that depend on their order.
std::map<std::string, std::string> describeSymbols(const Module &M) {
  Regex Number("([#!])[0-9]+");
  std::map<std::string, std::string> Symbols;
  for (const GlobalValue &Symbol : M.global_values()) {
    std::string Text = to_string(Symbol);
    while (Number.match(Text))
      Text = Number.sub("\\1", Text);
    Symbols[Symbol.getName().str()] = Text;
  }
  return Symbols;
}

class LazyReading : public testing::Test {
protected:
  std::unique_ptr<Module> open(StringRef Binary, WarningHandler Warn = {}) {
    return valueOf(translateLazily(
        Context, MemoryBuffer::getMemBufferCopy(Binary), {}, Warn));
  }
  static void materialize(Module &M, StringRef Name) {
    EXPECT_EQ(toString(M.getFunction(Name)->materialize()), "");
    EXPECT_FALSE(M.getFunction(Name)->empty());
    EXPECT_FALSE(verifyModule(M, &errs()));
  }
  /// Reads \p Names one by one in every order, and then the rest.
  static void expectSameAsWhole(StringRef Binary, std::vector<StringRef> Names,
                                bool IsLazy = true) {
    LLVMContext Fresh;
    auto Whole = describeSymbols(*valueOf(translateToLLVM(Fresh, Binary, {})));
    llvm::sort(Names);
    do {
      LLVMContext Own;
      std::unique_ptr<Module> M = valueOf(
          translateLazily(Own, MemoryBuffer::getMemBufferCopy(Binary), {}));
      EXPECT_EQ(!M->isMaterialized(), IsLazy);
      for (StringRef Name : Names)
        materialize(*M, Name);
      EXPECT_EQ(toString(M->materializeAll()), "");
      EXPECT_EQ(describeSymbols(*M), Whole);
    } while (std::next_permutation(Names.begin(), Names.end()));
  }

  LLVMContext Context;
};

TEST_F(LazyReading, OpensWithoutABodyAndReadsWhatIsReached) {
  std::unique_ptr<Module> M = open(binaryOf(Library));
  EXPECT_FALSE(verifyModule(*M, &errs()));
  for (StringRef Name : {"first", "second", "waits", "kernel"})
    EXPECT_TRUE(M->getFunction(Name)->isMaterializable()) << Name.str();
  EXPECT_TRUE(M->getFunction("second")->getArg(0)->hasByValAttr());
  EXPECT_TRUE(M->getNamedGlobal("limit")->hasInitializer());
  EXPECT_FALSE(M->getFunction("bump"));

  materialize(*M, "kernel");
  EXPECT_FALSE(M->getFunction("waits")->empty());
  EXPECT_TRUE(M->getFunction("first")->isMaterializable());
}

TEST_F(LazyReading, GivesWhatAWholeReadingGives) {
  std::string Binary = binaryOf(Library);
  expectSameAsWhole(Binary, {});
  expectSameAsWhole(Binary, {"first", "second", "waits", "kernel"});
}

TEST_F(LazyReading, KeepsRecordedLinkage) {
  expectSameAsWhole(binaryOf(R"(
    define weak spir_func void @weak() { ret void }
    define spir_func void @caller() {
      call spir_func void @weak()
      ret void
    })"),
                    {"weak", "caller"});
}

TEST_F(LazyReading, ServesLLVMsLinker) {
  std::unique_ptr<Module> Program = parse(R"(
    declare spir_func i32 @first({ i32, float })
    declare spir_func float @waits(float)
    define spir_kernel void @main() {
      call spir_func i32 @first({ i32, float } zeroinitializer)
      call spir_func float @waits(float 1.0)
      ret void
    })",
                                          Context);
  ASSERT_FALSE(Linker::linkModules(*Program, open(binaryOf(Library)),
                                   Linker::LinkOnlyNeeded));
  EXPECT_FALSE(verifyModule(*Program, &errs()));
  for (StringRef Name : {"first", "bump", "waits"})
    EXPECT_FALSE(Program->getFunction(Name)->empty()) << Name.str();
  // The linker has copied this before the barrier was read.
  EXPECT_TRUE(Program->getFunction("waits")->isConvergent());
  EXPECT_FALSE(Program->getFunction("second"));
}

TEST_F(LazyReading, ReportsAnErrorOnlyForTheFunctionThatHasIt) {
  std::string Binary = assemble(PartlyWrong);
  std::unique_ptr<Module> M = open(Binary);
  EXPECT_EQ(toString(M->getFunction("bad")->materialize()),
            toString(translateToLLVM(Context, Binary, {}).takeError()));
  EXPECT_TRUE(M->getFunction("bad")->isMaterializable());
  materialize(*M, "good");
  EXPECT_NE(toString(M->materializeAll()), "");
}

TEST_F(LazyReading, RefusesWhatAWholeReadingRefusesFirst) {
  std::string Binary = assemble(PartlyWrong);
  for (size_t Size = 0; Size + 4 < Binary.size(); Size += 4) {
    StringRef Cut = StringRef(Binary).take_front(Size);
    auto Lazy =
        translateLazily(Context, MemoryBuffer::getMemBufferCopy(Cut), {});
    EXPECT_EQ(toString(Lazy.takeError()),
              toString(translateToLLVM(Context, Cut, {}).takeError()));
  }
}

/// libclc defines builtins by the instructions that are read as those builtins.
TEST_F(LazyReading, KeepsBuiltinsApartFromExportsThatAreNotRead) {
  std::string Binary = assemble(R"(
    Capability Addresses
    Capability Kernel
    Capability Linkage
    ExtInstImport 9 "OpenCL.std"
    MemoryModel 2 2
    Decorate 10 LinkageAttributes "_Z4sqrtf" Export
    Decorate 20 LinkageAttributes "_Z7barrierj" Export
    Decorate 30 LinkageAttributes "user" Export
    TypeFloat 1 32
    TypeInt 2 32 0
    TypeVoid 3
    TypeFunction 4 1 1
    TypeFunction 5 3 2
    Constant 2 6 2
    Constant 2 7 272
    Function 1 10 0 4
    FunctionParameter 1 11
    Label 12
    ExtInst 1 13 9 sqrt 11
    ReturnValue 13
    FunctionEnd
    Function 3 20 0 5
    FunctionParameter 2 21
    Label 22
    Return
    FunctionEnd
    Function 1 30 0 4
    FunctionParameter 1 31
    Label 32
    ControlBarrier 6 6 7
    ExtInst 1 33 9 sqrt 31
    ReturnValue 33
    FunctionEnd)");
  expectSameAsWhole(Binary, {"_Z4sqrtf", "_Z7barrierj", "user"});

  unsigned Warnings = 0;
  std::unique_ptr<Module> M =
      open(Binary, [&](const Diagnostic &) { ++Warnings; });
  materialize(*M, "user");
  EXPECT_TRUE(M->getFunction("_Z7barrierj")->use_empty());
  materialize(*M, "_Z4sqrtf");
  EXPECT_EQ(Warnings, 1U);
}

TEST_F(LazyReading, TakesAWrappedFunctionForItsKernel) {
  expectSameAsWhole(assemble(R"(
    Capability Addresses
    Capability Kernel
    Capability Linkage
    MemoryModel 2 2
    EntryPoint 6 20 "kernel"
    Decorate 10 LinkageAttributes "kernel" Export
    TypeVoid 1
    TypeFunction 2 1
    Function 1 10 0 2
    Label 11
    Return
    FunctionEnd
    Function 1 20 0 2
    Label 21
    FunctionCall 1 22 10
    Return
    FunctionEnd)"),
                    {"kernel"});
}

TEST_F(LazyReading, ReadsAtOnceWhereACallerDecidesWhatIsVolatile) {
  expectSameAsWhole(binaryOf(R"(
    define spir_func i32 @get(ptr addrspace(1) %p) {
      %v = load i32, ptr addrspace(1) %p
      ret i32 %v
    }
    define spir_kernel void @k(ptr addrspace(1) %p) !kernel_arg_type_qual !0 {
      call spir_func i32 @get(ptr addrspace(1) %p)
      ret void
    }
    !0 = !{!"volatile"})"),
                    {"get"}, /*IsLazy=*/false);
}

TEST_F(LazyReading, FollowsWhatTheClientReplacesAndErases) {
  std::unique_ptr<Module> M = open(binaryOf(Library));
  Function *Old = M->getFunction("waits");
  Function *Own = Function::Create(Old->getFunctionType(),
                                   GlobalValue::ExternalLinkage, "own", *M);
  Old->replaceAllUsesWith(Own);
  materialize(*M, "waits");
  materialize(*M, "first");
  M->getFunction("first")->eraseFromParent();
  M->getFunction("bump")->eraseFromParent();

  materialize(*M, "second");
  EXPECT_FALSE(M->getFunction("bump")->empty());
  materialize(*M, "kernel");
  EXPECT_TRUE(Own->hasOneUse());
}

TEST_F(LazyReading, ReadsTheRestOnceSlicesHaveCostAsMuch) {
  constexpr unsigned Length = 100;
  std::string Chain = "define spir_func void @f0() { ret void }\n";
  for (unsigned At = 1; At <= Length; ++At)
    Chain += formatv("define spir_func void @f{0}() {{\n"
                     "call spir_func void @f{1}()\nret void }\n",
                     At, At - 1);
  std::unique_ptr<Module> M = open(binaryOf(Chain));
  unsigned Steps = 0;
  while (M->getFunction("f100")->isMaterializable())
    materialize(*M, "f" + std::to_string(Steps++));
  EXPECT_GT(Steps, 5U);
  EXPECT_LT(Steps, Length / 2);
}

TEST_F(LazyReading, WorksThroughTheCInterface) {
  std::string Binary = assemble(PartlyWrong);
  auto Open = [&](size_t Size, LLVMModuleRef *M, char **Message) {
    return SPIRVBridgeReadLazily(
        wrap(&Context),
        LLVMCreateMemoryBufferWithMemoryRangeCopy(Binary.data(), Size, ""),
        nullptr, M, Message);
  };
  LLVMModuleRef M = nullptr;
  char *Message = nullptr;
  EXPECT_TRUE(Open(3, &M, nullptr));
  ASSERT_FALSE(Open(Binary.size(), &M, &Message));
  LLVMValueRef Good = LLVMGetNamedFunction(M, "good");
  EXPECT_EQ(LLVMCountBasicBlocks(Good), 0U);
  EXPECT_FALSE(SPIRVBridgeMaterialize(Good, &Message));
  EXPECT_EQ(LLVMCountBasicBlocks(Good), 1U);
  EXPECT_TRUE(SPIRVBridgeMaterializeAll(M, &Message));
  EXPECT_TRUE(StringRef(Message).contains("OpIAdd")) << Message;
  LLVMDisposeMessage(Message);
  LLVMDisposeModule(M);
}

} // namespace
