//===- BFloats.cpp - Arithmetic on 16 bits, done in float -----------------===//
//
// SPV_KHR_bfloat16 alone only stores and converts. It defines an operation as
// that on float with a rounded result, which is what this step writes. Without
// that extension, the conversions are done on the bits as well. So are those of
// half, for a device that lacks it.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/SoftFloat.h"
#include "Lowering/Steps.h"
#include "Lowering/Types/HalfBits.h"
#include "Mapping/Calls/CallForms.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

static bool isNarrow(const Type *Ty) {
  return Ty->getScalarType()->is16bitFPTy();
}

static bool lacksArithmetic(const Type *Ty, const Legality &Legal) {
  Ty = Ty->getScalarType();
  return Ty->isBFloatTy() ? !Legal.BFloatArithmetic
                          : Ty->isHalfTy() && !Legal.Half;
}

static bool lacksType(const Type *Ty, const Legality &Legal) {
  Ty = Ty->getScalarType();
  return Ty->isBFloatTy() ? !Legal.BFloat : Ty->isHalfTy() && !Legal.Half;
}

/// Whether \p What would do the same on integers of the same width.
static bool onlyMovesBits(const Operation &What) {
  if (What.isExtended())
    return is_contained({OpenCLStd::Bitselect, OpenCLStd::Select,
                         OpenCLStd::Shuffle, OpenCLStd::Shuffle2,
                         OpenCLStd::Vloadn, OpenCLStd::Vstoren},
                        OpenCLStd(What.Number));
  StringRef Name = What.token().name();
  return !What.isVariable() &&
         (Name.contains("Broadcast") || Name.contains("Shuffle") ||
          is_contained({Op::Select, Op::Bitcast, Op::GroupNonUniformRotateKHR},
                       What.Opcode));
}

/// Whether \p What depends on values and not on bits.
static bool isNumericBuiltin(const Operation &What, const Type *Result) {
  bool IsNumeric = What.isExtended()
                       ? !is_contained({OpenCLStd::Nextafter, OpenCLStd::Nan},
                                       OpenCLStd(What.Number))
                       : !What.isVariable() &&
                             is_contained({InstClass::Arithmetic,
                                           InstClass::RelationalAndLogical},
                                          What.token().Class);
  return IsNumeric && !onlyMovesBits(What) &&
         effectsOf(What) == Effects::None && !Result->isVoidTy() &&
         !Result->isStructTy();
}

static bool computesInBFloat(const Instruction &I, const StepContext &Context) {
  if (I.getNumOperands() == 0 ||
      !lacksArithmetic(I.getOperand(0)->getType(), Context.Legal))
    return false;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() != Intrinsic::not_intrinsic &&
           !isa<ConstrainedFPIntrinsic>(Call) && Call->doesNotAccessMemory();
  if (std::optional<Operation> What = Context.Operations.calledBy(I))
    return isNumericBuiltin(*What, I.getType()) &&
           !(What->Opcode == Op::Dot &&
             !lacksType(I.getOperand(0)->getType(), Context.Legal));
  return isa<BinaryOperator, UnaryOperator, FCmpInst>(I);
}

/// Whether \p I needs the type itself, and not only its bits.
static bool needsBFloatType(const Instruction &I, const StepContext &Context) {
  if (!isa<CastInst, CallInst>(I) || isa<BitCastInst>(I) ||
      I.getType()->isScalableTy() ||
      (!lacksType(I.getType(), Context.Legal) &&
       none_of(I.operands(), [&](const Value *V) {
         return lacksType(V->getType(), Context.Legal);
       })))
    return false;
  if (isa<CastInst>(I))
    return !I.getOperand(0)->getType()->isFPOrFPVectorTy() ||
           I.getOperand(0)->getType()->getScalarSizeInBits() <= 64;
  std::optional<Operation> What = Context.Operations.calledBy(I);
  return What && onlyMovesBits(*What) && !I.getType()->isStructTy();
}

