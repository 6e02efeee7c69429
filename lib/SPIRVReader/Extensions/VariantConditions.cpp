//===- VariantConditions.cpp - The values that choose among variants ------===//
//
// These decide which types exist, so they are needed before anything is read.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Extensions/VariantConditions.h"

#include "Mapping/NativeOps.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Extensions/FunctionVariants.h"

#include "llvm/IR/ConstantFold.h"

using namespace llvm;

namespace SPIRV {

/// A device property that the options do not give matches anything.
static bool matches(std::optional<Word> Device, Word Wanted) {
  return Device.value_or(Wanted) == Wanted;
}

static bool hasAll(ArrayRef<Word> Device, ArrayRef<Word> Wanted) {
  return Device.empty() ||
         all_of(Wanted, [&](Word One) { return is_contained(Device, One); });
}

static Expected<bool> askDevice(const Inst &I, const TranslatorOpts &Opts) {
  if (!Opts.getFnVarSpecEnable()) {
    Diagnostic Problem =
        diagnose(ErrorCode::InvalidModule,
                 "the module has variants for several devices, and no device "
                 "is described");
    Problem.Flag = "--fnvar-spec-enable";
    return makeError(std::move(Problem));
  }
  if (const auto *Query = dyn_cast<OpTargetQuery>(&I))
    return matches(Opts.getFnVarTarget(), Query->target()) &&
           hasAll(Opts.getFnVarFeatures(), Query->features());
  const auto *Query = dyn_cast<OpArchitectureQuery>(&I);
  if (!Query)
    return hasAll(Opts.getFnVarCapabilities(), I.operands());
  if (!Query->hasValidComparison())
    return invalid("the opcode must be that of an unsigned comparison");
  std::optional<Word> Device = Opts.getFnVarArch();
  return matches(Opts.getFnVarCategory(), Query->category()) &&
         matches(Opts.getFnVarFamily(), Query->family()) &&
         (!Device || ICmpInst::compare(
                         APInt(32, *Device), APInt(32, Query->architecture()),
                         *nativeFor(Comparisons, Query->comparison())));
}

static std::optional<APInt> foldBinary(LLVMContext &Context, Op Operation,
                                       const APInt &Left, const APInt &Right) {
  if (Left.getBitWidth() != Right.getBitWidth())
    return std::nullopt;
  std::optional<CmpInst::Predicate> Test =
      nativeFor(LogicalComparisons, Operation);
  if (!Test)
    Test = nativeFor(Comparisons, Operation);
  if (Test && CmpInst::isIntPredicate(*Test))
    return APInt(1, ICmpInst::compare(Left, Right, *Test));

  std::optional<Instruction::BinaryOps> Native =
      nativeFor(LogicalOps, Operation);
  if (!Native)
    Native = nativeFor(BinaryOps, Operation);
  if (!Native ||
      is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem},
                   Operation))
    return std::nullopt;
  const auto *Result = dyn_cast_if_present<ConstantInt>(
      ConstantFoldBinaryInstruction(*Native, ConstantInt::get(Context, Left),
                                    ConstantInt::get(Context, Right)));
  return Result ? std::optional(Result->getValue()) : std::nullopt;
}

static std::optional<APInt> fold(LLVMContext &Context, Op Operation,
                                 ArrayRef<APInt> Arguments, unsigned Width) {
  if (Operation == Op::Select && Arguments.size() == 3)
    return Arguments[Arguments[0].isZero() ? 2 : 1];
  if (Arguments.size() == 2)
    return foldBinary(Context, Operation, Arguments[0], Arguments[1]);
  if (Arguments.size() != 1)
    return std::nullopt;
  switch (Operation) {
  case Op::LogicalNot:
  case Op::Not:
    return ~Arguments[0];
  case Op::SNegate:
    return -Arguments[0];
  case Op::UConvert:
    return Arguments[0].zextOrTrunc(Width);
  case Op::SConvert:
    return Arguments[0].sextOrTrunc(Width);
  default:
    return std::nullopt;
  }
}

static std::optional<APInt> literalValue(const SPIRVModule &M, const Inst &I,
                                         const TranslatorOpts &Opts,
                                         unsigned Width) {
  uint64_t Bits = 0;
  if (const auto *Number = dyn_cast<OpConstant>(&I))
    Bits = Number->lowBits();
  else if (const auto *Bool = dyn_cast<OpConstantBool>(&I))
    Bits = Bool->value();
  else if (!isa<OpConstantNull>(I))
    return std::nullopt;
  std::optional<Word> SpecId =
      M.decorationValue(I.result(), Decoration::SpecId);
  if (uint64_t Given = 0; SpecId && !M.integerValueOf(I.result()) &&
                          Opts.getSpecializationConstant(*SpecId, Given))
    Bits = isa<OpConstantBool>(I) ? Given != 0 : Given;
  return APInt(64, Bits).zextOrTrunc(Width);
}

Expected<ScalarValues> evaluateScalars(LLVMContext &Context,
                                       const SPIRVModule &M,
                                       const TranslatorOpts &Opts) {
  ScalarValues Known;
  for (const Inst *I : M.section(Section::Globals)) {
    const auto *Integer = M.find<OpTypeInt>(I->type());
    bool IsBool = M.find<OpTypeBool>(I->type());
    if (isa<OpDeviceQuery>(I)) {
      Expected<bool> Answer =
          IsBool ? askDevice(*I, Opts) : invalid("the type must be a boolean");
      if (!Answer)
        return atInst(Answer.takeError(), *I);
      Known[I->result()] = APInt(1, *Answer);
      continue;
    }
    if (!IsBool && !(Integer && Integer->width() <= 64))
      continue;
    unsigned Width = IsBool ? 1 : Integer->width();
    std::optional<APInt> Value = literalValue(M, *I, Opts, Width);
    if (const auto *Computed = dyn_cast<OpSpecConstantOp>(I)) {
      SmallVector<APInt, 3> Arguments;
      for (Word Argument : Computed->arguments())
        if (M.find(Argument) && Known.contains(Argument))
          Arguments.push_back(Known[Argument]);
      if (Arguments.size() == Computed->arguments().size())
        Value = fold(Context, Computed->operation(), Arguments, Width);
    }
    if (Value && Value->getBitWidth() == Width)
      Known[I->result()] = *Value;
  }
  return Known;
}

} // namespace SPIRV
