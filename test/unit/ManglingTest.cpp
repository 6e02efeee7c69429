//===- ManglingTest.cpp - Names of builtins, both ways --------------------===//

#include "LLVMSPIRVLib.h"
#include "Mapping/Mangling/Signature.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include "gtest/gtest.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct Mangling : testing::Test {
  /// Each parameter of \p Name, mangled on its own.
  std::string parametersOf(StringRef Name) {
    auto Parameters = demangleParameters(Context, Name);
    return Parameters ? join(map_range(*Parameters, mangleType), " ") : "none";
  }
  Type *firstTypeOf(StringRef Name) {
    auto Parameters = demangleParameters(Context, Name);
    return Parameters ? typeFromSource(Context, Parameters->front()) : nullptr;
  }
  static Type *pointer(Type *Pointee, unsigned Space) {
    return TypedPointerType::get(Pointee, Space);
  }

  LLVMContext Context;
  Type *Int = Type::getInt32Ty(Context);
};

TEST_F(Mangling, FollowsASignature) {
  auto Mangle = [](ArrayRef<Type *> Types, StringRef Signature) {
    return mangleBuiltin("f", Types, Signature, Dialect::OpenCL);
  };
  EXPECT_EQ(Mangle({}, ""), "_Z1fv");
  EXPECT_EQ(Mangle({Int, Int, Int}, ",u*"), "_Z1fijj");
  EXPECT_EQ(Mangle({pointer(Int, 2), Int}, "Kv,."), "_Z1fPU3AS2Kvz");
  EXPECT_EQ(Mangle({pointer(Int, 4), Int, Int, Int}, "uVA,o,o,s"),
            "_Z1fPU3AS4VU7_Atomicj12memory_orderS2_12memory_scope");
  EXPECT_EQ(Mangle({PointerType::get(Context, 1), Int, Int}, ",n,b"),
            "_Z1fPU3AS1c9ndrange_tU13block_pointerFvvE");
}

TEST_F(Mangling, ClientsGetTheSignatureOfTheBuiltin) {
  auto Mangle = [](const std::string &Name, ArrayRef<Type *> Types) {
    std::string Mangled;
    mangleOpenClBuiltin(Name, Types, Mangled);
    return Mangled;
  };
  Type *Float = Type::getFloatTy(Context);
  EXPECT_EQ(Mangle("sincos", {Float, pointer(Float, 1)}), "_Z6sincosfPU3AS1f");
  EXPECT_EQ(Mangle("max", {Int, Int}), "_Z3maxii");
  EXPECT_EQ(Mangle("get_global_id", Int), "_Z13get_global_idj");
  EXPECT_EQ(Mangle("vload4", {Int, pointer(Int, 1)}), "_Z6vload4jPU3AS1Ki");
  EXPECT_EQ(Mangle("atomic_inc", pointer(Int, 3)), "_Z10atomic_incPU3AS3Vi");
  EXPECT_EQ(Mangle("atomic_load_explicit", {pointer(Int, 4), Int}),
            "_Z20atomic_load_explicitPU3AS4VU7_Atomici12memory_order");
  EXPECT_EQ(Mangle("__spirv_ocl_u_abs", Int), "_Z17__spirv_ocl_u_absj");
}

TEST_F(Mangling, NumbersSubstitutionsInBase36) {
  SmallVector<Type *> Types;
  for (unsigned Lanes = 1; Lanes <= 38; ++Lanes)
    Types.push_back(FixedVectorType::get(Int, Lanes));
  Types.append({Types[0], Types[11], Types[36], Types[37]});
  EXPECT_TRUE(StringRef(mangleBuiltin("f", Types, "", Dialect::OpenCL))
                  .ends_with("iS_SA_SZ_S10_"));
}

