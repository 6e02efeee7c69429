//===- VendorInstructions.cpp - Emulates vendors' instructions ------------===//

#include "Lowering/Expand/Operations/Emulation.h"
#include "Lowering/Expand/Operations/SmallFloats.h"
#include "Mapping/Extensions/FormatConversions.h"

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Whether the first \p Count arguments have the type of the result.
bool takesResultType(const CallRewriter &Call, unsigned Count) {
  return all_of(seq(Count), [&](unsigned At) {
    return Call[At]->getType() == Call.resultType();
  });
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

Value *emulateBitcastExtract(CallRewriter &Call, Op) {
  return extractBits(Call.B, Call[0], Call[1], Call.resultType());
}

Value *emulateBitwiseFunction(CallRewriter &Call, Op) {
  auto *Table = dyn_cast<ConstantInt>(Call[3]);
  if (!Table || !Call.resultType()->isIntOrIntVectorTy() ||
      !takesResultType(Call, 3))
    return nullptr;
  return applyTruthTable(Call.B, Table->getLimitedValue(),
                         {Call[0], Call[1], Call[2]}, Call.resultType());
}

Value *emulateClampToInteger(CallRewriter &Call, Op) {
  Type *From = Call[0]->getType(), *To = Call.resultType();
  if (!From->isFPOrFPVectorTy() || !To->isIntOrIntVectorTy() ||
      From->getWithNewType(To->getScalarType()) != To)
    return nullptr;
  return roundAndClamp(Call.B, Call[0], To);
}

Value *emulateComplexArithmetic(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  unsigned Lanes = lanesOf(Call.resultType());
  if (!Call.resultType()->isFPOrFPVectorTy() || Lanes % 2 != 0 ||
      !takesResultType(Call, 2))
    return nullptr;
  auto Split = [&](Value *Pairs) -> Complex {
    return {B.CreateShuffleVector(Pairs, createStrideMask(0, 2, Lanes / 2)),
            B.CreateShuffleVector(Pairs, createStrideMask(1, 2, Lanes / 2))};
  };
  Complex Left = Split(Call[0]), Right = Split(Call[1]);
  Complex Result = Opcode == Op::ComplexFMulINTEL ? multiply(B, Left, Right)
                                                  : divide(B, Left, Right);
  return B.CreateShuffleVector(Result.Real, Result.Imaginary,
                               createInterleaveMask(Lanes / 2, 2));
}

Value *emulatePredicatedAccess(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  bool IsLoad = Opcode == Op::PredicatedLoadINTEL;
  Value *Predicate = Call[IsLoad ? 1 : 2], *Data = Call[IsLoad ? 2 : 1];
  Type *Ty = Data->getType();
  if (!Call[0]->getType()->isPointerTy() ||
      !Predicate->getType()->isIntegerTy(1) ||
      !(Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()) ||
      Call.resultType() != (IsLoad ? Ty : B.getVoidTy()))
    return nullptr;

  auto LiteralAt = [&](unsigned At, uint64_t Absent) -> uint64_t {
    if (At >= Call.size())
      return Absent;
    auto *Literal = dyn_cast<ConstantInt>(Call[At]);
    return Literal ? Literal->getLimitedValue() : UINT64_MAX;
  };
  uint64_t Mask = LiteralAt(3, 0);
  // The pointer may be one to a single component.
  uint64_t Alignment = Mask & MemoryAccess::Aligned
                           ? LiteralAt(4, 0)
                           : Call.Call.getDataLayout()
                                 .getABITypeAlign(Ty->getScalarType())
                                 .value();
  if ((Mask & ~uint64_t(MemoryAccess::Aligned | MemoryAccess::Nontemporal)) ||
      !isPowerOf2_64(Alignment) || !isUInt<32>(Alignment))
    return nullptr;

  BasicBlock *Skipping = Call.Call.getParent();
  B.SetInsertPoint(SplitBlockAndInsertIfThen(Predicate, &Call.Call,
                                             /*Unreachable=*/false));
  if (!IsLoad)
    return B.CreateAlignedStore(Data, Call[0], Align(Alignment));
  LoadInst *Load = B.CreateAlignedLoad(Ty, Call[0], Align(Alignment));
  B.SetInsertPoint(&Call.Call);
  PHINode *Result = B.CreatePHI(Ty, 2);
  Result->addIncoming(Load, Load->getParent());
  Result->addIncoming(Data, Skipping);
  return Result;
}

Value *emulateSigmoid(CallRewriter &Call, Op) {
  IRBuilder<> &B = Call.B;
  Type *Ty = Call.resultType();
  if (!takesResultType(Call, 1) ||
      !(Ty->getScalarType()->isHalfTy() || Ty->getScalarType()->isFloatTy()))
    return nullptr;
  // In half, the power overflows while the result is still above zero.
  Type *Floats = Ty->getWithNewType(B.getFloatTy());
  Value *Power = B.CreateUnaryIntrinsic(
      Intrinsic::exp, B.CreateFNeg(B.CreateFPExt(Call[0], Floats)));
  Constant *One = ConstantFP::get(Floats, 1);
  return B.CreateFPTrunc(B.CreateFDiv(One, B.CreateFAdd(One, Power)), Ty);
}

} // namespace SPIRV
