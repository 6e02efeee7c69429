//===- Rounding.cpp - Operations that name a rounding mode ----------------===//
//
// A mode comes as the argument of an intrinsic, as a listed decoration, or as
// the suffix of a builtin. SPIR-V has one only for conversions, and with an
// extension for division and square roots.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/Rounding.h"

#include "Lowering/Instructions/SoftFloat.h"
#include "Lowering/Types/Types.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ListedDecorations.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// A row lists the ways to spell one operation.
struct Spellings {
  /// This is empty for a conversion to an integer.
  std::optional<FloatOp> Does;
  unsigned Arity;
  unsigned Opcode;
  Intrinsic::ID Plain, Constrained;
  Op Instruction;
  OpenCLStd Extended = {};
};

constexpr Intrinsic::ID None = Intrinsic::not_intrinsic;

constexpr Spellings Operations[] = {
    {FloatOp::Add, 2, Instruction::FAdd, None,
     Intrinsic::experimental_constrained_fadd, Op::FAdd},
    {FloatOp::Subtract, 2, Instruction::FSub, None,
     Intrinsic::experimental_constrained_fsub, Op::FSub},
    {FloatOp::Multiply, 2, Instruction::FMul, None,
     Intrinsic::experimental_constrained_fmul, Op::FMul},
    {FloatOp::Divide, 2, Instruction::FDiv, None,
     Intrinsic::experimental_constrained_fdiv, Op::FDiv},
    {FloatOp::SquareRoot, 1, Instruction::Call, Intrinsic::sqrt,
     Intrinsic::experimental_constrained_sqrt, Op::ExtInst, OpenCLStd::Sqrt},
    {FloatOp::MultiplyAdd, 3, Instruction::Call, Intrinsic::fma,
     Intrinsic::experimental_constrained_fma, Op::ExtInst, OpenCLStd::Fma},
    {FloatOp::MultiplyAdd, 3, Instruction::Call, Intrinsic::fma, None,
     Op::FmaKHR},
    {FloatOp::MultiplyAdd, 3, Instruction::Call, Intrinsic::fmuladd,
     Intrinsic::experimental_constrained_fmuladd, Op::ExtInst, OpenCLStd::Mad},
    {FloatOp::Scale, 2, Instruction::Call, Intrinsic::ldexp,
     Intrinsic::experimental_constrained_ldexp, Op::ExtInst, OpenCLStd::Ldexp},
    {FloatOp::FromFloat, 1, Instruction::FPTrunc, Intrinsic::fptrunc_round,
     Intrinsic::experimental_constrained_fptrunc, Op::FConvert},
    {FloatOp::FromFloat, 1, Instruction::FPExt, None, None, Op::FConvert},
    {FloatOp::FromSigned, 1, Instruction::SIToFP, None,
     Intrinsic::experimental_constrained_sitofp, Op::ConvertSToF},
    {FloatOp::FromUnsigned, 1, Instruction::UIToFP, None,
     Intrinsic::experimental_constrained_uitofp, Op::ConvertUToF},
    {std::nullopt, 1, Instruction::FPToSI, Intrinsic::fptosi_sat, None,
     Op::ConvertFToS},
    {std::nullopt, 1, Instruction::FPToUI, Intrinsic::fptoui_sat, None,
     Op::ConvertFToU}};

/// FPRoundingMode indexes this.
constexpr RoundingMode Modes[] = {
    RoundingMode::NearestTiesToEven, RoundingMode::TowardZero,
    RoundingMode::TowardPositive, RoundingMode::TowardNegative};

/// This is what an instruction asks for.
struct Request {
  const Spellings *Row;
  RoundingMode Mode;
  bool Saturates;
};

template <typename Test> const Spellings *findRow(Test Matches) {
  const Spellings *Row = find_if(Operations, Matches);
  return Row == std::end(Operations) ? nullptr : Row;
}

bool isBFloat(const Type *Ty) { return Ty->getScalarType()->isBFloatTy(); }

bool isDeviceFloat(const Type *Ty) {
  return Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() <= 64;
}

