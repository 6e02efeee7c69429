//===- Integers.cpp - Integers of illegal widths --------------------------===//
//
// Each is split into limbs, as Limbs.h describes. The new instructions drop
// nsw, nuw and exact, which held only for the old width.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Types/Limbs.h"
#include "Lowering/Types/Splitter.h"
#include "Lowering/Types/Steps.h"

using namespace llvm;

namespace SPIRV {
namespace {

class IntegerSplitter final : public Splitter {
public:
  using Splitter::Splitter;

private:
  LimbBuilder limbsOf(Type *Ty) { return {B, Ty, Scan}; }

  bool splits(Type *Ty) override {
    return Ty->isIntegerTy() && !Scan.isLegal(Ty);
  }

  PartShapes shapesOf(Type *Ty) override {
    LimbBuilder Limbs = limbsOf(Ty);
    PartShapes Shapes;
    for (unsigned Limb : seq(Limbs.count()))
      Shapes.push_back({Limbs.limbType(),
                        uint64_t(Limb) * LimbBuilder::WideLimbBits,
                        alignTo(Limbs.bitsIn(Limb), 8)});
    return Shapes;
  }

  Values split(Value *Whole) override {
    Values Limbs;
    for (const PartShape &Shape : shapesOf(Whole->getType()))
      Limbs.push_back(
          B.bitsOf(Whole, Shape.OffsetInBits, Shape.Ty->getIntegerBitWidth()));
    return Limbs;
  }

  Value *join(Type *Ty, ArrayRef<Value *> Limbs) override {
    return B.bitsOf(Limbs, 0, Ty->getIntegerBitWidth());
  }

  /// Cuts a limb's bytes into accesses of legal widths, so that no byte past
  /// the integer is touched. \p Access gets a type and a bit offset in the
  /// limb.
  void forEachAccess(const PartShape &Limb,
                     function_ref<void(Type *, uint64_t)> Access) {
    for (uint64_t Done = 0; Done < Limb.SizeInBits;) {
      uint64_t Bits = bit_floor(Limb.SizeInBits - Done);
      if (!Scan.isLegal(B.getIntNTy(Bits)))
        Bits = 8;
      Access(B.getIntNTy(Bits), Done);
      Done += Bits;
    }
  }

  Values load(LoadInst &I) override {
    Values Limbs;
    for (const PartShape &Shape : shapesOf(I.getType())) {
      Value *Limb = Constant::getNullValue(Shape.Ty);
      forEachAccess(Shape, [&](Type *Ty, uint64_t Offset) {
        Value *Piece = B.loadPiece(I, Ty, (Shape.OffsetInBits + Offset) / 8);
        Limb = B.CreateOr(Limb,
                          B.CreateShl(B.CreateZExt(Piece, Shape.Ty), Offset));
      });
      Limbs.push_back(Limb);
    }
    return limbsOf(I.getType()).wrap(Limbs);
  }

  void store(StoreInst &I) override {
    Values Limbs = partsOf(I.getValueOperand());
    for (const PartShape &Shape : shapesOf(I.getValueOperand()->getType()))
      forEachAccess(Shape, [&](Type *Ty, uint64_t Offset) {
        uint64_t Start = Shape.OffsetInBits + Offset;
        B.storePiece(I, B.bitsOf(Limbs, Start, Ty->getIntegerBitWidth()),
                     Start / 8);
      });
  }

  Values compute(BinaryOperator &I) {
    LimbBuilder Limbs = limbsOf(I.getType());
    Values X = partsOf(I.getOperand(0));
    Values Y = partsOf(I.getOperand(1));
    Instruction::BinaryOps Opcode = I.getOpcode();
    if (I.isShift())
      return Limbs.shift(Opcode, X, Y.front());
    if (I.isIntDivRem())
      return Limbs.divide(Opcode, X, Y);
    if (I.isBitwiseLogicOp())
      return Limbs.bitwise(Opcode, X, Y);
    if (Opcode == Instruction::Mul)
      return Limbs.multiply(X, Y);
    return Opcode == Instruction::Add ? Limbs.add(X, Y) : Limbs.subtract(X, Y);
  }

  Values resize(Value *V, Type *Ty, bool IsSigned) {
    Values X = partsOf(V);
    if (IsSigned && splits(V->getType()))
      X = limbsOf(V->getType()).signExtend(X);
    if (splits(Ty))
      return limbsOf(Ty).resize(X, IsSigned);
    return {B.CreateIntCast(X.front(), Ty, IsSigned)};
  }

  /// SPIR-V has no float wider than double, and the emitter says so.
  static bool isDeviceFloat(Type *Ty) {
    return Ty->getScalarSizeInBits() <= 64;
  }

  Rewritten convert(CastInst &I) {
    Value *From = I.getOperand(0);
    switch (I.getOpcode()) {
    case Instruction::Trunc:
    case Instruction::ZExt:
    case Instruction::SExt:
      return resize(From, I.getType(), isa<SExtInst>(I));
    case Instruction::UIToFP:
    case Instruction::SIToFP:
      if (!isDeviceFloat(I.getType()))
        return std::nullopt;
      return Values{
          limbsOf(I.getSrcTy())
              .toFloat(partsOf(From), isa<SIToFPInst>(I), I.getType())};
    case Instruction::FPToUI:
    case Instruction::FPToSI:
      if (!isDeviceFloat(I.getSrcTy()))
        return std::nullopt;
      return limbsOf(I.getType()).fromFloat(From, isa<FPToSIInst>(I));
    default:
      return I.getSrcTy() == I.getType() ? Rewritten(partsOf(From))
                                         : std::nullopt;
    }
  }

  Rewritten rewrite(Instruction &I) override {
    if (auto *Binary = dyn_cast<BinaryOperator>(&I))
      return compute(*Binary);
    if (auto *Cast = dyn_cast<CastInst>(&I))
      return convert(*Cast);
    switch (I.getOpcode()) {
    case Instruction::ICmp: {
      Values X = partsOf(I.getOperand(0));
      Values Y = partsOf(I.getOperand(1));
      return Values{limbsOf(I.getOperand(0)->getType())
                        .compare(cast<ICmpInst>(I).getPredicate(), X, Y)};
    }
    case Instruction::Freeze:
      return limbsOf(I.getType()).wrap(freezeParts(I.getOperand(0)));
    default:
      return Splitter::rewrite(I);
    }
  }
};

} // namespace

void splitIntegers(Function &F, TypeScan &Scan) {
  IntegerSplitter(F, Scan).run();
}

} // namespace SPIRV