TEST_F(Mangling, SpellsOpaqueTypesInBothDialects) {
  Type *Image = imageFromOpenCLName(Context, "image2d_array_depth_wo");
  const char *InOpenCL = "_Z1f26ocl_image2d_array_depth_wo";
  const char *Friendly = "_Z1fPU3AS133__spirv_Image__void_1_1_1_0_0_0_1";
  EXPECT_EQ(mangleBuiltin("f", Image, "", Dialect::OpenCL), InOpenCL);
  EXPECT_EQ(mangleBuiltin("f", Image, "", Dialect::Friendly), Friendly);
  EXPECT_EQ(firstTypeOf(InOpenCL), Image);
  EXPECT_EQ(firstTypeOf(Friendly), Image);
  EXPECT_EQ(firstTypeOf("_Z1fPU3AS4P13__spirv_Event"),
            pointer(getOpaqueType(Context, Op::TypeEvent), 4));
  EXPECT_EQ(firstTypeOf("_Z1fP11__spirv_Int"), nullptr);
}

TEST_F(Mangling, ReadsEverySpellingOfAScalar) {
  EXPECT_EQ(parametersOf("_Z1fDhDF16_DF16bu6__bf16"), "Dh Dh DF16b DF16b");
  EXPECT_EQ(parametersOf("_Z1faxyDB7_DU4_"), "c l m DB7_ DU4_");
}

TEST_F(Mangling, ReadsTemplatesReferencesAndSuffixes) {
  EXPECT_EQ(parametersOf("_Z1fIDv4_jfET_PU3AS1KT0_S1_"), "PU3AS1Kf Dv4_j");
  EXPECT_EQ(parametersOf("_Z1fIJifEEvDpPT_"), "Pi Pf");
  EXPECT_EQ(parametersOf("_Z1fIJEEviDpT_"), "i");
  EXPECT_EQ(parametersOf("_Z1fRU3AS4iN5__spv5Scope4FlagE"), "PU3AS4i 4Flag");
  EXPECT_EQ(parametersOf("_Z1fPfz.1"), "Pf");
}

TEST_F(Mangling, RefusesWhatIsNoFunctionsName) {
  for (const char *Name : {"", "f", "_Z", "_Z1f", "_Z9f", "_Z1fS3_", "_Z1fP"})
    EXPECT_EQ(parametersOf(Name), "none") << Name;
  EXPECT_EQ(parametersOf("_Z1f" + std::string(limits::MangledName, 'i')),
            "none");
  EXPECT_EQ(parametersOf("_Z1f" + std::string(500, 'P') + "i"), "none");
  EXPECT_EQ(mangledIdentifier("_Z3sinf"), "sin");
  EXPECT_EQ(mangledIdentifier("_Z9sinf"), "");
}

TEST_F(Mangling, MakesNoTypeThatLLVMForbids) {
  for (const char *Name : {"_Z1fDv0_i", "_Z1fDv2_v", "_Z1fDB0_"})
    EXPECT_EQ(firstTypeOf(Name), nullptr) << Name;
}

/// Clang's syntax tree of opencl-c.h, as JSON.
std::string dumpOpenCLHeader(StringRef Standard) {
  SmallString<128> Path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("opencl-c", "json", Path));
  FileRemover Remover(Path);
  StringRef Clang = LLVM_TOOLS_DIR "/clang";
  EXPECT_EQ(sys::ExecuteAndWait(
                Clang,
                {Clang, "--target=spir64", Standard, "-cl-no-stdinc",
                 "-include", "opencl-c.h", "-fsyntax-only", "-Xclang",
                 "-cl-ext=+all", "-Xclang", "-ast-dump=json", "-xcl", "-"},
                std::nullopt, {StringRef(), Path.str(), std::nullopt}),
            0);
  auto Dump = MemoryBuffer::getFile(Path);
  return Dump ? (*Dump)->getBuffer().str() : "";
}

