//===- Arithmetic.cpp - Arithmetic, logic and comparisons -----------------===//

#include "SPIRVReader/Code/Arithmetic.h"

#include "Mapping/NativeOps.h"
#include "SPIRVReader/Code/Calls.h"

using namespace llvm;

namespace SPIRV {

static bool holds(const Type *Ty, bool Floats) {
  return Floats ? Ty->isFPOrFPVectorTy() : Ty->isIntOrIntVectorTy();
}

static Error checkUniform(const ResolvedInst &I, bool Floats) {
  if (holds(I.Result, Floats) && I.operandsHaveResultType())
    return Error::success();
  return invalid(Twine("the operands and the result must have one type, of ") +
                 (Floats ? "floats" : "integers or booleans"));
}

Expected<Value *> readUnary(ReaderState &R, const ResolvedInst &I) {
  if (Error E = checkUniform(I, I.opcode() == Op::FNegate))
    return E;
  switch (I.opcode()) {
  case Op::FNegate:
    return R.B.CreateFNeg(I[0]);
  case Op::SNegate:
    return R.B.CreateNeg(I[0]);
  case Op::BitReverse:
    return R.B.CreateUnaryIntrinsic(Intrinsic::bitreverse, I[0]);
  default:
    return R.B.CreateNot(I[0]);
  }
}

/// The count may have another width than the base (SPIR-V, "Bit Instructions").
static Expected<Value *> readShift(ReaderState &R, const ResolvedInst &I,
                                   Instruction::BinaryOps Opcode) {
  Type *Count = I.typeOf(1);
  if (!I.Result->isIntOrIntVectorTy() || I.typeOf(0) != I.Result ||
      !Count->isIntOrIntVectorTy() ||
      Count->getWithNewType(I.Result->getScalarType()) != I.Result)
    return invalid("the base must have the result's integer type, and the "
                   "count as many integers");
  return R.B.CreateBinOp(Opcode, I[0], R.B.CreateZExtOrTrunc(I[1], I.Result));
}

Expected<Value *> readBinary(ReaderState &R, const ResolvedInst &I) {
  std::optional<Instruction::BinaryOps> Opcode =
      nativeFor(BinaryOps, I.opcode());
  if (!Opcode)
    Opcode = nativeFor(LogicalOps, I.opcode());
  if (Instruction::isShift(*Opcode))
    return readShift(R, I, *Opcode);
  bool Floats = is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem},
                             I.opcode());
  if (Error E = checkUniform(I, Floats))
    return E;
  // LLVM's own instructions round to nearest. Friendly IR's consumers look for
  // the mode of a division in its decorations.
  bool IsDecorated =
      I.opcode() == Op::FDiv && R.wantsFriendlyIR() && !R.IsFolding;
  if (Floats && !IsDecorated &&
      roundingOf(R.In, I.Source).value_or(FPRoundingMode::RTE) !=
          FPRoundingMode::RTE)
    return readAsCall(R, I.Source);
  return R.B.CreateBinOp(*Opcode, I[0], I[1]);
}

/// A remainder takes the dividend's sign, and a modulus the divisor's (SPIR-V,
/// "Arithmetic Instructions").
Expected<Value *> readModulo(ReaderState &R, const ResolvedInst &I) {
  bool Floats = I.opcode() == Op::FMod;
  if (Error E = checkUniform(I, Floats))
    return E;
  IRBuilderBase &B = R.B;
  Value *Divisor = I[1];
  Value *Zero = Constant::getNullValue(I.Result);
  Value *Remainder = B.CreateBinOp(
      Floats ? Instruction::FRem : Instruction::SRem, I[0], Divisor);
  CmpInst::Predicate Less = Floats ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT;
  Value *IsNegative = B.CreateCmp(Less, Remainder, Zero);
  Value *SignsDiffer =
      B.CreateXor(IsNegative, B.CreateCmp(Less, Divisor, Zero));
  Value *IsInexact = B.CreateCmp(Floats ? CmpInst::FCMP_ONE : CmpInst::ICMP_NE,
                                 Remainder, Zero);
  Value *Adjusted = Floats ? B.CreateFAdd(Remainder, Divisor)
                           : B.CreateNSWAdd(Remainder, Divisor);
  Value *Modulus =
      B.CreateSelect(B.CreateAnd(IsInexact, SignsDiffer), Adjusted, Remainder);
  // A zero result takes the divisor's sign too.
  return Floats ? B.CreateCopySign(Modulus, Divisor) : Modulus;
}

Expected<Value *> readCarry(ReaderState &R, const ResolvedInst &I) {
  Type *Ty = I.typeOf(0);
  const auto *Pair = dyn_cast<StructType>(I.Result);
  if (!Ty->isIntOrIntVectorTy() || I.typeOf(1) != Ty || !Pair ||
      Pair->elements() != ArrayRef({Ty, Ty}))
    return invalid("the operands and both members of the result must have one "
                   "integer type");
  Value *Both = R.B.CreateBinaryIntrinsic(I.opcode() == Op::IAddCarry
                                              ? Intrinsic::uadd_with_overflow
                                              : Intrinsic::usub_with_overflow,
                                          I[0], I[1]);
  Value *Low = R.B.CreateExtractValue(Both, 0);
  Value *Carry = R.B.CreateZExt(R.B.CreateExtractValue(Both, 1), Ty);
  Value *Half = R.B.CreateInsertValue(PoisonValue::get(I.Result), Low, 0);
  return R.B.CreateInsertValue(Half, Carry, 1);
}

Expected<Value *> readComparison(ReaderState &R, const ResolvedInst &I) {
  Type *Ty = I.typeOf(0);
  std::optional<CmpInst::Predicate> Predicate;
  bool Suits = false;
  if ((Predicate = nativeFor(Comparisons, I.opcode())))
    Suits = holds(Ty, CmpInst::isFPPredicate(*Predicate));
  else if ((Predicate = nativeFor(LogicalComparisons, I.opcode())))
    Suits = Ty->isIntOrIntVectorTy(1);
  else if ((Predicate = nativeFor(PointerComparisons, I.opcode())))
    Suits = Ty->isPtrOrPtrVectorTy();
  if (!Suits || I.typeOf(1) != Ty)
    return invalid("the operands must have one type, of the kind that the "
                   "opcode compares");
  return R.B.CreateCmp(*Predicate, I[0], I[1]);
}

Expected<Value *> readSelect(ReaderState &R, const ResolvedInst &I) {
  if (const char *Reason = SelectInst::areInvalidOperands(I[0], I[1], I[2]))
    return invalid(Reason);
  return R.B.CreateSelect(I[0], I[1], I[2]);
}

} // namespace SPIRV
