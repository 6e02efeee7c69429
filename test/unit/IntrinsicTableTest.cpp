//===- IntrinsicTableTest.cpp - The table is whole, and so is its manual --===//

#include "Lowering/Expand/ExpansionTable.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include "gtest/gtest.h"

#include <cstdlib>
#include <fstream>

using namespace llvm;
using namespace SPIRV;

namespace {

std::vector<StringRef> targetIndependentNames() {
  LLVMContext Context;
  Module M("intrinsics", Context);
  auto *Ty = FunctionType::get(Type::getVoidTy(Context), false);
  std::vector<StringRef> Names;
  for (Intrinsic::ID ID = 1;; ++ID) {
    StringRef Name = Intrinsic::getBaseName(ID);
    if (Function::Create(Ty, Function::ExternalLinkage, Name, M)
            ->isTargetIntrinsic())
      return Names;
    Names.push_back(Name);
  }
}

std::string section(Treatment How, StringRef Title, StringRef Column) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "\n## " << Title << "\n\n| Intrinsics | " << Column
     << " |\n| --- | --- |\n";
  for (const ExpansionRule &Rule : rulesAt(Stage::Intrinsics)) {
    if (Rule.How != How)
      continue;
    OS << "|";
    for (StringRef Name : split(Rule.Names, ' '))
      OS << " `" << Name << "`";
    OS << " | " << Rule.Note << " |\n";
  }
  return Text;
}

std::string manual() {
  return R"(# LLVM's intrinsics

<!-- Generated from ExpansionTable.cpp by running the unit tests with UPDATE_DOCS=1. -->

What the writer does with each target-independent intrinsic. Names omit `llvm.`, and `*` stands for the rest of a family.
A type that the instruction lacks, such as `i24` or `<5 x float>`, is split or widened first. With
`--spirv-allow-unknown-intrinsics`, one that is refused or not listed becomes an import.
)" + section(Treatment::Translated, "Translated", "Become") +
         section(Treatment::Expanded, "Expanded", "Become") +
         section(Treatment::Dropped, "Dropped", "Because") +
         section(Treatment::Refused, "Refused", "Because");
}

TEST(IntrinsicTable, CoversEveryIntrinsicOfLLVM) {
  std::vector<StringRef> Names = targetIndependentNames();
  EXPECT_GT(Names.size(), 400u);
  for (StringRef Name : Names)
    EXPECT_NE(findIntrinsicRule(Name), nullptr) << Name.str();
}

TEST(IntrinsicTable, HasNoRowThatCannotApply) {
  if (LLVM_VERSION_MAJOR < 22)
    GTEST_SKIP() << "some rows are for a newer LLVM";
  std::vector<StringRef> Names = targetIndependentNames();
  Names.push_back("llvm.spv.thread.id");
  SmallPtrSet<const ExpansionRule *, 32> Applied;
  for (StringRef Name : Names)
    Applied.insert(findIntrinsicRule(Name));
  for (const ExpansionRule &Rule : rulesAt(Stage::Intrinsics))
    EXPECT_TRUE(Applied.contains(&Rule)) << Rule.Names.str();
}

TEST(IntrinsicTable, IsWhatTheManualSays) {
  std::string Path = SOURCE_DIR "/docs/reference/intrinsics.md";
  if (std::getenv("UPDATE_DOCS"))
    std::ofstream(Path) << manual();
  auto File = MemoryBuffer::getFile(Path);
  ASSERT_TRUE(File);
  EXPECT_EQ((*File)->getBuffer().str(), manual())
      << "run this test with UPDATE_DOCS=1";
}

} // namespace
