//===- SymbolReplacerTest.cpp - Replacing many symbols together -----------===//

#include "IR/Constants.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace SPIRV;

namespace {

constexpr unsigned Count = 300;
using Choice = function_ref<Constant *(GlobalVariable &Old)>;

/// An array of \p Row, in which {0} counts up.
std::string table(StringRef Type, const char *Row) {
  SmallVector<std::string> Rows;
  for (unsigned At = 0; At < Count; ++At)
    Rows.push_back(Type.str() + " " + formatv(Row, At).str());
  return formatv("[{0} x {1}] [{2}]", Count, Type, join(Rows, ", "));
}

/// Tables of each form, in each place that can hold one.
std::string source() {
  std::string Text;
  for (unsigned At = 0; At < Count; ++At)
    Text += formatv("@old{0} = global i32 0\n"
                    "@new{0} = addrspace(1) global i32 0\n",
                    At);
  std::string Direct = table("ptr", "@old{0}");
  std::string Casts = table("ptr addrspace(1)",
                            "addrspacecast (ptr @old{0} to ptr addrspace(1))");
  Text += "@direct = global " + Direct + "\n@casts = global " + Casts;
  Text += "\n@rows = global " + table("[1 x ptr]", "[ptr @old{0}]");
  Text += "\n@offsets = global " +
          table("ptr", "getelementptr (i8, ptr @old{0}, i32 1)");
  Text += formatv("\n@nested = global [1 x [{0} x ptr]] [{1}]", Count, Direct);
  Text += "\ndefine void @f(ptr %p) {\nstore " + Casts + ", ptr %p\nret void }";
  return Text + "\n!listed = !{!0}\n!0 = !{" + Direct + "}";
}

std::string afterReplacing(bool Together, Choice NewFor) {
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(source(), Problem, Context);
  SymbolReplacer Symbols;
  for (GlobalVariable &Old : make_early_inc_range(M->globals())) {
    if (!Old.getName().starts_with("old"))
      continue;
    if (Together) {
      Symbols.add(Old, *NewFor(Old));
    } else {
      Old.replaceAllUsesWith(NewFor(Old));
      Old.eraseFromParent();
    }
  }
  Symbols.replaceAndErase();
  EXPECT_FALSE(verifyModule(*M, &errs()));
  return to_string(*M);
}

void expectSameAsOneByOne(Choice NewFor) {
  std::string Result = afterReplacing(/*Together=*/true, NewFor);
  EXPECT_EQ(Result, afterReplacing(/*Together=*/false, NewFor));
  EXPECT_FALSE(StringRef(Result).contains("@old"));
}

} // namespace

TEST(SymbolReplacer, FoldsCastsOfCasts) {
  expectSameAsOneByOne([](GlobalVariable &Old) {
    std::string Name = ("new" + Old.getName().drop_front(3)).str();
    return ConstantExpr::getAddrSpaceCast(Old.getParent()->getNamedGlobal(Name),
                                          Old.getType());
  });
}

TEST(SymbolReplacer, FoldsTablesOfNull) {
  expectSameAsOneByOne([](GlobalVariable &Old) {
    return Constant::getNullValue(Old.getType());
  });
}

TEST(SymbolReplacer, FollowsAReplacementThatIsReplaced) {
  expectSameAsOneByOne([](GlobalVariable &Old) -> Constant * {
    Module &M = *Old.getParent();
    return M.getNamedGlobal(Old.getName() == "old299" ? "direct" : "old299");
  });
}
