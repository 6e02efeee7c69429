//===- EnvironmentTest.cpp - The writer follows its environment -----------===//

#include "Modules.h"
#include "SPIRVWriter/Writer.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Writes a kernel that has \p Body and a global pointer %p. Returns the text
/// form, or the message of a refusal.
std::string write(const Environment &Env, const Twine &Body) {
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(
      ("define spir_kernel void @k(ptr addrspace(1) %p) {\n" + Body +
       "\nret void }")
          .str(),
      Problem, Context);
  if (!M)
    return Problem.getMessage().str();
  Expected<std::string> Binary =
      writeModule(*M, TranslatorOpts(), nullptr, nullptr, nullptr, Env);
  return Binary ? valueOf(binaryToText(*Binary))
                : failureOf(std::move(Binary)).Message;
}

std::string writeWithout(Capability RuledOut, const Twine &Body) {
  const Capability Both[] = {Capability::Shader, RuledOut};
  Environment Env = OpenCLEnvironment;
  Env.RuledOut = Both;
  return write(Env, Body);
}

std::string squareOf(StringRef Type) {
  return ("%x = load " + Type + ", ptr addrspace(1) %p\n%y = mul " + Type +
          " %x, %x\nstore " + Type + " %y, ptr addrspace(1) %p")
      .str();
}

#define EXPECT_HAS(Text, Part)                                                 \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, Part, Text)
#define EXPECT_LACKS(Text, Part)                                               \
  EXPECT_PRED_FORMAT2(testing::IsNotSubstring, Part, Text)

TEST(Environment, GivesTheHeaderAndTheTypes) {
  const Capability Base[] = {Capability::Addresses, Capability::Kernel,
                             Capability::Groups};
  const StorageClass Storage[] = {StorageClass::Function,
                                  StorageClass::Workgroup};
  Environment Env = OpenCLEnvironment;
  Env.BaseCapabilities = Base;
  Env.RuledOut = {};
  Env.Addressing64 = AddressingModel::Logical;
  Env.Memory = MemoryModel::Simple;
  Env.Signedness = 1;
  Env.StorageClasses = Storage;
  std::string Text = write(Env, squareOf("i32"));
  for (const char *Part : {"Capability Groups", "EntryPoint 6 ",
                           "MemoryModel 0 0 ", " 32 1 \n", "TypePointer 3 4 "})
    EXPECT_HAS(Text, Part);
}

TEST(Environment, WhatIsRuledOutIsRefused) {
  EXPECT_EQ(writeWithout(Capability::Int8, squareOf("i8")),
            "capability Int8 is not available to kernels");
  EXPECT_HAS(writeWithout(Capability::GenericPointer,
                          "%g = addrspacecast ptr addrspace(1) %p to ptr "
                          "addrspace(4)\nstore i32 0, ptr addrspace(4) %g"),
             "Generic is not available to kernels");
}

TEST(Environment, AnotherExtendedSetIsRefused) {
  Environment Env = OpenCLEnvironment;
  Env.Programs = "these programs";
  Env.ExtendedSet = InstructionSet::Other;
  EXPECT_EQ(write(Env, "%x = call float @llvm.sin.f32(float 1.0)"),
            "OpenCL.std is not available to these programs");
}

TEST(Environment, WithoutInt16IntegersAreWidened) {
  for (StringRef Type : {"i16", "i12", "i48", "<3 x i16>"}) {
    EXPECT_HAS(write(OpenCLEnvironment, squareOf(Type)), "Capability Int16");
    std::string Text = writeWithout(Capability::Int16, squareOf(Type));
    EXPECT_HAS(Text, "IMul");
    EXPECT_LACKS(Text, "Capability Int16");
  }
}

TEST(Environment, WithoutVector16VectorsAreSplit) {
  for (StringRef Type : {"<8 x i32>", "<16 x i32>", "<9 x i32>"}) {
    EXPECT_HAS(write(OpenCLEnvironment, squareOf(Type)), "Capability Vector16");
    std::string Text = writeWithout(Capability::Vector16, squareOf(Type));
    EXPECT_HAS(Text, "IMul");
    EXPECT_LACKS(Text, "Capability Vector16");
  }
}

TEST(Environment, LoweringAsksForTheConsumersRules) {
  auto StoresUnder = [](const Environment &Env) {
    return StringRef(
               write(Env,
                     "%x = load i32, ptr addrspace(1) %p\n%y = freeze i32 %x"))
        .count(" Store ");
  };
  Environment Env = OpenCLEnvironment;
  Env.Rules = {};
  EXPECT_EQ(StoresUnder(OpenCLEnvironment), 2U);
  EXPECT_EQ(StoresUnder(Env), 1U);
}

} // namespace
} // namespace SPIRV