/// A builtin may be declared with any types.
bool takesItsOperands(const Instruction &I, const Spellings &Row) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (Call && !isa<IntrinsicInst>(Call) && Call->arg_size() != Row.Arity)
    return false;
  Type *Result = I.getType();
  if (Result->isScalableTy() ||
      !(Row.Does ? isDeviceFloat(Result) : Result->isIntOrIntVectorTy()))
    return false;
  return all_of(seq(Row.Arity), [&](unsigned At) {
    Type *Ty = I.getOperand(At)->getType();
    bool IsInteger = Row.Does == FloatOp::FromSigned ||
                     Row.Does == FloatOp::FromUnsigned ||
                     (Row.Does == FloatOp::Scale && At == 1);
    if (!IsInteger && !Instruction::isCast(Row.Opcode))
      return Ty == Result;
    return (IsInteger ? Ty->isIntOrIntVectorTy() : isDeviceFloat(Ty)) &&
           Ty->getWithNewType(Result->getScalarType()) == Result;
  });
}

std::optional<RoundingMode> modeInArgument(const IntrinsicInst &Call) {
  if (const auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(&Call))
    return Constrained->getRoundingMode();
  if (Call.getIntrinsicID() != Intrinsic::fptrunc_round)
    return std::nullopt;
  Metadata *Name = cast<MetadataAsValue>(Call.getArgOperand(1))->getMetadata();
  return convertStrToRoundingMode(cast<MDString>(Name)->getString());
}

/// Returns the operation of \p Call if it is a builtin that may name a mode.
std::optional<Operation> builtinOf(const CallInst &Call, bool IsDecorated,
                                   const StepContext &Context) {
  if (Call.arg_empty())
    return std::nullopt;
  Type *Source = Call.getArgOperand(0)->getType();
  if (!Source->isFPOrFPVectorTy() && !Call.getType()->isFPOrFPVectorTy())
    return std::nullopt;
  std::optional<Operation> What = Context.Operations.calledBy(Call);
  auto MayBeEmulated = [&](const Type *Ty) {
    return isBFloat(Ty) ||
           (!Context.Legal.Half && Ty->getScalarType()->isHalfTy());
  };
  bool HasMode = IsDecorated || (What && What->Rounding) ||
                 MayBeEmulated(Source) || MayBeEmulated(Call.getType());
  return HasMode ? What : std::nullopt;
}

/// An intrinsic needs no \p Context.
std::optional<Request> requestOf(const Instruction &I,
                                 const StepContext *Context) {
  std::optional<RoundingMode> Mode;
  if (std::optional<FPRoundingMode> Listed = listedRounding(I))
    Mode = Modes[Word(*Listed)];
  bool Saturates = findListedDecoration(I, Decoration::SaturatedConversion);
  const Spellings *Row = nullptr;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    Intrinsic::ID ID = Call->getIntrinsicID();
    if (std::optional<RoundingMode> Given = modeInArgument(*Call))
      Mode = Given;
    if (Mode && ID != None)
      Row = findRow([&](const Spellings &Next) {
        return Next.Plain == ID || Next.Constrained == ID;
      });
    Saturates |= Row && !Row->Does;
  } else if (const auto *Call = dyn_cast<CallInst>(&I)) {
    std::optional<Operation> Builtin =
        builtinOf(*Call, Mode || Saturates, *Context);
    if (!Builtin)
      return std::nullopt;
    const Operation &What = *Builtin;
    if (What.Rounding)
      Mode = Modes[Word(*What.Rounding)];
    Saturates |= What.IsSaturated;
    Row = findRow([&](const Spellings &Next) {
      return Next.Instruction == What.Opcode &&
             Word(Next.Extended) == What.Number;
    });
  } else if (Mode || Saturates) {
    Row = findRow(
        [&](const Spellings &Next) { return Next.Opcode == I.getOpcode(); });
  }

  if (!Row || Mode == RoundingMode::Dynamic || (Saturates && Row->Does) ||
      !(Mode || Instruction::isCast(Row->Opcode)) || !takesItsOperands(I, *Row))
    return std::nullopt;
  return Request{Row,
                 Mode.value_or(Row->Does ? RoundingMode::NearestTiesToEven
                                         : RoundingMode::TowardZero),
                 Saturates};
}

