//===- OperationInstTest.cpp - What a __spirv_ call tells -----------------===//

#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/Module.h"

#include "gtest/gtest.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct OperationInsts : testing::Test {
  OperationInsts() {
    B.SetInsertPoint(BasicBlock::Create(Context, "", &Caller));
  }

  Function &declare(StringRef Name, ArrayRef<Type *> Parameters = {}) {
    return *Function::Create(
        FunctionType::get(B.getInt32Ty(), Parameters, false),
        Function::ExternalLinkage, Name, M);
  }
  /// The arguments are the numbers from zero on.
  OperationInst call(StringRef Name, unsigned Count) {
    SmallVector<Value *> Arguments;
    for (unsigned At = 0; At < Count; ++At)
      Arguments.push_back(B.getInt32(At));
    Function &F = declare(Name, SmallVector<Type *>(Count, B.getInt32Ty()));
    CallInst *Call = B.CreateCall(&F, Arguments);
    return OperationInst::match(Call).value_or(OperationInst(*Call, Op::Nop));
  }

  LLVMContext Context;
  Module M{"", Context};
  IRBuilder<> B{Context};
  Function &Caller = declare("__spirv_IAdd");
};

TEST_F(OperationInsts, ADefinitionIsTheUsers) {
  EXPECT_FALSE(OperationInst::match(B.CreateCall(&Caller)));
  EXPECT_TRUE(call("__spirv_ISub", 2).is(Op::ISub));
}

TEST_F(OperationInsts, OperandsHaveRoles) {
  OperationInst Atomic = call("__spirv_AtomicIAdd", 4);
  EXPECT_EQ(Atomic.scope(), B.getInt32(1));
  EXPECT_EQ(Atomic.semantics(), B.getInt32(2));
  EXPECT_EQ(call("__spirv_ISub", 2).scope(), nullptr);
}

TEST_F(OperationInsts, TheGrammarCountsOperands) {
  EXPECT_FALSE(call("__spirv_GroupIAdd", 2).fitsGrammar());
  EXPECT_TRUE(call("__spirv_GroupIAdd", 3).fitsGrammar());
  EXPECT_FALSE(call("__spirv_GroupIAdd", 4).fitsGrammar());
  // The alignment follows the mask of memory operands.
  EXPECT_TRUE(call("__spirv_Load", 3).fitsGrammar());
  EXPECT_TRUE(call("__spirv_ocl_printf", 9).fitsGrammar());
}

TEST_F(OperationInsts, TheNameTellsSigns) {
  OperationInst Convert = call("_Z28__spirv_SatConvertSToU_Ruinti", 1);
  EXPECT_EQ(Convert.isResultUnsigned(), true);
  EXPECT_EQ(Convert.isOperandUnsigned(0), false);
  EXPECT_EQ(call("__spirv_Not", 1).isOperandUnsigned(0), std::nullopt);
}

TEST_F(OperationInsts, TheCacheFollowsANewName) {
  OperationCache Cache;
  Function &F = declare("__spirv_Not");
  EXPECT_TRUE(Cache.declaredBy(F));
  F.setName("mine");
  EXPECT_FALSE(Cache.declaredBy(F));
}

} // namespace
} // namespace SPIRV