/// Compares \p Parsed with clang's own text, such as "const __global int *".
void expectAsDeclared(const SourceType &Parsed, StringRef Declared) {
  StringRef Pointee = Declared.rsplit('*').first;
  ASSERT_EQ(Parsed.Pointers.size(), Declared.count('*'));
  if (!Parsed.Pointers.empty()) {
    static constexpr const char *Spaces[] = {
        "__private", "__global", "__constant", "__local", "__generic"};
    EXPECT_TRUE(Pointee.contains(Spaces[Parsed.Pointers[0].Space]));
    EXPECT_EQ(Parsed.Pointers[0].IsConst, Pointee.contains("const "));
    EXPECT_EQ(Parsed.Pointers[0].IsVolatile, Pointee.contains("volatile "));
  }
  StringRef Name = Pointee.rtrim().substr(Pointee.rtrim().rfind(' ') + 1);
  EXPECT_EQ(Parsed.IsAtomic, Name.consume_front("atomic_"));
  bool IsTypedef = Name.contains('_') || Name == "flag";
  if (Parsed.Base && !IsTypedef) {
    EXPECT_EQ(openCLTypeName(Parsed.Base, Parsed.IsUnsigned),
              (Pointee.contains("unsigned ") ? "u" : "") + Name.str());
  }
}

/// The entry that a signature has for \p Source.
std::string entryFor(const SourceType &Source) {
  SourceType::Pointer Outer =
      Source.Pointers.empty() ? SourceType::Pointer() : Source.Pointers[0];
  const std::pair<bool, char> Letters[] = {
      {Source.IsUnsigned, 'u'},
      {Source.IsAtomic, 'A'},
      {Outer.IsConst, 'K'},
      {Outer.IsVolatile, 'V'},
      {Source.Base && Source.Base->isVoidTy(), 'v'},
      {Source.Name == "memory_order", 'o'},
      {Source.Name == "memory_scope", 's'}};
  std::string Entry;
  for (auto [Applies, Letter] : Letters)
    Entry.append(Applies, Letter);
  return Entry;
}

struct OpenCLHeader : Mangling, testing::WithParamInterface<const char *> {
  /// Takes \p Name apart, down to LLVM's types, and puts it together again.
  void checkOverload(StringRef Name, StringRef Prototype) {
    SCOPED_TRACE((Name + ": " + Prototype).str());
    auto Parameters = demangleParameters(Context, Name);
    ASSERT_TRUE(Parameters);
    StringRef Declared = Prototype.split('(').second.split(')').first;
    SmallVector<Type *> Types;
    std::string Signature;
    for (const SourceType &Parameter : *Parameters) {
      StringRef Next;
      std::tie(Next, Declared) = Declared.split(", ");
      expectAsDeclared(Parameter, Next);
      Types.push_back(typeFromSource(Context, Parameter));
      ASSERT_TRUE(Types.back());
      Signature += entryFor(Parameter) + ",";
    }
    EXPECT_TRUE(Declared.empty() || Declared == "void");
    EXPECT_EQ(mangleBuiltin(mangledIdentifier(Name), Types, Signature,
                            Dialect::OpenCL),
              Name.str());
  }
};

TEST_P(OpenCLHeader, EveryOverloadIsNamedAsClangNamesIt) {
  std::string Dump = dumpOpenCLHeader(GetParam());
  StringRef Rest = Dump;
  auto NextValue = [&](StringRef Key) {
    Rest = Rest.split(Key).second;
    return Rest.split('"').first;
  };
  size_t Checked = 0;
  while (!HasFailure()) {
    StringRef Name = NextValue(R"("mangledName": ")");
    if (Name.empty())
      break;
    if (Name.starts_with("_Z")) {
      checkOverload(Name, NextValue(R"("qualType": ")"));
      ++Checked;
    }
  }
  EXPECT_GT(Checked, 10000U);
}

INSTANTIATE_TEST_SUITE_P(Standards, OpenCLHeader,
                         testing::Values("-cl-std=CL1.2", "-cl-std=CL2.0",
                                         "-cl-std=CL3.0"));

} // namespace
} // namespace SPIRV
