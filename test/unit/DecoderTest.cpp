//===- DecoderTest.cpp - What the decoder takes, and where it objects -----===//

#include "Modules.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Ends at word 21.
constexpr StringLiteral Preamble = R"(
  MemoryModel 2 2
  TypeVoid 1
  TypeInt 2 32 0
  TypeFunction 3 1
  Constant 2 4 7
)";
constexpr size_t PreambleEnd = 21;

std::string binaryOf(ArrayRef<Word> All) {
  EncodeStream Stream;
  Stream.writeWords(All);
  return Stream.take();
}

struct Damage {
  const char *Lines;
  /// Counted from the end of the preamble.
  size_t WordOffset;
  const char *Instruction, *Message;
};

#define IN_FUNCTION "Function 1 10 0 3\n"
#define IN_BLOCK IN_FUNCTION "Label 11\n"
// After these, the decoder takes more of their kind without a walk.
#define AFTER_SUMS IN_BLOCK "IAdd 2 20 4 4\nIAdd 2 21 4 4\n"
#define AFTER_LOADS IN_BLOCK "Load 2 20 4 2 4\nLoad 2 21 4 2 4\n"

constexpr Damage Damages[] = {
    {"TypeBool", 0, "OpTypeBool", "ends before its result"},
    {"TypeFloat 5", 0, "OpTypeFloat", "before its LiteralInteger operand"},
    {"TypeBool 5 6", 0, "OpTypeBool", "1 words more"},
    {"Name 1 1633771873", 0, "OpName", "inside or before its LiteralString"},
    {"Capability 9999", 0, "OpCapability", "unknown Capability 9999"},
    {"Function 1 10 512 3", 0, "OpFunction", "unknown FunctionControl 512"},
    {"TypeBool 0", 0, "OpTypeBool", "0 is not an id"},
    {"TypeBool 4194304", 0, "OpTypeBool", "above the limit of 4194303"},
    {"Name 4194304 \"a\"", 0, "OpName", "above the limit"},
    {"TypeBool 2", 0, "OpTypeBool", "id 2 is defined twice"},
    {"TypeInt 5 0 0", 0, "OpTypeInt", "has 0 bits"},
    {"TypeInt 5 65537 0", 0, "OpTypeInt", "the limit is 1 to 65536"},
    {"Undef 4 5", 0, "OpUndef", "id 4, is not a type"},
    {"Undef 6 5\nTypeBool 6", 0, "OpUndef", "id 6, is not a type"},
    {"TypeStruct 5 5", 0, "OpTypeStruct", "id 5 depends on itself"},
    {"TypeStruct 5 6\nTypeStruct 6 5", 3, "OpTypeStruct", "depends on itself"},
    {IN_BLOCK "Return\nFunctionEnd\nTypeStruct 5 11", 9, "OpTypeStruct",
     "id 11 is not a type, constant or global"},
    {"TypeForwardPointer 5 5\nTypeBool 5", 0, "OpTypeForwardPointer",
     "not defined as the pointer"},
    {"TypeBool 5\nTypeForwardPointer 5 5", 2, "OpTypeForwardPointer",
     "not defined as the pointer"},
    {"EntryPoint 6 50 \"k\"", 0, "OpEntryPoint", "id 50 is never defined"},
    {"SpecConstantOp 2 5 52 128 4 4", 0, "OpSpecConstantOp", "unknown Op 52"},
    {"MemoryModel 2 2", 0, "OpMemoryModel", "second memory model"},
    {"GroupDecorate 2 4", 0, "OpGroupDecorate", "not a group"},
    {"Label 5", 0, "OpLabel", "outside a function"},
    {"Return", 0, "OpReturn", "outside a function"},
    {IN_FUNCTION, 0, "OpFunction", "ends inside this function"},
    {"Function 2 10 0 3\nFunctionEnd", 0, "OpFunction", "not match its type"},
    {IN_FUNCTION "FunctionParameter 2 11\nFunctionEnd", 0, "OpFunction",
     "not match its type"},
    {IN_FUNCTION "Function 1 11 0 3", 5, "OpFunction", "has no end"},
    {IN_FUNCTION "IAdd 2 12 4 4", 5, "OpIAdd", "outside a block"},
    {IN_BLOCK "FunctionEnd", 7, "OpFunctionEnd", "no terminator"},
    {IN_BLOCK "Label 12", 7, "OpLabel", "no terminator"},
    {IN_BLOCK "FunctionParameter 2 12", 7, "OpFunctionParameter",
     "after the function's first block"},
    {IN_BLOCK "IAdd 2 12 4 4\nPhi 2 13", 12, "OpPhi", "after the start"},
    {IN_BLOCK "Return\nReturn", 8, "OpReturn", "outside a block"},
    {IN_BLOCK "TypeStruct 12 12", 7, "OpTypeStruct", "inside a function"},
    {IN_BLOCK "ConstantNull 2 12", 7, "OpConstantNull", "inside a function"},
    {IN_BLOCK "Switch 1 11", 7, "OpSwitch", "selector is not an integer"},
    {IN_BLOCK "ExtInst 2 12 4 0 4", 7, "OpExtInst", "not imported"},
    {"ExtInstImport 5 \"OpenCL.std\"\n" IN_BLOCK "ExtInst 2 12 5 sqrt 4 4", 12,
     "OpExtInst", "too many arguments"},
    {AFTER_SUMS "IAdd 2 21 4 4", 17, "OpIAdd", "id 21 is defined twice"},
    {AFTER_SUMS "IAdd 2 0 4 4", 17, "OpIAdd", "0 is not an id"},
    {AFTER_SUMS "IAdd 2 4194304 4 4", 17, "OpIAdd", "above the limit"},
    {AFTER_SUMS "IAdd 4 22 4 4", 17, "OpIAdd", "id 4, is not a type"},
    {AFTER_SUMS "IAdd 2", 17, "OpIAdd", "ends before its result"},
    {AFTER_SUMS "IAdd 2 22 4", 17, "OpIAdd", "before its IdRef operand"},
    {AFTER_SUMS "IAdd 2 22 4 50\nReturn\nFunctionEnd", 17, "OpIAdd",
     "id 50 is never defined"},
    {AFTER_LOADS "Load 2 22 4 1 4", 19, "OpLoad", "1 words more"},
    {IN_BLOCK "Branch 50\nFunctionEnd", 7, "OpBranch", "never defined"}};

