//===- Intrinsics.cpp - Intrinsics that SPIR-V has a counterpart for ------===//

#include "IR/LLVMCompat.h"
#include "Mapping/NativeOps.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Code/Memory.h"
#include "SPIRVWriter/Emit/Declarations/Annotations.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {
namespace {

using ExtendedRow = NativeOp<Intrinsic::ID, OpenCLStd>;

/// The instruction takes as many of the arguments as it has operands. Those
/// that are left only say which results would be poison.
constexpr ExtendedRow ExtendedRows[] = {
    {Intrinsic::abs, OpenCLStd::SAbs},
    {Intrinsic::acos, OpenCLStd::Acos},
    {Intrinsic::asin, OpenCLStd::Asin},
    {Intrinsic::atan, OpenCLStd::Atan},
    {compat::Atan2, OpenCLStd::Atan2},
    {Intrinsic::ceil, OpenCLStd::Ceil},
    {Intrinsic::copysign, OpenCLStd::Copysign},
    {Intrinsic::cos, OpenCLStd::Cos},
    {Intrinsic::cosh, OpenCLStd::Cosh},
    {Intrinsic::ctlz, OpenCLStd::Clz},
    {Intrinsic::cttz, OpenCLStd::Ctz},
    {Intrinsic::exp, OpenCLStd::Exp},
    {Intrinsic::exp10, OpenCLStd::Exp10},
    {Intrinsic::exp2, OpenCLStd::Exp2},
    {Intrinsic::fabs, OpenCLStd::Fabs},
    {Intrinsic::floor, OpenCLStd::Floor},
    {Intrinsic::fma, OpenCLStd::Fma},
    {Intrinsic::ldexp, OpenCLStd::Ldexp},
    {Intrinsic::log, OpenCLStd::Log},
    {Intrinsic::log10, OpenCLStd::Log10},
    {Intrinsic::log2, OpenCLStd::Log2},
    {Intrinsic::maxnum, OpenCLStd::Fmax},
    {Intrinsic::minnum, OpenCLStd::Fmin},
    {Intrinsic::nearbyint, OpenCLStd::Rint},
    {Intrinsic::pow, OpenCLStd::Pow},
    {Intrinsic::powi, OpenCLStd::Pown},
    {Intrinsic::rint, OpenCLStd::Rint},
    {Intrinsic::round, OpenCLStd::Round},
    {Intrinsic::roundeven, OpenCLStd::Rint},
    {Intrinsic::sadd_sat, OpenCLStd::SAddSat},
    {Intrinsic::sin, OpenCLStd::Sin},
    {Intrinsic::sinh, OpenCLStd::Sinh},
    {Intrinsic::smax, OpenCLStd::SMax},
    {Intrinsic::smin, OpenCLStd::SMin},
    {Intrinsic::sqrt, OpenCLStd::Sqrt},
    {Intrinsic::ssub_sat, OpenCLStd::SSubSat},
    {Intrinsic::tan, OpenCLStd::Tan},
    {Intrinsic::tanh, OpenCLStd::Tanh},
    {Intrinsic::trunc, OpenCLStd::Trunc},
    {Intrinsic::uadd_sat, OpenCLStd::UAddSat},
    {Intrinsic::umax, OpenCLStd::UMax},
    {Intrinsic::umin, OpenCLStd::UMin},
    {Intrinsic::usub_sat, OpenCLStd::USubSat}};

/// These apply to floats, where the afn flag allows an approximation.
constexpr ExtendedRow NativeRows[] = {
    {Intrinsic::cos, OpenCLStd::NativeCos},
    {Intrinsic::exp, OpenCLStd::NativeExp},
    {Intrinsic::exp10, OpenCLStd::NativeExp10},
    {Intrinsic::exp2, OpenCLStd::NativeExp2},
    {Intrinsic::log, OpenCLStd::NativeLog},
    {Intrinsic::log10, OpenCLStd::NativeLog10},
    {Intrinsic::log2, OpenCLStd::NativeLog2},
    {Intrinsic::sin, OpenCLStd::NativeSin},
    {Intrinsic::sqrt, OpenCLStd::NativeSqrt},
    {Intrinsic::tan, OpenCLStd::NativeTan}};

/// These return a second result through a pointer.
constexpr ExtendedRow TwoResultRows[] = {{Intrinsic::frexp, OpenCLStd::Frexp},
                                         {compat::Modf, OpenCLStd::Modf},
                                         {compat::Sincos, OpenCLStd::Sincos}};

/// The instruction takes all the arguments.
constexpr NativeOp<Intrinsic::ID> CoreRows[] = {
    {Intrinsic::arithmetic_fence, Op::ArithmeticFenceEXT},
    {Intrinsic::assume, Op::AssumeTrueKHR},
    {Intrinsic::bitreverse, Op::BitReverse},
    {Intrinsic::ctpop, Op::BitCount},
    {Intrinsic::expect, Op::ExpectKHR}};

constexpr NativeOp<FPClassTest> ClassTests[] = {{fcNan, Op::IsNan},
                                                {fcInf, Op::IsInf},
                                                {fcFinite, Op::IsFinite},
                                                {fcNormal, Op::IsNormal}};

constexpr NativeOp<Intrinsic::ID> SaturatingCasts[] = {
    {Intrinsic::fptosi_sat, Op::ConvertFToS},
    {Intrinsic::fptoui_sat, Op::ConvertFToU}};

constexpr NativeOp<Intrinsic::ID> RoundingCasts[] = {
    {Intrinsic::experimental_constrained_fptrunc, Op::FConvert},
    {Intrinsic::experimental_constrained_sitofp, Op::ConvertSToF},
    {Intrinsic::experimental_constrained_uitofp, Op::ConvertUToF}};

Words argumentsOf(FunctionWriter &F, const CallInst &Call) {
  Words Arguments;
  for (const Value *Argument : Call.args())
    Arguments.add(F.valueOf(Argument));
  return Arguments;
}

Id writeExtended(FunctionWriter &F, const CallInst &Call,
                 OpenCLStd Instruction) {
  Words Arguments;
  for (const Value *Argument :
       make_range(Call.arg_begin(),
                  Call.arg_begin() + tokenOf(Instruction).operands().size())) {
    Id Operand = F.valueOf(Argument);
    // llvm.powi has one exponent for all lanes.
    if (auto *Vector = dyn_cast<FixedVectorType>(Call.getType());
        Vector && !Argument->getType()->isVectorTy())
      Operand = F.splat(Vector->getWithNewType(Argument->getType()), Operand);
    Arguments.add(Operand);
  }
  return OpExtInst::create(F.B, F.typeOf(Call), Instruction, Arguments);
}

Id writeCore(FunctionWriter &F, const CallInst &Call, Op Opcode) {
  Words Arguments = argumentsOf(F, Call);
  return F.B.emit(Opcode, F.typeOf(Call), Arguments);
}

Id writeTwoResults(FunctionWriter &F, const CallInst &Call,
                   OpenCLStd Instruction) {
  Id Second = F.W.Types.get(Call.getType()->getStructElementType(1));
  Id Slot = F.createLocal(Second);
  const Value *Argument = Call.getArgOperand(0);
  Id Number = F.valueOf(Argument);
  Id First =
      OpExtInst::create(F.B, F.typeOf(*Argument), Instruction, {Number, Slot});
  Id Pair = F.typeOf(Call);
  return F.construct(Pair, {First, OpLoad::create(F.B, Second, Slot)});
}

Id writeMultiplyAdd(FunctionWriter &F, const CallInst &Call) {
  const TranslatorOpts &Opts = F.W.Opts;
  if (Opts.shouldReplaceLLVMFmulAddWithOpenCLMad() ||
      Opts.getExtInst() == ExtInst::OpenCL)
    return writeExtended(F, Call, OpenCLStd::Mad);
  Words Arguments = argumentsOf(F, Call);
  Id Type = F.typeOf(Call);
  Id Product = F.B.emit(Op::FMul, Type, {Arguments[0], Arguments[1]});
  return F.B.emit(Op::FAdd, Type, {Product, Arguments[2]});
}

Id writeDecoratedCast(FunctionWriter &F, const CallInst &Call, Op Opcode,
                      Decoration Kind, const Words &Parameters = {}) {
  Id Source = F.valueOf(Call.getArgOperand(0));
  Id Result = F.B.emit(Opcode, F.typeOf(Call), {Source});
  OpDecorate::create(F.B, Result, Kind, Parameters);
  return Result;
}

std::optional<FPRoundingMode> roundingOf(const IntrinsicInst &Call) {
  switch (cast<ConstrainedFPIntrinsic>(Call).getRoundingMode().value_or(
      RoundingMode::Dynamic)) {
  case RoundingMode::NearestTiesToEven:
    return FPRoundingMode::RTE;
  case RoundingMode::TowardZero:
    return FPRoundingMode::RTZ;
  case RoundingMode::TowardPositive:
    return FPRoundingMode::RTP;
  case RoundingMode::TowardNegative:
    return FPRoundingMode::RTN;
  default:
    return std::nullopt;
  }
}

std::optional<Id> writeClassTest(FunctionWriter &F, const CallInst &Call) {
  uint64_t Classes = cast<ConstantInt>(Call.getArgOperand(1))->getZExtValue();
  std::optional<Op> Opcode = opcodeFor(ClassTests, FPClassTest(Classes));
  if (!Opcode)
    return std::nullopt;
  Id Type = F.typeOf(Call);
  return F.B.emit(*Opcode, Type, {F.valueOf(Call.getArgOperand(0))});
}

/// Writes the operations of SPV_INTEL_rounded_divide_sqrt.
Id writeRoundedArithmetic(FunctionWriter &F, const IntrinsicInst &Call) {
  Id Type = F.typeOf(Call);
  Id Result = Call.getIntrinsicID() == Intrinsic::experimental_constrained_sqrt
                  ? writeExtended(F, Call, OpenCLStd::Sqrt)
                  : F.B.emit(Op::FDiv, Type,
                             {F.valueOf(Call.getArgOperand(0)),
                              F.valueOf(Call.getArgOperand(1))});
  if (std::optional<FPRoundingMode> Mode = roundingOf(Call))
    OpDecorate::create(F.B, Result, Decoration::FPRoundingMode, {*Mode});
  return Result;
}

Id writeLifetime(FunctionWriter &F, const CallInst &Call, Op Opcode) {
  // A size of zero stands for the whole variable (SPIR-V, OpLifetimeStart). An
  // untyped variable cannot be marked.
  Id Pointer = F.valueOf(Call.getArgOperand(Call.arg_size() - 1));
  if (F.W.Out.find<Entry<Op::Variable>>(Pointer))
    F.B.emit(Opcode, 0, {Pointer, 0});
  return 0;
}

} // namespace

