//===- BFloatBits.cpp - Floats of 16 bits, held in integers ---------------===//
//
// An earlier step has removed arithmetic and conversions, so what is left only
// moves the bits.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Types/Splitter.h"
#include "Lowering/Types/Steps.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Each value has one part, of the same shape.
class BFloatRetyper final : public Splitter {
public:
  using Splitter::Splitter;

private:
  bool splits(Type *Ty) override {
    return Ty->getScalarType()->is16bitFPTy() &&
           !Scan.isLegal(Ty->getScalarType());
  }

  Type *holderOf(Type *Ty) {
    return splits(Ty) ? Ty->getWithNewType(B.getInt16Ty()) : Ty;
  }

  PartShapes shapesOf(Type *Ty) override {
    return {{holderOf(Ty), 0, B.layout().getTypeSizeInBits(Ty)}};
  }

  Values split(Value *Whole) override {
    return {B.CreateBitCast(Whole, holderOf(Whole->getType()))};
  }

  Value *join(Type *Ty, ArrayRef<Value *> Parts) override {
    return B.CreateBitCast(Parts.front(), Ty);
  }

  Rewritten rewrite(Instruction &I) override {
    if (isa<BitCastInst>(I))
      return Values{B.CreateBitCast(partsOf(I.getOperand(0)).front(),
                                    holderOf(I.getType()))};
    if (!isa<LoadInst, StoreInst, SelectInst, FreezeInst, ExtractElementInst,
             InsertElementInst, ShuffleVectorInst>(I))
      return std::nullopt;
    Instruction *OnBits = I.clone();
    OnBits->clearSubclassOptionalData();
    if (!isa<LoadInst, StoreInst>(I))
      OnBits->dropUnknownNonDebugMetadata();
    OnBits->mutateType(holderOf(I.getType()));
    for (Use &Operand : OnBits->operands())
      Operand = partsOf(Operand).front();
    return Values{B.Insert(OnBits, I.getName())};
  }
};

} // namespace

void retypeBFloats(Function &F, TypeScan &Scan) {
  BFloatRetyper(F, Scan).run();
}

} // namespace SPIRV