TEST(Decoder, NamesEachDamageAndItsPlace) {
  for (const Damage &Case : Damages) {
    SCOPED_TRACE(Case.Lines);
    Diagnostic Problem = failureOf(decode(assemble(Preamble + Case.Lines)));
    EXPECT_TRUE(mentions(Problem, Case.Message));
    EXPECT_EQ(Problem.WordOffset, PreambleEnd + Case.WordOffset);
    EXPECT_EQ(Problem.Instruction, Case.Instruction);
  }
}

TEST(Decoder, ChecksTheHeader) {
  std::string Whole = assemble(Preamble);
  EXPECT_EQ(failureOf(decode("")).Code, ErrorCode::InvalidMagicNumber);
  EXPECT_EQ(failureOf(decode("BC\xC0\xDE")).Code,
            ErrorCode::InvalidMagicNumber);
  for (size_t Size : {size_t(16), Whole.size() - 1})
    EXPECT_TRUE(
        mentions(failureOf(decode(Whole.substr(0, Size))), "cut short"));
  for (Word Version : {0x0, 0x10001, 0x10700, 0x20000})
    EXPECT_EQ(failureOf(decode(binaryOf({MagicNumber, Version, 0, 1, 0}))).Code,
              ErrorCode::InvalidVersionNumber);
  EXPECT_EQ(failureOf(decode(assemble(""))).Code,
            ErrorCode::UnspecifiedMemoryModel);
}

TEST(Decoder, ChecksTheFirstWordOfAnInstruction) {
  auto EndingIn = [](Word Last) {
    Diagnostic Problem = failureOf(decode(assemble(Preamble) + binaryOf(Last)));
    EXPECT_EQ(Problem.WordOffset, PreambleEnd);
    return Problem;
  };
  EXPECT_TRUE(mentions(EndingIn(0x00000014), "word count is zero"));
  EXPECT_TRUE(mentions(EndingIn(0x00020014), "past the end"));
  EXPECT_EQ(EndingIn(0x00010009).Code, ErrorCode::UnimplementedOpCode);
  EXPECT_EQ(EndingIn(0x00010009).Instruction, "opcode 9");
}

