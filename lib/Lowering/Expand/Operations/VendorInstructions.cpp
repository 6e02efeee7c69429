//===- VendorInstructions.cpp - Emulates vendors' instructions ------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Expand/Operations/SmallFloats.h"
#include "Mapping/Extensions/FormatConversions.h"

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Whether the first \p Count arguments have the type of the result.
bool takesResultType(const Expansion &E, unsigned Count) {
  return all_of(seq(Count),
                [&](unsigned At) { return E.arg(At)->getType() == E.type(); });
}

/// Recurses on the last input, which selects the table's high half when set.
Value *applyTruthTable(IRBuilderBase &B, uint64_t Table,
                       ArrayRef<Value *> Inputs, Type *Ty) {
  if (Inputs.empty())
    return Table & 1 ? Constant::getAllOnesValue(Ty)
                     : Constant::getNullValue(Ty);
  unsigned Half = 1U << (Inputs.size() - 1);
  uint64_t Mask = maskTrailingOnes<uint64_t>(Half);
  uint64_t Low = Table & Mask, Changes = (Table >> Half & Mask) ^ Low;
  auto Rest = [&](uint64_t Part) {
    return applyTruthTable(B, Part, Inputs.drop_back(), Ty);
  };
  if (!Changes)
    return Rest(Low);
  Value *Flips = Changes == Mask ? Inputs.back()
                                 : B.CreateAnd(Inputs.back(), Rest(Changes));
  return Low ? B.CreateXor(Flips, Rest(Low)) : Flips;
}

struct Complex {
  Value *Real, *Imaginary;
};

Complex multiply(IRBuilderBase &B, Complex Left, Complex Right) {
  Value *Reals = B.CreateFMul(Left.Real, Right.Real);
  Value *Real =
      B.CreateFSub(Reals, B.CreateFMul(Left.Imaginary, Right.Imaginary));
  Value *Mixed = B.CreateFMul(Left.Real, Right.Imaginary);
  return {Real, B.CreateFAdd(Mixed, B.CreateFMul(Left.Imaginary, Right.Real))};
}

/// Smith's method: the divisor's conjugate is scaled by its larger part, so
/// that no square overflows.
Complex divide(IRBuilderBase &B, Complex Left, Complex Right) {
  Value *RealSize = B.CreateUnaryIntrinsic(Intrinsic::fabs, Right.Real);
  Value *IsRealLarger = B.CreateFCmpOGE(
      RealSize, B.CreateUnaryIntrinsic(Intrinsic::fabs, Right.Imaginary));
  Value *Larger = B.CreateSelect(IsRealLarger, Right.Real, Right.Imaginary);
  Value *Smaller = B.CreateSelect(IsRealLarger, Right.Imaginary, Right.Real);
  Value *Ratio = B.CreateFDiv(Smaller, Larger);
  Value *One = ConstantFP::get(Ratio->getType(), 1);
  Complex Product =
      multiply(B, Left,
               {B.CreateSelect(IsRealLarger, One, Ratio),
                B.CreateFNeg(B.CreateSelect(IsRealLarger, Ratio, One))});
  Value *Scale = B.CreateFAdd(Larger, B.CreateFMul(Smaller, Ratio));
  return {B.CreateFDiv(Product.Real, Scale),
          B.CreateFDiv(Product.Imaginary, Scale)};
}

} // namespace

Value *emulateBitcastExtract(Expansion &E) {
  return extractBits(E, E.arg(0), E.arg(1), E.type());
}

Value *emulateBitwiseFunction(Expansion &E) {
  auto *Table = dyn_cast<ConstantInt>(E.arg(3));
  if (!Table || !E.type()->isIntOrIntVectorTy() || !takesResultType(E, 3))
    return nullptr;
  return applyTruthTable(E, Table->getLimitedValue(),
                         {E.arg(0), E.arg(1), E.arg(2)}, E.type());
}