bool isIllegalOnBFloat(const Instruction &I, const StepContext &Context) {
  return computesInBFloat(I, Context) || needsBFloatType(I, Context);
}

static Type *widened(Type *Ty) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return StructType::get(Ty->getContext(),
                           map_to_vector(Struct->elements(), widened));
  return isNarrow(Ty) ? Ty->getWithNewType(Type::getFloatTy(Ty->getContext()))
                      : Ty;
}

static Value *narrow(IRBuilderBase &B, Value *Wide, Type *Ty) {
  if (!Ty->isStructTy())
    return isNarrow(Ty) ? B.CreateFPTrunc(Wide, Ty) : Wide;
  Value *Result = PoisonValue::get(Ty);
  for (auto [At, Member] : enumerate(Ty->subtypes()))
    Result = B.CreateInsertValue(
        Result, narrow(B, B.CreateExtractValue(Wide, At), Member), At);
  return Result;
}

/// Changes the sign bit alone, as a conversion would alter a NaN's other bits.
/// Returns null if \p I is not an operation on the sign.
static Value *changeSign(IRBuilderBase &B, Instruction &I) {
  constexpr uint64_t Sign = 0x8000;
  auto BitsOf = [&](unsigned At) {
    return B.CreateBitCast(I.getOperand(At),
                           I.getType()->getWithNewType(B.getInt16Ty()));
  };
  if (I.getOpcode() == Instruction::FNeg)
    return B.CreateXor(BitsOf(0), Sign);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  if (ID != Intrinsic::fabs && ID != Intrinsic::copysign)
    return nullptr;
  Value *Magnitude = B.CreateAnd(BitsOf(0), Sign - 1);
  return ID == Intrinsic::fabs
             ? Magnitude
             : B.CreateOr(Magnitude, B.CreateAnd(BitsOf(1), Sign));
}

static Value *computeInFloat(IRBuilderBase &B, Instruction &I,
                             StepContext Context) {
  auto *Call = dyn_cast<CallInst>(&I);
  SmallVector<Value *, 3> Operands;
  for (Value *Operand : Call ? Call->args() : I.operands())
    Operands.push_back(isNarrow(Operand->getType())
                           ? B.CreateFPExt(Operand, widened(Operand->getType()))
                           : Operand);
  if (auto *Compare = dyn_cast<FCmpInst>(&I))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  if (!Call)
    return B.CreateNAryOp(I.getOpcode(), Operands);
  Type *Result = widened(I.getType());
  if (isa<IntrinsicInst>(Call))
    return B.CreateIntrinsic(Result, Call->getIntrinsicID(), Operands);
  return emitFriendlyCall(B, Context.Builtins,
                          {*Context.Operations.calledBy(I),
                           Result,
                           {Operands.begin(), Operands.end()}});
}

/// Emulates a fused multiply-add, whose sum would be rounded twice in float.
/// Returns null for any other operation.
static Value *fuse(IRBuilderBase &B, Instruction &I, StepContext Context) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || Call->arg_size() != 3 || I.getType()->isScalableTy() ||
      any_of(Call->args(),
             [&](Value *V) { return V->getType() != I.getType(); }))
    return nullptr;
  std::optional<Operation> What = Context.Operations.calledBy(I);
  bool IsFused =
      What ? What->Opcode == Op::FmaKHR ||
                 (What->isExtended() && What->Number == Word(OpenCLStd::Fma))
           : is_contained({Intrinsic::fma, Intrinsic::fmuladd},
                          Call->getIntrinsicID());
  return IsFused ? emitSoftFloat(B, FloatOp::MultiplyAdd,
                                 RoundingMode::NearestTiesToEven, I.getType(),
                                 SmallVector<Value *, 3>(Call->args()))
                 : nullptr;
}

