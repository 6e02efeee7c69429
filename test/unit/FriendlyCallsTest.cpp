//===- FriendlyCallsTest.cpp - Instructions as __spirv_ calls -------------===//

#include "Mapping/Calls/CallForms.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/IR/Verifier.h"

#include "gtest/gtest.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct FriendlyCalls : testing::Test {
  std::string nameOf(const Operation &What, Type *Result,
                     ArrayRef<Type *> Parameters) {
    return declareFriendly(Declarations, What, Result, Parameters)
        ->getName()
        .str();
  }
  /// Emits \p Call in a function of its own, and returns the callee.
  Function &calleeOf(const OperationCall &Call) {
    auto *Caller = Function::Create(FunctionType::get(Call.Result, false),
                                    Function::ExternalLinkage, "caller", M);
    B.SetInsertPoint(BasicBlock::Create(Context, "", Caller));
    B.CreateRet(emitFriendlyCall(B, Declarations, Call));
    EXPECT_FALSE(verifyModule(M, &errs()));
    return M.getFunctionList().back();
  }

  LLVMContext Context;
  Module M{"", Context};
  IRBuilder<> B{Context};
  BuiltinDeclarations Declarations{M};
  Type *Int = B.getInt32Ty(), *Float = B.getFloatTy();
  Type *IntPointer = TypedPointerType::get(Int, 1);
};

TEST_F(FriendlyCalls, EveryOverlayHasAWellFormedCall) {
  for (const Token &Opcode : tokensOf(OperandKind::Op))
    EXPECT_TRUE(CallForm().parse(Opcode.callSignature()))
        << Opcode.name().str();
  EXPECT_FALSE(CallForm().parse("sufix (u)"));
}

TEST_F(FriendlyCalls, NamesFollowTheirForms) {
  EXPECT_EQ(nameOf(Op::AtomicUMax, Int, {IntPointer, Int, Int, Int}),
            "_Z18__spirv_AtomicUMaxPU3AS1jiij");
  EXPECT_EQ(nameOf(OpenCLStd::UMax, Int, {Int, Int}),
            "_Z17__spirv_ocl_u_maxjj");
  EXPECT_EQ(nameOf(OpenCLStd::Vloadn, FixedVectorType::get(Int, 3),
                   {Int, IntPointer, Int}),
            "_Z24__spirv_ocl_vloadn_Rint3jPU3AS1Kii");
  EXPECT_EQ(nameOf(BuiltIn::WorkgroupId, Int, Int),
            "_Z26__spirv_BuiltInWorkgroupIdi");
  EXPECT_EQ(
      nameOf(Op::GenericCastToPtrExplicit, IntPointer, {B.getPtrTy(4), Int}),
      "_Z41__spirv_GenericCastToPtrExplicit_ToGlobalPU3AS4ci");
}

TEST_F(FriendlyCalls, AnOverlayGivesTheFormOfAnExtension) {
  Type *Matrix = TargetExtType::get(Context, "spirv.CooperativeMatrixKHR", Int,
                                    {3, 12, 48, 0});
  EXPECT_EQ(nameOf(Op::CooperativeMatrixLoadKHR, Matrix, {IntPointer, Int}),
            "_Z86__spirv_CooperativeMatrixLoadKHR_RPU3AS144__spirv_"
            "CooperativeMatrixKHR__uint_3_12_48_0PU3AS1ii");
}

TEST_F(FriendlyCalls, AConversionKeepsItsDecorations) {
  Operation Convert(Op::ConvertFToU);
  Convert.IsSaturated = true;
  Convert.Rounding = FPRoundingMode::RTN;
  std::string Name = nameOf(Convert, Int, Float);
  EXPECT_EQ(Name, "_Z33__spirv_ConvertFToU_Ruint_sat_rtnf");
  FriendlyName Parsed = parseFriendlyName(Name).value_or(FriendlyName{Op::Nop});
  EXPECT_EQ(Parsed.What.Opcode, Op::ConvertFToU);
  EXPECT_TRUE(Parsed.What.IsSaturated && Parsed.ReturnsUnsigned);
  EXPECT_EQ(Parsed.What.Rounding, FPRoundingMode::RTN);
}