std::optional<Id> writeIntrinsic(FunctionWriter &F, const IntrinsicInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  switch (ID) {
  case Intrinsic::lifetime_start:
    return writeLifetime(F, Call, Op::LifetimeStart);
  case Intrinsic::lifetime_end:
    return writeLifetime(F, Call, Op::LifetimeStop);
  case Intrinsic::fmuladd:
    return writeMultiplyAdd(F, Call);
  case Intrinsic::memcpy:
    return writeCopy(F, cast<MemCpyInst>(Call));
  case Intrinsic::memset:
    return writeFill(F, cast<MemSetInst>(Call));
  case Intrinsic::masked_gather:
  case Intrinsic::masked_scatter:
    return writeMaskedAccess(F, Call);
  case Intrinsic::stacksave:
  case Intrinsic::stackrestore:
    return writeStackMark(F, Call);
  case Intrinsic::fma:
    if (F.W.Allowed.allows(Op::FmaKHR))
      return writeCore(F, Call, Op::FmaKHR);
    break;
  case Intrinsic::is_fpclass:
    return writeClassTest(F, Call);
  case Intrinsic::experimental_constrained_fdiv:
  case Intrinsic::experimental_constrained_sqrt:
    return writeRoundedArithmetic(F, Call);
  case Intrinsic::annotation:
  case Intrinsic::var_annotation:
  case Intrinsic::ptr_annotation:
    return writeAnnotationCall(F, Call);
  default:
    break;
  }
  if (Call.getType()->getScalarType()->isFloatTy() && Call.hasApproxFunc())
    if (std::optional<OpenCLStd> Found = opcodeFor(NativeRows, ID))
      return writeExtended(F, Call, *Found);
  if (std::optional<OpenCLStd> Found = opcodeFor(ExtendedRows, ID))
    return writeExtended(F, Call, *Found);
  if (std::optional<OpenCLStd> Found = opcodeFor(TwoResultRows, ID))
    return writeTwoResults(F, Call, *Found);
  if (std::optional<Op> Opcode = opcodeFor(CoreRows, ID))
    return writeCore(F, Call, *Opcode);
  if (std::optional<Op> Opcode = opcodeFor(SaturatingCasts, ID))
    return writeDecoratedCast(F, Call, *Opcode,
                              Decoration::SaturatedConversion);
  if (std::optional<Op> Opcode = opcodeFor(RoundingCasts, ID))
    if (std::optional<FPRoundingMode> Mode = roundingOf(Call))
      return writeDecoratedCast(F, Call, *Opcode, Decoration::FPRoundingMode,
                                {*Mode});
  return std::nullopt;
}

} // namespace SPIRV