TEST(Decoder, TakesEitherByteOrderAtAnyAddress) {
  std::string Little = assemble(Preamble + "Name 2 \"a long name\"");
  std::string Big = Little;
  for (size_t At = 0; At < Big.size(); At += sizeof(Word))
    std::reverse(&Big[At], &Big[At] + sizeof(Word));
  for (const std::string &Binary : {Little, Big}) {
    std::string Shifted = "." + Binary;
    for (StringRef Bytes : {StringRef(Binary), StringRef(Shifted).substr(1)}) {
      auto M = valueOf(decode(Bytes));
      ASSERT_TRUE(M);
      EXPECT_EQ(M->nameOf(2), "a long name");
      EXPECT_EQ(M->integerValueOf(4), 7U);
    }
  }
}

TEST(Decoder, SizesItsTablesByTheIdsAndNotByTheBound) {
  std::string Binary = assemble(Preamble);
  Binary.replace(12, 4, 4, '\xFF');
  auto M = valueOf(decode(Binary));
  ASSERT_TRUE(M);
  EXPECT_EQ(M->bound(), 5U);
}

TEST(Decoder, ToleratesWhatRealProducersWrite) {
  for (const char *Lines :
       {"Source 999 1", "Decorate 4 LinkageAttributes \"x\" 2147483646",
        "Name 50 \"removed\"", "Decorate 50 Volatile",
        "TypeForwardPointer 6 5\nTypeStruct 5 6\nTypePointer 6 5 5"})
    EXPECT_TRUE(valueOf(decode(assemble(Preamble + Lines)))) << Lines;
}

TEST(Decoder, MovesADefinitionAheadOfItsUse) {
  auto M = valueOf(decode(assemble(Preamble + R"(
    SpecConstantOp 2 5 113 7
    TypeInt 6 64 0
    Constant 6 7 0 0)")));
  ASSERT_TRUE(M);
  std::vector<Id> Order;
  for (const Inst *I : M->section(Section::Globals))
    Order.push_back(I->result());
  EXPECT_EQ(Order, std::vector<Id>({1, 2, 3, 4, 6, 7, 5}));
}

TEST(Decoder, FlattensDecorationGroups) {
  auto M = valueOf(decode(assemble(Preamble + R"(
    Decorate 5 Alignment 8
    DecorationGroup 5
    GroupDecorate 5 2 4
    GroupMemberDecorate 5 6 1
    TypeStruct 6 2 2)")));
  ASSERT_TRUE(M);
  EXPECT_EQ(M->decorationValue(2, Decoration::Alignment), 8U);
  EXPECT_EQ(M->decorationValue(4, Decoration::Alignment), 8U);
  EXPECT_EQ(cast<OpMemberDecorate>(M->annotationsOf(6).front())->member(), 1U);
  EXPECT_EQ(M->section(Section::Annotations).size(), 3U);
}

TEST(Decoder, BoundsTheFanOutOfGroups) {
  std::string Lines = "Decorate 5 UserSemantic \"" + std::string(40000, 'x') +
                      "\"\nDecorationGroup 5\nGroupDecorate 5";
  for (size_t Count = 0; Count <= limits::GroupedDecorationWords / 9000;
       ++Count)
    Lines += " 4";
  EXPECT_TRUE(mentions(failureOf(decode(assemble(Preamble + Lines))),
                       "decoration groups expand"));
}

TEST(Encoder, SplitsWhatTheDecoderJoins) {
  SPIRVModule M;
  Builder B(M);
  OpMemoryModel::create(B, AddressingModel::Physical64, MemoryModel::OpenCL);
  std::vector<Id> Members(2 * MaxWordCount, OpTypeInt::create(B, 32));
  Id Struct = OpTypeStruct::create(B, Members);
  std::string Binary = valueOf(encode(M));
  EXPECT_EQ(StringRef(valueOf(binaryToText(Binary))).count("StructContinued"),
            2U);
  auto Decoded = valueOf(decode(Binary));
  ASSERT_TRUE(Decoded);
  EXPECT_EQ(Decoded->find<OpTypeStruct>(Struct)->members(), ArrayRef(Members));
}

TEST(Encoder, RefusesWhatCannotBeSplit) {
  SPIRVModule M;
  Builder B(M);
  OpString::create(B, std::string(4 * MaxWordCount, 'x'));
  EXPECT_EQ(failureOf(encode(M)).Code, ErrorCode::InvalidWordCount);
}

} // namespace
} // namespace SPIRV