TEST_F(FriendlyCalls, EveryNameParsesBack) {
  auto Check = [&](const Operation &What) {
    std::string Name = nameOf(What, Int, Int);
    std::optional<FriendlyName> Parsed = parseFriendlyName(Name);
    EXPECT_TRUE(Parsed && &Parsed->What.token() == &What.token()) << Name;
  };
  for (const Token &Opcode : tokensOf(OperandKind::Op))
    if (Opcode.Class != InstClass::Extension &&
        Op(Opcode.Value) != Op::Variable)
      Check(Op(Opcode.Value));
  for (const Token &Instruction : tokensOf(OperandKind::OpenCLStd))
    Check(OpenCLStd(Instruction.Value));
  for (const Token &Variable : tokensOf(OperandKind::BuiltIn))
    Check(BuiltIn(Variable.Value));
}

TEST_F(FriendlyCalls, OtherNamesAreTheUsers) {
  for (const char *Name :
       {"__spirv_", "__spirv_Nonesuch", "__spirv_Load_mine", "__spirv_ExtInst",
        "__spirv_ocl_sine", "__spirv_BuiltInMine", "_Z11__spirv_IAddii"})
    EXPECT_FALSE(parseFriendlyName(Name)) << Name;
}

TEST_F(FriendlyCalls, ADeclarationIsMadeOnce) {
  Function *First = declareFriendly(Declarations, OpenCLStd::Sin, Float, Float);
  EXPECT_EQ(declareFriendly(Declarations, OpenCLStd::Sin, Float, Float), First);
  BuiltinDeclarations Others(M);
  EXPECT_EQ(declareFriendly(Others, OpenCLStd::Sin, Float, Float), First);
  First->eraseFromParent();
  EXPECT_EQ(nameOf(OpenCLStd::Sin, Float, Float), "_Z15__spirv_ocl_sinf");
  EXPECT_EQ(nameOf(OpenCLStd::Sin, Int, Float), "_Z15__spirv_ocl_sinf.1");
}

TEST_F(FriendlyCalls, AStructIsReturnedInMemory) {
  Type *Pair = StructType::get(Int, Int);
  Function &Callee =
      calleeOf({Op::UMulExtended, Pair, {B.getInt32(1), B.getInt32(2)}});
  EXPECT_EQ(Callee.getName(), "_Z20__spirv_UMulExtendedjj");
  EXPECT_EQ(Callee.getParamStructRetType(0), Pair);
  EXPECT_FALSE(Callee.onlyReadsMemory());
}

TEST_F(FriendlyCalls, VectorsOfBoolArePassedAsBytes) {
  Type *Bools = FixedVectorType::get(B.getInt1Ty(), 2);
  Value *Floats = PoisonValue::get(FixedVectorType::get(Float, 2));
  EXPECT_EQ(calleeOf({Op::IsNan, Bools, {Floats}}).getReturnType(),
            Bools->getWithNewBitWidth(8));
  EXPECT_EQ(
      calleeOf({Op::Any, B.getInt1Ty(), {PoisonValue::get(Bools)}}).getName(),
      "_Z11__spirv_AnyDv2_c");
  EXPECT_EQ(declareFriendly(Declarations, Op::Any, B.getInt1Ty(), Bools),
            nullptr);
}

TEST_F(FriendlyCalls, ZeroExtendMakesATexelUnsigned) {
  Value *Image = PoisonValue::get(imageFromOpenCLName(Context, "image1d_ro"));
  Value *Mask = B.getInt32(ImageOperands::ZeroExtend);
  EXPECT_TRUE(calleeOf({Op::ImageRead, Int, {Image, B.getInt32(0), Mask}})
                  .getName()
                  .contains("ImageRead_RuintP"));
}

TEST_F(FriendlyCalls, EffectsAreNeverUnderstated) {
  EXPECT_EQ(effectsOf(OpenCLStd::Sqrt), Effects::None);
  EXPECT_EQ(effectsOf(OpenCLStd::VloadaHalfn), Effects::ReadsMemory);
  EXPECT_EQ(effectsOf(Op::AtomicLoad), Effects::Any);
  EXPECT_EQ(effectsOf(Op::ControlBarrier), Effects::Convergent);
  EXPECT_EQ(effectsOf(Op::SubgroupShuffleINTEL), Effects::Convergent);
  for (OpenCLStd Storing :
       {OpenCLStd::Fract, OpenCLStd::Frexp, OpenCLStd::LgammaR, OpenCLStd::Modf,
        OpenCLStd::Remquo, OpenCLStd::Sincos, OpenCLStd::Vstoren,
        OpenCLStd::VstoreHalf, OpenCLStd::VstoreaHalfnR, OpenCLStd::Printf})
    EXPECT_EQ(effectsOf(Storing), Effects::Any) << describe(Storing);
}

} // namespace
} // namespace SPIRV