bool isNative(const Instruction &I, const Request &Wanted,
              const Legality &Legal) {
  Type *Source = I.getOperand(0)->getType();
  if (Wanted.Mode == RoundingMode::NearestTiesToAway ||
      !isLegalType(Source, Legal) || !isLegalType(I.getType(), Legal) ||
      Source->isIntOrIntVectorTy(1) || I.getType()->isIntOrIntVectorTy(1))
    return false;
  if (Instruction::isCast(Wanted.Row->Opcode))
    return Legal.RoundedConversions;
  return Legal.RoundedDivideSqrt && !isBFloat(Source) &&
         (Wanted.Row->Does == FloatOp::Divide ||
          Wanted.Row->Does == FloatOp::SquareRoot);
}

/// Emits the operation without a mode, or returns null if that may give another
/// result. Division and square roots may be inexact, except on doubles (OpenCL
/// SPIR-V Environment, "Relative Error as ULPs").
Value *emitPlain(IRBuilderBase &B, const Request &Wanted, Type *Result,
                 ArrayRef<Value *> Operands) {
  const Spellings &Row = *Wanted.Row;
  bool MayErr = Row.Does == FloatOp::Divide || Row.Does == FloatOp::SquareRoot;
  if (Wanted.Mode != RoundingMode::NearestTiesToEven ||
      (MayErr && !Result->getScalarType()->isDoubleTy()))
    return nullptr;
  if (Row.Does == FloatOp::FromFloat)
    return Operands[0]->getType()->getScalarSizeInBits() ==
                   Result->getScalarSizeInBits()
               ? nullptr
               : B.CreateFPCast(Operands[0], Result);
  if (Instruction::isCast(Row.Opcode))
    return B.CreateCast(Instruction::CastOps(Row.Opcode), Operands[0], Result);
  return Row.Plain ? B.CreateIntrinsic(Result, Row.Plain, Operands)
                   : B.CreateNAryOp(Row.Opcode, Operands);
}

Value *emulate(Instruction &I, const Request &Wanted) {
  IRBuilder<> B(&I);
  const Spellings &Row = *Wanted.Row;
  SmallVector<Value *, 3> Operands(I.op_begin(), I.op_begin() + Row.Arity);
  if (Row.Does) {
    if (Value *Plain = emitPlain(B, Wanted, I.getType(), Operands))
      return Plain;
    return emitSoftFloat(B, *Row.Does, Wanted.Mode, I.getType(), Operands);
  }
  Value *Whole =
      Wanted.Mode == RoundingMode::TowardZero
          ? Operands[0]
          : B.CreateUnaryIntrinsic(roundingFunction(Wanted.Mode), Operands[0]);
  return Wanted.Saturates ? B.CreateIntrinsic(I.getType(), Row.Plain, {Whole})
                          : B.CreateCast(Instruction::CastOps(Row.Opcode),
                                         Whole, I.getType());
}

} // namespace

Intrinsic::ID roundingFunction(RoundingMode Mode) {
  switch (Mode) {
  case RoundingMode::TowardZero:
    return Intrinsic::trunc;
  case RoundingMode::TowardPositive:
    return Intrinsic::ceil;
  case RoundingMode::TowardNegative:
    return Intrinsic::floor;
  case RoundingMode::NearestTiesToAway:
    return Intrinsic::round;
  default:
    return Intrinsic::roundeven;
  }
}

bool roundsNatively(const IntrinsicInst &I, const Legality &Legal) {
  std::optional<Request> Wanted = requestOf(I, /*Context=*/nullptr);
  return Wanted && isNative(I, *Wanted, Legal);
}

bool isIllegalRounding(const Instruction &I, const StepContext &Context) {
  if (!isa<CallInst>(I) &&
      !(isa<BinaryOperator, CastInst>(I) && I.hasMetadataOtherThanDebugLoc()))
    return false;
  std::optional<Request> Wanted = requestOf(I, &Context);
  return Wanted && !isNative(I, *Wanted, Context.Legal);
}

void emulateRounding(Function &F, StepContext Context) {
  for (Instruction *I : findBackwards(F, [&](const Instruction &Candidate) {
         return isIllegalRounding(Candidate, Context);
       }))
    if (std::optional<Request> Wanted = requestOf(*I, &Context))
      replace(*I, emulate(*I, *Wanted));
}

} // namespace SPIRV