/// Halves are common, so their llvm.fmuladd takes the cheaper of its meanings.
static Value *multiplyThenAdd(IRBuilderBase &B, Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Type *Ty = I.getType();
  if (!Call || Call->getIntrinsicID() != Intrinsic::fmuladd ||
      !Ty->getScalarType()->isHalfTy())
    return nullptr;
  auto Widen = [&](Value *V) { return B.CreateFPExt(V, widened(Ty)); };
  Value *Left = Widen(I.getOperand(0));
  Value *Product = narrow(B, B.CreateFMul(Left, Widen(I.getOperand(1))), Ty);
  Product = Widen(Product);
  return narrow(B, B.CreateFAdd(Product, Widen(I.getOperand(2))), Ty);
}

static Value *promote(Instruction &I, StepContext Context) {
  IRBuilder<> B(&I);
  if (Value *Sum = multiplyThenAdd(B, I))
    return Sum;
  if (Value *Fused = fuse(B, I, Context))
    return Fused;
  if (Value *Bits = changeSign(B, I))
    return B.CreateBitCast(Bits, I.getType());
  if (isa<FPMathOperator>(I))
    B.setFastMathFlags(I.getFastMathFlags());
  return narrow(B, computeInFloat(B, I, Context), I.getType());
}

static Type *bitsType(Type *Ty) {
  return isNarrow(Ty) ? Ty->getWithNewType(Type::getInt16Ty(Ty->getContext()))
                      : Ty;
}

/// A bfloat is the upper half of a float.
static Value *convertBits(CastInst &Cast, const Legality &Legal) {
  constexpr unsigned LowerHalf = 16, FloatPrecision = 24;
  IRBuilder<> B(&Cast);
  Value *Source = Cast.getOperand(0);
  Type *From = Source->getType(), *To = Cast.getType();
  Type *Floats = To->getWithNewType(B.getFloatTy());
  if (lacksType(From, Legal)) {
    Value *Bits = B.CreateZExt(B.CreateBitCast(Source, bitsType(From)),
                               To->getWithNewType(B.getInt32Ty()));
    Bits = From->getScalarType()->isHalfTy() ? halfToFloatBits(B, Bits)
                                             : B.CreateShl(Bits, LowerHalf);
    return B.CreateCast(Cast.getOpcode(), B.CreateBitCast(Bits, Floats), To);
  }
  // What a float cannot hold would be rounded twice.
  if (From != Floats && From->getScalarSizeInBits() > FloatPrecision)
    return emitSoftFloat(B,
                         isa<SIToFPInst>(Cast)   ? FloatOp::FromSigned
                         : isa<UIToFPInst>(Cast) ? FloatOp::FromUnsigned
                                                 : FloatOp::FromFloat,
                         RoundingMode::NearestTiesToEven, To, Source);
  Value *Float = B.CreateCast(Cast.getOpcode(), Source, Floats);
  Value *Bits =
      To->getScalarType()->isHalfTy()
          ? floatToHalfBits(B, Float)
          : B.CreateLShr(roundFloatBits(B, Float, LowerHalf), LowerHalf);
  return B.CreateBitCast(B.CreateTrunc(Bits, bitsType(To)), To);
}

static Value *callOnBits(CallInst &Call, StepContext Context) {
  IRBuilder<> B(&Call);
  OperationCall OnBits{
      *Context.Operations.calledBy(Call), bitsType(Call.getType()), {}};
  for (Value *Argument : Call.args())
    OnBits.Arguments.push_back(
        B.CreateBitCast(Argument, bitsType(Argument->getType())));
  return B.CreateBitCast(emitFriendlyCall(B, Context.Builtins, OnBits),
                         Call.getType());
}

void promoteBFloats(Function &F, StepContext Context) {
  for (Instruction *I : findBackwards(F, [&](const Instruction &Candidate) {
         return computesInBFloat(Candidate, Context);
       }))
    replace(*I, promote(*I, Context));
  for (Instruction *I : findBackwards(F, [&](const Instruction &Candidate) {
         return needsBFloatType(Candidate, Context);
       }))
    replace(*I, isa<CastInst>(I)
                    ? convertBits(*cast<CastInst>(I), Context.Legal)
                    : callOnBits(*cast<CallInst>(I), Context));
}

} // namespace SPIRV