Value *emulateClampToInteger(Expansion &E) {
  Type *From = E.arg(0)->getType(), *To = E.type();
  if (!From->isFPOrFPVectorTy() || !To->isIntOrIntVectorTy() ||
      From->getWithNewType(To->getScalarType()) != To)
    return nullptr;
  return roundAndClamp(E, E.arg(0), To);
}

Value *emulateComplexArithmetic(Expansion &E) {
  unsigned Lanes = lanesOf(E.type());
  if (!E.type()->isFPOrFPVectorTy() || Lanes % 2 != 0 || !takesResultType(E, 2))
    return nullptr;
  auto Split = [&](Value *Pairs) -> Complex {
    return {E.CreateShuffleVector(Pairs, createStrideMask(0, 2, Lanes / 2)),
            E.CreateShuffleVector(Pairs, createStrideMask(1, 2, Lanes / 2))};
  };
  Complex Left = Split(E.arg(0)), Right = Split(E.arg(1));
  Complex Result = E.opcode() == Op::ComplexFMulINTEL ? multiply(E, Left, Right)
                                                      : divide(E, Left, Right);
  return E.CreateShuffleVector(Result.Real, Result.Imaginary,
                               createInterleaveMask(Lanes / 2, 2));
}

Value *emulatePredicatedAccess(Expansion &E) {
  bool IsLoad = E.opcode() == Op::PredicatedLoadINTEL;
  Value *Predicate = E.arg(IsLoad ? 1 : 2), *Data = E.arg(IsLoad ? 2 : 1);
  Type *Ty = Data->getType();
  if (!E.arg(0)->getType()->isPointerTy() ||
      !Predicate->getType()->isIntegerTy(1) ||
      !(Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()) ||
      E.type() != (IsLoad ? Ty : E.getVoidTy()))
    return nullptr;

  auto LiteralAt = [&](unsigned At, uint64_t Absent) -> uint64_t {
    if (At >= E.size())
      return Absent;
    auto *Literal = dyn_cast<ConstantInt>(E.arg(At));
    return Literal ? Literal->getLimitedValue() : UINT64_MAX;
  };
  uint64_t Mask = LiteralAt(3, 0);
  // The pointer may be one to a single component.
  uint64_t Alignment = Mask & MemoryAccess::Aligned
                           ? LiteralAt(4, 0)
                           : E.call()
                                 .getDataLayout()
                                 .getABITypeAlign(Ty->getScalarType())
                                 .value();
  if ((Mask & ~uint64_t(MemoryAccess::Aligned | MemoryAccess::Nontemporal)) ||
      !isPowerOf2_64(Alignment) || !isUInt<32>(Alignment))
    return nullptr;

  BasicBlock *Skipping = E.call().getParent();
  E.SetInsertPoint(SplitBlockAndInsertIfThen(Predicate, &E.call(),
                                             /*Unreachable=*/false));
  if (!IsLoad)
    return E.CreateAlignedStore(Data, E.arg(0), Align(Alignment));
  LoadInst *Load = E.CreateAlignedLoad(Ty, E.arg(0), Align(Alignment));
  E.SetInsertPoint(&E.call());
  PHINode *Result = E.CreatePHI(Ty, 2);
  Result->addIncoming(Load, Load->getParent());
  Result->addIncoming(Data, Skipping);
  return Result;
}

Value *emulateSigmoid(Expansion &E) {
  Type *Ty = E.type();
  if (!takesResultType(E, 1) ||
      !(Ty->getScalarType()->isHalfTy() || Ty->getScalarType()->isFloatTy()))
    return nullptr;
  // In half, the power overflows while the result is still above zero.
  Type *Floats = Ty->getWithNewType(E.getFloatTy());
  Value *Power = E.CreateUnaryIntrinsic(
      Intrinsic::exp, E.CreateFNeg(E.CreateFPExt(E.arg(0), Floats)));
  Constant *One = ConstantFP::get(Floats, 1);
  return E.CreateFPTrunc(E.CreateFDiv(One, E.CreateFAdd(One, Power)), Ty);
}

} // namespace SPIRV
